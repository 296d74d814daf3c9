#include "marginalia/explain/elimination_steps.h"
#include "marginalia/explain/network_walkthroughs.h"
#include "marginalia/explain/order_steps.h"
#include "marginalia/network/questions.h"

namespace marginalia {
namespace {

using formula::tex;

class VariableElimination final : public EliminationSteps {
public:
    VariableElimination(const NetworkNotation& notation, const Progress& progress)
        : EliminationSteps(notation, queryOf(notation.network()), Reduction::Sum, progress)
        , m_query(m_problem.query)
        , m_total(m_answer.total())
    {
    }

    [[nodiscard]] int queryEntries() const { return entriesOf(m_query); }

    void query(StepBuilder& b) const
    {
        tagQuery(showGraph(b));
        b.say(m_query.empty() ? Message::tr("Everything is observed, so the question is how likely that was.")
                  : m_evidence.isEmpty() ? Message::tr("What is the distribution of %1?").arg(names(m_query))
                                         : Message::tr("What is the distribution of %1, given %2?")
                                               .arg(names(m_query), describeEvidence(m_network, m_evidence)),
              Message::tr("Multiply the tables and sum out every other variable. Doing that one variable at a time "
                          "never needs the whole joint table."));
        Scope hidden = allNodes(m_network.size());
        std::erase_if(hidden, [&](int variable) { return m_evidence[variable] || holds(m_query, variable); });
        writeSum(b, hidden, allNodes(m_notation.tableCount()));
    }

    void prune(StepBuilder& b) const
    {
        GraphFocus& focus = showGraph(b);
        tagQuery(focus);
        focus.faded = m_problem.barren;
        if (focus.faded.empty()) {
            b.say(Message::tr("Nothing can be pruned."),
                  Message::tr("Every node is queried or observed, or is an ancestor of one that is."));
        } else {
            b.say(Message::tr("Prune %1.").arg(names(focus.faded)),
                  Message::tr("Nothing at or below such a node is queried or observed. Summing it out only adds up a "
                              "row of its table, which gives 1."));
        }
        Scope hidden(m_order.size());
        std::ranges::transform(m_order, hidden.begin(), &Elimination::node);
        writeSum(b, asSet(std::move(hidden)), m_problem.factors);
    }

    void lastProduct(StepBuilder& b) const
    {
        const int entry = b.step.key.cell;
        const Assignment at = assignmentAt(m_query, entry);
        showRound(showStates(b, m_query, at), roundCount());
        b.say(m_query.empty()
                  ? Message::tr("Multiply what is left.")
                  : Message::tr("Multiply what is left, for %1.").arg(describeStates(m_network, m_query, at)),
              Message::tr("The remaining tables mention only the query. Their product is the weight of this answer."));
        Expression product = productAt(b, inputsOf(roundCount()), at);
        b.write(tableSymbol(tex("w"), m_query, &at), inSymbols(product));
        b.calculate(std::move(product), m_answer.result()[entry]);
        showAnswer(b, entry, 0);
    }

    void normalise(StepBuilder& b) const
    {
        const int entry = b.step.key.cell - 1;
        const auto stepOf = [](std::size_t i) { return StepKey{Phase::LastProduct, 0, static_cast<int>(i)}; };
        const Operand weight = tableOperand(m_answer.tables.back(), tex("w"), 0, stepOf);
        const Assignment at = assignmentAt(m_query, std::max(entry, 0));
        showRound(entry < 0 ? showGraph(b) : showStates(b, m_query, at), roundCount());
        showAnswer(b, entry, 1);
        if (entry < 0) {
            b.say(Message::tr("Add up the weights."),
                  !m_network.isDirected()
                      ? Message::tr(
                            "Their total is the sum of the scores of all assignments that agree with the evidence.")
                      : m_evidence.isEmpty() ? Message::tr("With no evidence, they already sum to 1.")
                                             : Message::tr("Their total is the probability of the evidence."));
            b.write(totalSymbol(), reductionInSymbols(b, Operation::Sum, m_query, {weight}));
            b.calculate(reductionAt(b, Operation::Sum, m_query, {weight}, at, m_total), m_total);
            return;
        }
        b.say(Message::tr("Normalise, for %1.").arg(describeStates(m_network, m_query, at)),
              Message::tr("The probability of this answer is its share of the total."));
        Expression share = operate(Operation::Quotient, weight.entry(b, at),
                                   b.leaf({1, StepKey{Phase::Normalising}, {}, totalSymbol(), m_total}));
        b.write(m_notation.belief(m_notation.events(m_query, at)), inSymbols(share));
        b.calculate(std::move(share), m_answer.result()[entry] / m_total);
    }

private:
    void tagQuery(GraphFocus& focus) const
    {
        for (const int variable : m_query)
            focus.tags.push_back({variable, Message::tr("query")});
    }

    void writeSum(StepBuilder& b, const Scope& hidden, const std::vector<int>& factors) const
    {
        constexpr std::size_t mostListed = 6;
        const auto shown =
            b.leading(static_cast<int>(factors.size()), [&](int i) { return b.link(factorOperand(factors[i]).whole); });
        Formula sum = formula::joined(shown, tex("~"));
        if (!hidden.empty()) {
            sum = tex("\\sum_#1 #2",
                      hidden.size() > mostListed ? formula::phrase(Message::tr("the rest")) : m_notation.values(hidden),
                      std::move(sum));
        }
        const bool isExact = m_query.empty() || (m_network.isDirected() && m_evidence.isEmpty());
        b.write(m_query.empty() ? totalSymbol() : m_notation.belief(m_notation.values(m_query)),
                isExact ? Sign::Equals : Sign::Proportional, std::move(sum));
    }

    void showAnswer(StepBuilder& b, int row, int column) const
    {
        const auto number = [this, now = b.step.key](int entry, int which) {
            GridNumber cell{
                {}, which == 0 ? StepKey{Phase::LastProduct, 0, entry} : StepKey{Phase::Normalising, 0, entry + 1}};
            if (cell.step <= now)
                cell.value = m_answer.result()[entry] / (which == 0 ? Real(1.0) : m_total);
            return cell;
        };
        if (m_query.empty())
            return;
        Sheet& sheet = showSheet(b, m_notation.belief(m_notation.values(m_query)), m_query, number);
        sheet.columns = 2;
        sheet.columnName = [](int which) { return which == 0 ? Message::tr("weight") : Message::tr("share"); };
        sheet.currentRow = std::max(row, 0);
        sheet.currentColumn = column;
    }

    const Scope& m_query;
    Real m_total;
};

} // namespace

Sections variableElimination(const NetworkNotation& notation, const Progress& progress)
{
    using Steps = VariableElimination;
    const auto steps = std::make_shared<const Steps>(notation, progress);
    const int answers = steps->problem().query.empty() ? 0 : steps->queryEntries();
    return {
        makeSection(Phase::Query, Message::tr("The query"), steps, &Steps::query),
        makeSection(Phase::Pruning, Message::tr("Prune"), steps, &Steps::prune,
                    notation.network().isDirected() ? 1 : 0),
        steps->slicingSection(),
        orderSteps(notation, steps->problem(), steps->order(), progress),
        steps->roundsSection(),
        makeSection(Phase::LastProduct, Message::tr("Multiply what is left"), steps, &Steps::lastProduct, 1,
                    steps->queryEntries()),
        makeSection(Phase::Normalising, Message::tr("Normalise"), steps, &Steps::normalise, 1, 1 + answers),
    };
}

} // namespace marginalia
