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
    /// These come on top of a check's own variant.
    std::string variant;
    std::vector<Override> overrides;
};

/// In the design's order. Checks of the same fights share them. Throws DesignError or Cancelled.
std::vector<CheckResult> runChecks(const CheckedDesign& design, const CheckSettings& settings = {},
                                   const RunControl& control = {});

/// Enough significant digits, from `least` up, that a value which fails does not read as its bound.
int digitsToShow(const CheckResult& result, int least);

/// "1 to 5", "at least 1" or "at most 5".
Message boundsOf(const Value& check);

} // namespace buffsmith
