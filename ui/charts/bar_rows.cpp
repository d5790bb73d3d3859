#include "ui/charts/bar_rows.h"

#include "ui/charts/canvas.h"

namespace buffsmith {
namespace {

constexpr int leastRowHeight = 19;
constexpr int likedRowHeight = 30;
constexpr double columnGap = 12;

bool isHeading(const BarRow& row) {
    return !row.color.isValid();
}

class BarRowPainter {
public:
    BarRowPainter(std::vector<BarRow> rows, const Theme& theme) : m_rows(std::move(rows)), m_theme(theme) {}

    void operator()(QPainter& painter, const QRect& rect) const {
        painter.translate(rect.topLeft());
        const double width = rect.width();
        const double pitch = rect.height() / static_cast<double>(m_rows.size());
        const double labels = widthOf(&BarRow::label, width * 0.28);
        const double values = widthOf(&BarRow::value, width * 0.25);
        const double remarks = widthOf(&BarRow::remark, width * 0.22);
        const double notes = widthOf(&BarRow::note, std::min(width * 0.3, width * 0.8 - labels - values - remarks));
        QCPRange scale = scaleFrom(0);
        for (std::size_t at = 0; at < m_rows.size(); ++at) {
            const BarRow& row = m_rows[at];
            const double top = static_cast<double>(at) * pitch;
            const auto cell = [&](double left, double right) { return QRectF(left, top, right - left, pitch); };
            painter.setFont(Canvas::textFont(row.isStrong || isHeading(row) ? QFont::DemiBold : QFont::Normal));
            if (isHeading(row)) {
                drawHeading(painter, cell(0, width), row);
                scale = scaleFrom(at + 1);
                continue;
            }
            const double valuesLeft = width - remarks - values;
            drawLabel(painter, cell(0, labels - columnGap), row.label, m_theme.text);
            drawLabel(painter, cell(valuesLeft + columnGap, width - remarks), row.value, m_theme.text, Qt::AlignRight);
            painter.setFont(Canvas::textFont());
            drawLabel(painter, cell(labels, labels + notes - columnGap), row.note, m_theme.faintText);
            drawLabel(painter, cell(width - remarks + columnGap, width), row.remark, m_theme.faintText, Qt::AlignRight);
            drawBar(painter, cell(labels + notes, valuesLeft), row, scale);
        }
    }

private:
    double widthOf(QString BarRow::* column, double most) const {
        const QFontMetricsF plain(Canvas::textFont());
        const QFontMetricsF strong(Canvas::textFont(QFont::DemiBold));
        double width = 0;
        for (const BarRow& row : m_rows)
            if (!isHeading(row) && !(row.*column).isEmpty())
                width = std::max(width, (row.isStrong ? strong : plain).horizontalAdvance(row.*column) + columnGap + 1);
        return std::min(width, std::max(0.0, most));
    }

    QCPRange scaleFrom(std::size_t first) const {
        QCPRange scale(0, first > 0 ? m_rows[first - 1].to : 0);
        for (std::size_t at = first; at < m_rows.size() && !isHeading(m_rows[at]); ++at)
            for (const double end :
                 {m_rows[at].from, m_rows[at].to - m_rows[at].margin, m_rows[at].to + m_rows[at].margin})
                scale.expand(end);
        return scale.size() > 0 ? scale : QCPRange(0, 1);
    }

    void drawHeading(QPainter& painter, const QRectF& cell, const BarRow& row) const {
        const double valueWidth = QFontMetricsF(Canvas::textFont()).horizontalAdvance(row.value);
        drawLabel(painter, cell.adjusted(0, 0, -valueWidth - columnGap, 0), row.label, m_theme.faintText);
        painter.setFont(Canvas::textFont());
        drawLabel(painter, cell, row.value, m_theme.faintText, Qt::AlignRight);
        painter.fillRect(QRectF(cell.left(), std::floor(cell.bottom()) - 2, cell.width(), 1), m_theme.line);
    }

    void drawBar(QPainter& painter, const QRectF& cell, const BarRow& row, const QCPRange& scale) const {
        const auto x = [&](double value) { return cell.left() + (value - scale.lower) / scale.size() * cell.width(); };
        if (scale.lower < 0) painter.fillRect(QRectF(x(0) - 0.5, cell.top(), 1, cell.height()), m_theme.line);
        const double middle = std::round(cell.center().y());
        const double half = std::round(cell.height() / 3);
        const double length = std::max(2.0, std::abs(x(row.to) - x(row.from)));
        painter.setPen(Qt::NoPen);
        painter.setBrush(row.color);
        painter.drawRoundedRect(QRectF(x(std::min(row.from, row.to)), middle - half, length, 2 * half), 2.5, 2.5);
        if (x(row.margin) - x(0) < 2) return;
        const double low = x(row.to - row.margin);
        const double high = x(row.to + row.margin);
        painter.setPen(QPen(m_theme.text, 1));
        painter.drawLine(QLineF(low, middle, high, middle));
        for (const double end : {low, high}) painter.drawLine(QLineF(end, middle - 3, end, middle + 3));
    }

    std::vector<BarRow> m_rows;
    const Theme& m_theme;
};

} // namespace

void addBarRows(Canvas& canvas, std::vector<BarRow> rows) {
    if (rows.empty()) return;
    const int count = static_cast<int>(rows.size());
    const QCPLayoutElement* element =
        canvas.addPainted({count * leastRowHeight, count * likedRowHeight}, BarRowPainter(rows, canvas.theme()));
    canvas.addTip([element, count, rows = std::move(rows)](QPoint point) {
        const QRect rect = element->rect();
        if (!rect.contains(point)) return QString();
        const BarRow& row = rows[(point.y() - rect.top()) * count / rect.height()];
        QStringList words{row.label, row.note, row.value, row.remark};
        words.removeAll(QString());
        return words.join(" · ");
    });
}

} // namespace buffsmith
