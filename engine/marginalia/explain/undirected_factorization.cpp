#include "marginalia/core/error.h"
#include "marginalia/explain/network_walkthroughs.h"

#include <algorithm>
#include <mutex>
#include <numeric>

namespace marginalia {
namespace {

using formula::tex;
using Operation = Expression::Operation;

class UndirectedSteps : public std::enable_shared_from_this<UndirectedSteps> {
public:
    UndirectedSteps(NetworkNotation notation, Real partition)
        : m_notation(std::move(notation))
        , m_network(m_notation.network())
        , m_graph(m_network.interactionGraph())
        , m_everyVariable(m_network.size())
        , m_chosen(m_network.chosenAssignment())
        , m_partition(partition)
    {
        std::ranges::iota(m_everyVariable, 0);
    }

    [[nodiscard]] int cliqueCount() const { return static_cast<int>(m_notation.cliques().size()); }

    /// Zero if there are too many assignments to list.
    [[nodiscard]] int rowCount() const
    {
        const Real count = m_network.stateCount(m_everyVariable);
        return count > mostScoreRows ? 0 : static_cast<int>(count.nearest());
    }

    void overview(StepBuilder& b) const
    {
        b.say(Message::tr("One potential for each maximal clique."),
              Message::tr("The formula follows the graph as you draw."));
        writeFactorization(b);
    }

    void clique(StepBuilder& b) const
    {
        focus(b, nullptr);
        const int current = b.step.key.column;
        const NodeSet& members = m_notation.cliques()[current].members;
        b.say(Message::tr("Maximal clique %1 of %2.").arg(current + 1, cliqueCount()), whyMaximal(members));
        b.step.subject = CliqueHull{members};
        std::vector<Formula> found;
        const int first = std::max(0, current + 1 - b.detail.factors);
        if (first > 0)
            found.push_back(tex("⋯"));
        for (int index = first; index <= current; ++index)
            found.push_back(linkedPotential(b, index));
        if (current + 1 < cliqueCount())
            found.push_back(tex("⋯"));
        b.write(joint(), tex("\\frac{1}{Z}~#1", formula::joined(std::move(found), tex("~"))));
    }

    void factorization(StepBuilder& b) const
    {
        b.say(Message::tr("One potential for each maximal clique."),
              Message::tr("A potential is a score, not a probability: it may be any number from 0 up. Dividing the "
                          "product by %1 makes it a probability.")
                  .arg(Message::name("Z")));
        writeFactorization(b);
    }

    void potential(StepBuilder& b) const
    {
        focus(b, &m_chosen);
        const int index = b.step.key.column;
        const CliquePotential& clique = m_notation.cliques()[index];
        const Message psi = Message::name("ψ" + std::to_string(index + 1));
        b.step.subject = CliqueHull{clique.members};
        b.say(Message::tr("Score the clique %1.").arg(listNames(m_network, clique.members)),
              clique.isOneTable(m_network)
                  ? Message::tr("The states of its nodes pick one entry of %1.").arg(psi)
                  : Message::tr("%1 is the product of the factors assigned to this clique.").arg(psi));
        const Real value = potentialAt(m_network, clique, m_chosen);
        b.link({index, {}, CliqueHull{clique.members}, NetworkNotation::potentialName(index), value});
        std::vector<Expression> entries;
        entries.reserve(clique.factors.size());
        for (const int factor : clique.factors)
            entries.push_back(entry(b, factor, m_chosen));
        Expression product = combine(Operation::Product, std::move(entries));
        b.write(m_notation.potential(index), inSymbols(product));
        b.calculate(std::move(product), value);
    }

    void score(StepBuilder& b) const
    {
        const int row = b.step.key.column;
        const Assignment assignment = assignmentAt(row);
        focus(b, &assignment);
        showRows(b, row);
        b.say(Message::tr("Row %1 of %2.").arg(row + 1, rowCount()),
              Message::tr(
                  "Multiply the potentials to score this assignment, and add the score to the sum, which is now %1.")
                  .arg(groupThousands(formatNumber(sumThrough(row), {6, 6}))));
        Expression product = potentials(b, assignment);
        b.write(scoreSymbol(assignment), inSymbols(product));
        b.calculate(std::move(product), m_network.score(assignment));
    }

