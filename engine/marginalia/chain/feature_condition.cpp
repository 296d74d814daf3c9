#include "marginalia/chain/feature_condition.h"

#include "marginalia/core/error.h"
#include "marginalia/core/text.h"

#include <algorithm>
#include <charconv>

namespace marginalia {
namespace {

bool passes(const ObservationTest& test, const Names& observations, int t)
{
    using enum ObservationTest::Kind;
    const auto at = static_cast<std::ptrdiff_t>(t) + test.offset;
    if (at < 0 || at >= std::ssize(observations))
        return test.kind == IsNot;
    const std::string& observed = observations[at];
    switch (test.kind) {
    case Is:
        return observed == test.text;
    case IsNot:
        return observed != test.text;
    case StartsWith:
        return observed.starts_with(test.text);
    case EndsWith:
        return observed.ends_with(test.text);
    case IsCapitalised:
        break;
    }
    return startsWithCapital(observed);
}

Message describeTest(const ObservationTest& test)
{
    using enum ObservationTest::Kind;
    const std::string shift = (test.offset < 0 ? "−" : "+") + std::to_string(std::abs(test.offset));
    const Message subject = Message::name("x_{i" + (test.offset == 0 ? "" : shift) + "}");
    switch (test.kind) {
    case Is:
        return Message::tr("%1 is “%2”").arg(subject, test.text);
    case IsNot:
        return Message::tr("%1 is not “%2”").arg(subject, test.text);
    case StartsWith:
        return Message::tr("%1 starts with “%2”").arg(subject, test.text);
    case EndsWith:
        return Message::tr("%1 ends with “%2”").arg(subject, test.text);
    case IsCapitalised:
        break;
    }
    return Message::tr("%1 is capitalised").arg(subject);
}

std::optional<int> parsePosition(std::string_view text)
{
    text = trimmed(text);
    if (text == "last")
        return -1;
    int position = 0;
    const char* end = text.data() + text.size();
    return std::from_chars(text.data(), end, position).ptr == end && position > 0 ? std::optional(position)
                                                                                  : std::nullopt;
}

std::string formatPosition(int position)
{
    return position < 0 ? "last" : std::to_string(position);
}

} // namespace

bool FeatureCondition::holds(const Names& observations, int t) const
{
    const auto resolved = [&](int position) {
        return position < 0 ? std::ssize(observations) + position : position - 1;
    };
    const auto covers = [&](PositionRange range) { return resolved(range.first) <= t && t <= resolved(range.last); };
    return (positions.empty() || std::ranges::any_of(positions, covers))
        && std::ranges::all_of(tests, [&](const ObservationTest& test) { return passes(test, observations, t); });
}

Message FeatureCondition::describe() const
{
    Message whole;
    if (!positions.empty())
        whole = Message::list({Message::name("i"), formatPositions(positions)}, " = ");
    for (const ObservationTest& test : tests)
        whole = whole.empty() ? describeTest(test) : Message::tr("%1 and %2").arg(whole, describeTest(test));
    return whole;
}

std::vector<PositionRange> parsePositions(std::string_view text)
{
    std::vector<PositionRange> ranges;
    std::string plain = folded(text);
    if (const std::size_t sign = plain.find('='); sign != std::string::npos && trimmed(plain.substr(0, sign)) == "i")
        plain.erase(0, sign + 1);
    for (const std::string_view part : splitAt(trimmed(plain), ",;、")) {
        const std::vector<std::string_view> ends = splitAt(part, "-–~");
        const bool isRange = ends.size() == 2;
        const auto first = parsePosition(isRange ? ends.front() : part);
        const auto last = parsePosition(isRange ? ends.back() : part);
        if (!first || !last || (*last > 0 && (*first < 0 || *first > *last))) {
            throw Error(Message::tr("“%1” is not a position. Positions count from 1: type 2, 3 or 2-5 or last.")
                            .arg(excerpt(trimmed(part))));
        }
        ranges.push_back({*first, *last});
    }
    return ranges;
}

std::string formatPositions(std::span<const PositionRange> positions)
{
    std::string text;
    for (const auto [first, last] : positions)
        text += (text.empty() ? "" : ", ") + formatPosition(first) + (last == first ? "" : "-" + formatPosition(last));
    return text;
}

} // namespace marginalia
