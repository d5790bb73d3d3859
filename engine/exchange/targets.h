#pragma once

#include "engine/exchange/export.h"
#include "engine/exchange/export_scope.h"

// Each is in the file of its name.
namespace buffsmith {

Export jsonTarget(const ExportScope& scope, const ExportOptions& options);

} // namespace buffsmith
