#include "engine/exchange/targets.h"

#include "engine/exchange/tables/design_tables.h"

namespace buffsmith {

Export csvTarget(const ExportScope& scope, const ExportOptions& options) {
    Export made;
    for (const DesignTable& table : designTables(scope, options.headers))
        made.files.push_back({table.name + ".csv", toCsv(table.rows)});
    return made;
}

} // namespace buffsmith
