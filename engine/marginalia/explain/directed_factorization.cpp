#include "marginalia/explain/network_walkthroughs.h"

#include <algorithm>

namespace marginalia {
namespace {

using formula::tex;
using Operation = Expression::Operation;

class DirectedSteps {
public:
    explicit DirectedSteps(NetworkNotation notation)
        : m_notation(std::move(notation))
        , m_network(m_notation.network())
        , m_order(m_notation.order())
        , m_graph(m_network.digraph())
        , m_chosen(m_network.chosenAssignment())
    {
    }

    [[nodiscard]] int size() const { return m_network.size(); }

    /// For each variable in order: one step for each condition that goes, or one to say that none does.
    [[nodiscard]] std::vector<int> conditionSteps() const
    {
        std::vector<int> steps(size());
        for (int rank = 0; rank < size(); ++rank)
            steps[rank] = std::max(1, rank - static_cast<int>(m_network.parents(m_order[rank]).size()));
        return steps;
    }

    void overview(StepBuilder& b) const
    {
        b.say(Message::tr("One factor for each node, given its parents."),
              Message::tr("The formula follows the graph as you draw."));
        writeFactorization(b);
    }

    void chainRule(StepBuilder& b) const
    {
        focus(b);
        b.say(Message::tr("Start from the chain rule."),
              Message::tr("It holds for every distribution: put the variables in order, parents first, and condition "
                          "each on all those before it. The graph will let us drop conditions."));
        b.write(
            joint(), product(b.leading(size(), [&](int rank) {
                return b.link(
                    {rank, StepKey{Phase::Conditions, rank}, GraphNode{m_order[rank]}, chainFactor(b, rank, {}), {}});
            })));
    }

    void condition(StepBuilder& b) const
    {
        focus(b);
        const int rank = b.step.key.column;
        const int variable = m_order[rank];
        std::vector<int> struck(m_order.begin(), m_order.begin() + rank);
        std::erase_if(struck, [&](int earlier) { return isParent(earlier, variable); });
        const bool isLast = b.step.key.cell + 1 >= std::ssize(struck);
        struck.resize(std::min<std::size_t>(struck.size(), b.step.key.cell + 1));

        b.step.subject = GraphNode{variable};
        for (const int parent : m_network.parents(variable))
            b.link({rank, {}, GraphNode{parent}, m_notation.value(parent), {}});
        const Formula kept = linkedFactor(b, rank);
        if (struck.empty() && rank == 0) {
            b.say(Message::tr("%1 comes first.").arg(name(variable)), Message::tr("It has no conditions to drop."));
        } else if (struck.empty()) {
            b.say(Message::tr("%1 keeps its conditions.").arg(name(variable)),
                  Message::tr("Every variable before it is one of its parents."));
        } else {
            b.say(Message::tr("Strike %1 from the conditions of %2.").arg(name(struck.back()), name(variable)),
                  reasonToStrike(b, struck.back(), variable));
        }
        const Formula current = struck.empty() ? kept : chainFactor(b, rank, struck);
        const bool isShort = size() <= b.detail.terms + 2 && m_notation.namesAreLetters();
        b.write(isShort ? joint() : chainFactor(b, rank, {}), isShort ? productAround(b, rank, current) : current);
        if (isLast && !struck.empty())
            b.write(isShort ? productAround(b, rank, kept) : kept);
    }

    void factorization(StepBuilder& b) const
    {
        b.say(Message::tr("Only the parents remain."),
              Message::tr("This is the factorization that the graph stands for: one conditional table for each node."));
        writeFactorization(b);
    }

