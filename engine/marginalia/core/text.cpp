#include "marginalia/core/text.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>
#include <format>

namespace marginalia {
namespace {

bool isSpace(int character)
{
    if (character < 0x80)
        return character == ' ' || (character >= '\t' && character <= '\r');
    return u_isUWhiteSpace(character) != 0;
}

template <class Predicate>
std::vector<std::string_view> splitWhere(std::string_view text, const Predicate& isSeparator)
{
    std::vector<std::string_view> runs;
    const char* start = text.data();
    while (!text.empty()) {
        const char* here = text.data();
        if (!isSeparator(takeCharacter(text)))
            continue;
        if (here != start)
            runs.emplace_back(start, here);
        start = text.data();
    }
    if (start != text.data())
        runs.emplace_back(start, text.data());
    return runs;
}

/// The byte that text beginning with \xNN stands for.
std::optional<char> leadingEscape(std::string_view text)
{
    unsigned byte = 0;
    if (text.size() < 4 || !text.starts_with("\\x"))
        return std::nullopt;
    const char* end = text.data() + 4;
    if (std::from_chars(end - 2, end, byte, 16).ptr != end)
        return std::nullopt;
    return static_cast<char>(byte);
}

} // namespace

int takeCharacter(std::string_view& text)
{
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    const int available = static_cast<int>(std::min<std::size_t>(text.size(), U8_MAX_LENGTH));
    int length = 0;
    UChar32 character = 0;
    U8_NEXT(bytes, length, available, character); // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro.
    text.remove_prefix(length);
    return character;
}

bool takePrefix(std::string_view& text, std::string_view prefix)
{
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

std::string_view takeBytes(std::string_view& text, std::size_t count)
{
    const std::string_view taken = text.substr(0, count);
    text.remove_prefix(taken.size());
    return taken;
}

std::string_view trimmed(std::string_view text)
{
    const char* first = nullptr;
    const char* last = nullptr;
    while (!text.empty()) {
        const char* here = text.data();
        if (isSpace(takeCharacter(text)))
            continue;
        first = first ? first : here;
        last = text.data();
    }
    return first ? std::string_view(first, last) : text;
}

bool isBlank(std::string_view text)
{
    while (!text.empty()) {
        if (!isSpace(takeCharacter(text)))
            return false;
    }
    return true;
}

std::vector<std::string_view> splitWords(std::string_view text)
{
    return splitWhere(text, isSpace);
}

std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators)
{
    std::vector<int> characters;
    while (!separators.empty())
        characters.push_back(takeCharacter(separators));
    return splitWhere(text, [&](int character) { return std::ranges::contains(characters, character); });
}

char lineEndOf(std::string_view text)
{
    return text.contains('\n') ? '\n' : '\r';
}

std::vector<std::string_view> splitLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    const char end = lineEndOf(text);
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find(end));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        while (line.ends_with('\r'))
            line.remove_suffix(1);
        lines.push_back(line);
    }
    return lines;
}

std::vector<std::string_view> splitCharacters(std::string_view text)
{
    std::vector<std::string_view> characters;
    while (!text.empty()) {
        const char* start = text.data();
        takeCharacter(text);
        characters.emplace_back(start, text.data());
    }
    return characters;
}

std::pair<std::size_t, std::size_t> findEqualsSign(std::string_view text, std::size_t from)
{
    constexpr std::string_view wide = "＝";
    const std::size_t at = std::min(text.find('=', from), text.find(wide, from));
    return {at, at == std::string_view::npos ? at : at + (text[at] == '=' ? 1 : wide.size())};
}

std::string replaced(std::string_view text, std::string_view part, std::string_view replacement)
{
    std::string result;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
        result.append(text.substr(0, at)).append(replacement);
        text.remove_prefix(at + part.size());
    }
    return result.append(text);
}

std::string shortened(std::string_view text, int characters)
{
    std::string_view rest = text;
    for (int i = 0; i < characters && !rest.empty(); ++i)
        takeCharacter(rest);
    return std::string(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "…");
}

std::string folded(std::string_view text)
{
    UErrorCode status = U_ZERO_ERROR;
    std::string result;
    icu::StringByteSink<std::string> sink(&result);
    const icu::StringPiece piece(text.data(), static_cast<int>(text.size()));
    icu::Normalizer2::getNFKCCasefoldInstance(status)->normalizeUTF8(0, piece, sink, nullptr, status);
    return result;
}

bool meansMissing(std::string_view value)
{
    const std::vector<std::string> marks{"", "?", "*", "na", "n/a", "#n/a", "nan", "null", "<na>"};
    return std::ranges::contains(marks, folded(trimmed(value)));
}

bool startsWithCapital(std::string_view text)
{
    return !text.empty() && u_isUUppercase(takeCharacter(text)) != 0;
}

std::optional<std::size_t> firstInvalidUtf8(std::string_view bytes)
{
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::size_t offset = bytes.size() - rest.size();
        if (static_cast<signed char>(rest.front()) >= 0)
            rest.remove_prefix(1);
        else if (takeCharacter(rest) < 0)
            return offset;
    }
    return std::nullopt;
}

std::string escapeBytes(std::string_view bytes)
{
    std::string text;
    while (!bytes.empty()) {
        const std::string_view before = bytes;
        const int character = takeCharacter(bytes);
        const std::string_view taken = before.substr(0, before.size() - bytes.size());
        if (character >= ' ' && character != 0x7F && !leadingEscape(before)) {
            text += taken;
            continue;
        }
        for (const char byte : taken)
            text += std::format("\\x{:02X}", static_cast<unsigned char>(byte));
    }
    return text;
}

std::string unescapeBytes(std::string_view text)
{
    std::string bytes;
    while (!text.empty()) {
        const std::optional<char> escaped = leadingEscape(text);
        bytes += escaped.value_or(text.front());
        text.remove_prefix(escaped ? 4 : 1);
    }
    return bytes;
}

} // namespace marginalia
