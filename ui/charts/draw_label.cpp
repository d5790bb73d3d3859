#include "ui/charts/draw_label.h"

#include <cmath>

namespace buffsmith {

void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color,
               Qt::Alignment alignment) {
    const QFontMetricsF metrics(painter.font());
    const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight, rect.width() + 1);
    const double spare = rect.width() - metrics.horizontalAdvance(shown);
    const double indent = alignment.testFlag(Qt::AlignRight)     ? spare
                          : alignment.testFlag(Qt::AlignHCenter) ? spare / 2
                                                                 : 0;
    painter.setPen(color);
    painter.drawText(QPointF(rect.left() + indent, std::round(rect.center().y() + metrics.capHeight() / 2)), shown);
}

} // namespace buffsmith
