#include "marginalia/explain/network_steps.h"
#include "marginalia/explain/network_walkthroughs.h"
#include "marginalia/network/questions.h"
#include "marginalia/network/sensitivity.h"

namespace marginalia {
namespace {

using formula::tex;

class SensitivitySteps final : public NetworkSteps {
public:
    SensitivitySteps(NetworkNotation notation, const Progress& progress)
        : NetworkSteps(std::move(notation))
        , m_variable(followedVariable(m_network))
        , m_state(m_network.variables[m_variable].chosen)
        , m_sensitivity(m_network, m_evidence, m_variable, m_state, progress)
        , m_ranking(m_sensitivity.ranking(mostRanked))
    {
    }

    [[nodiscard]] int rankedCount() const { return static_cast<int>(m_ranking.size()); }

    void query(StepBuilder& b) const
    {
        showGraph(b).tags.push_back({m_variable, Message::tr("query")});
        b.say(Message::tr("Which numbers matter to %1?").arg(describeState(m_network, m_variable, m_state)),
              m_ranking.empty()
                  ? Message::tr("None does: no small change to any one of them moves this probability.")
                  : Message::tr("Its probability is a ratio, and both parts are straight lines in any one "
                                "number of the model. So two slopes give the whole curve."));
        Expression ratio = operate(Operation::Quotient, b.leaf({0, {}, {}, tex("N"), m_sensitivity.joint()}),
                                   b.leaf({1, StepKey{Phase::Findings}, {}, tex("D"), m_sensitivity.total()}));
        b.write(querySymbol(), inSymbols(ratio));
        b.calculate(std::move(ratio), m_sensitivity.joint() / m_sensitivity.total());
        if (!m_ranking.empty())
            showRanking(b, {});
    }

    void ranked(StepBuilder& b) const
    {
        const RankedParameter& parameter = m_ranking[b.step.key.column];
        explain(b, parameter.factor, parameter.entry);
        b.step.headline =
            Message::tr("Rank %1: %2.").arg(b.step.key.column + 1, describe(parameter.factor, parameter.entry));
        showRanking(b, b.step.key.column);
    }

    void parameter(StepBuilder& b) const { explain(b, b.step.key.column, b.step.key.cell); }

private:
    static constexpr std::size_t mostRanked = 20;

    [[nodiscard]] Formula querySymbol() const { return m_notation.belief(m_notation.event(m_variable, m_state)); }

    /// The brief form leaves out the names of the parents.
    [[nodiscard]] Message describe(int factor, std::size_t entry, bool isBrief = false) const
    {
        const Scope& scope = m_network.factors[factor].scope;
        const Assignment at = assignmentAt(scope, entry);
        if (!m_network.isDirected() || scope.size() == 1)
            return describeStates(m_network, scope, at);
        std::vector<Message> given;
        for (const int parent : m_network.parents(factor))
            given.push_back(isBrief ? Message(m_network.variables[parent].states[at[parent]])
                                    : describeState(m_network, parent, at[parent]));
        return Message::list({describeState(m_network, factor, at[factor]), Message::list(std::move(given))}, " | ");
    }

