#pragma once

#include <QPainter>

namespace buffsmith {

/// One line in the rectangle, cut short with an ellipsis if it does not fit.
void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color,
               Qt::Alignment alignment = Qt::AlignLeft);

} // namespace buffsmith
