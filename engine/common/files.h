#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace buffsmith {

std::filesystem::path pathFromUtf8(std::string_view text);
std::string pathToUtf8(const std::filesystem::path& path);

/// Throws DesignError if the file cannot be read or is longer than `mostBytes`.
std::string readFile(const std::filesystem::path& file, std::size_t mostBytes);

/// New bytes for a file, which wait beside it until they are committed. A failure (a DesignError) leaves the old file
/// and no partial one.
class FileDraft {
public:
    FileDraft(const std::filesystem::path& file, std::string_view bytes);
    FileDraft(const FileDraft&) = delete;
    FileDraft& operator=(const FileDraft&) = delete;
    ~FileDraft();

    void commit();

private:
    std::filesystem::path m_file;
    std::filesystem::path m_draft;
};

/// By way of a draft.
void writeFile(const std::filesystem::path& file, std::string_view bytes);

} // namespace buffsmith
