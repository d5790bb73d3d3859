#include "ui/editors/curve_view.h"

#include "engine/common/text.h"
#include "ui/document/qt_text.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace buffsmith {
namespace {

constexpr std::size_t mostDots = 60;

QPointF pointOf(const Value& point) {
    // Past this, the distance between two points could overflow.
    constexpr double farthest = 1e307;
    return {std::clamp(point.at(0).number(), -farthest, farthest),
            std::clamp(point.at(1).number(), -farthest, farthest)};
}

} // namespace

CurveView::CurveView(Draft& draft, std::string tablePath) : Editor(draft, std::move(tablePath)) {
    setMinimumSize(120, 160);
    setMouseTracking(true);
}

void CurveView::sync() {
    if (m_table == value()) return;
    m_table = value();
    update();
    if (m_dragged) return;
    QPolygonF points;
    for (const Value& point : m_table["points"].items()) points.append(pointOf(point));
    m_range = points.boundingRect();
    if (m_range.width() == 0) m_range.adjust(-1, 0, 1, 0);
    if (m_range.height() == 0) m_range.adjust(0, -1, 0, 1);
}

QRectF CurveView::plotArea() const {
    const auto widthOf = [&](double number) {
        return fontMetrics().horizontalAdvance(toQt(readableNumber(number, 3)));
    };
    return QRectF(rect()).adjusted(std::max(widthOf(m_range.top()), widthOf(m_range.bottom())) + 10, 12, -10, -26);
}

QPointF CurveView::onScreen(const Value& point) const {
    const QRectF area = plotArea();
    const QPointF offset = pointOf(point) - m_range.topLeft();
    return {area.left() + offset.x() / m_range.width() * area.width(),
            area.bottom() - offset.y() / m_range.height() * area.height()};
}

void CurveView::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    const QRectF area = plotArea();
    const Value::List& points = m_table["points"].items();
    QPainter painter(this);
    const auto write = [&](double number, const QRectF& box, Qt::Alignment alignment) {
        painter.setPen(theme.faintText);
        painter.drawText(box, static_cast<int>(alignment), toQt(readableNumber(number, 3)));
    };
    for (const auto& [number, y] : {std::pair(m_range.top(), area.bottom()), {m_range.bottom(), area.top()}}) {
        write(number, {0, y - 10, area.left() - 8, 20}, Qt::AlignRight | Qt::AlignVCenter);
        painter.setPen(theme.line);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
    }
    const QRectF under(area.left() - 4, area.bottom() + 6, area.width() + 8, 20);
    write(m_range.left(), under, Qt::AlignLeft);
    write(m_range.right(), under, Qt::AlignRight);

    QPolygonF line;
    for (const Value& point : points) {
        const QPointF place = onScreen(point);
        if (!line.empty() && m_table["between"].text() == "step") line.append({place.x(), line.back().y()});
        line.append(place);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.accent, points.size() > mostDots ? 1 : 2));
    painter.drawPolyline(line);
    if (points.size() > mostDots) return;
    painter.setBrush(theme.card);
    for (const Value& point : points) painter.drawEllipse(onScreen(point), 3.5, 3.5);
}

std::optional<std::size_t> CurveView::pointNear(QPointF place) const {
    const Value::List& points = m_table["points"].items();
    for (std::size_t index = 0; points.size() <= mostDots && index < points.size(); ++index)
        if ((onScreen(points[index]) - place).manhattanLength() < 10) return index;
    return std::nullopt;
}

void CurveView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) m_dragged = pointNear(event->position());
}

void CurveView::mouseMoveEvent(QMouseEvent* event) {
    setCursor(m_dragged || pointNear(event->position()) ? Qt::SizeVerCursor : Qt::ArrowCursor);
    if (!m_dragged || *m_dragged >= m_table["points"].items().size()) return;
    const QRectF area = plotArea();
    const double y = m_range.top() + (area.bottom() - event->position().y()) / area.height() * m_range.height();
    // Round numbers, about a hundred of them from bottom to top.
    const double exponent = std::floor(std::log10(m_range.height() / 20));
    const double scale = std::pow(10, std::abs(exponent));
    const double rounded = exponent < 0 ? std::round(y * scale) / scale : std::round(y / scale) * scale;
    const Value point = Value::List{m_table["points"].at(*m_dragged).at(0), rounded + 0.0};
    draft().set(pathOf("points." + std::to_string(*m_dragged)), point, true);
}

void CurveView::mouseReleaseEvent(QMouseEvent*) {
    m_dragged.reset();
    m_table = {};
    draft().endGesture();
    refresh();
}

} // namespace buffsmith
