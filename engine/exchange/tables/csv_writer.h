#pragma once

#include "engine/design/value.h"

namespace buffsmith {

/// Each cell is a number, a flag, a text, or null for a blank.
using CellRows = std::vector<Value::List>;

/// UTF-8 with a BOM and CRLF, as Excel wants it. Numbers have 15 digits at most, and no float noise. A text that a
/// spreadsheet would run as a formula gets an apostrophe in front.
std::string toCsv(const CellRows& rows);

/// Takes that apostrophe off again.
std::string_view withoutFormulaGuard(std::string_view text);

} // namespace buffsmith
