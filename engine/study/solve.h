#pragma once

#include "engine/study/dial.h"

namespace buffsmith {

struct Reading {
    double value = 0;
    Summary summary;
};

struct Solution {
    enum class Outcome : std::uint8_t {
        /// Exactly, or within the reading's interval.
        Met,
        /// The metric jumps over the target; `best` is the nearer side of the jump.
        SteppedOver,
        /// `best` comes closest, if the metric had a value at all.
        OutOfReach
    };

    /// A flat step on which every value meets the target.
    struct Level {
        double from = 0;
        double to = 0;
        double roundest = 0;
    };

    MetricName metric;
    Dial dial;
    double target = 0;
    std::uint64_t fights = 0;
    Outcome outcome = Outcome::OutOfReach;
    Reading best;
    /// It starts at `best`.
    std::optional<Level> level;
    /// The least and the most that the metric came to.
    Moments range;
    /// All that was tried, from the dial's start to its end.
    std::vector<Reading> readings;

    /// For a design: off the edge of a step, where the least change would tip the result.
    double safeValue() const { return level ? level->roundest : best.value; }
};

/// A round number about a tenth above the mean, to start from.
double likelyTarget(double mean);

/// The first value from the dial's start at which the metric's mean meets the target. Throws DesignError or Cancelled.
Solution solveFor(const Rules& rules, std::string_view metric, double target, const Dial& dial,
                  const Sampling& sampling, const RunControl& control = {});

} // namespace buffsmith
