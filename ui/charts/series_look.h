#pragma once

#include "ui/document/results.h"
#include "ui/theme/theme.h"

namespace buffsmith {

/// Past this many, the smallest series are joined as "other".
inline constexpr std::size_t mostSeries = 8;

QString seriesLabel(const RuleSet& rules, const Series& series);
QColor colorOf(const Results& results, const Series& series, const Theme& theme);
/// Of series that share a legend, so no two are alike.
std::vector<QColor> colorsOf(const Results& results, std::span<const Series> all, const Theme& theme);
QColor colorOfPart(const Results& results, int part, const Theme& theme);

} // namespace buffsmith
