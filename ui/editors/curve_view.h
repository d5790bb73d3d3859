#pragma once

#include "ui/editors/editor.h"

namespace buffsmith {

/// A table's curve, whose points can be dragged up and down. Its path is the table's.
class CurveView : public Editor {
    Q_OBJECT

public:
    CurveView(Draft& draft, std::string tablePath);

protected:
    void sync() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF plotArea() const;
    QPointF onScreen(const Value& point) const;
    std::optional<std::size_t> pointNear(QPointF place) const;

    Value m_table;
    /// In the table's own units. It holds still during a drag.
    QRectF m_range;
    std::optional<std::size_t> m_dragged;
};

} // namespace buffsmith
