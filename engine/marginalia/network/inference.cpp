#include "marginalia/network/inference.h"

#include "marginalia/core/error.h"
#include "marginalia/core/number_policy.h"
#include "marginalia/network/factor_kernel.h"
#include "marginalia/network/junction_tree.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace marginalia {
namespace {

/// Message passing over a plan. Only messages are kept; the kernel re-forms a clique when needed.
template <class Number>
class Propagation {
public:
    Propagation(const Network& network, const Evidence& evidence, const JunctionTree& tree, const Progress& progress)
        : m_network(network)
        , m_tree(tree)
        , m_progress(progress)
        , m_cardinalities(network.cardinalities())
        , m_kernel(m_cardinalities, progress)
        , m_assignment(completed(tree.fixed))
        , m_messages(tree.cliques.size())
    {
        for (const Factor* factor : network.factorsWith(evidence))
            m_factors.push_back(sliced(factor->scope, factor->table.values(), tree.freeScopes[m_factors.size()]));
    }

    /// Sends each clique's message to its parent, scaled to sum to 1. The scales multiply to Z.
    /// `share` is this pass's part of all the work, for reporting progress.
    Real collect(Reduction reduction, double share)
    {
        Real total = 1.0;
        for (const Potential<Number>& factor : m_factors)
            total *= factor.scope.empty() ? factor.values.front() : Number(1.0);
        for (std::size_t i = 0; i < m_tree.cliques.size() && !total.isZero(); ++i) {
            const JunctionTree::Clique& clique = m_tree.cliques[i];
            Potential<Number>* message = &m_messages[i];
            message->scope.assign(clique.separator().begin(), clique.separator().end());
            m_kernel.contract(clique.scope, incoming(clique), {&message, 1}, reduction);
            total *= normalise(*message);
            advance(clique, share);
        }
        return total;
    }

    /// After collect. Each message is replaced by the one that comes back the other way:
    /// the parent's belief about the separator, divided by what the child sent.
    Marginals distribute(double share)
    {
        Marginals marginals(m_network.size());
        for (int variable = 0; variable < m_network.size(); ++variable) {
            if (const auto state = m_tree.fixed[variable]) {
                marginals[variable].resize(m_cardinalities[variable]);
                marginals[variable][*state] = 1.0;
            }
        }
        for (std::size_t i = m_tree.cliques.size(); i-- > 0;) {
            distributeFrom(i, marginals);
            advance(m_tree.cliques[i], share);
        }
        return marginals;
    }

    /// After collect by Max: from the roots down, each clique takes its best entry given its separator.
    Assignment traceBack()
    {
        for (std::size_t i = m_tree.cliques.size(); i-- > 0;) {
            const JunctionTree::Clique& clique = m_tree.cliques[i];
            for (Scope open(clique.own().begin(), clique.own().end()); !open.empty(); open.erase(open.begin()))
                m_assignment[open.front()] = bestState(clique, open);
        }
        return m_assignment;
    }

private:
    using Inputs = std::vector<const Potential<Number>*>;

    /// The table over `kept`, with its other variables at their states in m_assignment.
    /// The kept variables must still be at state 0 there.
    template <class Value>
    [[nodiscard]] Potential<Number> sliced(const Scope& scope, std::span<const Value> values, Scope kept) const
    {
        const std::size_t base = m_network.entryIndex(scope, m_assignment);
        const std::vector<std::size_t> offsets = offsetsOf(kept, scope, m_cardinalities);
        Potential<Number> result{std::move(kept), std::vector<Number>(offsets.size())};
        std::ranges::transform(offsets, result.values.begin(),
                               [&](std::size_t offset) { return values[base + offset]; });
        return result;
    }

    [[nodiscard]] Inputs incoming(const JunctionTree::Clique& clique) const
    {
        Inputs inputs;
        for (const int factor : clique.factors)
            inputs.push_back(&m_factors[factor]);
        for (const int child : clique.children)
            inputs.push_back(&m_messages[child]);
        return inputs;
    }

