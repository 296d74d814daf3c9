#include "marginalia/explain/network_steps.h"
#include "marginalia/explain/network_walkthroughs.h"
#include "marginalia/network/log_linear.h"

namespace marginalia {
namespace {

using formula::tex;

/// The unobserved variables from one end to the other, if they are joined in a row and in no other way.
std::optional<std::vector<int>> chainAmong(const Graph& graph, const NodeSet& free)
{
    const auto freeNeighbours = [&](int node) { return intersection(graph.neighbours(node), free); };
    const auto end = std::ranges::find_if(free, [&](int node) { return freeNeighbours(node).size() < 2; });
    if (end == free.end())
        return std::nullopt;
    std::vector<int> chain{*end};
    while (true) {
        NodeSet onward = freeNeighbours(chain.back());
        if (chain.size() > 1)
            std::erase(onward, chain[chain.size() - 2]);
        if (onward.size() != 1)
            return onward.empty() && chain.size() == free.size() ? std::optional(chain) : std::nullopt;
        chain.push_back(onward.front());
    }
}

class LogLinearSteps final : public NetworkSteps {
public:
    LogLinearSteps(NetworkNotation notation, const Progress& progress)
        : NetworkSteps(std::move(notation))
        , m_given(m_network.size())
        , m_chosen(m_network.chosenAssignment())
        , m_free(allNodes(m_network.size()))
    {
        m_given.states = m_evidence.states;
        for (const int variable : m_given.observed()) {
            m_chosen[variable] = m_given[variable].value_or(0);
            std::erase(m_free, variable);
        }
        m_partition = partitionFunction(m_network, Evidence(m_network.size()), progress);
        m_givenPartition = m_given.isEmpty() ? m_partition : partitionFunction(m_network, m_given, progress);
        m_chain = chainAmong(m_network.interactionGraph(), m_free);
        for (const CliquePotential& clique : m_notation.cliques())
            m_factors.append_range(clique.factors);
        for (int number = 0; const int index : m_factors) {
            const Factor& factor = m_network.factors[index];
            const LogLinearForm form(m_network, factor);
            for (const int feature : form.firingAt(m_network.entryIndex(factor.scope, m_chosen)))
                m_firing.push_back({index, number + feature, form.feature(feature)});
            number += form.size();
        }
    }

    [[nodiscard]] int factorCount() const { return static_cast<int>(m_network.factors.size()); }
    [[nodiscard]] int conditioningSteps() const { return m_given.isEmpty() || !m_chain ? 1 : 3; }

    void energy(StepBuilder& b) const
    {
        const int factor = m_factors[b.step.key.column];
        showFactor(b, factor);
        Expression potential = factorOperand(factor).entry(b, m_chosen);
        const double value = energyOf(potential.value.nearest());
        b.say(
            Message::tr("The energy of %1.").arg(describeStates(m_network, m_network.factors[factor].scope, m_chosen)),
            std::isfinite(value)
                ? Message::tr("A potential is exp(−E), so low energy means high weight.")
                : Message::tr("The potential is 0 here, which is a hard constraint: the energy is infinite."));
        Expression energy = operate(Operation::Negation, operate(Operation::Logarithm, std::move(potential)));
        b.write(tableSymbol(tex("E"), m_network.factors[factor].scope, &m_chosen), inSymbols(energy));
        if (std::isfinite(value))
            b.calculate(std::move(energy), value);
        else
            b.write(tex("#1 = ∞", inNumbers(energy)));
    }

    void features(StepBuilder& b) const
    {
        const int factor = m_factors[b.step.key.column];
        showFactor(b, factor);
        const std::vector<Firing> firing = firingWhere([&](const Firing& feature) { return feature.factor == factor; });
        b.say(
            Message::tr("The same potential as weighted features."),
            m_network.factors[factor].features.empty()
                ? Message::tr(
                      "Each entry of a table can have an indicator feature, with weight ln ψ. Exactly one of them is 1.")
                : Message::tr(
                      "Each feature is 1 or 0. Add the weights of those that are 1, and take the exponential."));
        const Expression potential = factorOperand(factor).entry(b, m_chosen);
        b.write(potential.symbol, tex("\\exp(\\sum_k λ_k f_k)"));
        if (!firing.empty()) {
            const auto terms = b.leading(static_cast<int>(firing.size()), [&](int i) {
                return tex("#1 #2", weightOf(b, firing[i]).symbol, m_notation.indicator(factor, firing[i].feature));
            });
            b.write(tex("\\exp(#1)", formula::joined(terms, tex("+"))));
        }
        finish(b, firing, std::nullopt, potential.value);
    }

