#include "cli/text_table.h"

#include <format>

namespace marginalia::cli {
namespace {

/// std::format pads by display width, so its padding measures the text.
std::size_t displayWidth(const std::string& text)
{
    return 2 * text.size() - std::formatted_size("{:{}}", text, text.size());
}

} // namespace

std::string aligned(const TextRows& rows)
{
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], displayWidth(row[column]));
    }
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            text += column + 1 == row.size() ? row[column] : std::format("{:{}}", row[column], widths[column] + 2);
        text += '\n';
    }
    return text;
}

} // namespace marginalia::cli
