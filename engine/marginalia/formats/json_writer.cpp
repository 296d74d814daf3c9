#include "marginalia/formats/json_writer.h"

#include "marginalia/core/number_text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace marginalia {

JsonWriter& JsonWriter::key(std::string_view name)
{
    text(name);
    m_text += ": ";
    m_followsKey = true;
    return *this;
}

void JsonWriter::text(std::string_view value)
{
    beginValue();
    // Nearly all text needs no escapes, and a decoded corpus has millions of labels.
    if (std::ranges::all_of(value, [](unsigned char c) { return c >= ' ' && c < 0x7F && c != '"' && c != '\\'; }))
        m_text.append(1, '"').append(value).append(1, '"');
    else
        m_text += nlohmann::json(value).dump();
}

void JsonWriter::texts(std::span<const std::string> values)
{
    array(Layout::OneLine, values, [&](const std::string& value) { text(value); });
}

void JsonWriter::number(std::optional<double> value)
{
    beginValue();
    if (value && std::isfinite(*value))
        appendShortestDecimal(m_text, *value);
    else
        m_text += "null";
}

void JsonWriter::truth(bool value)
{
    beginValue();
    m_text += value ? "true" : "false";
}

void JsonWriter::integer(std::int64_t value)
{
    beginValue();
    m_text += std::to_string(value);
}

std::string JsonWriter::take()
{
    return std::exchange(m_text, {});
}

void JsonWriter::open(char bracket, Layout layout)
{
    beginValue();
    m_text += bracket;
    m_levels.push_back({layout});
}

void JsonWriter::close(char bracket)
{
    const Level level = m_levels.back();
    m_levels.pop_back();
    if (level.layout == Layout::Lines && !level.isEmpty)
        newLine();
    m_text += bracket;
    if (m_levels.empty())
        m_text += '\n';
}

void JsonWriter::beginValue()
{
    if (std::exchange(m_followsKey, false) || m_levels.empty())
        return;
    Level& level = m_levels.back();
    if (!std::exchange(level.isEmpty, false))
        m_text += level.layout == Layout::Lines ? "," : ", ";
    if (level.layout == Layout::Lines)
        newLine();
}

void JsonWriter::newLine()
{
    m_text += '\n';
    m_text.append(2 * m_levels.size(), ' ');
}

} // namespace marginalia