    void distributeFrom(std::size_t index, Marginals& marginals)
    {
        const JunctionTree::Clique& clique = m_tree.cliques[index];
        std::vector<Potential<Number>> separators;
        separators.reserve(clique.children.size());
        for (const int child : clique.children)
            separators.push_back({m_messages[child].scope, {}});
        std::vector<Potential<Number>> singles;
        for (const int variable : clique.own())
            singles.push_back({{variable}, {}});

        // A variable in a child's separator is cheaper to sum from there than from the clique.
        const auto holder = [&](const Potential<Number>& single) {
            return std::ranges::find_if(separators, [&](const Potential<Number>& separator) {
                return std::ranges::contains(separator.scope, single.scope.front());
            });
        };
        std::vector<Potential<Number>*> outputs;
        outputs.reserve(separators.size() + singles.size());
        for (Potential<Number>& separator : separators)
            outputs.push_back(&separator);
        for (Potential<Number>& single : singles) {
            if (holder(single) == separators.end())
                outputs.push_back(&single);
        }
        Inputs inputs = incoming(clique);
        inputs.push_back(&m_messages[index]);
        m_kernel.contract(clique.scope, inputs, outputs, Reduction::Sum);
        m_messages[index] = {};

        for (Potential<Number>& single : singles) {
            if (const auto separator = holder(single); separator != separators.end())
                m_kernel.contract(separator->scope, std::array{&std::as_const(*separator)}, std::array{&single},
                                  Reduction::Sum);
            const Number sum = std::reduce(single.values.begin(), single.values.end(), Number(0.0));
            for (const Number value : single.values)
                marginals[single.scope.front()].emplace_back(value / sum);
        }
        for (std::size_t i = 0; i < separators.size(); ++i) {
            normalise(separators[i]);
            std::vector<Number>& sent = m_messages[clique.children[i]].values;
            for (std::size_t j = 0; j < sent.size(); ++j)
                sent[j] = sent[j] > Number(0.0) ? separators[i].values[j] / sent[j] : Number(0.0);
        }
    }

    /// The best state of the first open variable, given the clique's variables that are not open.
    int bestState(const JunctionTree::Clique& clique, const Scope& open)
    {
        std::vector<Potential<Number>> restricted;
        for (const Potential<Number>* input : incoming(clique)) {
            Scope kept = input->scope;
            std::erase_if(kept, [&](int variable) { return !std::ranges::contains(open, variable); });
            restricted.push_back(sliced(input->scope, std::span(input->values), std::move(kept)));
        }
        Inputs inputs;
        for (const Potential<Number>& input : restricted)
            inputs.push_back(&input);
        Potential<Number> best{{open.front()}, {}};
        m_kernel.contract(open, inputs, std::array{&best}, Reduction::Max);
        return static_cast<int>(std::max_element(best.values.begin(), best.values.end()) - best.values.begin());
    }

    void advance(const JunctionTree::Clique& clique, double share)
    {
        m_done += share * entryCount(clique.scope, m_cardinalities) / m_tree.entries;
        m_progress.report(m_done);
    }

