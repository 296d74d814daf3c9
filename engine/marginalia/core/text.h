#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Small operations on UTF-8 text.
namespace marginalia {

/// Removes the first character from non-empty text and returns it; negative for an invalid byte.
int takeCharacter(std::string_view& text);

/// Removes the prefix, if the text starts with it.
bool takePrefix(std::string_view& text, std::string_view prefix);
/// Removes and returns at most that many bytes.
std::string_view takeBytes(std::string_view& text, std::size_t count);

/// Without leading and trailing white space, of any script.
[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] bool isBlank(std::string_view text);
/// The runs of characters between white space, of any script.
[[nodiscard]] std::vector<std::string_view> splitWords(std::string_view text);
/// The non-empty runs between any of the characters in `separators`.
[[nodiscard]] std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators);
/// The character that ends the text's lines: LF, or CR in text that has no LF.
[[nodiscard]] char lineEndOf(std::string_view text);
/// Lines without their ends, which may be LF, CRLF or CR.
[[nodiscard]] std::vector<std::string_view> splitLines(std::string_view text);
[[nodiscard]] std::vector<std::string_view> splitCharacters(std::string_view text);
/// Where the next = or ＝ starts and ends; npos twice if there is none.
[[nodiscard]] std::pair<std::size_t, std::size_t> findEqualsSign(std::string_view text, std::size_t from = 0);
[[nodiscard]] std::string replaced(std::string_view text, std::string_view part, std::string_view replacement);
/// At most `characters` characters, then an ellipsis if there were more.
[[nodiscard]] std::string shortened(std::string_view text, int characters);

/// Unicode's NFKC case folding: letter case and full-width forms make no difference afterwards.
[[nodiscard]] std::string folded(std::string_view text);
[[nodiscard]] bool startsWithCapital(std::string_view text);
/// Whether it is one of the ways in which people and programs write that a value is missing.
[[nodiscard]] bool meansMissing(std::string_view value);

[[nodiscard]] std::optional<std::size_t> firstInvalidUtf8(std::string_view bytes);

/// Any bytes as printable UTF-8. Invalid bytes and control characters become \xNN, as does a
/// backslash that would otherwise read as such an escape.
[[nodiscard]] std::string escapeBytes(std::string_view bytes);
[[nodiscard]] std::string unescapeBytes(std::string_view text);

} // namespace marginalia
