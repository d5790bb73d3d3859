#include "tests/app/manual_page.h"

#include "engine/common/files.h"
#include "tests/support/designs.h"

#include <algorithm>
#include <fstream>
#include <regex>

namespace buffsmith::test {
namespace {

std::string anchorOf(std::string_view heading) {
    std::string anchor;
    for (const unsigned char letter : heading.substr(heading.find(' ') + 1))
        if (std::ispunct(letter) == 0 || letter == '-' || letter == '_')
            anchor += letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
    return anchor;
}

} // namespace

ManualPage::ManualPage(const std::filesystem::path& file) {
    std::ifstream in(file);
    bool followsBlock = false;
    for (std::string line; std::getline(in, line);) {
        if (const std::size_t fence = line.find("```"); fence != std::string::npos) {
            CodeBlock& block = blocks.emplace_back(CodeBlock{.language = line.substr(fence + 3)});
            while (std::getline(in, line) && !line.ends_with("```")) block.lines.push_back(line);
            followsBlock = true;
            continue;
        }
        prose += line + ' ';
        if (line.starts_with('#')) {
            anchors.push_back(anchorOf(line));
            followsBlock = false;
        }
        if (followsBlock) blocks.back().proseAfter += line + ' ';
    }
}

std::vector<std::string> manualPageNames() {
    std::vector<std::string> names;
    for (const std::string folder : {"", "docs/"})
        for (const auto& file : std::filesystem::directory_iterator(sourcePath(folder)))
            if (const std::string name = folder + pathToUtf8(file.path().filename());
                name.ends_with(".md") && (name.starts_with("README") || !folder.empty()))
                names.push_back(name);
    std::ranges::sort(names);
    return names;
}

std::vector<std::vector<std::string>> matchesIn(const std::string& text, const char* pattern) {
    const std::regex expression(pattern);
    std::vector<std::vector<std::string>> matches;
    for (std::sregex_iterator match(text.begin(), text.end(), expression), end; match != end; ++match)
        matches.emplace_back(match->begin(), match->end());
    return matches;
}

} // namespace buffsmith::test