    void oneExponential(StepBuilder& b) const
    {
        b.step.focus = GraphFocus{m_notation.sharedNetwork(), {m_chosen.begin(), m_chosen.end()}};
        const Formula whole = m_notation.whole();
        const Real score = m_network.score(m_chosen);
        if (b.step.key.cell == 0) {
            b.say(Message::tr("A product of exponentials is one exponential of a sum."),
                  Message::tr("So the cliques merge into a single list of weighted features: a log-linear model."));
            b.write(tex("\\prod_c ψ_c(#1_c)", whole),
                    tex("\\prod_c \\exp(\\sum_{k∈c} λ_k f_k) = \\exp(\\sum_k λ_k f_k(#1))", whole));
            finish(b, m_firing, std::nullopt, score);
            return;
        }
        b.say(Message::tr("Divide by %1.").arg(Message::name("Z")),
              Message::tr("The features and their weights are now the whole model."));
        Expression z = b.leaf({{}, StepKey{Phase::Partition}, {}, tex("Z"), m_partition});
        b.write(tex("P(#1)", whole), tex("\\frac{1}{#1} \\exp(\\sum_k λ_k f_k(#2))", z.symbol, whole));
        finish(b, m_firing, std::move(z), score / m_partition);
    }

    void condition(StepBuilder& b) const
    {
        GraphFocus& focus = showStates(b, m_free, m_chosen);
        if (m_given.isEmpty()) {
            b.say(
                Message::tr("Observe some nodes, and it becomes conditional."),
                Message::tr(
                    "Call the observed ones x and the rest y. If the rest are joined in a chain, this is a linear-chain CRF."));
            b.write(tex("P(y | x)"), tex("\\frac{1}{Z(x)} \\exp(\\sum_k λ_k f_k(y, x))"));
            return;
        }
        const Real value = m_network.score(m_chosen) / m_givenPartition;
        Expression z = b.leaf({{},
                               m_evidence.likelihoods.empty() ? Source(StepKey{Phase::Findings}) : Source(),
                               {},
                               tex("Z(x)"),
                               m_givenPartition});
        if (b.step.key.cell == 0) {
            b.say(
                Message::tr("Condition on x: %1.").arg(describeEvidence(m_network, m_given)),
                m_chain
                    ? Message::tr("Now the sum runs over the rest, y, alone. So it depends on x, and is written Z(x).")
                    : Message::tr("Now the sum runs over the rest, y, alone. That makes a conditional random field, "
                                  "but not a linear-chain one: the rest are not joined in a row."));
            b.write(tex("P(y | x)"), tex("\\frac{1}{#1} \\exp(\\sum_k λ_k f_k(y, x))", z.symbol));
            finish(b, m_firing, std::move(z), value);
            return;
        }
        const std::vector<int> chain = m_chain.value_or(std::vector<int>());
        b.link({0, {}, GraphPath{chain}, {}, {}});
        for (int position = 0; const int variable : chain)
            focus.tags.push_back({variable, Message::tr("i = %1").arg(++position)});
        if (b.step.key.cell == 1)
            sortFeatures(b);
        else
            crfFormula(b, std::move(z), value);
    }

private:
    /// A feature that is 1 at the chosen assignment.
    struct Firing {
        int factor;
        int number; ///< Counting through the features of all the factors.
        CliqueFeature feature;
    };

    template <class Wanted>
    [[nodiscard]] std::vector<Firing> firingWhere(const Wanted& isWanted) const
    {
        std::vector<Firing> firing;
        std::ranges::copy_if(m_firing, std::back_inserter(firing), isWanted);
        return firing;
    }

    /// Those whose factors hold that many unobserved variables.
    [[nodiscard]] std::vector<Firing> firingOnLabels(std::size_t labels) const
    {
        return firingWhere([&](const Firing& firing) {
            return intersection(asSet(m_network.factors[firing.factor].scope), m_free).size() == labels;
        });
    }

    void showFactor(StepBuilder& b, int factor) const
    {
        const NodeSet members = asSet(m_network.factors[factor].scope);
        b.step.focus = GraphFocus{m_notation.sharedNetwork(), {m_chosen.begin(), m_chosen.end()}};
        b.step.subject = CliqueHull{members};
        b.link({m_notation.termOf(factor), WholeTable{factor}, CliqueHull{members}, m_notation.factorName(factor), {}});
    }

