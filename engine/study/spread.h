#pragma once

#include "engine/study/batch.h"

namespace buffsmith {

/// How one metric differs from fight to fight.
struct Spread {
    Metric metric;
    std::uint64_t fights = 0;
    Summary summary;
    /// The histogram: equal bins from `start`, each with its share of the fights that had a value.
    double start = 0;
    double binWidth = 1;
    std::vector<double> shares;
    /// The numbers of those fights.
    std::uint64_t lowestFight = 0;
    std::uint64_t medianFight = 0;
    std::uint64_t highestFight = 0;
};

/// A batch keeps no single values of an origin, adjustment or effect, so for those it is fought again.
bool needsFighting(const Metric& metric);

/// Over the fights that the batch takes its percentiles from. Throws Cancelled.
Spread spreadOf(const Batch& batch, const Metric& metric, const RunControl& control = {});

} // namespace buffsmith
