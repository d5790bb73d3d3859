#pragma once

#include "engine/study/solve.h"
#include "ui/charts/canvas.h"

namespace buffsmith {

/// A metric over one dial, with its 95% band.
class DialCurve {
public:
    DialCurve(const RuleSet& rules, const MetricName& metric, const Dial& dial, std::uint64_t fights);

    const QString& metric() const { return m_metricTitle; }
    const QString& dial() const { return m_dialTitle; }

    /// `moreLegend` follows its own. `corners` shape the line, but are no readings.
    QCPAxisRect* draw(Canvas& canvas, const std::vector<LegendItem>& moreLegend, const std::vector<Reading>& readings,
                      std::vector<Reading> corners = {}) const;
    void addDots(Canvas& canvas, QCPAxisRect* panel, std::vector<Reading> readings, const QColor& color,
                 double size) const;

private:
    /// As they are plotted, from left to right.
    struct Columns {
        std::vector<double> values;
        std::vector<double> means;
        std::vector<double> lows;
        std::vector<double> highs;
    };

    Columns columnsOf(std::vector<Reading> readings) const;
    QString tipOf(const Reading& reading) const;

    Measure m_measure;
    QString m_metricTitle;
    QString m_dialTitle;
    Dial m_dial;
    std::optional<double> m_present;
    std::uint64_t m_fights;
};

} // namespace buffsmith
