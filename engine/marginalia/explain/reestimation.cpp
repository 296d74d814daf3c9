#include "marginalia/explain/reestimation.h"

#include <numeric>

namespace marginalia {
namespace {

int allCells(const Model& model, const std::function<int(int)>& cellsIn, int tables)
{
    int cells = 0;
    for (int table = 0; table < std::min(tables, tableCount(model)); ++table)
        cells += cellsIn(table);
    return cells;
}

constexpr int everyTable = 4;

} // namespace

using formula::integer;
using formula::tex;

Reestimation::Reestimation(Model before, Model after, UseCounts counts, double prior, int sequence,
                           std::shared_ptr<const Trellis> trellis, StepKey first)
    : m_before(std::move(before))
    , m_after(std::move(after))
    , m_counts(std::move(counts))
    , m_prior(prior)
    , m_sequence(sequence)
    , m_trellis(std::move(trellis))
    , m_first(first)
    , m_process(*processOf(m_before))
{
}

int Reestimation::cellsIn(const Model& model, int table, bool ofCounts)
{
    const Table& numbers = tableOf(model, table);
    if (!ofCounts || numbers.kind() == TableKind::Conditional)
        return static_cast<int>(numbers.size());
    return table == GaussianHmm::meanTable ? numbers.rows() : 0;
}

int Reestimation::stepCount(const Model& model, bool countsAreExpected)
{
    return allCells(
        model,
        [&](int table) { return cellsIn(model, table, false) + (countsAreExpected ? cellsIn(model, table, true) : 0); },
        everyTable);
}

bool Reestimation::isCountStep(StepKey key) const
{
    return key < keyOf({}, false);
}

StepKey Reestimation::keyOf(TableCell cell, bool ofCount) const
{
    const auto before = [&](bool ofCounts, int tables) {
        return allCells(m_before, [&](int table) { return cellsIn(m_before, table, ofCounts); }, tables);
    };
    const bool isByState = ofCount && isGaussian(cell.table);
    const int within = isByState ? tableOf(m_before, cell.table).rowOf(cell.index) : static_cast<int>(cell.index);
    return {m_first.phase, m_first.column,
            m_first.cell + (m_trellis && !ofCount ? before(true, everyTable) : 0) + before(ofCount, cell.table)
                + within};
}

TableCell Reestimation::cellOf(StepKey key) const
{
    const bool ofCount = isCountStep(key);
    int rest = key.cell - keyOf({}, ofCount).cell;
    int table = 0;
    while (rest >= cellsIn(m_before, table, ofCount))
        rest -= cellsIn(m_before, table++, ofCount);
    return {table, ofCount && isGaussian(table) ? tableOf(m_before, table).index(rest, 0) : rest};
}

double Reestimation::countOf(TableCell cell) const
{
    if (!isGaussian(cell.table))
        return m_counts.of(cell.table)[cell.index];
    return m_counts
        .emission[tableOf(m_before, cell.table).rowOf(cell.index) * (m_counts.emission.size() / m_process.size())];
}

Message Reestimation::columnName(int table, int column) const
{
    if (table <= MarkovProcess::transitionTable)
        return column == m_process.size() ? Message::tr("stop") : Message(m_process.states[column]);
    if (const auto* hmm = std::get_if<Hmm>(&m_before))
        return hmm->symbols[column];
    const auto& hmm = std::get<GaussianHmm>(m_before);
    const auto [a, b] = hmm.pairs()[column];
    return a == b ? hmm.dimensions[a] : hmm.dimensions[a] + ", " + hmm.dimensions[b];
}

Formula Reestimation::symbolOf(TableCell cell, bool ofCount) const
{
    const Table& table = tableOf(m_before, cell.table);
    const auto column = static_cast<int>(cell.index % table.columns());
    const Formula from = stateSymbol(m_process.states, table.rowOf(cell.index));
    const Formula to = cell.table <= MarkovProcess::transitionTable && column < m_process.size()
        ? stateSymbol(m_process.states, column)
        : formula::phrase(columnName(cell.table, column));
    if (cell.table == MarkovProcess::startTable) {
        return tex(ofCount                                             ? "N(#2 → #1)"
                       : std::holds_alternative<MarkovChain>(m_before) ? "p_1(#1)"
                                                                       : "π_#1",
                   to, formula::phrase(Message::tr("start")));
    }
    if (cell.table == MarkovProcess::transitionTable)
        return ofCount ? tex("N(#1 → #2)", from, to) : transitionSymbol(from, to);
    if (!isGaussian(cell.table))
        return tex(ofCount ? "N(#1, #2)" : "b_#1(#2)", from, to);
    return tex(ofCount ? "N(#1)" : cell.table == GaussianHmm::meanTable ? "μ_#1(#2)" : "Σ_#1(#2)", from, to);
}

Expression Reestimation::countLeaf(StepBuilder& b, TableCell cell, int term) const
{
    const TableCell counted = isGaussian(cell.table)
        ? TableCell{GaussianHmm::meanTable,
                    std::get<GaussianHmm>(m_before).means.index(tableOf(m_before, cell.table).rowOf(cell.index), 0)}
        : cell;
    return b.leaf(
        {term, m_trellis ? Source(keyOf(counted, true)) : Source(), {}, symbolOf(counted, true), countOf(counted)});
}

Expression Reestimation::shareLeaf(StepBuilder& b, int t, int state, int term) const
{
    // Only the first iteration starts from the document's own numbers.
    return b.leaf({term,
                   m_first.column == 0 && sceneOf(m_before).marksOf(m_sequence).pins.empty()
                           && !sceneOf(m_before).question.enforcesOrder
                       ? Source(StepKey{Phase::NodeMarginals, t, state})
                       : Source(),
                   TrellisCell{t, state}, m_trellis->nodeMarginal(integer(t + 1), m_trellis->state(state)),
                   m_trellis->posteriors().node(t, state)});
}

void Reestimation::write(StepBuilder& b) const
{
    const TableCell cell = cellOf(b.step.key);
    const bool ofCount = isCountStep(b.step.key);
    showTable(b, cell, ofCount || (!m_trellis && !isGaussian(cell.table)));
    if (ofCount)
        writeCount(b, cell);
    else if (isGaussian(cell.table))
        writeMoment(b, cell);
    else
        writeProbability(b, cell);
}

void Reestimation::showTable(StepBuilder& b, TableCell cell, bool ofCounts) const
{
    const Table& table = tableOf(m_before, cell.table);
    const auto self = shared_from_this();
    const bool isByState = ofCounts && isGaussian(cell.table);
    Sheet& sheet = b.step.sheet.emplace();
    sheet.title = formula::phrase(!ofCounts       ? Message::tr("New numbers")
                                      : m_trellis ? Message::tr("Expected counts")
                                                  : Message::tr("Counts"));
    sheet.rows = table.rows();
    sheet.columns = isByState ? 1 : table.columns();
    sheet.currentRow = table.rowOf(cell.index);
    sheet.currentColumn = static_cast<int>(cell.index % table.columns());
    sheet.rowName = [self, cell](int row) {
        return cell.table == MarkovProcess::startTable ? Message::tr("start") : Message(self->m_process.states[row]);
    };
    if (!isByState)
        sheet.columnName = [self, cell](int column) { return self->columnName(cell.table, column); };
    sheet.number = [self, cell, ofCounts, now = b.step.key](int row, int column) {
        const TableCell at{cell.table, tableOf(self->m_before, cell.table).index(row, column)};
        const StepKey key = self->keyOf(at, ofCounts && self->m_trellis);
        const double value = ofCounts ? self->countOf(at) : tableOf(self->m_after, at.table)[at.index];
        return GridNumber{key <= now || (ofCounts && !self->m_trellis) ? std::optional<Real>(value) : std::nullopt,
                          key};
    };
}

void Reestimation::showBeside(StepBuilder& b, const Model& start) const
{
    const auto self = shared_from_this();
    const auto cellAt = [self](int row) {
        StepKey key = self->keyOf({}, false);
        key.cell += row;
        return self->cellOf(key);
    };
    Sheet& sheet = b.step.sheet.emplace();
    sheet.title = formula::phrase(Message::tr("The numbers"));
    sheet.rows = stepCount(m_before, false);
    sheet.columns = sheet.currentColumn = 2;
    sheet.columnName = [](int column) { return column == 0 ? Message::tr("at first") : Message::tr("now"); };
    sheet.rowName = [self, cellAt](int row) {
        const auto [table, index] = cellAt(row);
        const Table& numbers = tableOf(self->m_before, table);
        return (table <= MarkovProcess::transitionTable ? Message::tr("%1 → %2")
                    : !self->isGaussian(table)          ? Message::tr("%1: %2")
                    : table == GaussianHmm::meanTable   ? Message::tr("%1: μ %2")
                                                        : Message::tr("%1: Σ %2"))
            .arg(table == MarkovProcess::startTable ? Message::tr("start")
                                                    : Message(self->m_process.states[numbers.rowOf(index)]),
                 self->columnName(table, static_cast<int>(index % numbers.columns())));
    };
    sheet.number = [self, cellAt, start, now = b.step.key](int row, int column) {
        const TableCell cell = cellAt(row);
        // The iteration before made these numbers.
        StepKey made = self->keyOf(cell, false);
        --made.column;
        return GridNumber{tableOf(column == 0 ? start : self->m_before, cell.table)[cell.index],
                          column == 0 ? now : made};
    };
}

Expression Reestimation::sumOverPositions(StepBuilder& b, const std::function<bool(int, int)>& isTerm, Real total,
                                          const std::function<std::optional<Expression>(int, int)>& build) const
{
    std::vector<Expression> shown;
    std::int64_t count = 0;
    for (int sequence = 0; sequence < sequenceCount(m_before); ++sequence) {
        for (int t = 0, length = sequenceLength(m_before, sequence); t < length; ++t) {
            if (!isTerm(sequence, t))
                continue;
            ++count;
            if (sequence != m_sequence || std::ssize(shown) >= b.detail.terms - 1)
                continue;
            if (auto term = build(t, static_cast<int>(shown.size())))
                shown.push_back(std::move(*term));
        }
    }
    return b.someOf(std::move(shown), count, total);
}

void Reestimation::writeCount(StepBuilder& b, TableCell cell) const
{
    const Table& table = tableOf(m_before, cell.table);
    const int row = table.rowOf(cell.index);
    const auto column = static_cast<int>(cell.index % table.columns());
    const bool isStart = cell.table == MarkovProcess::startTable;
    const bool isMove = cell.table == MarkovProcess::transitionTable && column < m_process.size();
    const Message from = m_process.states[row];
    const Message to = columnName(cell.table, column);
    std::function<bool(int, int)> isTerm = [](int, int t) { return t == 0; };
    if (isStart) {
        b.say(Message::tr("How often is %1 expected to come first?").arg(to),
              Message::tr("Add up its chance at the first position of each sequence."));
    } else if (isMove) {
        b.say(Message::tr("How often is %1 → %2 expected?").arg(from, to),
              Message::tr("The states are hidden, so each position counts by the chance of that move there."));
        isTerm = [](int, int t) { return t > 0; };
    } else if (cell.table == MarkovProcess::transitionTable) {
        b.say(Message::tr("How often is %1 expected to come last?").arg(from),
              Message::tr("Add up its chance at the last position of each sequence."));
        isTerm = [&](int sequence, int t) { return t + 1 == sequenceLength(m_before, sequence); };
    } else if (const auto* hmm = std::get_if<Hmm>(&m_before)) {
        b.say(Message::tr("How often is %1 expected to emit “%2”?").arg(from, to),
              Message::tr("Add up its chance wherever that was observed."));
        isTerm = [hmm, column](int sequence, int t) { return (*hmm->sequences)[sequence][t] == column; };
    } else {
        b.say(Message::tr("How many observations is %1 expected to have emitted?").arg(from),
              Message::tr("Add up its chance at each of them."));
        isTerm = [&](int sequence, int t) {
            return !std::ranges::all_of((*std::get<GaussianHmm>(m_before).sequences)[sequence][t],
                                        [](double x) { return std::isnan(x); });
        };
    }
    Expression sum = sumOverPositions(b, isTerm, countOf(cell), [&](int t, int term) {
        if (!isMove)
            return shareLeaf(b, t, isStart ? column : row, term);
        return b.leaf({term,
                       {},
                       TrellisEdge{t, row, column, true},
                       m_trellis->edgeMarginal(t, m_trellis->state(row), m_trellis->state(column)),
                       m_trellis->posteriors().edge(m_trellis->lattice(), t, row, column)});
    });
    b.write(symbolOf(cell, true), inSymbols(sum));
    b.calculate(std::move(sum), countOf(cell));
}

void Reestimation::writeProbability(StepBuilder& b, TableCell cell) const
{
    const Table& table = tableOf(m_before, cell.table);
    const std::size_t first = table.index(table.rowOf(cell.index), 0);
    const auto row = std::span(m_counts.of(cell.table)).subspan(first, table.columns());
    const double value = tableOf(m_after, cell.table)[cell.index];
    const Message headline =
        Message::tr("The new chance of “%1” from %2.")
            .arg(columnName(cell.table, static_cast<int>(cell.index - first)),
                 cell.table == MarkovProcess::startTable ? Message::tr("the start")
                                                         : Message(m_process.states[table.rowOf(cell.index)]));
    b.write(symbolOf(cell, false), {});
    if (std::accumulate(row.begin(), row.end(), m_prior) <= leastCount) {
        b.say(headline, Message::tr("This row has no counts, so it keeps the numbers that it had."));
        b.calculate(constant(table[cell.index]), value);
        return;
    }
    b.say(headline,
          m_prior > 0.0 ? Message::tr("Its count, as a share of its row, once the prior is added to each cell.")
              : m_first.column == 0
              ? Message::tr("Its count, as a share of its row. It was %1.").arg(formatNumber(table[cell.index]))
              : Message::tr("Its count, as a share of its row. After iteration %1 it was %2.")
                    .arg(m_first.column, formatNumber(table[cell.index])));
    const auto prior = [&](double cells) {
        return m_prior > 0.0 ? std::optional(constant(cells * m_prior)) : std::nullopt;
    };
    Expression own = operate(Operation::Sum, countLeaf(b, cell, 0), prior(1));
    Expression all = b.largest(
        Operation::Sum, table.columns(), [&](int column) { return row[column]; },
        [&](int column, int rank) {
            return countLeaf(b, {cell.table, first + column}, first + column == cell.index ? 0 : rank + 1);
        });
    Expression share =
        operate(Operation::Quotient, std::move(own), operate(Operation::Sum, std::move(all), prior(table.columns())));
    b.write(inSymbols(share));
    b.calculate(std::move(share), value);
}

void Reestimation::writeMoment(StepBuilder& b, TableCell cell) const
{
    const auto& hmm = std::get<GaussianHmm>(m_after);
    const Table& table = tableOf(m_after, cell.table);
    const int state = table.rowOf(cell.index);
    const auto column = static_cast<int>(cell.index % table.columns());
    const bool isMean = cell.table == GaussianHmm::meanTable;
    const std::pair<int, int> pair = hmm.pairs()[column];
    const Message headline = (isMean                          ? Message::tr("The new mean of %1 in %2.")
                                  : pair.first == pair.second ? Message::tr("The new variance of %1 in %2.")
                                                              : Message::tr("The new covariance of %1 in %2."))
                                 .arg(columnName(cell.table, column), m_process.states[state]);
    b.write(symbolOf(cell, false), {});
    if (countOf(cell) <= leastCount) {
        b.say(headline, Message::tr("This state has no observations, so it keeps the numbers that it had."));
        b.calculate(constant(table[cell.index]), table[cell.index]);
        return;
    }
    b.say(
        headline,
        isMean
            ? Message::tr("Average the observations, each by the chance that this state emitted it.")
            : Message::tr(
                  "Average the products of the distances from the new mean in the same way. A small floor keeps a state from collapsing onto one point."));
    const auto isTerm = [&](int sequence, int t) {
        const Path& labels = hmm.scene.marksOf(sequence).path;
        return m_trellis || (!labels.empty() && labels[t] == state);
    };
    const Real total = Real(table[cell.index]) * countOf(cell);
    Expression sum = sumOverPositions(b, isTerm, total, [&](int t, int term) -> std::optional<Expression> {
        const std::span<const double> x = (*hmm.sequences)[m_sequence][t];
        if (seenIn(x).size() < x.size()) // What is missing is filled in by its expectation, among the folded terms.
            return std::nullopt;
        const auto gap = [&](int d) {
            const TableCell mean{GaussianHmm::meanTable, hmm.means.index(state, d)};
            return operate(
                Operation::Sum, constant(x[d]),
                operate(Operation::Negation, b.leaf({term, keyOf(mean, false), {}, tex("μ"), hmm.means[mean.index]})));
        };
        auto share = m_trellis ? std::optional(shareLeaf(b, t, state, term)) : std::nullopt;
        return operate(Operation::Product, std::move(share),
                       isMean ? constant(x[column])
                           : pair.first == pair.second
                           ? operate(Operation::Square, gap(pair.first))
                           : operate(Operation::Product, gap(pair.first), gap(pair.second)));
    });
    if (const Real lift = total - evaluate(sum); pair.first == pair.second && !isMean && lift > total * 1e-9)
        sum =
            operate(Operation::Sum, std::move(sum), b.leaf({{}, {}, {}, formula::phrase(Message::tr("floor")), lift}));
    b.calculate(operate(Operation::Quotient, std::move(sum), countLeaf(b, cell, 4)), table[cell.index]);
}

} // namespace marginalia
