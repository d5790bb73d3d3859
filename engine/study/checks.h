#pragma once

#include "engine/study/sampling.h"

namespace buffsmith {

struct CheckResult {
    /// The check as the design gives it.
    Value check;
    Measure measure = Measure::Duration;
    std::uint64_t fights = 0;
    Summary summary;
    /// The mean or percentile. Absent if the metric had a value in no fight, which fails the check.
    std::optional<double> value;
    bool hasPassed = false;
    /// A bound lies inside the mean's interval, so other luck could turn the result.
    bool isClose = false;

    bool isOfMean() const { return !check["of"].text().starts_with('p'); }
};

struct CheckSettings {
    std::uint64_t seed = 1;
    /// In place of each check's own.
    std::optional<std::uint64_t> fights;
    /// For checks that name none; empty for the first.
    std::string scenario;
    /// More changes to the design, made after a check's own variant.
    std::function<CheckedDesign(const CheckedDesign&)> change = std::identity();
};

/// In the design's order. Checks of the same fights share them. Throws DesignError or Cancelled.
std::vector<CheckResult> runChecks(const CheckedDesign& design, const CheckSettings& settings = {},
                                   const RunControl& control = {});

/// "1 to 5", "at least 1" or "at most 5".
Message boundsOf(const Value& check);

} // namespace buffsmith
