#include "engine/exchange/targets.h"

#include "engine/exchange/tables/design_tables.h"

namespace buffsmith {

Export csvTarget(const ExportScope& scope, const ExportOptions& options) {
    Export made;
    for (const Kind kind : tableKinds()) made.unwrittenFiles.push_back(std::string(tableNameOf(kind)) + ".csv");
    for (const DesignTable& table : designTables(scope, options.headers, made.losses)) {
        made.files.push_back({table.name + ".csv", toCsv(table.rows)});
        std::erase(made.unwrittenFiles, made.files.back().name);
    }
    return made;
}

} // namespace buffsmith
