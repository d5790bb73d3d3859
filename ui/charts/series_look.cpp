#include "ui/charts/series_look.h"

#include "ui/charts/captions.h"
#include "ui/charts/palette.h"

namespace buffsmith {

QString seriesLabel(const RuleSet& rules, const Series& series) {
    if (series.of == Series::Of::Rest) return ChartText::tr("other");
    return series.of == Series::Of::Entry ? subjectLabel(rules, series.index) : partLabel(rules, series.index);
}

QColor colorOf(const Results& results, const Series& series, const Theme& theme) {
    if (series.of == Series::Of::Rest) return restColor(theme);
    if (series.of != Series::Of::Entry) return colorOfPart(results, series.index, theme);
    return colorOf(results.question.design, results.rules->groups[series.index].name, theme);
}

std::vector<QColor> colorsOf(const Results& results, std::span<const Series> all, const Theme& theme) {
    std::vector<QColor> colors;
    for (const Series& series : all) colors.push_back(colorOf(results, series, theme));
    return toldApart(std::move(colors), theme);
}

QColor colorOfPart(const Results& results, int part, const Theme& theme) {
    return colorOf(results.question.design, results.rules->parts[part], theme);
}

} // namespace buffsmith
