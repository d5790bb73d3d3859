#pragma once

#include "engine/design/fields.h"
#include "engine/exchange/tables/table_numbers.h"

// A field's value as a cell, and back. Words in a list are separated by commas; anything larger is JSON.
namespace buffsmith {

Value cellOf(const Field& field, const Value& value);

/// Throws DesignError, without a path, for an error or a date.
void refuseUnreadable(const SheetCell& cell);

/// For the field or, if `isInside`, for one item of its map or list. Throws DesignError without a path.
Value valueOfCell(const SheetCell& cell, const Field& field, bool isInside, double scale, const TableNumbers& numbers);
double numberOfCell(const SheetCell& cell, double scale, const TableNumbers& numbers);

bool holdsNumbers(const Field& field);
bool holdsWords(const Field& field);

} // namespace buffsmith
