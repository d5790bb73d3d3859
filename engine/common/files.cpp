#include "engine/common/files.h"

#include "engine/common/problem.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <random>

namespace buffsmith {
namespace {

std::error_code lastFileError() {
    return {errno, std::generic_category()};
}

void failIf(std::error_code error, const std::filesystem::path& file) {
    if (error) throw DesignError({}, message("cannot write %1: %2", pathToUtf8(file), error.message()));
}

std::error_code writeBytes(const std::filesystem::path& file, std::string_view bytes) {
    std::ofstream stream(file, std::ios::binary);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    return stream ? std::error_code() : lastFileError();
}

} // namespace

std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string pathToUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string readFile(const std::filesystem::path& file, std::size_t mostBytes) {
    std::ifstream stream(file, std::ios::binary);
    std::string bytes;
    std::array<char, 65536> block{};
    while (stream && bytes.size() <= mostBytes) {
        stream.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (bytes.size() > mostBytes)
        throw DesignError(
            {}, message("%1 is larger than the limit of %2 MiB", pathToUtf8(file), std::to_string(mostBytes >> 20)));
    if (!stream.eof())
        throw DesignError({}, message("cannot read %1: %2", pathToUtf8(file), lastFileError().message()));
    return bytes;
}

FileDraft::FileDraft(const std::filesystem::path& file, std::string_view bytes) {
    std::error_code error;
    const std::filesystem::file_status old = std::filesystem::status(file, error);
    if (exists(old) && !is_regular_file(old)) {
        // A pipe or a device is written to, and never replaced; a folder fails here.
        failIf(writeBytes(file, bytes), file);
        return;
    }
    m_file = exists(old) ? canonical(file) : file;
    m_draft = m_file;
    m_draft += "." + std::to_string(std::random_device()()) + ".part";
    const std::error_code failure = writeBytes(m_draft, bytes);
    if (failure) remove(m_draft, error);
    failIf(failure, file);
    if (exists(old)) permissions(m_draft, old.permissions(), error);
}

FileDraft::~FileDraft() {
    std::error_code ignored;
    remove(m_draft, ignored);
}

void FileDraft::commit() {
    std::error_code error;
    if (!m_draft.empty()) rename(m_draft, m_file, error);
    failIf(error, m_file);
}

void writeFile(const std::filesystem::path& file, std::string_view bytes) {
    FileDraft(file, bytes).commit();
}

} // namespace buffsmith
