#include "cli/network_options.h"

#include "marginalia/core/text.h"
#include "marginalia/formats/evidence.h"
#include "marginalia/network/editing.h"

namespace marginalia::cli {
namespace {

void addSoftFinding(Network& network, std::string_view finding)
{
    const auto [variable, list] = splitFinding(NetworkNames(network), finding);
    if (std::ranges::contains(network.likelihoods, Scope{variable}, &Factor::scope))
        throw Error(Message::tr("%1 already has soft evidence.").arg(nameOf(network, variable)));
    std::vector<double> weights;
    for (const std::string_view weight : splitAt(list.value_or(""), ",，"))
        weights.push_back(parseCell(weight).value);
    setLikelihood(network, variable, std::move(weights));
}

void applyQuestion(Network& network, const Options& options)
{
    Question& question = network.question;
    if (!options.query.empty())
        question.query = variablesNamed(network, options.query);
    if (!options.order.empty())
        question.order = variablesNamed(network, options.order);
    question.heuristic = options.heuristic.value_or(question.heuristic);
    question.samples = options.samples.value_or(question.samples);
    question.seed = options.seed.value_or(question.seed);
    question.prior = options.prior.value_or(question.prior);
    question.factorization = options.factorization.value_or(question.factorization);
}

} // namespace

void applyNetworkOptions(Model& model, const Options& options, const std::string& modelFile)
{
    const bool hasEvidence =
        !options.findings.empty() || !options.evidenceFile.empty() || !options.softFindings.empty();
    auto* network = std::get_if<Network>(&model);
    if (!network) {
        if (hasEvidence || !options.query.empty() || !options.order.empty()) {
            throw UsageError(
                Error(Message::tr(
                          "Evidence is for networks, and so are queries. This model takes an INPUT of observations."))
                    .within(modelFile));
        }
        return;
    }
    Evidence evidence(network->size());
    if (!options.evidenceFile.empty())
        addEvidenceFile(evidence, *network, readFile(options.evidenceFile), options.encoding);
    locatingErrors([&] { return modelFile; },
                   [&] {
                       for (const std::string& finding : options.findings)
                           addFinding(evidence, *network, finding);
                       if (hasEvidence)
                           setEvidence(*network, evidence);
                       for (const std::string& finding : options.softFindings)
                           addSoftFinding(*network, finding);
                       if (options.factorization)
                           requireUtf8(*options.factorization);
                       applyQuestion(*network, options);
                   });
}

} // namespace marginalia::cli
