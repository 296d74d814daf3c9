#include "marginalia/core/table.h"

#include "marginalia/core/error.h"
#include "marginalia/core/limits.h"

#include <algorithm>
#include <numeric>

namespace marginalia {
namespace {

bool isOne(double sum)
{
    return std::abs(sum - 1.0) <= 1e-9;
}

double sumOf(std::span<const double> values)
{
    return std::accumulate(values.begin(), values.end(), 0.0);
}

std::vector<double> valuesOf(std::span<const Cell> cells)
{
    std::vector<double> values(cells.size());
    std::ranges::transform(cells, values.begin(), &Cell::value);
    return values;
}

/// Scales the values to sum to `total`, sharing it equally if they are all zero.
void rescale(std::span<double> values, double total)
{
    const double sum = sumOf(values);
    for (double& value : values)
        value = sum > 0.0 ? value / sum * total : total / static_cast<double>(values.size());
}

std::map<std::size_t, Cell> cellsFrom(std::size_t first, std::span<const double> values)
{
    std::map<std::size_t, Cell> cells;
    for (const double value : values)
        cells.emplace(first++, Cell{value, {}});
    return cells;
}

/// The origins of a rows x columns grid laid over the table, leaving out the removed lines.
Table::Origins resized(const Table& table, int rows, int columns, std::optional<int> removedRow,
                       std::optional<int> removedColumn)
{
    Table::Origins origins;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (row == removedRow || column == removedColumn)
                continue;
            const bool exists = row < table.rows() && column < table.columns();
            origins.push_back(exists ? std::optional(table.index(row, column)) : std::nullopt);
        }
    }
    return origins;
}

} // namespace

void requireAllowed(TableKind kind, double value)
{
    if (!std::isfinite(value))
        throw Error(Message::tr("A number here is infinite or undefined."));
    if (kind == TableKind::Conditional && value < 0.0)
        throw Error(Message::tr("A probability cannot be negative, but this is %1.").arg(formatNumber(value)));
    if (kind == TableKind::Potential && value < 0.0)
        throw Error(Message::tr("A potential cannot be negative, but this is %1.").arg(formatNumber(value)));
    if (kind != TableKind::Potential && std::abs(value) > limits::weight)
        throw Error(Message::tr("%1 is past the limit of %2.").arg(formatNumber(value), formatNumber(limits::weight)));
}

double normaliseRows(std::span<double> values, int columns)
{
    for (const double value : values)
        requireAllowed(TableKind::Conditional, value);
    double largest = 0.0;
    for (std::size_t first = 0; first < values.size(); first += columns) {
        const std::span<double> row = values.subspan(first, columns);
        const double sum = sumOf(row);
        if (sum == 0.0)
            throw Error(Message::tr("Row %1 is all zeros, so it is not a distribution.").arg(first / columns + 1));
        largest = std::max(largest, std::abs(sum - 1.0));
        if (std::abs(sum - 1.0) > 1e-15) // Less is the rounding of the sum itself.
            rescale(row, 1.0);
    }
    return largest;
}

void requireTableFits(double entries)
{
    if (entries > static_cast<double>(limits::tableEntries)) {
        throw Error(Message::tr("This needs %1 table entries, and the limit is %2.")
                        .arg(groupThousands(formatNumber(std::min(entries, 1e308))),
                             groupThousands(std::to_string(limits::tableEntries))));
    }
}

Table::Table(TableKind kind, int columns, std::vector<double> values)
    : m_kind(kind)
    , m_columns(columns)
    , m_values(std::move(values))
{
    for (const double value : *m_values)
        requireAllowed(kind, value);
    for (int row = 0; kind == TableKind::Conditional && row < rows(); ++row) {
        const double sum = sumOf(this->values().subspan(index(row, 0), columns));
        if (!isOne(sum))
            throw Error(Message::tr("Row %1 sums to %2, not to 1.").arg(row + 1, formatNumber(sum, {10, 10})));
    }
}

Table::Table(TableKind kind, int columns, std::span<const Cell> cells)
    : Table(kind, columns, valuesOf(cells))
{
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (!cells[i].typed.empty())
            m_typed.emplace(i, cells[i].typed);
    }
}

Table Table::neutral(TableKind kind, std::size_t rows, int columns)
{
    requireTableFits(static_cast<double>(rows) * columns);
    const double value = kind == TableKind::Conditional ? 1.0 / columns : kind == TableKind::Potential ? 1.0 : 0.0;
    return {kind, columns, std::vector(rows * columns, value)};
}

Cell Table::cell(std::size_t index) const
{
    const auto typed = m_typed.find(index);
    return {(*this)[index], typed == m_typed.end() ? "" : typed->second};
}

Cell Table::shownCell(std::size_t index) const
{
    const auto draft = m_drafts.find(index);
    return draft == m_drafts.end() ? cell(index) : draft->second;
}

std::vector<Cell> Table::shownRow(int row) const
{
    std::vector<Cell> cells(m_columns);
    for (int column = 0; column < m_columns; ++column)
        cells[column] = shownCell(index(row, column));
    return cells;
}

