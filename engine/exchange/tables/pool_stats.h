#pragma once

#include "engine/design/value.h"

namespace buffsmith {

/// A table of units may have a column for a pool, such as Health. It fills the stat that is the pool's maximum.
struct PoolStat {
    Value pool;
    std::string stat;

    /// The maximum is a plain number so far, and the stat has yet to be made.
    bool isNew() const { return pool["max"].isNumber(); }
};

/// For the pools that have such a stat, or could. One that is the maximum of several belongs to `health` or to none.
std::vector<PoolStat> poolStatsOf(const Value& design);

/// The design with a new one made: its base is the pool's maximum so far, and the pool reads it.
Value withPoolStat(const Value& design, const PoolStat& made);

} // namespace buffsmith
