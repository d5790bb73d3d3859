#pragma once

#include "ui/charts/chart.h"

#include <QScrollArea>
#include <QTimer>
#include <optional>

namespace buffsmith {

/// Shows a chart in the window's theme, with its tool tips, and scrolls if the chart needs more height.
class ChartView : public QScrollArea {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    const SharedChart& chart() const { return m_chart; }
    /// Null for none. It is drawn once the event loop is reached, however often it was set.
    void setChart(SharedChart chart);
    /// As it is drawn now.
    Canvas& canvas();

    /// A stale chart is dimmed, and cannot be exported.
    void setStale(bool isStale);
    bool canExport() const { return m_chart && !m_isStale; }
    /// The mouse and the keys then zoom, pan and point along the first panel's bottom axis.
    void setNavigable(bool isNavigable) { m_isNavigable = isNavigable; }

signals:
    void exportabilityChanged();
    /// These give places on that axis. A factor under 1 shows less of it, and 0 asks for all of it.
    void zoomed(double around, double factor);
    void panned(double by);
    void pointed(double at);
    /// An arrow key: −1 or 1.
    void stepped(int direction);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void redraw();
    bool navigate(const QEvent& event);

    Canvas* m_canvas;
    SharedChart m_chart;
    SharedChart m_drawnChart;
    QTimer m_redraw;
    bool m_isStale = false;
    bool m_isNavigable = false;
    /// Where a drag that pans was last.
    std::optional<double> m_panX;
};

} // namespace buffsmith