std::optional<double> Table::draftSum(int row) const
{
    const auto draft = m_drafts.lower_bound(index(row, 0));
    if (draft == m_drafts.end() || rowOf(draft->first) != row)
        return std::nullopt;
    return sumOf(valuesOf(shownRow(row)));
}

void Table::store(const std::map<std::size_t, Cell>& cells)
{
    if (cells.empty())
        return;
    std::vector<double> values = *m_values;
    for (const auto& [index, cell] : cells) {
        values[index] = cell.value;
        m_drafts.erase(index);
        m_typed.erase(index);
        if (!cell.typed.empty())
            m_typed.emplace(index, cell.typed);
    }
    m_values = std::move(values);
}

void Table::type(std::size_t index, Cell cell)
{
    type({{index, std::move(cell)}});
}

void Table::type(const std::map<std::size_t, Cell>& cells)
{
    std::map<std::size_t, Cell> valid;
    for (const auto& [index, cell] : cells) {
        requireAllowed(m_kind, cell.value);
        (m_kind == TableKind::Conditional ? m_drafts : valid)[index] = cell;
    }
    for (auto next = cells.begin(); next != cells.end();) {
        const int row = rowOf(next->first);
        if (const auto sum = draftSum(row); sum && isOne(*sum)) {
            for (std::size_t i = index(row, 0); i < index(row + 1, 0); ++i)
                valid.emplace(i, shownCell(i));
        }
        next = cells.lower_bound(index(row + 1, 0));
    }
    store(valid);
}

void Table::drag(std::size_t index, double value)
{
    if (m_kind != TableKind::Conditional) {
        type(index, {m_kind == TableKind::Potential ? std::max(value, 0.0) : value, {}});
        return;
    }
    const int row = rowOf(index);
    const auto column = static_cast<std::ptrdiff_t>(index % m_columns);
    value = m_columns == 1 ? 1.0 : std::clamp(value, 0.0, 1.0);
    std::vector<double> values = valuesOf(shownRow(row));
    values.erase(values.begin() + column);
    rescale(values, 1.0 - value);
    values.insert(values.begin() + column, value);
    store(cellsFrom(this->index(row, 0), values));
}

void Table::normalise()
{
    std::map<std::size_t, Cell> cells;
    const int width = m_kind == TableKind::Conditional ? m_columns : static_cast<int>(size());
    for (std::size_t first = 0; first < size(); first += width) {
        if (m_kind == TableKind::Conditional && !draftSum(rowOf(first)))
            continue;
        std::vector<double> values(width);
        for (int i = 0; i < width; ++i)
            values[i] = shownCell(first + i).value;
        rescale(values, 1.0);
        cells.merge(cellsFrom(first, values));
    }
    store(cells);
}

void Table::completeDrafts()
{
    std::map<std::size_t, Cell> cells;
    for (const auto& draft : m_drafts) {
        const std::size_t first = index(rowOf(draft.first), 0);
        std::vector<std::size_t> untyped;
        std::vector<double> values;
        double rest = 1.0;
        for (std::size_t at = first; at < first + m_columns; ++at) {
            if (m_drafts.contains(at)) {
                rest -= shownCell(at).value;
            } else {
                untyped.push_back(at);
                values.push_back((*this)[at]);
            }
        }
        rescale(values, rest);
        for (std::size_t n = 0; rest >= 0.0 && n < untyped.size(); ++n)
            cells[untyped[n]] = {values[n], {}};
    }
    type(cells);
}

Table Table::rearranged(int columns, const Origins& origins) const
{
    std::vector<Cell> cells(origins.size(), Cell{m_kind == TableKind::Potential ? 1.0 : 0.0, {}});
    std::map<std::size_t, Cell> drafts;
    for (std::size_t i = 0; i < origins.size(); ++i) {
        if (const auto origin = origins[i]) {
            cells[i] = cell(*origin);
            if (m_drafts.contains(*origin))
                drafts.emplace(i, shownCell(*origin));
        }
    }
    for (std::size_t first = 0; m_kind == TableKind::Conditional && first < cells.size(); first += columns) {
        const std::span row = std::span(cells).subspan(first, columns);
        std::vector<double> values = valuesOf(row);
        if (!isOne(sumOf(values))) {
            rescale(values, 1.0);
            std::ranges::transform(values, row.begin(), [](double value) { return Cell{value, {}}; });
        }
    }
    Table result(m_kind, columns, cells);
    result.type(drafts);
    return result;
}

Table Table::withRowAdded() const
{
    return rearranged(m_columns, resized(*this, rows() + 1, m_columns, {}, {}));
}

Table Table::withColumnAdded() const
{
    return rearranged(m_columns + 1, resized(*this, rows(), m_columns + 1, {}, {}));
}

Table Table::withoutRow(int row) const
{
    return rearranged(m_columns, resized(*this, rows(), m_columns, row, {}));
}

Table Table::withoutColumn(int column) const
{
    return rearranged(m_columns - 1, resized(*this, rows(), m_columns, {}, column));
}

} // namespace marginalia
