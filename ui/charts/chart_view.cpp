#include "ui/charts/chart_view.h"

#include "ui/charts/canvas.h"
#include "ui/theme/style.h"

namespace buffsmith {

ChartView::ChartView(QWidget* parent) : QScrollArea(parent), m_canvas(new Canvas) {
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::StrongFocus);
    m_canvas->setFocusProxy(this);
    m_canvas->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setWidget(m_canvas);
    m_redraw.setSingleShot(true);
    connect(&m_redraw, &QTimer::timeout, this, &ChartView::redraw);
}

void ChartView::setChart(SharedChart chart) {
    const bool couldExport = canExport();
    m_chart = std::move(chart);
    setAccessibleName(m_chart ? m_chart->title() : QString());
    if (!m_redraw.isActive()) m_redraw.start(0);
    if (couldExport != canExport()) emit exportabilityChanged();
}

Canvas& ChartView::canvas() {
    if (m_redraw.isActive()) redraw();
    return *m_canvas;
}

void ChartView::setStale(bool isStale) {
    if (std::exchange(m_isStale, isStale) == isStale) return;
    m_redraw.start(0);
    emit exportabilityChanged();
}

void ChartView::redraw() {
    m_redraw.stop();
    // The chart fits itself to what can be seen; the canvas grows past that only if it must.
    m_canvas->setViewport({0, 0, m_canvas->width(), std::max(1, viewport()->height())});
    m_canvas->compose(m_chart.get(), Theme::current(), Canvas::Framing::Bare);
    m_drawnChart = m_chart;
    m_canvas->setMinimumHeight(m_canvas->wantedHeight().least);
    m_canvas->setViewport(m_canvas->rect());
    if (m_isStale)
        m_canvas->addOverlay([this](QPainter& painter) {
            QColor veil = m_canvas->theme().card;
            veil.setAlphaF(0.65F);
            painter.fillRect(m_canvas->rect(), veil);
        });
    m_canvas->replot(QCustomPlot::rpQueuedRefresh);
}

bool ChartView::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_canvas) return QScrollArea::eventFilter(watched, event);
    if (m_isNavigable && navigate(*event)) return true;
    switch (event->type()) {
    case QEvent::Resize:
        // The plot would draw its old layout at once.
        m_redraw.start(0);
        QScrollArea::eventFilter(watched, event);
        return true;
    case QEvent::MouseMove: {
        const auto& move = static_cast<const QMouseEvent&>(*event);
        QToolTip::showText(move.globalPosition().toPoint(), plainToolTip(m_canvas->tipAt(move.pos())), m_canvas);
        return true;
    }
    case QEvent::Wheel:
        // The plot would keep it from the scroll bar.
        event->ignore();
        return true;
    default: return QScrollArea::eventFilter(watched, event);
    }
}

bool ChartView::navigate(const QEvent& event) {
    if (!event.isSinglePointEvent()) return false;
    const QCPAxis* axis = m_canvas->firstAxis();
    if (!axis) return false;
    const auto& input = static_cast<const QSinglePointEvent&>(event);
    const double x = input.position().x();
    if (event.type() == QEvent::Wheel) {
        constexpr double notch = 120;
        const QPoint turn = static_cast<const QWheelEvent&>(event).angleDelta();
        const bool isShifted = input.modifiers().testFlag(Qt::ShiftModifier);
        if (isShifted || std::abs(turn.x()) > std::abs(turn.y())) {
            emit panned(-(turn.x() + turn.y()) / notch * axis->range().size() / 10);
        } else {
            emit zoomed(axis->pixelToCoord(x), std::pow(0.8, turn.y() / notch));
        }
        return true;
    }
    if (event.type() == QEvent::MouseButtonDblClick) {
        emit zoomed(0, 0);
        return true;
    }
    const bool pans = input.buttons().testFlag(Qt::MiddleButton) ||
                      (input.buttons().testFlag(Qt::LeftButton) && input.modifiers().testFlag(Qt::ShiftModifier));
    const std::optional<double> lastX = std::exchange(m_panX, pans ? std::optional(x) : std::nullopt);
    if (pans && lastX) emit panned(axis->pixelToCoord(*lastX) - axis->pixelToCoord(x));
    if (!pans && input.buttons().testFlag(Qt::LeftButton))
        emit pointed(std::clamp(axis->pixelToCoord(x), axis->range().lower, axis->range().upper));
    return pans || input.buttons().testFlag(Qt::LeftButton);
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const QCPAxis* axis = m_isNavigable ? m_canvas->firstAxis() : nullptr;
    if (!axis) return QScrollArea::keyPressEvent(event);
    const int direction = event->key() == Qt::Key_Left ? -1 : 1;
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (event->modifiers().testFlag(Qt::ShiftModifier)) return emit panned(direction * axis->range().size() / 10);
        return emit stepped(direction);
    case Qt::Key_Plus:
    case Qt::Key_Equal: return emit zoomed(axis->range().center(), 0.5);
    case Qt::Key_Minus: return emit zoomed(axis->range().center(), 2);
    case Qt::Key_0: return emit zoomed(0, 0);
    default: QScrollArea::keyPressEvent(event);
    }
}

void ChartView::resizeEvent(QResizeEvent* event) {
    m_redraw.start(0);
    QScrollArea::resizeEvent(event);
}

void ChartView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) m_redraw.start(0);
    QScrollArea::changeEvent(event);
}

} // namespace buffsmith
