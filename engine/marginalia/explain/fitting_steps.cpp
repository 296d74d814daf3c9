#include "marginalia/explain/network_steps.h"
#include "marginalia/explain/network_walkthroughs.h"
#include "marginalia/network/fitting.h"

namespace marginalia {
namespace {

using formula::tex;

Formula likelihoodSymbol()
{
    return tex("\\ln L");
}

class FittingSteps final : public NetworkSteps {
public:
    FittingSteps(NetworkNotation notation, const Progress& progress)
        : NetworkSteps(std::move(notation))
        , m_records(matchRecords(m_network, *m_network.data))
        , m_fit(m_network, m_records, m_network.question.prior, progress)
        , m_outcome(std::make_shared<const Network>(m_fit.fitted()))
        , m_firstEntry{0}
    {
        for (const Factor& factor : m_network.factors)
            m_firstEntry.push_back(m_firstEntry.back() + static_cast<int>(factor.table.size()));
        std::vector<Point> points;
        for (const Fit::Iteration& iteration : m_fit.iterations())
            points.push_back({static_cast<double>(points.size()), iteration.logLikelihood});
        points.push_back({static_cast<double>(points.size()), m_fit.logLikelihood()});
        m_plot = {{formula::phrase(Message::tr("iteration"))},
                  {likelihoodSymbol()},
                  {{std::move(points), {}, 0}},
                  {},
                  true,
                  [](double x) { return StepKey{Phase::Iterations, static_cast<int>(std::lround(x))}; }};
    }

    [[nodiscard]] const Fit& fit() const { return m_fit; }
    [[nodiscard]] int iterations() const { return static_cast<int>(m_fit.iterations().size()); }
    /// With gaps, each entry has a step for its expected count before any has one for its new value.
    [[nodiscard]] int countingSteps() const { return m_fit.estimator().hasGaps() ? m_firstEntry.back() : 0; }
    [[nodiscard]] int cellsPerIteration() const { return countingSteps() + m_firstEntry.back(); }

    void data(StepBuilder& b) const
    {
        showFit(b, 0);
        const auto missing = std::ranges::count(m_records.states, Records::missing);
        std::vector<Message> sentences = m_records.notes;
        if (missing > 0)
            sentences.push_back(
                Message::tr(
                    "%1 cells are missing, so EM takes turns: it counts what the tables expect them to be, and fits the tables to those counts.")
                    .arg(countText(static_cast<double>(missing))));
        if (!m_network.isDirected())
            sentences.push_back(Message::tr(
                "Potentials cannot be read off counts. Each in turn is scaled until the model’s shares match the data’s."));
        else if (missing == 0)
            sentences.push_back(
                Message::tr("Nothing is missing, so each probability is a count over its row’s total."));
        if (m_network.isDirected())
            sentences.push_back(Message::tr("Here u is the parents’ states, and K the number of states of x."));
        b.say(Message::tr("%1 rows of data.").arg(countText(m_records.rows)), Message::list(std::move(sentences), " "));
        if (m_network.isDirected())
            b.write(tex("P(x | u)"), tex("\\frac{N(x, u) + α}{N(u) + Kα}"));
        else
            b.state(tex("ψ(x_c) ← ψ(x_c) ~ \\frac{#1(x_c)}{P(x_c)}", formula::phrase(Message::tr("data"))));
        b.write(tex("α"), constant(m_network.question.prior).numeral);
        for (int row = 0; row < std::min(m_records.rows, 2); ++row)
            b.state(formula::remark(describeRecord(row)));
    }

