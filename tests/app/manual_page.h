#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace buffsmith::test {

/// A fenced block, and the prose from there to the next block or heading.
struct CodeBlock {
    std::string language;
    std::vector<std::string> lines;
    std::string proseAfter;
};

struct ManualPage {
    explicit ManualPage(const std::filesystem::path& file);

    /// All that is outside the blocks.
    std::string prose;
    std::vector<CodeBlock> blocks;
    /// What a link can name after `#`, as GitHub makes it from each heading.
    std::vector<std::string> anchors;
};

/// The READMEs and the pages under docs/, from the top of the source.
std::vector<std::string> manualPageNames();

/// The groups of each match of `pattern`, the whole match first.
std::vector<std::vector<std::string>> matchesIn(const std::string& text, const char* pattern);

} // namespace buffsmith::test
