#include "marginalia/formats/source_file.h"

#include "marginalia/core/limits.h"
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

std::string readBytes(const std::filesystem::path& path)
{
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(
        path == "-" ? gzdopen(0, "rb") : gzopen(path.string().c_str(), "rb"), gzclose);
    if (!file)
        throw unreadable();
    constexpr unsigned chunk = 1U << 16;
    gzbuffer(file.get(), chunk);
    std::string bytes;
    if (std::error_code unknown; std::filesystem::is_regular_file(path, unknown))
        bytes.reserve(std::min<std::uintmax_t>(std::filesystem::file_size(path, unknown), limits::fileBytes)
                      + 2 * chunk);
    for (int count = 1; count > 0;) {
        const std::size_t size = bytes.size();
        if (size > limits::fileBytes)
            throw Error(Message::tr("The file holds more than the limit of %1 MiB.").arg(limits::fileBytes >> 20));
        bytes.resize(size + chunk);
        count = gzread(file.get(), &bytes[size], chunk);
        bytes.resize(size + std::max(count, 0));
    }
    int status = Z_OK;
    gzerror(file.get(), &status);
    if (status == Z_ERRNO)
        throw unreadable();
    if (status != Z_OK)
        throw Error(Message::tr("The gzip data is damaged or cut short."));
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
    const char* marked =
        ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), &markLength, &status);
    const std::string name(marked ? marked : encoding.empty() ? "UTF-8" : encoding);
    bytes.erase(0, markLength);
    if (ucnv_compareNames(name.c_str(), "UTF-8") == 0)
        return bytes;

    const icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
    if (U_FAILURE(status) != 0)
        throw Error(Message::tr("There is no encoding called “%1”.").arg(excerpt(name)));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    const icu::UnicodeString text(bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(), status);
    if (U_FAILURE(status) != 0)
        throw Error(Message::tr("The text is not valid %1.").arg(name));
    bytes.clear();
    text.toUTF8String(bytes);
    return bytes;
}

std::string decodeTextOrJson(std::string bytes, std::string_view encoding)
{
    const bool isUtf8Json = !encoding.empty() && trimmed(bytes).starts_with('{') && !firstInvalidUtf8(bytes);
    return decodeText(std::move(bytes), isUtf8Json ? "" : encoding);
}

void requireUtf8(std::string_view text)
{
    if (firstInvalidUtf8(text)) {
        throw Error(Message::tr("The text is not UTF-8. Name its encoding, such as GBK, with --encoding or under "
                                "File ▸ Text Encoding."));
    }
}

Message lineAt(std::string_view text, const char* where)
{
    const char end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    return lineNumbered(std::count(text.data(), where, end) + 1);
}

Message lineNumbered(std::size_t line)
{
    return Message::tr("line %1").arg(line);
}

} // namespace marginalia
