#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace buffsmith {

/// The bytes at the start of `text` that make a name: letters of any script, digits and `_`, with no digit first.
std::size_t nameLength(std::string_view text);
bool isName(std::string_view text);

/// Whether `text` is the lower-case ASCII `word` in any letter case.
bool isWord(std::string_view text, std::string_view word);

/// The candidate that takes the fewest typing slips to reach; empty if there is none.
std::string nearestName(std::string_view typed, std::span<const std::string_view> candidates);

/// `a` matches `a` and `a.b`.
bool tagMatches(std::string_view tested, std::string_view given);

/// The tags that match `tag`: for `a.b`, `a` and `a.b`.
std::vector<std::string_view> tagWithParents(std::string_view tag);

std::string_view firstCharacter(std::string_view text);
std::size_t characterCount(std::string_view text);

/// The columns that `text` takes in a terminal.
std::size_t displayWidth(std::string_view text);

/// The shortest text that reads back as exactly this number.
std::string exactNumber(double number);

/// For people: about `digits` significant digits, grouped thousands, no trailing zeros.
std::string readableNumber(double number, int digits = 5);

std::string joined(std::span<const std::string_view> parts, std::string_view separator);

} // namespace buffsmith