    void iterate(StepBuilder& b) const
    {
        const bool counts = b.step.key.cell < countingSteps();
        const int place = counts ? b.step.key.cell : b.step.key.cell - countingSteps();
        const int factor = static_cast<int>(std::ranges::upper_bound(m_firstEntry, place) - m_firstEntry.begin()) - 1;
        const Entry entry{b.step.key.column, factor, place - m_firstEntry[factor]};
        const Scope& scope = m_network.factors[factor].scope;
        const Assignment at = assignmentAt(scope, entry.index);
        GraphFocus& focus = showFit(b, entry.iteration);
        focus.states.resize(m_network.size());
        for (const int variable : scope) {
            focus.states[variable] = at[variable];
            linkedNode(b, variable, m_notation.termOf(factor),
                       variable == factor && m_network.isDirected() ? GraphNode::Role::Family : GraphNode::Role::Read);
        }
        if (counts)
            expectCount(b, entry, at);
        else if (m_network.isDirected())
            divideCount(b, entry, at);
        else
            matchShare(b, entry, at);
        if (m_fit.isIterative())
            b.step.headline = Message::tr("Iteration %1. %2").arg(entry.iteration + 1, b.step.headline);
        showTable(b, entry, counts);
    }

    void fitted(StepBuilder& b) const
    {
        showFit(b, iterations());
        const Message how = !m_fit.isIterative()
            ? Message::tr("The log-likelihood says how probable they make the data.")
            : m_fit.hasConverged()
            ? Message::tr("The log-likelihood settled after %1 iterations.").arg(iterations())
            : Message::tr("The log-likelihood had not settled after %1 iterations.").arg(iterations());
        b.say(Message::tr("The fit is ready."),
              Message::list({how, Message::tr("The model keeps its own tables until you use the fitted ones.")}, " "));
        if (m_fit.isIterative()) {
            b.write(likelihoodSymbol(), tex("\\sum_n \\ln P(#1)", formula::phrase(Message::tr("what row n shows"))));
            b.calculate(constant(m_fit.logLikelihood()), m_fit.logLikelihood());
            return;
        }
        std::vector<Entry> seen;
        for (int factor = 0; factor < m_network.size(); ++factor) {
            for (int index = 0; index < std::ssize(countsOf({0, factor, 0})); ++index) {
                if (countsOf({0, factor, 0})[index] > 0.0)
                    seen.push_back({0, factor, index});
            }
        }
        const auto value = [&](int i) {
            return Real(countsOf(seen[i])[seen[i].index] * std::log(tableAfter(seen[i])[seen[i].index]));
        };
        const auto term = [&](int i, int rank) {
            const Entry entry = seen[i];
            const Link theta{rank, stepOf(entry, false), {}, tex("θ"), tableAfter(entry)[entry.index]};
            return operate(Operation::Product, constant(countsOf(entry)[entry.index]),
                           operate(Operation::Logarithm, b.leaf(theta)));
        };
        b.write(likelihoodSymbol(), tex("\\sum_{x,u} N(x, u) \\ln P(x | u)"));
        b.calculate(b.largest(Operation::Sum, static_cast<int>(seen.size()), value, term), m_fit.logLikelihood());
    }

private:
    struct Entry {
        int iteration;
        int factor;
        int index;
    };

    [[nodiscard]] Message describeRecord(int row) const
    {
        constexpr int mostShown = 6;
        std::vector<Message> cells;
        for (int variable = 0; variable < std::min(m_network.size(), mostShown); ++variable) {
            const int state = m_records.row(row)[variable];
            cells.push_back(state == Records::missing ? Message::tr("%1 = ?").arg(name(variable))
                                                      : describeState(m_network, variable, state));
        }
        if (m_network.size() > mostShown)
            cells.emplace_back(std::string("…"));
        return Message::tr("Row %1: %2").arg(row + 1, Message::list(std::move(cells)));
    }

    [[nodiscard]] const std::vector<double>& countsOf(Entry entry) const
    {
        return m_fit.iterations()[entry.iteration].counts[entry.factor];
    }
    [[nodiscard]] const Table& tableAfter(Entry entry) const
    {
        return (entry.iteration + 1 < iterations() ? m_fit.iterations()[entry.iteration + 1].factors
                                                   : m_fit.fitted().factors)[entry.factor]
            .table;
    }
    [[nodiscard]] StepKey stepOf(Entry entry, bool counts) const
    {
        return {Phase::Iterations, entry.iteration,
                (counts ? 0 : countingSteps()) + m_firstEntry[entry.factor] + entry.index};
    }

