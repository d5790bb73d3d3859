#pragma once

#include "engine/study/dial.h"

namespace buffsmith {

struct SweepPoint {
    /// One for each dial.
    std::vector<double> values;
    Summary summary;
};

/// Where the metric jumps, in the sweep's direction.
struct Breakpoint {
    double value = 0;
    /// Absent where the metric has no value.
    std::optional<double> before;
    std::optional<double> after;
};

struct Sweep {
    MetricName metric;
    std::vector<Dial> dials;
    std::uint64_t fights = 0;
    /// With two dials, the second changes fastest.
    std::vector<SweepPoint> points;
    /// With one dial and no chance: each jump that makes most of the change between two points, found exactly.
    std::vector<Breakpoint> breakpoints;
};

/// Over one dial or two. Throws DesignError or Cancelled.
Sweep sweepDials(const Rules& rules, std::string_view metric, const std::vector<Dial>& dials, const Sampling& sampling,
                 const RunControl& control = {});

} // namespace buffsmith
