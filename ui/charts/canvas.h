#pragma once

#include "ui/charts/chart.h"
#include "ui/charts/draw_label.h"
#include "ui/theme/theme.h"

#include <qcustomplot.h>

namespace buffsmith {

struct LegendItem {
    QString label;
    QColor color;
    /// A swatch, or else a line of this style.
    Qt::PenStyle line = Qt::NoPen;
};

struct AxisText {
    QString label;
    /// After each number, such as " s" or "%".
    QString suffix;
};

/// Pixels: what a part of a chart needs, and what it would like.
struct Height {
    int least = 0;
    int liked = 0;
};

/// A plot in the application's look, to which a chart adds its parts from the top down. All text on it is plain.
/// This header is slow to compile, so only the sources that draw include it.
class Canvas : public QCustomPlot {
public:
    enum class Framing : std::uint8_t { Bare, Titled };
    using Painter = std::function<void(QPainter&, const QRect&)>;

    explicit Canvas(QWidget* parent = nullptr);

    /// Lays the chart out for the viewport's size, in place of the last one. The chart must outlive its drawing.
    void compose(const Chart* chart, const Theme& theme, Framing framing);

    const Theme& theme() const { return *m_theme; }
    Framing framing() const { return m_framing; }
    static QPen linePen(const QColor& color, Qt::PenStyle style = Qt::SolidLine) {
        return {color, 1.5, style, Qt::FlatCap};
    }
    static QFont textFont(QFont::Weight weight = QFont::Normal, int pixels = 12);
    /// Between the margins.
    int innerWidth() const;
    /// Of all that has been added.
    Height wantedHeight() const { return m_height; }

    void addLegend(const std::vector<LegendItem>& items);
    /// It wraps.
    void addText(const QString& text, const QColor& color, const QFont& font = textFont());
    /// In place of a chart that has nothing to show.
    void addNotice(const QString& text);
    /// With axes at the left and the bottom. Panels line up, and share the spare height as they would like to.
    QCPAxisRect* addPanel(const AxisText& x, const AxisText& y, Height height = {110, 400});
    /// It gets between the two heights.
    QCPLayoutElement* addPainted(Height height, Painter painter);
    /// Paints over all else, once everything has its place.
    void addOverlay(std::function<void(QPainter&)> painter);

    QCPGraph* addLine(QCPAxisRect* panel, const std::vector<double>& xs, const std::vector<double>& ys,
                      const QPen& pen);
    /// Filled between two curves.
    void addBand(QCPAxisRect* panel, const std::vector<double>& xs, const std::vector<double>& lows,
                 const std::vector<double>& highs, const QColor& color);
    /// An upright line across the panel, at a place on its bottom axis.
    void addRule(const QCPAxisRect* panel, double at, const QPen& pen);
    /// Fits the panel's left axis to what is on it, with some air.
    static void fitValues(QCPAxisRect* panel, bool withZero);

    /// Gives the plain text of the tool tip at a point, or nothing. The first that has any wins.
    void addTip(std::function<QString(QPoint)> tip) { m_tips.push_back(std::move(tip)); }
    QString tipAt(QPoint point) const;

    /// The bottom axis of the first panel; null if there is none.
    QCPAxis* firstAxis() const;

private:
    void addRow(QCPLayoutElement* element, Height height);

    const Theme* m_theme = &Theme::light();
    Framing m_framing = Framing::Bare;
    Height m_height;
    QCPMarginGroup* m_margins;
    std::vector<std::function<QString(QPoint)>> m_tips;
    std::vector<std::unique_ptr<QCPLayerable>> m_overlays;
};

} // namespace buffsmith
