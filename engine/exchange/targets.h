#pragma once

#include "engine/exchange/export.h"
#include "engine/exchange/export_scope.h"

// Each is in the file of its name.
namespace buffsmith {

Export jsonTarget(const ExportScope& scope, const ExportOptions& options);
Export csvTarget(const ExportScope& scope, const ExportOptions& options);
Export xlsxTarget(const ExportScope& scope, const ExportOptions& options);
Export luaTarget(const ExportScope& scope, const ExportOptions& options);
Export csharpTarget(const ExportScope& scope, const ExportOptions& options);
Export dstTarget(const ExportScope& scope, const ExportOptions& options);

} // namespace buffsmith
