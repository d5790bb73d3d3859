#pragma once

#include "ui/charts/canvas.h"
#include "ui/charts/timeline_chart.h"

namespace buffsmith {

/// Panels under one another on the same time axis, which is labelled under the last.
class TimeStrips {
public:
    /// What is given here must outlive the drawing.
    TimeStrips(Canvas& canvas, const Results& results, TimeSpan span)
        : m_canvas(canvas), m_results(results), m_span(span) {}

    QCPAxisRect* addPanel(const AxisText& y, Height height);
    void addTrack(const Track& track);
    /// As many effects as there is room for; before them the fights still running, if that ever falls.
    /// An effect that is among `partColors` has that colour.
    void addLanes(const std::vector<Level>& running, const std::map<int, QColor>& partColors);
    void addCursor(double time);

private:
    Canvas& m_canvas;
    const Results& m_results;
    TimeSpan m_span;
    std::vector<QCPAxisRect*> m_panels;
};

QCPGraph* addLevels(Canvas& canvas, QCPAxisRect* panel, const std::vector<Level>& levels, const QPen& pen);

} // namespace buffsmith
