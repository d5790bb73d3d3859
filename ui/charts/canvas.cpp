#include "ui/charts/canvas.h"

#include "ui/charts/captions.h"

namespace buffsmith {
namespace {

constexpr int canvasMargin = 14;
constexpr int lineHeight = 20;

class PaintedElement final : public QCPLayoutElement {
public:
    PaintedElement(QCustomPlot* plot, Canvas::Painter painter) : QCPLayoutElement(plot), m_painter(std::move(painter)) {
        setAutoMargins(QCP::msNone);
    }

private:
    void draw(QCPPainter* painter) override {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(Canvas::textFont());
        m_painter(*painter, rect());
    }

    Canvas::Painter m_painter;
};

class PaintedOverlay final : public QCPLayerable {
public:
    PaintedOverlay(QCustomPlot* plot, std::function<void(QPainter&)> painter)
        : QCPLayerable(plot, "legend"), m_painter(std::move(painter)) {}

private:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
        painter->setRenderHint(QPainter::Antialiasing);
    }

    void draw(QCPPainter* painter) override {
        painter->setFont(Canvas::textFont());
        m_painter(*painter);
    }

    std::function<void(QPainter&)> m_painter;
};

/// Round steps, as many as have room for their labels.
class RoomyTicker final : public QCPAxisTicker {
public:
    RoomyTicker(const QCPAxis* axis, QString suffix) : m_axis(axis), m_suffix(std::move(suffix)) {}

private:
    double getTickStep(const QCPRange& range) override {
        const bool isLevel = m_axis->orientation() == Qt::Horizontal;
        // An upright axis is asked before the layout has given it a length.
        const int length = isLevel ? m_axis->parentPlot()->viewport().width() - 100 : m_uprightLength;
        const QFontMetrics metrics(m_axis->tickLabelFont());
        const double decade = std::pow(10, std::floor(std::log10(range.size() / 40)));
        for (double power = decade;; power *= 10) {
            for (const double step : {power, 2 * power, 5 * power}) {
                const double farthest = std::max(std::abs(range.lower), std::abs(range.upper));
                const QString longest = labelAt(-(std::floor(farthest / step / 2) * 2 + 1) * step);
                const int room =
                    isLevel ? std::max(70, metrics.horizontalAdvance(longest) + 24) : std::clamp(length / 3, 15, 26);
                if (step / range.size() * length >= room || step > range.size()) return step;
            }
        }
    }

    QString getTickLabel(double tick, const QLocale&, QChar, int) override { return labelAt(tick); }
    QString labelAt(double tick) const { return numberText(tick, 10) + m_suffix; }

    const QCPAxis* m_axis;
    QString m_suffix;
    int m_uprightLength = 0;

    friend class RoomyPanel;
};

/// The layout settles the labels' room before the panel's height is known, so the ticks are chosen again after it.
class RoomyPanel final : public QCPAxisRect {
public:
    explicit RoomyPanel(QCustomPlot* plot) : QCPAxisRect(plot) {}

