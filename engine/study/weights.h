#pragma once

#include "engine/study/sampling.h"

namespace buffsmith {

struct StatWeight {
    std::string stat;
    /// The unit's, as it arrives.
    double value = 0;
    /// What was added to measure a point: 1, or less for a stat that is a fraction.
    double step = 1;
    /// The change in the metric for that step, for each 1 added at that rate, and for 1% more of the stat.
    Summary perStep;
    Summary perPoint;
    Summary perPercent;
};

struct Weights {
    MetricName metric;
    std::string unit;
    std::uint64_t fights = 0;
    Summary total;
    /// In the design's order.
    std::vector<StatWeight> stats;
};

/// Raises each stat of `unit` in turn, on the same luck: an entry of the scenario, a team, or all entries of a kind of
/// unit. A stat is raised after its fold and before its formula, so its caps hold. Throws DesignError or Cancelled.
Weights measureWeights(const Rules& rules, std::string_view metric, std::string_view unit, const Sampling& sampling,
                       const RunControl& control = {});

} // namespace buffsmith
