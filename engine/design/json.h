#pragma once

#include "engine/design/value.h"

#include <filesystem>

namespace buffsmith {

/// Keeps repeated keys, for the checks to report. Throws DesignError, with line and column, on broken JSON.
Value parseJson(std::string_view text);

/// Reads a design without checking it. Throws DesignError.
Value readDesignFile(const std::filesystem::path& file);

/// The layout follows the value's shape alone, so changing one number changes one line. Ends in a line break.
std::string toJson(const Value& value);
std::string toJsonLine(const Value& value);
std::string quotedJson(std::string_view text);

/// As one would type it: text without quotes, and anything else as a line of JSON.
std::string asTyped(const Value& value);

} // namespace buffsmith
