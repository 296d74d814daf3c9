#pragma once

#include "marginalia/core/error.h"

#include <array>
#include <filesystem>

namespace marginalia {

/// What readers read.
struct SourceFile {
    std::string name; ///< For messages.
    std::string bytes;
};

/// Reads a plain or gzipped file; "-" is standard input. Throws Error, naming the file.
[[nodiscard]] SourceFile readFile(const std::filesystem::path& path);

/// Those that are offered. Any that ICU knows can be named.
inline constexpr std::array usualEncodings{"UTF-8",     "GBK",    "GB18030",      "Big5",
                                           "Shift_JIS", "EUC-KR", "Windows-1252", "UTF-16LE"};

/// Text in UTF-8, from the encoding that a byte-order mark gives, else `encoding`, else UTF-8.
///
/// UTF-8 passes through unchecked, because a stray byte in a comment harms nothing and CRFsuite's
/// names may be any bytes. Readers call requireUtf8 on the parts that they take as text.
[[nodiscard]] std::string decodeText(std::string bytes, std::string_view encoding);

/// The same, but valid UTF-8 is taken as that. So the encoding named for a file of observations cannot garble the model
/// or the templates that go with it.
[[nodiscard]] std::string decodeUnlessUtf8(std::string bytes, std::string_view encoding);

/// Throws Error, saying how to name another encoding.
void requireUtf8(std::string_view text);

/// "line 12", for the place in `text` that `where` points to.
[[nodiscard]] Message lineAt(std::string_view text, const char* where);
[[nodiscard]] Message lineNumbered(std::size_t line);

} // namespace marginalia
