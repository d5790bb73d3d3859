#include "engine/exchange/tables/pool_stats.h"

#include "engine/design/path.h"
#include "engine/edit/new_entry.h"

#include <unordered_map>

namespace buffsmith {

std::vector<PoolStat> poolStatsOf(const Value& design) {
    // For each stat that takes a base, how many pools it is the maximum of.
    std::unordered_map<std::string, int> uses;
    for (const Value& stat : design["stats"].items())
        if (stat.has("fold")) uses[entryName(stat)] = 0;
    for (const Value& pool : design["pools"].items())
        if (const auto stat = uses.find(pool["max"].text()); stat != uses.end()) ++stat->second;
    FreeNames names(design, "stats");
    std::vector<PoolStat> found;
    for (const Value& pool : design["pools"].items()) {
        const auto named = uses.find(pool["max"].text());
        const std::string wish = "max_" + entryName(pool);
        if (named != uses.end() && (named->second == 1 || entryName(pool) == "health"))
            found.push_back({pool, named->first});
        if (pool["max"].isNumber() && names.take(wish) == wish) found.push_back({pool, wish});
    }
    return found;
}

Value withPoolStat(const Value& design, const PoolStat& made) {
    const Value stat = Value::Object{{"fold", "add"}, {"base", made.pool["max"]}};
    return withValue(withValue(design, "stats." + made.stat, stat), "pools." + entryName(made.pool) + ".max",
                     made.stat);
}

} // namespace buffsmith
