#include "ui/charts/spread_chart.h"

#include "engine/study/timeline_curves.h"
#include "ui/charts/canvas.h"
#include "ui/charts/captions.h"
#include "ui/charts/palette.h"
#include "ui/charts/series_look.h"

namespace buffsmith {
namespace {

std::vector<double> inPercent(std::vector<double> shares) {
    for (double& share : shares) share *= 100;
    return shares;
}

/// With the finest steps that the timeline has.
Curves killCurves(const Results& results) {
    return {results.survey->timeline, {}, std::numeric_limits<double>::min()};
}

} // namespace

SpreadChart::SpreadChart(const Results& results, Spread spread)
    : Chart(ChartText::tr("Spread of %1").arg(metricLabel(*results.rules, spread.metric)),
            footerOf(results, fightsText(spread.fights))),
      m_results(results), m_spread(std::move(spread)), m_deaths(results.survey->timeline.deaths()) {}

void SpreadChart::draw(Canvas& canvas) const {
    const Summary& summary = m_spread.summary;
    if (summary.n == 0) {
        canvas.addNotice(ChartText::tr("It has no value in any fight."));
    } else if (m_spread.shares.size() == 1 && summary.n == m_spread.fights) {
        canvas.addNotice(
            ChartText::tr("It is %1 in every fight.").arg(metricText(m_spread.metric.measure, summary.mean)));
    } else {
        drawHistogram(canvas);
    }
    if (!m_deaths.empty() && m_results.survey->timeline.duration() > 0) drawKills(canvas);
}

QString SpreadChart::binText(std::size_t bin) const {
    const double from = m_spread.start + static_cast<double>(bin) * m_spread.binWidth;
    return ChartText::tr("%1 to %2: %3 of fights")
        .arg(metricText(m_spread.metric.measure, from), metricText(m_spread.metric.measure, from + m_spread.binWidth),
             percentText(m_spread.shares[bin]));
}

void SpreadChart::drawHistogram(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    const Summary& summary = m_spread.summary;
    const Measure measure = m_spread.metric.measure;
    const Percentiles& at = *summary.percentiles;
    const QColor color =
        m_spread.metric.part == none ? seriesColor(0, theme) : colorOfPart(m_results, m_spread.metric.part, theme);
    QString mean =
        ChartText::tr("mean %1 ± %2").arg(metricText(measure, summary.mean), metricText(measure, summary.ci95, 2));
    if (summary.n < m_spread.fights)
        mean += " · " + ChartText::tr("in %1 of fights")
                            .arg(percentText(static_cast<double>(summary.n) / static_cast<double>(m_spread.fights)));
    canvas.addLegend({{mean, color},
                      {ChartText::tr("median %1").arg(metricText(measure, at.p50)), theme.text, Qt::SolidLine},
                      {percentilesText(measure, at), theme.text, Qt::DashLine}});

    QCPAxisRect* panel = canvas.addPanel({measureLabel(*m_results.rules, m_spread.metric), axisSuffix(measure)},
                                         {ChartText::tr("fights"), "%"}, {110, m_deaths.empty() ? 400 : 280});
    QCPAxis* axis = panel->axis(QCPAxis::atBottom);
    const double start = onAxis(measure, m_spread.start);
    const double width = onAxis(measure, m_spread.binWidth);
    const auto count = static_cast<double>(m_spread.shares.size());
    auto* bars = new QCPBars(axis, panel->axis(QCPAxis::atLeft));
    for (std::size_t bin = 0; bin < m_spread.shares.size(); ++bin)
        bars->addData(start + (static_cast<double>(bin) + 0.5) * width, 100 * m_spread.shares[bin]);
    bars->setWidth(0.9 * width);
    bars->setPen(Qt::NoPen);
    bars->setBrush(color);
    const double air = std::max(0.5, (6 - count) / 2) * width;
    axis->setRange(start - air, start + count * width + air);
    Canvas::fitValues(panel, true);
    for (const auto& [value, style] : {std::pair(at.p5, Qt::DashLine), {at.p50, Qt::SolidLine}, {at.p95, Qt::DashLine}})
        canvas.addRule(panel, onAxis(measure, value), Canvas::linePen(theme.text, style));
    canvas.addTip([this, panel, axis, start, width, count](QPoint point) {
        const double bin = (axis->pixelToCoord(point.x()) - start) / width;
        return panel->rect().contains(point) && bin >= 0 && bin < count ? binText(static_cast<std::size_t>(bin)) : "";
    });
}

void SpreadChart::drawKills(Canvas& canvas) const {
    const Theme& theme = canvas.theme();
    const Curves curves = killCurves(m_results);
    const std::span<const Series> shown = std::span(m_deaths).first(std::min(m_deaths.size(), mostSeries));
    std::vector<LegendItem> items;
    const std::vector<QColor> colors = colorsOf(m_results, shown, theme);
    for (const Series& deaths : shown)
        items.push_back({seriesLabel(*m_results.rules, deaths) + " " + percentText(deaths.total), colors[items.size()],
                         Qt::SolidLine});
    canvas.addText(shown.size() < m_deaths.size()
                       ? ChartText::tr("Chance to kill by time, for the first %1 of %2 entries")
                             .arg(shown.size())
                             .arg(m_deaths.size())
                       : ChartText::tr("Chance to kill by time"),
                   theme.text, Canvas::textFont(QFont::DemiBold));
    canvas.addLegend(items);
    QCPAxisRect* panel = canvas.addPanel({{}, secondsSuffix()}, {ChartText::tr("killed"), "%"}, {90, 220});
    std::vector<std::vector<double>> chances;
    for (std::size_t at = 0; at < shown.size(); ++at) {
        chances.push_back(curves.cumulative(shown[at]));
        canvas.addLine(panel, curves.times(), inPercent(chances.back()), QPen(items[at].color, 2));
    }
    panel->axis(QCPAxis::atBottom)->setRange(0, curves.times().back() * 1.02);
    panel->axis(QCPAxis::atLeft)->setRange(-2, 103);
    canvas.addTip([this, panel, shown, chances, times = curves.times()](QPoint point) {
        if (!panel->rect().contains(point)) return QString();
        const double time = panel->axis(QCPAxis::atBottom)->pixelToCoord(point.x());
        const auto step = std::ranges::lower_bound(times.begin(), times.end() - 1, time) - times.begin();
        QStringList lines{secondsText(times[step])};
        for (std::size_t at = 0; at < shown.size(); ++at)
            lines << seriesLabel(*m_results.rules, shown[at]) + ": " + percentText(chances[at][step]);
        return lines.join('\n');
    });
}

std::vector<Value::List> SpreadChart::table() const {
    std::vector<Value::List> rows{
        cellsOf({ChartText::tr("series"), ChartText::tr("from"), ChartText::tr("to"), ChartText::tr("share")})};
    const Value name = cellOf(metricLabel(*m_results.rules, m_spread.metric));
    for (std::size_t bin = 0; bin < m_spread.shares.size(); ++bin) {
        const double from = m_spread.start + static_cast<double>(bin) * m_spread.binWidth;
        rows.push_back({name, from, from + m_spread.binWidth, m_spread.shares[bin]});
    }
    const Curves curves = killCurves(m_results);
    for (const Series& deaths : m_deaths) {
        const Value label = cellOf(ChartText::tr("Chance to kill %1").arg(seriesLabel(*m_results.rules, deaths)));
        const std::vector<double> chances = curves.cumulative(deaths);
        for (std::size_t step = 1; step < chances.size(); ++step)
            if (chances[step] != chances[step - 1]) rows.push_back({label, 0, curves.times()[step], chances[step]});
    }
    return rows;
}

} // namespace buffsmith
