#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace buffsmith {

std::filesystem::path pathFromUtf8(std::string_view text);
std::string pathToUtf8(const std::filesystem::path& path);

/// Throws DesignError if the file cannot be read or is longer than `mostBytes`.
std::string readFile(const std::filesystem::path& file, std::size_t mostBytes);

/// Writes beside the file and renames, so a failure (a DesignError) leaves the old file and no partial one.
void writeFile(const std::filesystem::path& file, std::string_view bytes);

} // namespace buffsmith