    GraphFocus& showFit(StepBuilder& b, int iteration) const
    {
        auto& focus = b.step.focus.emplace<GraphFocus>(GraphFocus{m_notation.sharedNetwork()});
        focus.outcome = m_outcome;
        if (m_fit.isIterative()) {
            b.step.plot = m_plot;
            b.step.plot->marker = (*m_plot.curves.front().points)[iteration];
        }
        return focus;
    }

    /// N, plus any prior.
    Expression countWithPrior(StepBuilder& b, Entry entry) const
    {
        const Scope& scope = m_network.factors[entry.factor].scope;
        const Assignment at = assignmentAt(scope, entry.index);
        const Source source = countingSteps() > 0 ? Source(stepOf(entry, true)) : Source();
        const double prior = m_fit.priorOf(entry.factor);
        return operate(
            Operation::Sum,
            b.leaf({at[scope.back()], source, {}, tableSymbol(tex("N"), scope, &at), countsOf(entry)[entry.index]}),
            prior > 0.0 ? std::optional(b.leaf({{}, StepKey{Phase::Data}, {}, tex("α"), prior})) : std::nullopt);
    }

    void expectCount(StepBuilder& b, Entry entry, const Assignment& at) const
    {
        const Scope& scope = m_network.factors[entry.factor].scope;
        const auto shares =
            m_fit.estimator().sharesOf(m_fit.iterations()[entry.iteration].factors, entry.factor, entry.index);
        b.say(
            Message::tr("Expect how many rows have %1.").arg(describeStates(m_network, scope, at)),
            Message::tr(
                "A row that shows these states counts 1. A row with a missing cell adds their probability, times the number of rows like it."));
        const auto share = [&](int i, int rank) {
            const Formula symbol = tex("P(… | #1)", formula::phrase(Message::tr("row %1").arg(shares[i].firstRow + 1)));
            return operate(Operation::Product,
                           shares[i].rows > 1 ? std::optional(constant(shares[i].rows)) : std::nullopt,
                           b.leaf({rank, {}, {}, symbol, shares[i].probability}));
        };
        std::optional<Expression> hidden;
        if (!shares.empty())
            hidden = b.largest(
                Operation::Sum, static_cast<int>(shares.size()),
                [&](int i) { return Real(shares[i].rows * shares[i].probability); }, share);
        const double seen = m_fit.estimator().seenCounts()[entry.factor][entry.index];
        Expression sum = operate(Operation::Sum, b.leaf({{}, {}, {}, formula::phrase(Message::tr("seen")), seen}),
                                 std::move(hidden));
        b.write(tableSymbol(tex("N"), scope, &at), inSymbols(sum));
        b.calculate(std::move(sum), countsOf(entry)[entry.index]);
        if (!shares.empty()) {
            const auto weight = [](const CountEstimator::Share& part) { return part.rows * part.probability; };
            b.state(formula::remark(describeRecord(std::ranges::max(shares, {}, weight).firstRow)));
            b.step.working.back().isIntermediate = true;
        }
    }

    void divideCount(StepBuilder& b, Entry entry, const Assignment& at) const
    {
        const Table& table = tableAfter(entry);
        const int first = entry.index - entry.index % table.columns();
        const double prior = m_fit.priorOf(entry.factor);
        Expression row = b.largest(
            Operation::Sum, table.columns(), [&](int column) { return Real(countsOf(entry)[first + column] + prior); },
            [&](int column, int) { return countWithPrior(b, {entry.iteration, entry.factor, first + column}); });
        const bool isUnseen = evaluate(row).isZero();
        b.say(Message::tr("Estimate the entry for %1.")
                  .arg(describeStates(m_network, m_network.factors[entry.factor].scope, at)),
              isUnseen        ? Message::tr("No row of the data has these parents, so nothing favours any state.")
                  : prior > 0 ? Message::tr("Add the prior to each count, and divide this one by its row’s total.")
                              : Message::tr("Divide its count by its row’s total."));
        Expression share = isUnseen ? operate(Operation::Quotient, constant(1.0), constant(table.columns()))
                                    : operate(Operation::Quotient, countWithPrior(b, entry), std::move(row));
        b.write(m_notation.factor(entry.factor, &at), isUnseen ? Formula() : inSymbols(share));
        b.calculate(std::move(share), table[entry.index]);
    }

