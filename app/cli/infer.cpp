#include "cli/commands.h"
#include "cli/text_table.h"

#include "marginalia/formats/json_writer.h"
#include "marginalia/network/elimination.h"
#include "marginalia/network/loopy_propagation.h"
#include "marginalia/network/sampling.h"

#include <ranges>

namespace marginalia::cli {
namespace {

struct Answer {
    Marginals marginals;
    std::optional<Real> partition; ///< Loopy belief propagation and Gibbs sampling give none.
    std::optional<Assignment> best = {};
    std::vector<Real> joint = {};
    std::optional<bool> hasConverged = {};
};

Answer answerBy(const std::string& method, const Network& network, const Evidence& evidence, const Progress& progress)
{
    if (method == "exact") {
        Beliefs beliefs = inferBeliefs(network, evidence, progress);
        return {std::move(beliefs.marginals), beliefs.partition};
    }
    if (method == "loopy") {
        const LoopyPropagation run(network, evidence, progress);
        return {run.beliefsAfter(run.sweeps()), {}, {}, {}, run.hasConverged()};
    }
    const SamplingMethod sampling = method == "gibbs" ? SamplingMethod::Gibbs
        : method == "forward-sampling"                ? SamplingMethod::Forward
                                                      : SamplingMethod::Weighted;
    const SamplingPlan plan(network, evidence, sampling, network.question.seed, progress);
    const Tally tally = tallySamples(plan, {&network.question.samples, 1}, progress).front();
    requireUsefulSample(tally);
    const bool estimatesZ =
        sampling == SamplingMethod::Weighted || (sampling == SamplingMethod::Forward && network.isDirected());
    return {tally.estimates(), estimatesZ ? std::optional(tally.total / tally.samples) : std::nullopt};
}

Real bestScore(const Network& network, const Assignment& best)
{
    return network.score(best) * network.evidence().likelihoodOf(best);
}

Names statesOfQuery(const Network& network, std::size_t entry)
{
    Names states;
    for (const int state : network.statesAt(network.question.query, entry))
        states.push_back(network.variables[network.question.query[states.size()]].states[state]);
    return states;
}

void writeJoint(JsonWriter& json, const Network& network, const std::vector<Real>& joint)
{
    using enum JsonWriter::Layout;
    json.key("joint").array(Lines, std::views::iota(std::size_t{0}, joint.size()), [&](std::size_t entry) {
        json.object(OneLine, [&] {
            json.key("states").object(OneLine, [&] {
                for (std::size_t axis = 0; const std::string& state : statesOfQuery(network, entry))
                    json.key(network.variables[network.question.query[axis++]].name).text(state);
            });
            json.key("p").number(joint[entry].nearest());
        });
    });
}

std::string asJson(const Network& network, const Answer& answer, const std::string& method)
{
    using enum JsonWriter::Layout;
    JsonWriter json;
    const auto forEachVariable = [&](std::string_view key, const auto& write) {
        json.key(key).object(Lines, [&] {
            for (int index = 0; index < network.size(); ++index)
                write(network.variables[index], index);
        });
    };
    json.object(Lines, [&] {
        json.key("method").text(method);
        json.key("approximate").truth(method != "exact");
        if (answer.hasConverged)
            json.key("converged").truth(*answer.hasConverged);
        json.key("log_z").number(answer.partition ? std::optional(answer.partition->log()) : std::nullopt);
        forEachVariable("evidence", [&](const Variable& variable, int) {
            if (variable.observed)
                json.key(variable.name).text(variable.states[*variable.observed]);
        });
        forEachVariable("marginals", [&](const Variable& variable, int index) {
            if (variable.observed)
                return;
            json.key(variable.name).object(OneLine, [&] {
                for (int state = 0; const Real probability : answer.marginals[index])
                    json.key(variable.states[state++]).number(probability.nearest());
            });
        });
        if (!answer.joint.empty())
            writeJoint(json, network, answer.joint);
        if (!answer.best)
            return;
        const Assignment& best = *answer.best;
        forEachVariable("map", [&](const Variable& variable, int index) {
            json.key(variable.name).text(variable.states[best[index]]);
        });
        json.key("map_log_score").number(bestScore(network, best).log());
    });
    return json.take();
}

std::string asTable(const Network& network, const Answer& answer, const std::string& method)
{
    TextRows rows{{"variable", "state", method == "exact" ? "probability" : "approximate probability"}};
    for (int index = 0; index < network.size(); ++index) {
        const Variable& variable = network.variables[index];
        for (int state = 0; state < network.cardinality(index); ++state) {
            rows.push_back({state == 0 ? variable.name : "", variable.states[state],
                            formatNumber(answer.marginals[index][state], {6, 6})});
            if (variable.observed == state)
                rows.back().emplace_back("observed");
            else if (answer.best && (*answer.best)[index] == state)
                rows.back().emplace_back("most probable assignment");
        }
    }
    const auto totalRow = [](const char* name, Real value) {
        return std::vector<std::string>{name, formatNumber(value, {10, 10}), "log",
                                        formatNumber(value.log(), {10, 10})};
    };
    TextRows totals;
    if (answer.partition)
        totals.push_back(totalRow(network.isDirected() ? "P(evidence)" : "Z", *answer.partition));
    if (method != "exact")
        totals.push_back({"method", method + (answer.hasConverged == false ? ", which did not converge" : "")});
    if (answer.best)
        totals.push_back(totalRow("best score", bestScore(network, *answer.best)));
    TextRows joint(1);
    for (const int variable : network.question.query)
        joint.front().push_back(network.variables[variable].name);
    joint.front().emplace_back("probability");
    for (const Real probability : answer.joint) {
        joint.push_back(statesOfQuery(network, joint.size() - 1));
        joint.back().push_back(formatNumber(probability, {6, 6}));
    }
    return aligned(rows) + "\n" + (answer.joint.empty() ? "" : aligned(joint) + "\n") + aligned(totals);
}

} // namespace

void infer(Invocation& run)
{
    const Options& options = run.options();
    if (options.method != "exact" && (options.map || !options.query.empty()))
        throw UsageError(Error(Message::tr("--map and --query need the exact method.")));
    const Model model = run.readFinished();
    const auto* network = std::get_if<Network>(&model);
    const Answer answer = run.compute([&] {
        if (!network)
            throw Error(Message::tr("This is a model of sequences, not a network. Use the command “decode”."));
        const Evidence evidence = network->evidence();
        Answer result = answerBy(options.method, *network, evidence, run.progress());
        if (options.map)
            result.best = mostProbableAssignment(*network, evidence, run.progress());
        if (!options.query.empty())
            result.joint = jointBelief(*network, evidence, network->question.query, run.progress());
        return result;
    });
    run.print(options.json ? asJson(*network, answer, options.method) : asTable(*network, answer, options.method));
}

} // namespace marginalia::cli
