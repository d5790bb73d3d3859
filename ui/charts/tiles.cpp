#include "ui/charts/tiles.h"

#include "engine/common/paper.h"
#include "engine/study/headlines.h"
#include "ui/charts/captions.h"

namespace buffsmith {
namespace {

QString headlineTitle(const Results& results, const Headline& headline) {
    const RuleSet& rules = *results.rules;
    const Metric& metric = headline.metric;
    switch (metric.measure) {
    case Measure::Taken: return headline.isPerSecond ? ChartText::tr("Taken per second") : measureLabel(rules, metric);
    case Measure::Ttk: return metricLabel(rules, metric);
    case Measure::Deaths: return ChartText::tr("Deaths of %1").arg(subjectLabel(rules, metric.subject));
    case Measure::Step:
        return (headline.summary.mean < 0 ? ChartText::tr("Lost to %1") : ChartText::tr("Added by %1"))
            .arg(partLabel(rules, metric.part));
    default: return measureLabel(rules, metric);
    }
}

QString headlineDetail(const Results& results, const Headline& headline) {
    const Summary& summary = headline.summary;
    const Measure measure = headline.metric.measure;
    const std::uint64_t fights = results.batch().fights();
    QStringList parts;
    if (headline.share) {
        parts << (measure == Measure::Ttk      ? ChartText::tr("%1 killed")
                  : measure == Measure::Deaths ? ChartText::tr("%1 die")
                  : measure == Measure::Leaks  ? ChartText::tr("%1 get through")
                                               : ChartText::tr("%1 of raw damage"))
                     .arg(percentText(*headline.share));
        // Of deaths and leaks, the line below says it.
        if (measure == Measure::Ttk && headline.shareBefore &&
            std::abs(*headline.share - *headline.shareBefore) >= 0.01)
            parts << ChartText::tr("was %1").arg(percentText(*headline.shareBefore, 2));
    } else if (measure == Measure::Uptime) {
        parts << ChartText::tr("on %1").arg(subjectLabel(*results.rules, headline.metric.subject));
    } else if (summary.percentiles && summary.n == fights) {
        parts << (summary.sd > 0 ? percentilesText(measure, *summary.percentiles) : ChartText::tr("in every fight"));
    }
    // For one victim, the share killed has said it already.
    const double withValue = static_cast<double>(summary.n) / static_cast<double>(fights);
    if (summary.n < fights && !paper::equal(headline.share.value_or(-1), withValue))
        parts << ChartText::tr("in %1 of fights").arg(percentText(withValue));
    return parts.join(" · ");
}

QString shiftText(const Headline& headline) {
    if (!headline.shift) return {};
    const auto [before, delta, ci95] = *headline.shift;
    if (paper::equal(before + delta, before)) return ChartText::tr("same as baseline");
    if (std::abs(delta) <= ci95) return ChartText::tr("within noise of baseline");
    // A loss is shown by its size, which grows as the step falls.
    const bool isLoss = headline.metric.measure == Measure::Step && headline.summary.mean < 0;
    const QString size =
        before == 0 ? metricText(headline.metric.measure, std::abs(delta)) : percentText(std::abs(delta / before), 2);
    return ChartText::tr("%1 %2 on baseline").arg((delta > 0) != isLoss ? "▲" : "▼", size);
}

} // namespace

std::vector<Tile> tilesOf(const Results& results) {
    std::vector<Tile> tiles;
    for (const Headline& headline : headlinesOf(*results.survey, results.baseline.get())) {
        const Summary& summary = headline.summary;
        const Measure measure = headline.metric.measure;
        const bool isStep = measure == Measure::Step;
        QString figure = metricText(measure, isStep ? std::abs(summary.mean) : summary.mean);
        if (isStep) figure = (headline.isPerSecond ? ChartText::tr("%1/s") : ChartText::tr("%1/fight")).arg(figure);
        const bool varies = !paper::equal(summary.mean + summary.ci95, summary.mean);
        tiles.push_back({headlineTitle(results, headline), summary.n == 0 ? "–" : figure,
                         varies ? "± " + metricText(measure, summary.ci95, 2) : "", headlineDetail(results, headline),
                         shiftText(headline)});
    }
    return tiles;
}

} // namespace buffsmith
