#pragma once

#include "marginalia/core/number_text.h"
#include "marginalia/core/shared.h"

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace marginalia {

enum class TableKind : std::uint8_t {
    Conditional, ///< Each row is a distribution.
    Potential, ///< Any numbers that are not negative.
    Weights, ///< Any numbers.
};

/// The numbers of a model, row by row. Every editable number lives in one of these.
///
/// The values are always valid. What is typed into a conditional row waits beside them as a draft
/// until the row sums to 1.
class Table {
public:
    /// For each cell of a new table, the old cell that it copies, if any.
    using Origins = std::vector<std::optional<std::size_t>>;

    Table() = default;
    /// Throws Error for a value that the kind forbids, or a conditional row that does not sum to 1.
    Table(TableKind kind, int columns, std::vector<double> values);
    Table(TableKind kind, int columns, std::span<const Cell> cells);
    /// Uniform rows, potentials of 1, or weights of 0.
    [[nodiscard]] static Table neutral(TableKind kind, std::size_t rows, int columns);

    [[nodiscard]] TableKind kind() const { return m_kind; }
    [[nodiscard]] std::size_t size() const { return m_values->size(); }
    [[nodiscard]] int rows() const { return static_cast<int>(size() / m_columns); }
    [[nodiscard]] int columns() const { return m_columns; }
    [[nodiscard]] std::size_t index(int row, int column) const
    {
        return static_cast<std::size_t>(row) * m_columns + column;
    }
    [[nodiscard]] int rowOf(std::size_t index) const { return static_cast<int>(index / m_columns); }
    [[nodiscard]] std::span<const double> values() const { return *m_values; }
    [[nodiscard]] double operator[](std::size_t index) const { return (*m_values)[index]; }
    [[nodiscard]] Cell cell(std::size_t index) const;

    [[nodiscard]] const std::map<std::size_t, Cell>& drafts() const { return m_drafts; }
    /// The draft of the cell if it has one, and otherwise the cell.
    [[nodiscard]] Cell shownCell(std::size_t index) const;
    /// What the row sums to as shown, if it is a draft.
    [[nodiscard]] std::optional<double> draftSum(int row) const;

    /// Sets one cell. Throws Error for a value that the kind forbids.
    void type(std::size_t index, Cell cell);
    /// The same for many cells at once.
    void type(const std::map<std::size_t, Cell>& cells);
    /// Sets one cell to the nearest allowed value, and rescales the rest of a conditional row.
    void drag(std::size_t index, double value);
    /// Divides each draft row, or the whole of a potential, by its sum. Zeros become uniform.
    void normalise();

    /// Keeps what was typed in each draft row, and rescales its other cells, where those can make up the rest.
    void completeDrafts();

    /// Copies cells, with their typed text and drafts, into a new shape. Other cells are neutral,
    /// except that they are 0 in a conditional row, which is then normalised if it has to be.
    [[nodiscard]] Table rearranged(int columns, const Origins& origins) const;
    [[nodiscard]] Table withRowAdded() const;
    [[nodiscard]] Table withColumnAdded() const;
    [[nodiscard]] Table withoutRow(int row) const;
    [[nodiscard]] Table withoutColumn(int column) const;

    bool operator==(const Table&) const = default;

private:
    [[nodiscard]] std::vector<Cell> shownRow(int row) const;
    void store(const std::map<std::size_t, Cell>& cells);

    TableKind m_kind = TableKind::Weights;
    int m_columns = 1;
    Shared<std::vector<double>> m_values;
    std::map<std::size_t, std::string> m_typed;
    std::map<std::size_t, Cell> m_drafts;
};

/// A number of the model; see tableOf.
struct TableCell {
    int table = 0;
    std::size_t index = 0;

    auto operator<=>(const TableCell&) const = default;
};

/// Divides each row by its sum, as importers do. Returns the largest distance of a sum from 1.
/// Throws Error for a row with a negative number, or with nothing but zeros.
double normaliseRows(std::span<double> values, int columns);

/// Throws Error unless a table of that kind may hold the value.
void requireAllowed(TableKind kind, double value);

/// Throws Error past limits::tableEntries.
void requireTableFits(double entries);

} // namespace marginalia
