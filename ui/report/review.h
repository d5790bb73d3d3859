#pragma once

#include "engine/study/dial.h"
#include "engine/study/parts.h"
#include "ui/charts/timeline_chart.h"
#include "ui/report/report.h"
#include "ui/studies/matchups_chart.h"

namespace buffsmith {

/// What the designer has chosen in the tabs, for the review to show the same. What is empty is left to the review.
struct ReviewChoices {
    TimelineOptions timeline;
    std::string spreadMetric;
    /// A place in the trace.
    std::optional<std::size_t> hit;

    /// A variant to compare with the design, in place of the baseline.
    std::string comparedVariant;

    std::string worthMetric;
    std::optional<PartKind> partKind;
    std::string weighedUnit;

    /// For solving too.
    std::string sweepMetric;
    std::vector<Dial> swept;
    std::optional<Dial> solved;
    std::optional<double> target;
    std::optional<MatchupFigure> matchupFigure;
};

/// With every section. Throws DesignError or Cancelled.
Report reviewOf(const Results& results, ReviewChoices choices = {}, const RunControl& control = {});

} // namespace buffsmith
