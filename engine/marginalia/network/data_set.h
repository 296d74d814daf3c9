#pragma once

#include "marginalia/core/names.h"

namespace marginalia {

/// Rows of data as their file spelt them. They are matched to a network by name only when they are
/// used, so no edit of the network but a renaming touches them.
struct DataSet {
    struct Column {
        std::string name;
        Names values; ///< Each distinct text, in the order first seen.
        std::vector<int> cells; ///< For each row, an index into the values.

        bool operator==(const Column&) const = default;
    };

    std::vector<Column> columns;

    [[nodiscard]] int rows() const { return columns.empty() ? 0 : static_cast<int>(columns.front().cells.size()); }
    bool operator==(const DataSet&) const = default;
};

/// Makes a DataSet a row at a time.
class DataSetBuilder {
public:
    /// Throws Error if a name is repeated.
    explicit DataSetBuilder(const Names& columnNames);

    /// Throws Error unless there is a cell for each column.
    void addRow(std::span<const std::string> cells);
    [[nodiscard]] DataSet take() { return std::move(m_data); }

private:
    DataSet m_data;
    std::vector<NameSet> m_dictionaries;
};

} // namespace marginalia