    void parameters(StepBuilder& b) const
    {
        focus(b);
        const auto rows = [&](int rank) { return m_network.factors[m_order[rank]].table.rows(); };
        const auto states = [&](int rank) { return m_network.cardinality(m_order[rank]); };
        const auto free = [&](int rank) { return Real(rows(rank)) * (states(rank) - 1); };
        const Formula rowsWord = formula::phrase(Message::tr("rows"));
        const Formula statesWord = formula::phrase(Message::tr("states"));
        const auto count = [&](int rank, int value, const char* symbol) {
            const int variable = m_order[rank];
            return b.leaf({rank, WholeTable{variable}, GraphNode{variable, GraphNode::Role::Family},
                           tex(symbol, formula::name(m_network.variables[variable].name), rowsWord, statesWord),
                           value});
        };
        Real inTables;
        for (int rank = 0; rank < size(); ++rank)
            inTables += free(rank);
        const Real inJoint = m_network.stateCount(m_order) - 1.0;

        if (b.step.key.cell == 0) {
            b.say(Message::tr("Count the parameters."),
                  Message::tr("A table has a row for each setting of the parents. A row sums to 1, so all but one of "
                              "its numbers are free."));
            b.write(tex("N_#1", formula::phrase(Message::tr("graph"))),
                    tex("\\sum_i #1_i × (#2_i − 1)", rowsWord, statesWord));
            b.detail.terms = std::max(b.detail.terms, b.detail.factors);
            b.calculate(b.largest(Operation::Sum, size(), free,
                                  [&](int rank, int) {
                                      return operate(Operation::Product, count(rank, rows(rank), "#2(#1)"),
                                                     count(rank, states(rank) - 1, "#3(#1) − 1"));
                                  }),
                        inTables);
            return;
        }
        b.say(Message::tr("Compare the full table."),
              Message::tr("Listing every assignment takes %1 free numbers. The graph needs %2.")
                  .arg(groupThousands(formatNumber(inJoint)), groupThousands(formatNumber(inTables))));
        b.write(tex("N_#1", formula::phrase(Message::tr("full"))), tex("\\prod_i #1_i − 1", statesWord));
        const auto statesOf = [&](int rank) { return count(rank, states(rank), "#3(#1)"); };
        b.calculate(operate(Operation::Sum, b.leading(size(), states, statesOf), constant(-1.0)), inJoint);
    }

    void lookUp(StepBuilder& b) const
    {
        focus(b, true);
        const int rank = b.step.key.column;
        const int variable = m_order[rank];
        b.step.subject = GraphNode{variable};
        b.say(Message::tr("Look up %1.").arg(describeState(m_network, variable, m_chosen[variable])),
              m_network.parents(variable).empty()
                  ? Message::tr("It has no parents, so its table has one row.")
                  : Message::tr("Its parents pick the row, and its own state picks the column."));
        Expression entry = chosenEntry(b, rank);
        b.write(m_notation.factor(variable), entry.symbol);
        b.calculate(std::move(entry), entryValue(rank));
    }

    void probability(StepBuilder& b) const
    {
        focus(b, true);
        b.say(Message::tr("Multiply one number from each table."),
              Message::tr("That is the probability of the whole assignment."));
        Expression all = b.leading(
            size(), [&](int rank) { return entryValue(rank); }, [&](int rank) { return chosenEntry(b, rank); });
        b.write(joint(), size() <= b.detail.factors ? inSymbols(all) : generalForm());
        b.calculate(std::move(all), m_network.score(m_chosen));
    }

private:
    void focus(StepBuilder& b, bool showsAssignment = false) const
    {
        b.step.focus =
            GraphFocus{m_notation.sharedNetwork(),
                       showsAssignment ? PartialAssignment(m_chosen.begin(), m_chosen.end()) : PartialAssignment()};
    }

    [[nodiscard]] Message name(int variable) const { return Message::name(m_network.variables[variable].name); }
    [[nodiscard]] Formula joint() const { return tex("P(#1)", m_notation.whole()); }
    [[nodiscard]] Formula generalForm() const { return tex("\\prod_i P(#1_i | \\text{pa}(#1_i))", m_notation.whole()); }
    static Formula product(std::vector<Formula> factors) { return formula::joined(std::move(factors), tex("~")); }

    [[nodiscard]] bool isParent(int candidate, int child) const
    {
        return std::ranges::contains(m_network.parents(child), candidate);
    }

    Formula linkedFactor(StepBuilder& b, int rank) const
    {
        const int variable = m_order[rank];
        return b.link({rank,
                       WholeTable{variable},
                       GraphNode{variable, GraphNode::Role::Family},
                       m_notation.factor(variable),
                       {}});
    }

    void writeFactorization(StepBuilder& b) const
    {
        focus(b);
        b.write(joint(), generalForm());
        b.write(product(b.leading(size(), [&](int rank) { return linkedFactor(b, rank); })));
    }

    [[nodiscard]] Real entryValue(int rank) const
    {
        const Factor& factor = m_network.factors[m_order[rank]];
        return factor.table[m_network.entryIndex(factor.scope, m_chosen)];
    }

    Expression chosenEntry(StepBuilder& b, int rank) const
    {
        const int variable = m_order[rank];
        const Factor& factor = m_network.factors[variable];
        return b.leaf(factor.table, {variable, m_network.entryIndex(factor.scope, m_chosen)},
                      m_notation.factor(variable, &m_chosen), rank, GraphNode{variable, GraphNode::Role::Family});
    }