    void update(UpdatePhase phase) override {
        auto* ticker = dynamic_cast<RoomyTicker*>(axis(QCPAxis::atLeft)->ticker().data());
        if (ticker) ticker->m_uprightLength = phase == upLayout ? height() : parentPlot()->viewport().height();
        QCPAxisRect::update(phase);
        if (phase == upLayout) QCPAxisRect::update(upPreparation);
    }
};

void styleAxis(QCPAxis* axis, const AxisText& text, const Theme& theme) {
    axis->setTicker(QSharedPointer<RoomyTicker>::create(axis, text.suffix));
    axis->setNumberFormat("g");
    axis->setLabel(text.label);
    axis->setLabelFont(Canvas::textFont());
    axis->setTickLabelFont(Canvas::textFont());
    axis->setLabelColor(theme.faintText);
    axis->setTickLabelColor(theme.faintText);
    axis->setBasePen(Qt::NoPen);
    axis->setTickPen(Qt::NoPen);
    axis->setSubTicks(false);
    axis->setTickLabelPadding(6);
    QColor grid = theme.line;
    grid.setAlphaF(0.6F);
    axis->grid()->setVisible(axis->orientation() == Qt::Vertical);
    axis->grid()->setPen(QPen(grid, 1));
    axis->grid()->setZeroLinePen(QPen(theme.line, 1));
}

QStringList wrappedLines(const QString& text, const QFont& font, int width) {
    const QString flat = text.simplified();
    QTextLayout layout(flat, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    constexpr int mostLines = 4;
    QStringList lines;
    for (QTextLine line; lines.size() < mostLines && (line = layout.createLine()).isValid();) {
        line.setLineWidth(width - 4);
        lines << flat.mid(line.textStart(), lines.size() + 1 < mostLines ? line.textLength() : -1);
    }
    layout.endLayout();
    return lines;
}

} // namespace

Canvas::Canvas(QWidget* parent) : QCustomPlot(parent), m_margins(new QCPMarginGroup(this)) {
    plotLayout()->clear();
    plotLayout()->setRowSpacing(0);
    plotLayout()->setAutoMargins(QCP::msNone);
    setAutoAddPlottableToLegend(false);
    // The axes are made anew for each drawing, so their cache of labels would never be read.
    setPlottingHint(QCP::phCacheLabels, false);
}

QFont Canvas::textFont(QFont::Weight weight, int pixels) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Text must be as wide in a scaled or vector export as it was measured.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

int Canvas::innerWidth() const {
    return std::max(1, viewport().width() - 2 * canvasMargin);
}

void Canvas::compose(const Chart* chart, const Theme& theme, Framing framing) {
    m_overlays.clear();
    m_tips.clear();

    clearPlottables();
    plotLayout()->clear();
    const int edge = framing == Framing::Titled ? canvasMargin : 4;
    plotLayout()->setMargins({canvasMargin, edge, canvasMargin, edge});
    m_height = {2 * edge, 2 * edge};
    m_theme = &theme;
    m_framing = framing;
    setBackground(theme.card);
    if (!chart) return;
    if (framing == Framing::Titled) addText(chart->title(), theme.text, textFont(QFont::DemiBold, 17));
    chart->draw(*this);
    const auto spare = new PaintedElement(this, [](QPainter&, const QRect&) {});
    addRow(spare, {});
    plotLayout()->setRowStretchFactor(plotLayout()->rowCount() - 1, 1e-3);
    if (framing == Framing::Titled) addText(chart->footer(), theme.faintText, textFont(QFont::Normal, 11));
}

void Canvas::addRow(QCPLayoutElement* element, Height height) {
    const int row = plotLayout()->rowCount();
    plotLayout()->addElement(row, 0, element);
    plotLayout()->setRowStretchFactor(row, std::max(1, height.liked));
    element->setSizeConstraintRect(QCPLayoutElement::scrOuterRect);
    element->setMinimumSize(1, height.least);
    m_height = {m_height.least + height.least, m_height.liked + height.liked};
}

QCPLayoutElement* Canvas::addPainted(Height height, Painter painter) {
    auto* element = new PaintedElement(this, std::move(painter));
    addRow(element, height);
    element->setMaximumSize(QWIDGETSIZE_MAX, height.liked);
    return element;
}

void Canvas::addOverlay(std::function<void(QPainter&)> painter) {
    m_overlays.push_back(std::make_unique<PaintedOverlay>(this, std::move(painter)));
}

void Canvas::addText(const QString& text, const QColor& color, const QFont& font) {
    const QStringList lines = wrappedLines(text, font, innerWidth());
    const int pitch = font.pixelSize() * 3 / 2;
    const int height = static_cast<int>(lines.size()) * pitch + 6;
    addPainted({height, height}, [=](QPainter& painter, const QRect& rect) {
        painter.setFont(font);
        for (int line = 0; line < lines.size(); ++line)
            drawLabel(painter, QRect(rect.left(), rect.top() + 3 + line * pitch, rect.width(), pitch), lines[line],
                      color);
    });
}

void Canvas::addNotice(const QString& text) {
    addPainted({2 * lineHeight, 8 * lineHeight}, [this, text](QPainter& painter, const QRect& rect) {
        painter.setPen(theme().faintText);
        painter.drawText(rect, Qt::AlignCenter | Qt::TextWordWrap, text);
    });
}

void Canvas::addLegend(const std::vector<LegendItem>& items) {
    constexpr int markRoom = 17;
    const QFontMetrics metrics(textFont());
    std::vector<QRect> places;
    QPoint next;
    for (const LegendItem& item : items) {
        const int width = std::min({metrics.horizontalAdvance(item.label) + markRoom + 2, 260, innerWidth()});
        if (next.x() + width > innerWidth()) next = {0, next.y() + lineHeight};
        places.emplace_back(next, QSize(width, lineHeight));
        next.rx() += width + 14;
    }
    const int height = next.y() + lineHeight + 2;
    addPainted({height, height}, [this, items, places](QPainter& painter, const QRect& rect) {
        for (std::size_t at = 0; at < items.size(); ++at) {
            const QRectF place = places[at].translated(rect.topLeft());
            const QPointF mark(place.left(), place.center().y());
            painter.setBrush(items[at].color);
            painter.setPen(linePen(items[at].color, items[at].line));
            items[at].line == Qt::NoPen ? painter.drawRoundedRect(QRectF(mark + QPoint(1, -5), QSize(10, 10)), 2, 2)
                                        : painter.drawLine(mark, mark + QPoint(13, 0));
            drawLabel(painter, place.adjusted(markRoom, 0, 0, 0), items[at].label, theme().text);
        }
    });
}

QCPAxisRect* Canvas::addPanel(const AxisText& x, const AxisText& y, Height height) {
    auto* panel = new RoomyPanel(this);
    addRow(panel, height);
    if (height.least == height.liked) panel->setMaximumSize(QWIDGETSIZE_MAX, height.liked);
    panel->setMinimumMargins({0, 9, 22, 0});
    panel->setMarginGroup(QCP::msLeft | QCP::msRight, m_margins);
    styleAxis(panel->axis(QCPAxis::atBottom), x, theme());
    styleAxis(panel->axis(QCPAxis::atLeft), y, theme());
    for (QCPAxis* axis : panel->axes()) {
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
    }
    return panel;
}

QCPGraph* Canvas::addLine(QCPAxisRect* panel, const std::vector<double>& xs, const std::vector<double>& ys,
                          const QPen& pen) {
    QCPGraph* graph = addGraph(panel->axis(QCPAxis::atBottom), panel->axis(QCPAxis::atLeft));
    graph->setData(QVector<double>(xs.begin(), xs.end()), QVector<double>(ys.begin(), ys.end()), true);
    graph->setPen(pen);
    return graph;
}

void Canvas::addBand(QCPAxisRect* panel, const std::vector<double>& xs, const std::vector<double>& lows,
                     const std::vector<double>& highs, const QColor& color) {
    QCPGraph* low = addLine(panel, xs, lows, Qt::NoPen);
    QCPGraph* high = addLine(panel, xs, highs, Qt::NoPen);
    high->setBrush(color);
    high->setChannelFillGraph(low);
}

void Canvas::addRule(const QCPAxisRect* panel, double at, const QPen& pen) {
    addOverlay([=](QPainter& painter) {
        const double x = panel->axis(QCPAxis::atBottom)->coordToPixel(at);
        painter.setPen(pen);
        painter.drawLine(QLineF(x, panel->top(), x, panel->bottom()));
    });
}

void Canvas::fitValues(QCPAxisRect* panel, bool withZero) {
    std::optional<QCPRange> all;
    if (withZero) all = QCPRange(0, 0);
    for (const QCPAbstractPlottable* plottable : panel->plottables()) {
        bool isFound = false;
        const QCPRange range = plottable->getValueRange(isFound);
        if (isFound) all = all ? all->expanded(range) : range;
    }
    const QCPRange range = all.value_or(QCPRange(0, 0));
    const bool isFlat = range.size() <= 1e-9 * std::abs(range.upper);
    const double air = !isFlat ? range.size() / 25 : range.upper == 0 ? 1 : std::abs(range.upper) / 10;
    panel->axis(QCPAxis::atLeft)->setRange(range.lower == 0 ? 0 : range.lower - air, range.upper + air);
}

QString Canvas::tipAt(QPoint point) const {
    for (const auto& tip : m_tips)
        if (QString text = tip(point); !text.isEmpty()) return text;
    return {};
}

QCPAxis* Canvas::firstAxis() const {
    const QList<QCPAxisRect*> panels = axisRects();
    return panels.isEmpty() ? nullptr : panels.front()->axis(QCPAxis::atBottom);
}

} // namespace buffsmith
