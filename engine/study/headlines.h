#pragma once

#include "engine/study/timeline_survey.h"

namespace buffsmith {

/// One of the few numbers that say most about a survey.
struct Headline {
    /// Against a baseline on the same luck.
    struct Shift {
        double before = 0;
        double delta = 0;
        double ci95 = 0;
    };

    Metric metric;
    /// The metric is divided by the length of each fight.
    bool isPerSecond = false;
    Summary summary;
    /// For a time to kill, deaths or leaks, the share of the units. For a step, its share of the damage before any
    /// reduction.
    std::optional<double> share;
    /// The share of the units in the baseline.
    std::optional<double> shareBefore;
    std::optional<Shift> shift;
};

/// Four: the rate, the total, and the two others that the scenario makes most telling. The baseline may be null.
std::vector<Headline> headlinesOf(const Survey& survey, const Survey* baseline);

} // namespace buffsmith