    void partition(StepBuilder& b) const
    {
        focus(b, nullptr);
        for (int index = 0; index < std::min(cliqueCount(), b.detail.factors); ++index)
            linkedPotential(b, index);
        b.write(tex("Z"), tex("\\sum_#1 \\prod_c ψ_c(#1_c)", m_notation.whole()));
        if (m_partition.isZero()) {
            b.say(
                Message::tr("This sum is out of reach."),
                Message::tr(
                    "It has %1 rows, and the graph is too wide to sum out one clique at a time. The approximate methods do without it.")
                    .arg(assignmentCount()));
            return;
        }
        if (rowCount() == 0) {
            b.say(
                Message::tr("Too many rows to list."),
                Message::tr("The sum has %1 rows, and at most %2 are listed. The junction tree reaches the same total "
                            "by summing out one clique at a time.")
                    .arg(assignmentCount(), mostScoreRows));
            b.calculate(constant(m_partition), m_partition);
            return;
        }
        showRows(b, rowCount() - 1);
        b.say(Message::tr("Add up the scores."),
              Message::tr("The sum over all %1 assignments is %2, the partition function.")
                  .arg(rowCount(), Message::name("Z")));
        b.detail.terms = std::max(b.detail.terms, 8);
        b.calculate(b.largest(
                        Operation::Sum, rowCount(), [&](int row) { return scores()[row]; },
                        [&](int row, int) {
                            return b.leaf(
                                {{}, StepKey{Phase::Scores, row}, {}, scoreSymbol(assignmentAt(row)), scores()[row]});
                        }),
                    m_partition);
    }

    void probability(StepBuilder& b) const
    {
        focus(b, &m_chosen);
        b.say(Message::tr("One potential for each maximal clique."),
              Message::tr("Their product is a score. Dividing by %1, the sum of all %2 scores, makes it a probability.")
                  .arg(Message::name("Z"), assignmentCount()));
        Expression product = potentials(b, m_chosen);
        Expression z = b.leaf({{}, StepKey{Phase::Partition}, {}, tex("Z"), m_partition});
        b.write(joint(), tex("#1 = \\frac{1}{#2}~#3", generalForm(), z.symbol, inSymbols(product)));
        b.calculate(operate(Operation::Quotient, std::move(product), std::move(z)),
                    m_network.score(m_chosen) / m_partition);
    }

private:
    void focus(StepBuilder& b, const Assignment* assignment) const
    {
        b.step.focus =
            GraphFocus{m_notation.sharedNetwork(),
                       assignment ? PartialAssignment(assignment->begin(), assignment->end()) : PartialAssignment()};
    }

    [[nodiscard]] Formula joint() const { return tex("P(#1)", m_notation.whole()); }
    [[nodiscard]] Formula generalForm() const { return tex("\\frac{1}{Z} \\prod_c ψ_c(#1_c)", m_notation.whole()); }
    [[nodiscard]] Assignment assignmentAt(int row) const { return m_network.statesAt(m_everyVariable, row); }
    [[nodiscard]] std::string assignmentCount() const
    {
        return groupThousands(formatNumber(m_network.stateCount(m_everyVariable)));
    }

    [[nodiscard]] const std::string& stateName(int variable, const Assignment& assignment) const
    {
        return m_network.variables[variable].states[assignment[variable]];
    }

    [[nodiscard]] Formula scoreSymbol(const Assignment& assignment) const
    {
        std::vector<Formula> states;
        for (const int variable : m_everyVariable)
            states.push_back(formula::word(stateName(variable, assignment)));
        return tex("#1(#2)", formula::phrase(Message::tr("score")), formula::commaList(std::move(states)));
    }

    /// The score of each row, worked out when a step first needs them.
    [[nodiscard]] const std::vector<Real>& scores() const
    {
        std::call_once(m_scored, [&] {
            for (int row = 0, rows = rowCount(); row < rows; ++row)
                m_scores.push_back(m_network.score(assignmentAt(row)));
        });
        return m_scores;
    }

    [[nodiscard]] Real sumThrough(int row) const
    {
        return std::accumulate(scores().begin(), scores().begin() + row + 1, Real());
    }

    [[nodiscard]] Source tableOf(int index) const
    {
        const std::vector<int>& factors = m_notation.cliques()[index].factors;
        return factors.empty() ? Source() : WholeTable{factors.back()};
    }

    [[nodiscard]] Link hull(int index, std::optional<Real> value, Source source) const
    {
        return {index, source, CliqueHull{m_notation.cliques()[index].members}, NetworkNotation::potentialName(index),
                value};
    }

    Formula linkedPotential(StepBuilder& b, int index) const
    {
        const Formula linked = b.link(hull(index, {}, tableOf(index)));
        Formula written = m_notation.potential(index);
        written.term = linked.term;
        written.link = linked.link;
        return written;
    }

    void writeFactorization(StepBuilder& b) const
    {
        focus(b, nullptr);
        auto factors = b.leading(cliqueCount(), [&](int index) { return linkedPotential(b, index); });
        b.write(joint(), tex("#1 = \\frac{1}{Z}~#2", generalForm(), formula::joined(std::move(factors), tex("~"))));
    }

    Expression entry(StepBuilder& b, int index, const Assignment& assignment) const
    {
        const Factor& factor = m_network.factors[index];
        return b.leaf(factor.table, {index, m_network.entryIndex(factor.scope, assignment)},
                      m_notation.factor(index, &assignment), m_notation.termOf(index));
    }

