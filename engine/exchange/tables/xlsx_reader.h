#pragma once

#include "engine/exchange/tables/sheet.h"

namespace buffsmith {

/// Whether the bytes start as a workbook does, and not as text. The old .xls kind counts, to be refused by name.
bool isWorkbook(std::string_view bytes);

/// The sheets that are shown, and then the hidden ones. These throw DesignError.
std::vector<std::string> sheetNames(std::string_view workbook);
/// A formula cell gives the value that was saved with it.
Worksheet readSheet(std::string_view workbook, std::string_view name);

} // namespace buffsmith
