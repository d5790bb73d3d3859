#include "engine/exchange/tables/pool_stats.h"

#include "engine/common/text.h"
#include "engine/design/path.h"
#include "engine/edit/new_entry.h"

namespace buffsmith {

std::string statOfMaximum(const Value& design, const Value& pool) {
    const std::string& named = pool["max"].text();
    if (isName(named) && valueAt(design["stats"], named).has("fold")) return named;
    const std::string wish = "max_" + entryName(pool);
    return pool["max"].isNumber() && uniqueName(design, "stats", wish) == wish ? wish : std::string();
}

Value withStatOfMaximum(const Value& design, const Value& pool) {
    const std::string stat = statOfMaximum(design, pool);
    const Value made = withValue(design, "stats." + stat, Value::Object{{"fold", "add"}, {"base", pool["max"]}});
    return withValue(made, "pools." + entryName(pool) + ".max", stat);
}

} // namespace buffsmith
