#pragma once

#include "engine/study/parts.h"
#include "engine/study/sampling.h"

namespace buffsmith {

struct PartWorth {
    Part part;
    /// Its Shapley value: what it adds, on average over the orders in which the parts could be added.
    Summary share;
    /// What muting it alone takes from the metric.
    Summary loss;
};

struct Worth {
    static constexpr std::size_t mostExactParts = 6;

    MetricName metric;
    std::uint64_t fights = 0;
    /// Whether every order was taken, or one for each fight.
    bool isExact = true;
    /// These and the shares are over the fights in which the metric had a value with every set of parts tried, so the
    /// shares sum to `total` less `withoutAll`. With no such fight, these two are each over their own.
    Summary total;
    Summary withoutAll;
    /// The largest share first.
    std::vector<PartWorth> parts;
};

/// Parts that are not given stay as they are. Throws DesignError or Cancelled.
Worth measureWorth(const Rules& rules, std::string_view metric, std::vector<Part> parts, const Sampling& sampling,
                   const RunControl& control = {});

} // namespace buffsmith
