#pragma once

#include "engine/fight/inspector.h"

#include <map>

namespace buffsmith {

/// The stats that one part of a hit's calculation read, as they stood at that moment.
struct StatsRead {
    /// The origin for the base amount, or else an adjustment whose turn came, whether or not its gates passed.
    int part = none;
    /// As member and stat: those that its own formulas name.
    std::vector<std::pair<int, int>> direct;
    /// Those, and all that they read in turn.
    std::map<std::pair<int, int>, StatDetail> details;
};

/// Fights again up to the hit with that place in the fight's trace. Parts that read no stat are left out. Throws
/// DesignError or Cancelled.
std::vector<StatsRead> explainHit(const Rules& rules, std::uint64_t seed, std::uint64_t fight, std::size_t hit,
                                  std::stop_token stop = {});

} // namespace buffsmith
