#include "cli/commands.h"
#include "cli/facts.h"

#include "marginalia/core/overloaded.h"
#include "marginalia/explain/network_notation.h"

#include <algorithm>

namespace marginalia::cli {
namespace {

std::vector<Fact> factsOf(const Network& network)
{
    const NetworkNotation notation(std::make_shared<const Network>(network));
    std::size_t entries = 0;
    std::size_t rows = 0;
    for (const Factor& factor : network.factors) {
        entries += factor.table.size();
        rows += factor.table.rows();
    }
    return {{"variables", network.variables.size()},
            {"edges", network.edges().size()},
            {"factors", network.factors.size()},
            {"table_entries", entries},
            network.isDirected() ? Fact{"parameters", entries - rows}
                                 : Fact{"maximal_cliques", notation.cliques().size()},
            {"factorization", notation.factorizationText()}};
}

std::vector<Fact> factsOf(const Model& model)
{
    std::vector<Fact> facts = std::visit(
        Overloaded{
            [](const Network& network) { return factsOf(network); },
            [](const Hmm& hmm) {
                return std::vector<Fact>{{"states", hmm.states.size()}, {"symbols", hmm.symbols.size()}};
            },
            [](const MarkovChain& chain) { return std::vector<Fact>{{"states", chain.states.size()}}; },
            [](const GaussianHmm& hmm) {
                return std::vector<Fact>{{"states", hmm.states.size()},
                                         {"dimensions", hmm.dimensions.size()},
                                         {"covariance_type", std::string(hmm.isFull() ? "full" : "diag")}};
            },
            [](const MatrixCrf& crf) {
                return std::vector<Fact>{{"labels", crf.labels.size()}, {"matrices", crf.matrices.size()}};
            },
            [](const Bench& bench) { return std::vector<Fact>{{"training_sentences", bench.training->size()}}; },
            [](const FeatureCrf& crf) {
                return std::vector<Fact>{{"labels", crf.labels.size()},
                                         {"transition_features", crf.transitions.features.size()},
                                         {"state_features", crf.states.features.size()}};
            },
            [](const TrainedCrf& crf) {
                const auto transitions =
                    std::ranges::count_if(crf.transitionWeights.values(), [](double w) { return w != 0.0; });
                return std::vector<Fact>{{"labels", crf.labels.size()},
                                         {"attributes", crf.attributes->names.size()},
                                         {"weights", crf.stateWeights.size() + transitions}};
            },
        },
        model);
    facts.insert(facts.begin(), {"kind", std::string(kindName(kindOf(model)))});
    if (!std::holds_alternative<Network>(model))
        facts.push_back({"sequences", static_cast<std::size_t>(sequenceCount(model))});
    return facts;
}

} // namespace

void info(Invocation& run)
{
    const Model model = run.read();
    printFacts(run, run.compute([&] { return factsOf(model); }));
}

} // namespace marginalia::cli
