#pragma once

#include "engine/study/timeline_curves.h"
#include "ui/charts/chart.h"
#include "ui/document/results.h"
#include "ui/theme/theme.h"

class QCPAxisRect;
class QCPGraph;
class QPen;

namespace buffsmith {

struct TimeSpan {
    double from = 0;
    double to = 0;
};

struct TimelineOptions {
    enum class Shape : std::uint8_t { Rate, Cumulative, SingleHits };

    Shape shape = Shape::Rate;
    Grouping grouping = Grouping::Adjustment;
    /// Or else the mean of all. Single hits are always of one fight, and by origin.
    bool isOneFight = false;
    /// Of the smoothing, in seconds; 0 for automatic.
    double width = 0;
    /// Absent for all of the time.
    std::optional<TimeSpan> zoom;
    std::optional<double> cursor;
};

/// Damage over time as a stack, and under it the tracked stats and the effects of the chosen fight.
class TimelineChart final : public Chart {
public:
    struct Layer {
        Series series;
        /// At each of `times()`.
        std::vector<double> values;
    };

    TimelineChart(const Results& results, const TimelineOptions& options);

    void draw(Canvas& canvas) const override;
    std::vector<Value::List> table() const override;

    const std::vector<double>& times() const { return m_curves.times(); }
    const std::vector<Layer>& layers() const { return m_layers; }
    const std::vector<double>& net() const { return m_net; }

    /// Of all of it, and of what is shown.
    double length() const { return m_length; }
    TimeSpan span() const { return m_span; }

private:
    TimelineChart(const Results& results, const TimelineOptions& options, Curves curves);

    bool showsHits() const { return m_options.shape == TimelineOptions::Shape::SingleHits; }
    std::vector<std::vector<double>> valuesOf(const Curves& curves, std::span<const Series> layers) const;
    std::vector<QColor> layerColors(const Theme& theme) const;
    void drawLegend(Canvas& canvas, std::span<const QColor> colors, bool showsNet) const;
    QCPGraph* addCurve(Canvas& canvas, QCPAxisRect* panel, const std::vector<double>& times,
                       const std::vector<double>& values, const QPen& pen) const;
    void drawStack(Canvas& canvas, QCPAxisRect* panel, std::span<const QColor> colors, bool showsNet) const;
    void drawHits(Canvas& canvas, QCPAxisRect* panel, std::span<const QColor> colors) const;
    QString tipAt(double time) const;

    Results m_results;
    TimelineOptions m_options;
    Curves m_curves;
    std::vector<Layer> m_layers;
    std::vector<double> m_net;
    std::vector<double> m_baselineTimes;
    std::vector<double> m_baseline;
    /// Just one level if all fights are equally long.
    std::vector<Level> m_running{{0, 1}};
    double m_length = 0;
    TimeSpan m_span;
};

} // namespace buffsmith
