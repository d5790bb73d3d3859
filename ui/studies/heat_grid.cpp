#include "ui/studies/heat_grid.h"

#include "ui/charts/canvas.h"
#include "ui/charts/palette.h"

namespace buffsmith {
namespace {

constexpr int heatLineHeight = 18;

/// One hue from pale to deep, so that it reads without colour too.
QColor heatColor(double share, const Theme& theme) {
    return theme.isDark ? mixed(0x22344a, 0x8fd0f7, share) : mixed(0xe3f0f9, 0x08519c, share);
}

double widestOf(const QStringList& texts) {
    const QFontMetricsF metrics(Canvas::textFont());
    double widest = 0;
    for (const QString& text : texts) widest = std::max(widest, metrics.horizontalAdvance(text));
    return widest;
}

class HeatPainter {
public:
    HeatPainter(HeatGrid grid, const Theme& theme) : m_grid(std::move(grid)), m_theme(theme) {
        QStringList texts;
        QStringList details;
        for (const HeatCell& cell : m_grid.cells) {
            texts << cell.text;
            details << cell.detail;
            if (cell.value && (!m_least.value || cell.value < m_least.value)) m_least = cell;
            if (cell.value > m_most.value) m_most = cell;
        }
        m_textWidth = 1.08 * widestOf(texts);
        m_detailWidth = widestOf(details);
        m_rowsWidth = widestOf(m_grid.rows + QStringList{m_grid.rowsTitle}) + 12;
    }

    void paintScale(QPainter& painter, const QRect& rect) const {
        if (!m_most.value) return;
        constexpr int steps = 12;
        double left = rect.left();
        const auto write = [&](const QString& text, const QColor& color) {
            const double width = std::min(widestOf({text}), rect.width() / 2.5);
            drawLabel(painter, QRectF(left, rect.top(), width, rect.height()), text, color);
            left += width + 8;
        };
        write(m_grid.valueTitle, m_theme.text);
        write(m_least.text, m_theme.faintText);
        if (m_least.value == m_most.value) return;
        for (int step = 0; step < steps; ++step, left += 7)
            painter.fillRect(QRectF(left, rect.center().y() - 4, 7.5, 10), heatColor(step / (steps - 1.0), m_theme));
        left += 8;
        write(m_most.text, m_theme.faintText);
    }

    void paintGrid(QPainter& painter, const QRect& rect) const {
        const QRectF area = areaIn(rect);
        const QSizeF size(area.width() / m_columnCount, area.height() / m_rowCount);
        const double labelsWidth = area.left() - rect.left() - 8;
        drawLabel(painter, {area.left(), 1.0 * rect.top(), area.width(), heatLineHeight}, m_grid.columnsTitle,
                  m_theme.faintText, Qt::AlignHCenter);
        drawLabel(painter, {1.0 * rect.left(), area.top() - heatLineHeight, labelsWidth, heatLineHeight},
                  m_grid.rowsTitle, m_theme.faintText, Qt::AlignRight);
        // Labels are thinned out until they have room.
        const int columnStride = qCeil(std::min(widestOf(m_grid.columns) + 8, 56.0) / size.width());
        for (int column = 0; column < m_grid.columns.size(); column += columnStride) {
            QRectF place(0, area.top() - heatLineHeight, columnStride * size.width() - 4, heatLineHeight);
            place.moveCenter({area.left() + (column + 0.5) * size.width(), place.center().y()});
            if (place.right() <= rect.right() + 8)
                drawLabel(painter, place, m_grid.columns[column], m_theme.text, Qt::AlignHCenter);
        }
        for (int row = 0; row < m_grid.rows.size(); row += qCeil(14 / size.height()))
            drawLabel(painter, {1.0 * rect.left(), area.top() + row * size.height(), labelsWidth, size.height()},
                      m_grid.rows[row], m_theme.text, Qt::AlignRight);
        for (qsizetype at = 0; at < std::ssize(m_grid.cells); ++at) {
            const auto [row, column] = std::div(static_cast<int>(at), m_columnCount);
            paintCell(painter, QRectF(area.topLeft() + QPointF(column * size.width(), row * size.height()), size),
                      m_grid.cells[at]);
        }
    }

