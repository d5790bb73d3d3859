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
    std::filesystem::path draft = file;
    draft += "." + std::to_string(std::random_device()()) + ".part";
    std::ofstream stream(draft, std::ios::binary);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    std::error_code error;
    if (stream) {
        std::filesystem::rename(draft, file, error);
        if (!error) return;
    } else {
        error = lastFileError();
    }
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    throw DesignError({}, message("cannot write %1: %2", pathToUtf8(file), error.message()));
}

} // namespace buffsmith
