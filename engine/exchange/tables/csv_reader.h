#pragma once

#include "engine/exchange/tables/sheet.h"

namespace buffsmith {

/// UTF-8 text with commas, semicolons or tabs between its cells, and any line ending. Throws DesignError.
Worksheet readCsv(std::string_view text);

} // namespace buffsmith
