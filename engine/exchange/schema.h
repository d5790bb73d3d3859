#pragma once

#include "engine/design/value.h"

// JSON Schemas (draft 7), made from the field tables.
namespace buffsmith {

/// Of a `*.buff.json` file. It checks shapes; names and formulas are checked when the file is loaded.
Value designSchema();

/// Of the `json` export.
Value exportSchema();

} // namespace buffsmith