    void matchShare(StepBuilder& b, Entry entry, const Assignment& at) const
    {
        const Fit::Iteration& iteration = m_fit.iterations()[entry.iteration];
        const Scope& scope = m_network.factors[entry.factor].scope;
        const Real share = iteration.modelShares[entry.factor][entry.index];
        b.say(Message::tr("Scale the entry for %1.").arg(describeStates(m_network, scope, at)),
              Message::tr(
                  "Multiply it by the data’s share of those states, over the share that the model gives them now."));
        const Source before =
            entry.iteration > 0 ? Source(stepOf({entry.iteration - 1, entry.factor, entry.index}, false)) : Source();
        Expression scaled = b.leaf({m_notation.termOf(entry.factor),
                                    before,
                                    {},
                                    m_notation.factor(entry.factor, &at),
                                    iteration.factors[entry.factor].table[entry.index]});
        if (share > 0.0) {
            Expression expected =
                operate(Operation::Product, b.leaf({{}, StepKey{Phase::Data}, {}, tex("N"), m_fit.allRows()}),
                        b.leaf({{}, {}, {}, tableSymbol(tex("P"), scope, &at), share}));
            scaled = operate(Operation::Product, std::move(scaled),
                             operate(Operation::Quotient, countWithPrior(b, entry), std::move(expected)));
        }
        b.write(tableSymbol(tex("#1′", m_notation.factorName(entry.factor)), scope, &at), inSymbols(scaled));
        b.calculate(share > 0.0 ? std::move(scaled) : constant(0.0), tableAfter(entry)[entry.index]);
    }

    void showTable(StepBuilder& b, Entry entry, bool counts) const
    {
        const Scope& scope = m_network.factors[entry.factor].scope;
        const int columns = m_network.cardinality(scope.back());
        const auto number = [=, this](int row, int column) {
            const Entry other{entry.iteration, entry.factor, row * columns + column};
            const double value = counts ? countsOf(other)[other.index] : tableAfter(other)[other.index];
            return GridNumber{other.index <= entry.index ? std::optional(Real(value)) : std::nullopt,
                              stepOf(other, counts)};
        };
        Sheet& sheet = showSheet(b, counts ? tableSymbol(tex("N"), scope) : m_notation.factor(entry.factor),
                                 {scope.begin(), scope.end() - 1}, number);
        nameColumns(sheet, scope.back());
        sheet.currentRow = entry.index / columns;
        sheet.currentColumn = entry.index % columns;
    }

    Records m_records;
    Fit m_fit;
    std::shared_ptr<const Network> m_outcome;
    std::vector<int> m_firstEntry; ///< Of each factor, counting through them all.
    Plot m_plot;
};

} // namespace

Sections fittingSteps(const NetworkNotation& notation, const Progress& progress)
{
    if (notation.network().data->rows() == 0) {
        return {{Phase::Data, Message::tr("The data"), [network = notation.sharedNetwork()](StepBuilder& b) {
                     b.step.focus = GraphFocus{network};
                     b.say(Message::tr("There is no data yet."),
                           Message::tr("Open a CSV file whose heading names the variables, and whose rows give their "
                                       "states. Leave a cell empty where it is not known."));
                     b.state(formula::commaList(
                         b.leading(network->size(), [&](int i) { return formula::word(network->variables[i].name); })));
                 }}};
    }
    const auto steps = std::make_shared<const FittingSteps>(notation, progress);
    const Message title = steps->countingSteps() > 0 ? Message::tr("Expect and maximise")
        : steps->fit().isIterative()                 ? Message::tr("Scale each table in turn")
                                                     : Message::tr("Count and divide");
    return {
        makeSection(Phase::Data, Message::tr("The data"), steps, &FittingSteps::data),
        makeSection(Phase::Iterations, title, steps, &FittingSteps::iterate, steps->iterations(),
                    steps->cellsPerIteration()),
        makeSection(Phase::Fitted, Message::tr("The log-likelihood"), steps, &FittingSteps::fitted),
    };
}

} // namespace marginalia