    void explain(StepBuilder& b, int index, std::size_t entry) const
    {
        const Factor& factor = m_network.factors[index];
        const Assignment at = assignmentAt(factor.scope, entry);
        const SensitivityCurve curve = m_sensitivity.curve(index, entry);
        const Real influence = m_sensitivity.influence(index, entry);
        const int term = m_notation.termOf(index);
        showGraph(b).tags.push_back({m_variable, Message::tr("query")});
        for (const int variable : factor.scope)
            linkedNode(b, variable, term,
                       variable == index && m_network.isDirected() ? GraphNode::Role::Family : GraphNode::Role::Read);
        b.say(
            Message::tr("The entry for %1.").arg(describe(index, entry)),
            influence.isZero() ? Message::tr("A small change to it does not move the query.")
                : m_network.isDirected()
                ? Message::tr(
                      "The rest of its row keeps its proportions as it changes. N′ and D′ are the slopes of the two lines.")
                : Message::tr("A potential’s scale is arbitrary, so the slope is taken against its logarithm."));
        Expression theta = b.leaf(factor.table, {index, entry}, m_notation.factor(index, &at), term);
        b.write(tex("θ"), tex("#1 = #2", theta.symbol, theta.numeral));
        theta.symbol = tex("θ");
        showCurve(b, curve, term);

        const auto part = [&](const char* letter, Real value, Source source = {}) {
            return b.leaf({{}, source, {}, tex(letter), value});
        };
        const StepKey asked{Phase::SensitiveQuery};
        Expression slope =
            operate(Operation::Quotient,
                    operate(Operation::Sum, part("N′", curve.jointSlope),
                            operate(Operation::Negation,
                                    operate(Operation::Product, part("P", curve.joint / curve.total, asked),
                                            part("D′", curve.totalSlope)))),
                    part("D", curve.total, StepKey{Phase::Findings}));
        if (!m_network.isDirected())
            slope = operate(Operation::Product, std::move(theta), std::move(slope));
        b.write(tex(m_network.isDirected() ? "\\frac{∂P}{∂θ}" : "\\frac{∂P}{∂ \\ln θ}"), inSymbols(slope));
        b.calculate(influence.isZero() ? constant(0.0) : std::move(slope), influence);
    }

    void showCurve(StepBuilder& b, const SensitivityCurve& curve, int term) const
    {
        constexpr int pieces = 200;
        const double end = m_network.isDirected() ? 1.0
            : curve.parameter > 0.0               ? std::min(4 * curve.parameter, 1e300)
                                                  : 1.0;
        std::vector<Point> points;
        for (int i = 0; i <= pieces; ++i) {
            // Closer together at the ends, where a curve can turn sharply.
            const double theta = end * (1 - std::cos(std::numbers::pi * i / pieces)) / 2;
            if (const auto value = curve.at(theta))
                points.push_back({theta, *value});
        }
        b.step.plot = Plot{{tex("θ"), false, std::pair(0.0, end)},
                           {querySymbol(), false, std::pair(0.0, 1.0)},
                           {{std::move(points), {}, term}},
                           Point{curve.parameter, (curve.joint / curve.total).nearest()}};
    }

    void showRanking(StepBuilder& b, std::optional<int> current) const
    {
        Sheet& sheet = showSheet(b, formula::phrase(Message::tr("Steepest first")), {}, [this](int row, int) {
            return GridNumber{m_ranking[row].influence, {Phase::Ranking, row}};
        });
        sheet.rows = rankedCount();
        sheet.rowName = [this](int row) { return describe(m_ranking[row].factor, m_ranking[row].entry, true); };
        sheet.currentRow = current.value_or(0);
        sheet.currentColumn = current ? 0 : 1;
    }

    int m_variable;
    int m_state;
    Sensitivity m_sensitivity;
    std::vector<RankedParameter> m_ranking;
};

} // namespace

Sections sensitivitySteps(const NetworkNotation& notation, const Progress& progress)
{
    using Steps = SensitivitySteps;
    const auto steps = std::make_shared<const Steps>(notation, progress);
    const std::vector<Factor>& factors = steps->network().factors;
    Section each = makeSection(Phase::EachParameter, Message::tr("Every number in turn"), steps, &Steps::parameter,
                               static_cast<int>(factors.size()));
    for (const Factor& factor : factors)
        each.unevenCells.push_back(static_cast<int>(factor.table.size()));
    return {
        makeSection(Phase::SensitiveQuery, Message::tr("The query"), steps, &Steps::query),
        makeSection(Phase::Ranking, Message::tr("The numbers that move it most"), steps, &Steps::ranked,
                    steps->rankedCount()),
        each,
    };
}

} // namespace marginalia