    Expression weightOf(StepBuilder& b, const Firing& firing) const
    {
        const bool isHard = !std::isfinite(firing.feature.weight);
        Expression leaf = b.leaf({m_notation.termOf(firing.factor),
                                  WholeTable{firing.factor},
                                  {},
                                  tex("λ_#1", formula::integer(firing.number + 1)),
                                  isHard ? std::nullopt : std::optional(Real(firing.feature.weight))});
        if (isHard)
            leaf.numeral.text = "-∞";
        return leaf;
    }

    Expression sumOf(StepBuilder& b, const std::vector<Firing>& firing) const
    {
        b.detail.terms = std::max(b.detail.terms, b.detail.factors);
        const auto size = [&](int i) { return Real(std::max(firing[i].feature.weight, -1e300)); };
        return b.largest(Operation::Sum, static_cast<int>(firing.size()), size,
                         [&](int i, int) { return weightOf(b, firing[i]); });
    }

    /// Ends the working with exp of the sum of the weights, over the divisor if there is one.
    void finish(StepBuilder& b, const std::vector<Firing>& firing, std::optional<Expression> divisor, Real value) const
    {
        finish(b, sumOf(b, firing), std::move(divisor), value);
    }

    static void finish(StepBuilder& b, Expression sum, std::optional<Expression> divisor, Real value)
    {
        Expression result = operate(Operation::Exponential, std::move(sum));
        if (divisor)
            result = operate(Operation::Quotient, std::move(result), std::move(*divisor));
        if (value.isZero())
            b.write(inNumbers(result));
        b.calculate(value.isZero() ? constant(0.0) : std::move(result), value);
    }

    void sortFeatures(StepBuilder& b) const
    {
        b.say(Message::tr("The rest form a chain."),
              Message::tr("So a clique holds two neighbouring labels, or one. The features on two are the transition "
                          "features t, and those on one the state features s. Any of them may look at x."));
        for (const std::size_t labels : {2, 1}) {
            const std::vector<Firing> firing = firingOnLabels(labels);
            const auto terms =
                b.leading(static_cast<int>(firing.size()), [&](int i) { return weightOf(b, firing[i]).symbol; });
            b.write(tex(labels == 2 ? "\\sum_{i,k} λ_k t_k(y_{i−1}, y_i, x, i)" : "\\sum_{i,l} μ_l s_l(y_i, x, i)"),
                    firing.empty() ? tex("0") : formula::joined(terms, tex("+")));
        }
    }

    void crfFormula(StepBuilder& b, Expression z, Real value) const
    {
        const std::vector<Firing> onlyX = firingOnLabels(0);
        b.say(Message::tr("This is the formula of a linear-chain CRF."),
              onlyX.empty() ? Message::tr("It is the same product of potentials, taken position by position.")
                            : Message::tr("Features of x alone are the same for every y, so they cancel out of Z(x)."));
        b.write(tex("P(y | x)"), tex("\\frac{1}{Z(x)} \\exp(\\sum_{i,k} λ_k t_k + \\sum_{i,l} μ_l s_l)"));
        double cancelled = 0.0;
        for (const Firing& firing : onlyX)
            cancelled += firing.feature.weight;
        finish(b, operate(Operation::Sum, sumOf(b, firingOnLabels(2)), sumOf(b, firingOnLabels(1))),
               onlyX.empty() ? std::move(z) : constant(m_givenPartition / Real::exp(cancelled)), value);
    }

    Evidence m_given; ///< Without soft evidence.
    Assignment m_chosen;
    NodeSet m_free;
    Real m_partition;
    Real m_givenPartition;
    std::optional<std::vector<int>> m_chain;
    std::vector<int> m_factors; ///< Clique by clique.
    std::vector<Firing> m_firing;
};

} // namespace

Sections logLinearSteps(const NetworkNotation& notation, const Progress& progress)
{
    using Steps = LogLinearSteps;
    const auto steps = std::make_shared<const Steps>(notation, progress);
    return {
        makeSection(Phase::Energies, Message::tr("Potentials as energies"), steps, &Steps::energy,
                    steps->factorCount()),
        makeSection(Phase::CliqueFeatures, Message::tr("Potentials as features"), steps, &Steps::features,
                    steps->factorCount()),
        makeSection(Phase::OneExponential, Message::tr("One log-linear model"), steps, &Steps::oneExponential, 1, 2),
        makeSection(Phase::Conditioning, Message::tr("Conditioned on x: the CRF"), steps, &Steps::condition, 1,
                    steps->conditioningSteps()),
    };
}

} // namespace marginalia
