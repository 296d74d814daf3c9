#pragma once

#include <filesystem>
#include <string_view>

namespace marginalia {

/// Writes a new file and then renames it over the old, so that a failure, even of the power, leaves one of them whole.
/// Links are followed and permissions kept. Throws Error, naming the file.
void replaceFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace marginalia
