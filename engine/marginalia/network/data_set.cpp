#include "marginalia/network/data_set.h"

#include "marginalia/core/error.h"

namespace marginalia {

DataSetBuilder::DataSetBuilder(const Names& columnNames)
    : m_dictionaries(columnNames.size())
{
    Names named = columnNames;
    std::erase(named, ""); // pandas and R leave the column of row numbers unnamed.
    requireDistinctNames(named);
    for (const std::string& name : columnNames)
        m_data.columns.push_back({name, {}, {}});
}

void DataSetBuilder::addRow(std::span<const std::string> cells)
{
    if (cells.size() != m_data.columns.size()) {
        throw Error(
            Message::tr("This row has %1 cells, but the heading has %2.").arg(cells.size(), m_data.columns.size()));
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        DataSet::Column& column = m_data.columns[i];
        column.cells.push_back(m_dictionaries[i].numberOf(column.values, cells[i]));
    }
}

} // namespace marginalia
