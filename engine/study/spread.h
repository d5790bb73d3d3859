#pragma once

#include "engine/study/sampling.h"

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

/// Over the fights that the batch takes its percentiles from. A batch keeps no single values of a part, so for those it
/// is fought again. Throws Cancelled.
Spread spreadOf(const Batch& batch, const Metric& metric, const RunControl& control = {});

} // namespace buffsmith
