#pragma once

#include "engine/exchange/tables/sheet.h"

namespace buffsmith {

/// Of a workbook's number format: by its code, such as `0.0%` or `h:mm`, or without one by its built-in id.
CellForm formOfNumberFormat(int id, std::string_view code);

} // namespace buffsmith
