#include "ui/studies/dial_curve.h"

#include "ui/charts/palette.h"
#include "ui/studies/study_text.h"

namespace buffsmith {

DialCurve::DialCurve(const RuleSet& rules, const MetricName& metric, const Dial& dial, std::uint64_t fights)
    : m_measure(metric.measure), m_metricTitle(metricTitle(rules, metric)),
      m_dialTitle(fieldTitle(rules.design.value(), dial.path)), m_dial(dial),
      m_present(presentValueOf(rules.design.value(), dial)), m_fights(fights) {}

QCPAxisRect* DialCurve::draw(Canvas& canvas, const std::vector<LegendItem>& moreLegend,
                             const std::vector<Reading>& readings, std::vector<Reading> corners) const {
    constexpr std::size_t mostDots = 60;
    const Theme& theme = canvas.theme();
    const QColor color = seriesColor(0, theme);
    QColor tint = color;
    tint.setAlphaF(0.22F);
    const auto [least, most] = std::minmax(m_dial.from, m_dial.to);
    const bool showsPresent = m_present >= least && m_present <= most;

    std::vector<LegendItem> legend{{m_metricTitle, color, Qt::SolidLine}};
    if (m_fights > 1) legend.push_back({StudyText::tr("95% interval"), tint});
    if (showsPresent)
        legend.push_back({StudyText::tr("now: %1").arg(numberText(*m_present, 6)), theme.faintText, Qt::DotLine});
    legend.insert(legend.end(), moreLegend.begin(), moreLegend.end());
    canvas.addLegend(legend);

    QCPAxisRect* panel = canvas.addPanel({m_dialTitle}, {{}, axisSuffix(m_measure)});
    QCPAxis* axis = panel->axis(QCPAxis::atBottom);
    corners.insert(corners.end(), readings.begin(), readings.end());
    const Columns columns = columnsOf(std::move(corners));
    canvas.addBand(panel, columns.values, columns.lows, columns.highs, tint);
    canvas.addLine(panel, columns.values, columns.means, QPen(color, 2));
    if (readings.size() <= mostDots) addDots(canvas, panel, readings, color, 5);
    const double air = least < most ? (most - least) / 80 : 1;
    axis->setRange(least - air, most + air);
    Canvas::fitValues(panel, false);
    if (showsPresent) canvas.addRule(panel, *m_present, Canvas::linePen(theme.faintText, Qt::DotLine));
    canvas.addTip([this, panel, axis, readings](QPoint point) {
        const auto distance = [&](const Reading& each) { return std::abs(each.value - axis->pixelToCoord(point.x())); };
        return panel->rect().contains(point) ? tipOf(std::ranges::min(readings, {}, distance)) : QString();
    });
    return panel;
}

void DialCurve::addDots(Canvas& canvas, QCPAxisRect* panel, std::vector<Reading> readings, const QColor& color,
                        double size) const {
    const Columns columns = columnsOf(std::move(readings));
    canvas.addLine(panel, columns.values, columns.means, Qt::NoPen)
        ->setScatterStyle({QCPScatterStyle::ssDisc, color, size});
}

DialCurve::Columns DialCurve::columnsOf(std::vector<Reading> readings) const {
    std::ranges::stable_sort(readings, {}, &Reading::value);
    Columns columns;
    for (const auto& [value, summary] : readings) {
        const double mean = meanOf(summary).value_or(qQNaN());
        columns.values.push_back(value);
        columns.means.push_back(onAxis(m_measure, mean));
        columns.lows.push_back(onAxis(m_measure, mean - summary.ci95));
        columns.highs.push_back(onAxis(m_measure, mean + summary.ci95));
    }
    return columns;
}

QString DialCurve::tipOf(const Reading& reading) const {
    return QString("%1 = %2\n%3 %4")
        .arg(m_dialTitle, numberText(reading.value, 7), estimateText(m_measure, reading.summary),
             translated(shareOfFights(reading.summary, m_fights)))
        .trimmed();
}

} // namespace buffsmith
