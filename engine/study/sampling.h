#pragma once

#include "engine/study/batch.h"

namespace buffsmith {

/// The fights that a study takes: those from 0 of a seed. Everything that it compares gets the same ones.
struct Sampling {
    std::uint64_t seed = 1;
    std::uint64_t fights = 1000;

    /// Rules without chance are fought once.
    std::uint64_t fightsOf(const RuleSet& rules) const { return rules.hasChance ? fights : 1; }
};

/// Gives `take` each fight's values of the metrics, in the fights' order; NaN stands for none. Where a few metrics are
/// wanted this is quicker than a batch. These throw DesignError or Cancelled.
void sampleMetrics(const Rules& rules, std::span<const Metric> metrics, const Sampling& sampling,
                   const RunControl& control, const std::function<void(std::span<const double>)>& take);
/// By fight.
std::vector<double> sampledValues(const Rules& rules, const Metric& metric, const Sampling& sampling,
                                  const RunControl& control);

/// The control for step `index` of a study that has `count` steps of about the same length.
RunControl stepControl(const RunControl& control, std::size_t index, std::size_t count);

/// As the design gives it.
const Value& scenarioOf(const RuleSet& rules);

/// Throws DesignError if the scenario has no such metric.
MetricName metricNamed(const RuleSet& rules, std::string_view metric);

/// Absent if no fight had a value.
std::optional<double> meanOf(const Summary& summary);

/// Exactly 0 between numbers that are equal on paper, and NaN if either is.
double differenceOf(double after, double before);

/// The error, followed by a line on what the study had changed in the design when it came.
DesignError withCircumstance(const DesignError& error, Message circumstance);

} // namespace buffsmith