    /// The product over the cliques. A potential of several factors is written out in numbers.
    Expression potentials(StepBuilder& b, const Assignment& assignment) const
    {
        const auto valueOf = [&](int index) { return potentialAt(m_network, m_notation.cliques()[index], assignment); };
        return b.leading(cliqueCount(), valueOf, [&](int index) {
            // The step that looks a potential up is about the chosen assignment, and no other.
            b.link(
                hull(index, valueOf(index), assignment == m_chosen ? StepKey{Phase::Factors, index} : tableOf(index)));
            std::vector<Expression> entries;
            for (const int factor : m_notation.cliques()[index].factors)
                entries.push_back(entry(b, factor, assignment));
            return combine(Operation::Product, std::move(entries));
        });
    }

    void showRows(StepBuilder& b, int current) const
    {
        std::vector<Formula> variables;
        for (const int variable : m_everyVariable)
            variables.push_back(m_notation.value(variable));
        Sheet& sheet = b.step.sheet.emplace();
        sheet.title = formula::commaList(std::move(variables));
        sheet.rows = rowCount();
        sheet.columns = 2;
        sheet.currentRow = current;
        sheet.currentColumn = b.step.key.phase == Phase::Scores ? 0 : 1;
        sheet.columnName = [](int column) { return column == 0 ? Message::tr("score") : Message::tr("sum"); };
        sheet.rowName = [self = shared_from_this()](int row) {
            const Assignment assignment = self->assignmentAt(row);
            std::vector<Message> states;
            for (const int variable : self->m_everyVariable)
                states.emplace_back(self->stateName(variable, assignment));
            return Message::list(std::move(states), " ");
        };
        sheet.number = [self = shared_from_this(), current](int row, int column) {
            GridNumber number{{}, {Phase::Scores, row}};
            if (row <= current)
                number.value = column == 0 ? self->scores()[row] : self->sumThrough(row);
            return number;
        };
    }

    [[nodiscard]] Message whyMaximal(const NodeSet& members) const
    {
        const auto name = [&](int variable) { return Message::name(m_network.variables[variable].name); };
        const Message names = listNames(m_network, members);
        if (members.size() == 1)
            return Message::tr("%1 has no edges, so it is a clique on its own.").arg(names);
        for (const int member : members) {
            for (const int outsider : m_graph.neighbours(member)) {
                if (std::ranges::binary_search(members, outsider))
                    continue;
                const int stranger =
                    *std::ranges::find_if(members, [&](int other) { return !m_graph.adjacent(outsider, other); });
                return Message::tr(
                           "%1 are all joined to each other, and no other node can be added: %2, for one, is not "
                           "joined to %3.")
                    .arg(names, name(outsider), name(stranger));
            }
        }
        return Message::tr("%1 are all joined to each other, and to nothing else.").arg(names);
    }

    NetworkNotation m_notation;
    const Network& m_network;
    Graph m_graph;
    Scope m_everyVariable;
    Assignment m_chosen;
    Real m_partition; ///< Zero if it is not known.
    mutable std::once_flag m_scored;
    mutable std::vector<Real> m_scores;
};

} // namespace

Sections undirectedFactorization(NetworkNotation notation, const Progress& progress)
{
    Real partition;
    try {
        partition = partitionFunction(notation.network(), Evidence(notation.network().size()), progress);
    } catch (const Error& error) {
        if (error.remedy() != Error::Remedy::Approximate)
            throw;
    }
    const auto steps = std::make_shared<const UndirectedSteps>(std::move(notation), partition);
    const int cliques = steps->cliqueCount();
    return {
        makeSection(Phase::Cliques, Message::tr("Find the maximal cliques"), steps, &UndirectedSteps::clique, cliques),
        makeSection(Phase::Factorization, Message::tr("The factorization"), steps, &UndirectedSteps::factorization),
        makeSection(Phase::Factors, Message::tr("Look up the potentials"), steps, &UndirectedSteps::potential, cliques),
        makeSection(Phase::Scores, Message::tr("Score every assignment"), steps, &UndirectedSteps::score,
                    steps->rowCount()),
        makeSection(Phase::Partition, Message::tr("The partition function Z"), steps, &UndirectedSteps::partition),
        makeSection(Phase::Probability, Message::tr("The probability"), steps, &UndirectedSteps::probability,
                    partition.isZero() ? 0 : 1),
    };
}

Sections undirectedOverview(NetworkNotation notation)
{
    return {makeSection(Phase::Overview, Message::tr("The factorization"),
                        std::make_shared<const UndirectedSteps>(std::move(notation), Real()),
                        &UndirectedSteps::overview)};
}

} // namespace marginalia
