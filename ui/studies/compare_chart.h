#pragma once

#include "engine/study/changes.h"
#include "ui/studies/study.h"

namespace buffsmith {

/// The chart only counts the rest.
inline constexpr std::size_t mostChangesInChart = 6;

/// Two designs to compare, and what to call them.
struct CompareSides {
    QString beforeTitle;
    QString afterTitle;
    Rules before;
    Rules after;
};

// These throw DesignError or Cancelled.

/// The baseline against the results' rules or, without one, the design against its chosen variant. Absent if there is
/// neither.
std::optional<CompareSides> sidesOf(const Results& results);
/// The design against one of its variants.
CompareSides sidesOfVariant(const Results& results, const std::string& variant);

/// "Jelly › Duration"
QString changeTitle(const CompareSides& sides, const Change& change);

/// What changed in the design, what that did to each metric, and the damage of both over time.
SharedChart compareChart(const Study& study, const CompareSides& sides);

} // namespace buffsmith
