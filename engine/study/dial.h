#pragma once

#include "engine/study/sampling.h"

namespace buffsmith {

/// A number of the design, and the span over which a study varies it.
struct Dial {
    static constexpr std::size_t mostPoints = 100'000;

    /// As in a variant: a param's name alone means its value.
    std::string path;
    double from = 0;
    double to = 0;
    /// For a sweep.
    std::size_t points = 11;
};

/// From PATH=FROM:TO, or with `hasPoints` PATH=FROM:TO:POINTS. Throws DesignError.
Dial parseDial(const std::string& text, bool hasPoints);

/// Absent if the design has a formula there, or nothing.
std::optional<double> presentValueOf(const Value& design, const Dial& dial);

/// Evenly from one end to the other, as on paper: 0.3, never 0.30000000000000004.
std::vector<double> valuesAlong(const Dial& dial);

/// Of the numbers between the two that take the fewest digits, the one nearest the middle. Absent once the two agree to
/// that many significant digits. Halving a span this way ends on 75 where the answer is 75.
std::optional<double> roundNumberBetween(double one, double other, int digits);

/// Whichever takes fewer digits; `one` on a tie.
double rounderOf(double one, double other);

/// Measures one metric with the dials set to given values, always on the same luck.
class DialGauge {
public:
    /// Throws DesignError if the metric is unknown, or a dial leads to no number or is given twice.
    DialGauge(Rules rules, std::string_view metric, std::vector<Dial> dials, const Sampling& sampling);

    const MetricName& metric() const { return m_metric; }
    /// The most that any reading so far has taken.
    std::uint64_t fights() const { return m_fights; }
    /// Whether any reading so far was of rules with chance.
    bool hasChance() const { return m_hasChance; }

    /// Rules without chance are fought once, and that fight stands for all. So once the readings are taken, this gives
    /// each its count out of `fights()`.
    void recount(Summary& summary) const { summary.n = std::min(summary.n, m_fights); }

    /// Throws DesignError, naming the values, or Cancelled.
    Summary read(std::span<const double> values, const RunControl& control);
    Summary read(double value, const RunControl& control) { return read({&value, 1}, control); }

private:
    Rules m_rules;
    MetricName m_metric;
    std::vector<Dial> m_dials;
    Sampling m_sampling;
    std::uint64_t m_fights = 1;
    bool m_hasChance = false;
};

/// Every number that the scenario's fights can depend on, each with a span worth looking at: params first, and the
/// scenario's own last.
std::vector<Dial> dialsOf(const RuleSet& rules);

} // namespace buffsmith
