#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace marginalia {

/// Writes JSON as it goes, laid out for people: a table's row on one line, its rows on many.
class JsonWriter {
public:
    enum class Layout : std::uint8_t { OneLine, Lines };

    template <class Body>
    void object(Layout layout, const Body& body)
    {
        open('{', layout);
        body();
        close('}');
    }

    /// An array with write(item) for each item.
    template <class Range, class Write>
    void array(Layout layout, Range&& items, const Write& write)
    {
        open('[', layout);
        for (auto&& item : items)
            write(item);
        close(']');
    }

    JsonWriter& key(std::string_view name);
    /// The text must be UTF-8.
    void text(std::string_view value);
    void texts(std::span<const std::string> values);
    /// The shortest decimal that reads back the same; null if there is none, or it is not finite.
    void number(std::optional<double> value);
    void integer(std::int64_t value);
    void truth(bool value);

    /// What has been written since the last call.
    [[nodiscard]] std::string take();

private:
    struct Level {
        Layout layout = Layout::OneLine;
        bool isEmpty = true;
    };

    void open(char bracket, Layout layout);
    void close(char bracket);
    void beginValue();
    void newLine();

    std::string m_text;
    std::vector<Level> m_levels;
    bool m_followsKey = false;
};

} // namespace marginalia