    const Network& m_network;
    const JunctionTree& m_tree;
    const Progress& m_progress;
    std::vector<int> m_cardinalities;
    FactorKernel<Number> m_kernel;
    Assignment m_assignment;
    std::vector<Potential<Number>> m_factors; ///< With the evidence applied.
    std::vector<Potential<Number>> m_messages; ///< Between each clique and its parent.
    double m_done = 0.0;
};

/// Calls work(propagation) in whichever arithmetic is safe.
template <class Work>
auto propagate(const Network& network, const Evidence& evidence, const JunctionTree& tree, const Progress& progress,
               const Work& work)
{
    return inSafeArithmetic([&]<class Number>(std::type_identity<Number>) {
        Propagation<Number> propagation(network, evidence, tree, progress);
        return work(propagation);
    });
}

Real sumOfScores(const Network& network, const Evidence& evidence, const Progress& progress)
{
    return propagate(network, evidence, planJunctionTree(network, evidence, progress), progress,
                     [](auto& passes) { return passes.collect(Reduction::Sum, 1.0); });
}

/// Of impossible evidence, a part that is still impossible but not without any one finding.
/// Each round bisects for the shortest impossible prefix, whose last finding must be needed.
Evidence clashingFindings(const Network& network, const Evidence& evidence, const Progress& progress)
{
    std::vector<int> candidates = evidence.touched();
    const auto addFindings = [&](Evidence& to, int variable) {
        to[variable] = evidence[variable];
        std::ranges::copy_if(evidence.likelihoods, std::back_inserter(to.likelihoods),
                             [&](const Factor& likelihood) { return likelihood.scope.front() == variable; });
    };
    Evidence needed(network.size());
    const auto isPossibleWith = [&](std::size_t count) {
        Evidence tried = needed;
        for (const int variable : std::span(candidates).first(count))
            addFindings(tried, variable);
        return !sumOfScores(network, tried, {progress.stop, {}}).isZero();
    };
    while (!candidates.empty() && isPossibleWith(0)) {
        std::size_t possible = 0;
        std::size_t impossible = candidates.size();
        while (impossible - possible > 1) {
            const std::size_t middle = std::midpoint(possible, impossible);
            (isPossibleWith(middle) ? possible : impossible) = middle;
        }
        addFindings(needed, candidates[possible]);
        candidates.resize(possible);
    }
    return needed;
}

Beliefs beliefsOver(const JunctionTree& tree, const Network& network, const Evidence& evidence,
                    const Progress& progress)
{
    Beliefs beliefs = propagate(network, evidence, tree, progress, [](auto& passes) {
        Beliefs result{passes.collect(Reduction::Sum, 0.35), {}};
        if (!result.partition.isZero())
            result.marginals = passes.distribute(0.65);
        return result;
    });
    if (beliefs.partition.isZero())
        refuseAsImpossible(network, evidence, progress);
    return beliefs;
}

} // namespace

void refuseAsImpossible(const Network& network, const Evidence& evidence, const Progress& progress)
{
    Evidence clash = evidence;
    try {
        clash = clashingFindings(network, evidence, progress);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): too wide with less evidence, so name all of it.
    }
    if (clash.isEmpty())
        throw Error(Message::tr("Every assignment has a factor that is 0, so Z = 0 and there is no distribution."));
    throw Error(Message::tr("The evidence is impossible: the model gives probability 0 to %1.")
                    .arg(describeEvidence(network, clash)));
}

Beliefs inferBeliefs(const Network& network, const Evidence& evidence, const Progress& progress)
{
    return beliefsOver(planJunctionTree(network, evidence, progress), network, evidence, progress);
}

std::optional<Beliefs> beliefsIfQuick(const Network& network, const Evidence& evidence, const Progress& progress)
{
    constexpr double mostEntries = 0x1p28;
    JunctionTree tree;
    try {
        tree = planJunctionTree(network, evidence, progress);
    } catch (const Error&) {
        return std::nullopt;
    }
    return tree.entries > mostEntries ? std::nullopt : std::optional(beliefsOver(tree, network, evidence, progress));
}

Real largestDifference(const Marginals& a, const Marginals& b)
{
    Real largest;
    for (std::size_t variable = 0; variable < a.size(); ++variable) {
        for (std::size_t state = 0; state < a[variable].size(); ++state)
            largest = std::max(largest, (a[variable][state] - b[variable][state]).abs());
    }
    return largest;
}

Real partitionFunction(const Network& network, const Evidence& evidence, const Progress& progress)
{
    const Real partition = sumOfScores(network, evidence, progress);
    if (partition.isZero())
        refuseAsImpossible(network, evidence, progress);
    return partition;
}

Assignment mostProbableAssignment(const Network& network, const Evidence& evidence, const Progress& progress)
{
    const JunctionTree tree = planJunctionTree(network, evidence, progress);
    const std::optional<Assignment> best = propagate(network, evidence, tree, progress, [](auto& passes) {
        return passes.collect(Reduction::Max, 1.0).isZero() ? std::nullopt : std::optional(passes.traceBack());
    });
    if (!best)
        refuseAsImpossible(network, evidence, progress);
    return *best;
}

} // namespace marginalia
