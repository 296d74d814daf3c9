#include "marginalia/formats/replace_file.h"

#include "marginalia/core/error.h"
#include "marginalia/core/text.h"

#include <cstdio>
#include <memory>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace marginalia {
namespace {

namespace fs = std::filesystem;
using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

void requireSuccess(bool hasSucceeded)
{
    if (!hasSucceeded)
        throw std::system_error(errno, std::generic_category());
}

OpenFile openToAppend(const fs::path& path)
{
#ifdef _WIN32
    OpenFile file(_wfopen(path.c_str(), L"ab"), std::fclose);
#else
    OpenFile file(std::fopen(path.c_str(), "ab"), std::fclose);
#endif
    requireSuccess(file != nullptr);
    return file;
}

void writeAll(std::FILE* file, std::string_view bytes)
{
    requireSuccess((bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1) && std::fflush(file) == 0);
}

void waitForDisk(std::FILE* file)
{
#ifdef _WIN32
    requireSuccess(_commit(_fileno(file)) == 0);
#else
    requireSuccess(fsync(fileno(file)) == 0);
#endif
}

} // namespace

void replaceFile(const fs::path& path, std::string_view bytes)
{
    fs::path partial;
    try {
        const fs::file_status old = fs::status(path);
        if (exists(old)) {
            // Opening it refuses a read-only file, which renaming would not.
            if (const OpenFile file = openToAppend(path); !is_regular_file(old)) {
                writeAll(file.get(), bytes);
                return;
            }
        }
        const fs::path target = weakly_canonical(path);
        partial = target.parent_path() / (".marginalia-" + std::to_string(std::random_device()()));
        {
            const OpenFile file = openToAppend(partial);
            std::error_code notOnThisDisk;
            if (exists(old))
                permissions(partial, old.permissions(), notOnThisDisk);
            writeAll(file.get(), bytes);
            waitForDisk(file.get());
        }
        rename(partial, target);
    } catch (const std::system_error& failure) {
        std::error_code neverMade;
        remove(partial, neverMade);
        throw Error(Message::tr("Nothing was saved: %1.").arg(failure.code().message()))
            .within(escapeBytes(path.string()));
    }
}

} // namespace marginalia
