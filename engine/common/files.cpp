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

std::error_code writeBytes(const std::filesystem::path& file, std::string_view bytes) {
    std::ofstream stream(file, std::ios::binary);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    return stream ? std::error_code() : lastFileError();
}

std::error_code replaceFile(const std::filesystem::path& file, std::filesystem::file_status old,
                            std::string_view bytes) {
    std::error_code error;
    const std::filesystem::path real = exists(old) ? canonical(file, error) : file;
    if (error) return error;
    std::filesystem::path draft = real;
    draft += "." + std::to_string(std::random_device()()) + ".part";
    std::error_code ignored;
    error = writeBytes(draft, bytes);
    if (!error && exists(old)) permissions(draft, old.permissions(), ignored);
    if (!error) rename(draft, real, error);
    if (error) remove(draft, ignored);
    return error;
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

void writeFile(const std::filesystem::path& file, std::string_view bytes) {
    std::error_code ignored;
    const std::filesystem::file_status old = std::filesystem::status(file, ignored);
    // A pipe or a device is written to, and never replaced.
    const std::error_code error = is_other(old) ? writeBytes(file, bytes) : replaceFile(file, old, bytes);
    if (error) throw DesignError({}, message("cannot write %1: %2", pathToUtf8(file), error.message()));
}

} // namespace buffsmith
