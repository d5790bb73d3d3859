#pragma once

#include "engine/study/sampling.h"

namespace buffsmith {

enum class Verdict : std::uint8_t {
    /// No fight had a value on both sides.
    Unpaired,
    Same,
    WithinNoise,
    Real
};

struct Difference {
    MetricName metric;
    /// Each over its own fights with a value. An entry or team that only one side has gives the other an `n` of 0.
    Summary before;
    Summary after;
    /// After less before, fight by fight, over the fights in which both had a value.
    Summary delta;
    Verdict verdict = Verdict::Unpaired;
    /// It is of a team that has one entry only.
    bool isRepeat = false;

    /// Only then is the change what the two means differ by.
    bool isOfTheSameFights() const { return before.n == delta.n && after.n == delta.n; }
};

struct Comparison {
    std::uint64_t fights = 0;
    /// `duration`, and for each entry and team its plain metrics and those of its parts that were not always 0. One
    /// that had a value in no fight is left out.
    std::vector<Difference> metrics;

    /// Null if it is not among them.
    const Difference* find(const MetricName& metric) const;
    /// Those worth showing: not the same in every fight, and no repeat.
    std::vector<const Difference*> thoseThatDiffer() const;
};

/// Fights both on the same luck, and matches their metrics by name. Throws DesignError or Cancelled.
Comparison compareRules(const Rules& before, const Rules& after, const Sampling& sampling,
                        const RunControl& control = {});

/// The rules of the scenario with the same name as `like` has, or else of the first.
Rules compileLike(const CheckedDesign& design, const RuleSet& like);

} // namespace buffsmith