    /// The chain rule's factor, with `struck` crossed out. Of many conditions it shows the parents,
    /// the one being struck, and the two ends.
    Formula chainFactor(StepBuilder& b, int rank, std::span<const int> struck) const
    {
        const int variable = m_order[rank];
        const bool isBusy = !struck.empty();
        const bool showsAll = rank <= b.detail.terms + (isBusy ? 2 : 0);
        std::vector<Formula> conditions;
        bool skipping = false;
        for (int earlier = 0; earlier < rank; ++earlier) {
            const int other = m_order[earlier];
            const bool isKept = isBusy && isParent(other, variable);
            const bool isNow = isBusy && other == struck.back();
            if (!showsAll && !isKept && !isNow && earlier != 0 && earlier != rank - 1) {
                if (!std::exchange(skipping, true))
                    conditions.push_back(tex("…"));
                continue;
            }
            skipping = false;
            Formula condition = m_notation.value(other);
            if (std::ranges::contains(struck, other))
                condition = formula::node(Formula::Kind::Struck, std::move(condition));
            if (isNow)
                condition = b.link({rank + 1, {}, GraphNode{other, GraphNode::Role::Struck}, std::move(condition), {}});
            else if (isKept)
                condition.term = rank;
            conditions.push_back(std::move(condition));
        }
        return tex(rank == 0 ? "P(#1)" : "P(#1 | #2)", m_notation.value(variable),
                   formula::commaList(std::move(conditions)));
    }

    /// The whole product, where that is short: finished factors, then `current`, then those still as the chain rule has
    /// them.
    Formula productAround(StepBuilder& b, int rank, const Formula& current) const
    {
        std::vector<Formula> factors;
        factors.reserve(size());
        for (int other = 0; other < size(); ++other)
            factors.push_back(other < rank        ? m_notation.factor(m_order[other])
                                  : other == rank ? current
                                                  : chainFactor(b, other, {}));
        return product(std::move(factors));
    }

    /// Each reason is a case of one rule: given its parents, a variable is independent of
    /// everything that is not its descendant.
    Message reasonToStrike(StepBuilder& b, int other, int variable) const
    {
        const auto showPath = [&](int from, int to) {
            const std::vector<int> path = m_graph.findPath(from, to).value_or(std::vector<int>());
            b.link({b.step.key.column + 1, {}, GraphPath{path}, {}, {}});
            return listNames(m_network, path, " → ");
        };
        const Message parents = listNames(m_network, m_network.parents(variable));
        const std::vector<int> ancestors = m_graph.ancestry(variable);
        const std::vector<int> itsAncestors = m_graph.ancestry(other);
        const auto common = std::ranges::find_first_of(itsAncestors, ancestors);
        if (common == itsAncestors.end()) {
            return Message::tr("Neither is a cause of the other, and they have no cause in common, so %1 says nothing "
                               "about %2.")
                .arg(name(other), name(variable));
        }
        if (*common == other) {
            return Message::tr("%1 reaches %2 only through its parents, as in %3. Given %4, it has nothing to add.")
                .arg(name(other), name(variable), showPath(other, variable), parents);
        }
        showPath(*common, other);
        showPath(*common, variable);
        return Message::tr(
                   "They have the common cause %1, but %2 is not a parent of %3. Given %4, it has nothing to add.")
            .arg(name(*common), name(other), name(variable), parents);
    }

    NetworkNotation m_notation;
    const Network& m_network;
    const std::vector<int>& m_order;
    Digraph m_graph;
    Assignment m_chosen;
};

} // namespace

Sections directedFactorization(NetworkNotation notation)
{
    const auto steps = std::make_shared<const DirectedSteps>(std::move(notation));
    Section conditions = makeSection(Phase::Conditions, Message::tr("Strike out conditions"), steps,
                                     &DirectedSteps::condition, steps->size());
    conditions.unevenCells = steps->conditionSteps();
    return {
        makeSection(Phase::ChainRule, Message::tr("The chain rule"), steps, &DirectedSteps::chainRule),
        conditions,
        makeSection(Phase::Factorization, Message::tr("The factorization"), steps, &DirectedSteps::factorization),
        makeSection(Phase::Parameters, Message::tr("Count the parameters"), steps, &DirectedSteps::parameters, 1, 2),
        makeSection(Phase::Factors, Message::tr("Look up the numbers"), steps, &DirectedSteps::lookUp, steps->size()),
        makeSection(Phase::Probability, Message::tr("The probability"), steps, &DirectedSteps::probability),
    };
}

Sections directedOverview(NetworkNotation notation)
{
    return {makeSection(Phase::Overview, Message::tr("The factorization"),
                        std::make_shared<const DirectedSteps>(std::move(notation)), &DirectedSteps::overview)};
}

} // namespace marginalia
