#include "marginalia/formats/source_file.h"

#include "marginalia/core/limits.h"
#include "marginalia/core/names.h"
#include "marginalia/core/text.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace marginalia {
namespace {

Error unreadable()
{
    return Error(Message::tr("The file cannot be read: %1.").arg(std::generic_category().message(errno)));
}

void requireFileFits(std::uintmax_t bytes)
{
    if (bytes > limits::fileBytes)
        throw Error(Message::tr("The file holds more than the limit of %1 MiB.").arg(limits::fileBytes >> 20));
}

gzFile openPlainOrGzipped(const std::filesystem::path& path)
{
#ifdef _WIN32
    return path == "-" ? gzdopen(0, "rb") : gzopen_w(path.c_str(), "rb");
#else
    return path == "-" ? gzdopen(0, "rb") : gzopen(path.c_str(), "rb");
#endif
}

/// Calls take(piece) until that returns false, and returns whether the file ended.
template <class Take>
bool readPieces(const std::filesystem::path& path, const Take& take)
{
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(openPlainOrGzipped(path), gzclose);
    if (!file)
        throw unreadable();
    std::vector<char> piece(1 << 16);
    std::size_t total = 0;
    for (int count = 0; (count = gzread(file.get(), piece.data(), static_cast<unsigned>(piece.size()))) > 0;) {
        requireFileFits(total += count);
        if (!take(std::string_view(piece.data(), count)))
            return false;
    }
    int status = Z_OK;
    gzerror(file.get(), &status);
    if (status == Z_ERRNO)
        throw unreadable();
    if (status != Z_OK)
        throw Error(Message::tr("The gzip data is damaged or cut short."));
    return true;
}

/// A file that unpacks to a great deal is measured first, so that one past the limit takes no memory. A pipe can be
/// read only once.
std::string readBytes(const std::filesystem::path& path)
{
    std::error_code isPipe;
    const std::uintmax_t packed = file_size(path, isPipe);
    std::string bytes;
    std::size_t most = isPipe || path == "-" ? limits::fileBytes : std::max<std::size_t>(packed, 32 << 20);
    requireFileFits(isPipe ? 0 : packed);
    bytes.reserve(isPipe ? 0 : packed);
    const auto keep = [&](std::string_view piece) { return bytes.append(piece).size() <= most; };
    if (readPieces(path, keep))
        return bytes;
    std::string().swap(bytes);
    std::size_t unpacked = 0;
    readPieces(path, [&](std::string_view piece) { return (unpacked += piece.size()) > 0; });
    bytes.reserve(unpacked);
    most = limits::fileBytes;
    readPieces(path, keep);
    return bytes;
}

} // namespace

SourceFile readFile(const std::filesystem::path& path)
{
    const std::string name = path == "-" ? "<stdin>" : escapeBytes(path.string());
    return {name, locatingErrors([&] { return Message(name); }, [&] { return readBytes(path); })};
}

std::string decodeText(std::string bytes, std::string_view encoding)
{
    UErrorCode status = U_ZERO_ERROR;
    int markLength = 0;
    // Of ICU's other signatures, UTF-7's is ordinary text, "+/v8", and SCSU's decoder can run for ever.
    const char* marked = bytes.substr(0, 1).find_first_of(std::string_view("\xEF\xFE\xFF\0", 4)) == 0
        ? ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), &markLength, &status)
        : nullptr;
    const std::string name(marked ? marked : encoding.empty() ? "UTF-8" : encoding);
    bytes.erase(0, markLength);
    if (ucnv_compareNames(name.c_str(), "UTF-8") == 0) {
        if (bytes.contains('\0')) {
            throw Error(Message::tr("The file has zero bytes in it, so it is not UTF-8 text. If it is UTF-16, name its "
                                    "encoding with --encoding or under File ▸ Text Encoding."),
                        Error::Remedy::NameEncoding);
        }
        // Files that were joined keep their marks.
        return markLength > 0 ? replaced(bytes, "\xEF\xBB\xBF", "") : std::move(bytes);
    }

    const icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
    if (U_FAILURE(status) != 0)
        throw Error(Message::tr("There is no encoding called “%1”. %2")
                        .arg(excerpt(name), NameIndex(Names(usualEncodings.begin(), usualEncodings.end())).hint(name)));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    const icu::UnicodeString text(bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(), status);
    if (U_FAILURE(status) != 0)
        throw Error(Message::tr("The text is not valid %1.").arg(name),
                    marked ? Error::Remedy::None : Error::Remedy::NameEncoding);
    bytes.clear();
    text.toUTF8String(bytes);
    return bytes;
}

std::string decodeUnlessUtf8(std::string bytes, std::string_view encoding)
{
    const bool isUtf8 = !encoding.empty() && !bytes.contains('\0') && !firstInvalidUtf8(bytes);
    return decodeText(std::move(bytes), isUtf8 ? "" : encoding);
}

void requireUtf8(std::string_view text)
{
    if (firstInvalidUtf8(text)) {
        throw Error(Message::tr("The text is not UTF-8. Name its encoding, such as GBK, with --encoding or under "
                                "File ▸ Text Encoding."),
                    Error::Remedy::NameEncoding);
    }
}

Message lineAt(std::string_view text, const char* where)
{
    return lineNumbered(std::count(text.data(), where, lineEndOf(text)) + 1);
}

Message lineNumbered(std::size_t line)
{
    return Message::tr("line %1").arg(line);
}

} // namespace marginalia