    QString tipAt(const QRect& rect, QPoint point) const {
        const QRectF area = areaIn(rect);
        const auto column = qFloor((point.x() - area.left()) / area.width() * m_columnCount);
        const auto row = qFloor((point.y() - area.top()) / area.height() * m_rowCount);
        if (column < 0 || row < 0 || column >= m_grid.columns.size() || row >= m_grid.rows.size()) return {};
        return m_grid.cells[row * m_grid.columns.size() + column].tip;
    }

private:
    QRectF areaIn(const QRect& rect) const {
        constexpr double widestCell = 220;
        QRectF area = QRectF(rect).adjusted(std::min(m_rowsWidth, rect.width() * 0.25), 2 * heatLineHeight, 0, -2);
        area.setSize(area.size().boundedTo({widestCell * m_columnCount, area.height()}).expandedTo({1, 1}));
        return area;
    }

    void paintCell(QPainter& painter, const QRectF& place, const HeatCell& cell) const {
        const double span = m_most.value.value_or(0) - m_least.value.value_or(0);
        const QColor fill =
            cell.value ? heatColor(span > 0 ? (*cell.value - *m_least.value) / span : 0.25, m_theme) : m_theme.band;
        const double gap = std::min(place.width(), place.height()) > 12 ? 1 : -0.3;
        painter.fillRect(place.adjusted(gap, gap, -gap, -gap), fill);
        if (place.width() < m_textWidth + 4 || place.height() < 14) return;
        const QColor ink = !cell.value               ? m_theme.faintText
                           : qGray(fill.rgb()) < 135 ? QColor(Qt::white)
                                                     : Theme::light().text;
        const bool hasDetail = !cell.detail.isEmpty() && place.width() >= m_detailWidth + 6 && place.height() >= 32;
        const double shift = hasDetail ? 8 : 0;
        painter.setFont(Canvas::textFont(hasDetail ? QFont::DemiBold : QFont::Normal));
        drawLabel(painter, place.translated(0, -shift), cell.text, ink, Qt::AlignHCenter);
        painter.setFont(Canvas::textFont());
        if (hasDetail) drawLabel(painter, place.translated(0, shift), cell.detail, ink, Qt::AlignHCenter);
    }

    HeatGrid m_grid;
    const Theme& m_theme;
    int m_rowCount = static_cast<int>(m_grid.rows.size());
    int m_columnCount = static_cast<int>(m_grid.columns.size());
    HeatCell m_least;
    HeatCell m_most;
    double m_textWidth = 0;
    double m_detailWidth = 0;
    double m_rowsWidth = 0;
};

} // namespace

void addHeatGrid(Canvas& canvas, HeatGrid grid) {
    const int rows = static_cast<int>(grid.rows.size());
    const bool hasDetails =
        std::ranges::any_of(grid.cells, [](const HeatCell& cell) { return !cell.detail.isEmpty(); });
    // Very many rows must still fit in a picture.
    constexpr int tallest = 15'000;
    const Height height = hasDetails ? Height{std::min(36 * rows, tallest), std::min(50 * rows, tallest)}
                                     : Height{std::min(15 * rows, 150), std::min(50 * rows, 440)};
    const auto heat = std::make_shared<const HeatPainter>(std::move(grid), canvas.theme());
    canvas.addPainted({heatLineHeight + 4, heatLineHeight + 4},
                      [heat](QPainter& painter, const QRect& rect) { heat->paintScale(painter, rect); });
    const QCPLayoutElement* element =
        canvas.addPainted({height.least + 2 * heatLineHeight, height.liked + 2 * heatLineHeight},
                          [heat](QPainter& painter, const QRect& rect) { heat->paintGrid(painter, rect); });
    canvas.addTip([heat, element](QPoint point) { return heat->tipAt(element->rect(), point); });
}

} // namespace buffsmith
