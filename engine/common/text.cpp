#include "engine/common/text.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace buffsmith {
namespace {

/// Takes one character off the front; a broken byte counts as one.
char32_t takeCharacter(std::string_view& text) {
    utf8proc_int32_t character = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         static_cast<utf8proc_ssize_t>(text.size()), &character);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    return length > 0 ? static_cast<char32_t>(character) : U'\uFFFD';
}

bool belongsInName(char32_t character, bool isFirst) {
    const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    if (character == '_' || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO)) return true;
    // Marks are the vowels and accents of many scripts.
    return !isFirst && category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_NL;
}

std::u32string foldedStart(std::string_view text) {
    constexpr std::size_t longestCompared = 48;
    std::u32string folded;
    while (!text.empty() && folded.size() < longestCompared)
        folded += static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(takeCharacter(text))));
    return folded;
}

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t slipsBetween(const std::u32string& a, const std::u32string& b) {
    std::array<std::array<std::size_t, 49>, 3> rows{};
    std::iota(rows[0].begin(), rows[0].end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[a.size() % 3][b.size()];
}

} // namespace

std::size_t nameLength(std::string_view text) {
    std::size_t length = 0;
    for (std::string_view rest = text; !rest.empty() && belongsInName(takeCharacter(rest), length == 0);)
        length = text.size() - rest.size();
    return length;
}

bool isName(std::string_view text) {
    return !text.empty() && nameLength(text) == text.size();
}

bool isWord(std::string_view text, std::string_view word) {
    return std::ranges::equal(text, word, [](char a, char b) { return (a >= 'A' && a <= 'Z' ? a + 32 : a) == b; });
}

std::string nearestName(std::string_view typed, std::span<const std::string_view> candidates) {
    const std::u32string wanted = foldedStart(typed);
    std::string_view best;
    std::size_t fewest = SIZE_MAX;
    for (const std::string_view candidate : candidates) {
        const std::size_t slips = slipsBetween(wanted, foldedStart(candidate));
        if (candidate != typed && (slips < fewest || (slips == fewest && candidate < best))) {
            fewest = slips;
            best = candidate;
        }
    }
    return std::string(best);
}

bool tagMatches(std::string_view tested, std::string_view given) {
    return given.starts_with(tested) && (given.size() == tested.size() || given[tested.size()] == '.');
}

std::vector<std::string_view> tagWithParents(std::string_view tag) {
    std::vector<std::string_view> tags;
    for (std::size_t dot = tag.find('.'); dot != std::string_view::npos; dot = tag.find('.', dot + 1))
        tags.push_back(tag.substr(0, dot));
    tags.push_back(tag);
    return tags;
}

std::string_view firstCharacter(std::string_view text) {
    std::string_view rest = text;
    if (!rest.empty()) takeCharacter(rest);
    return text.substr(0, text.size() - rest.size());
}

std::size_t characterCount(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) takeCharacter(text);
    return count;
}

std::size_t displayWidth(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(takeCharacter(text)));
    return width;
}

std::string exactNumber(double number) {
    return fmt::format("{}", number == 0 ? 0.0 : number);
}

std::string readableNumber(double number, int digits) {
    const double size = std::abs(number);
    if (size == 0) return "0";
    if (!(size >= 1e-5 && size < 1e15)) return fmt::format("{:.{}g}", number, digits);
    const int decimals = std::max(0, digits - 1 - static_cast<int>(std::floor(std::log10(size))));
    std::string text = fmt::format("{:.{}f}", size, decimals);
    if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    for (std::size_t at = std::min(text.find('.'), text.size()); at > 3; at -= 3) text.insert(at - 3, ",");
    return number < 0 ? "-" + text : text;
}

std::string joined(std::span<const std::string_view> parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

} // namespace buffsmith
