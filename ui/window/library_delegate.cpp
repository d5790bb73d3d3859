#include "ui/window/library_delegate.h"

#include "ui/charts/palette.h"
#include "ui/document/qt_text.h"

#include <QPainter>

namespace buffsmith {
namespace {

constexpr int groupIndent = 18;
constexpr int entryIndent = 34;

/// Gives what is left of the area to its right.
QRect drawShortened(QPainter& painter, const QRect& area, const QString& text, const QColor& color) {
    QRect drawn;
    painter.setPen(color);
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()), &drawn);
    return area.adjusted(drawn.width() + 6, 0, 0, 0);
}

void setWeight(QPainter& painter, QFont::Weight weight) {
    QFont font = painter.font();
    font.setWeight(weight);
    painter.setFont(font);
}

} // namespace

LibraryDelegate::LibraryDelegate(const Workbench& workbench, const LibraryModel& model, QObject* parent)
    : QStyledItemDelegate(parent), m_workbench(workbench), m_model(model) {}

QRect LibraryDelegate::plusIn(const QRect& row) {
    return row.adjusted(row.width() - row.height(), 0, 0, 0);
}

void LibraryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Theme& theme = Theme::current();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(option.font);
    painter->fillRect(option.rect, theme.card);
    painter->setPen(option.state & QStyle::State_HasFocus ? QPen(theme.accent) : QPen(Qt::NoPen));
    painter->setBrush(option.state & QStyle::State_Selected    ? theme.accentTint
                      : option.state & QStyle::State_MouseOver ? theme.band
                                                               : theme.card);
    painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    if (m_model.rowAt(index)) {
        paintEntry(*painter, option, index);
    } else if (m_model.listAt(index)) {
        paintGroup(*painter, option, index);
    } else {
        drawShortened(*painter, option.rect.adjusted(6, 0, -4, 0), index.data().toString(), theme.faintText);
    }
    painter->restore();
}

void LibraryDelegate::paintGroup(QPainter& painter, const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const {
    const Theme& theme = Theme::current();
    const int count = m_model.rowCount(index);
    const bool isOpen = (option.state & QStyle::State_Open) != 0;
    const QRect plus = plusIn(option.rect);
    if (count > 0) {
        const QPolygonF arrow =
            isOpen ? QPolygonF({{-3.5, -2}, {3.5, -2}, {0, 3}}) : QPolygonF({{-2, -3.5}, {-2, 3.5}, {3, 0}});
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.faintText);
        painter.drawPolygon(arrow.translated(option.rect.left() + 9, QRectF(option.rect).center().y()));
    }
    painter.setPen(option.state & QStyle::State_MouseOver ? theme.accent : theme.faintText);
    painter.drawText(plus, Qt::AlignCenter, "+");
    setWeight(painter, QFont::DemiBold);
    const QRect rest =
        drawShortened(painter, option.rect.adjusted(groupIndent, 0, -plus.width(), 0), index.data().toString(),
                      m_model.hasErrorAt(index) ? theme.bad
                      : count > 0               ? theme.text
                                                : theme.faintText);
    setWeight(painter, QFont::Normal);
    if (!isOpen && count > 0) drawShortened(painter, rest, QString::number(count), theme.faintText);
}

void LibraryDelegate::paintEntry(QPainter& painter, const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const {
    const Theme& theme = Theme::current();
    const LibraryModel::Row& row = *m_model.rowAt(index);
    const Kind kind = m_model.listAt(index)->kind;
    const bool hasColor = kind == Kind::Unit || kind == Kind::Effect || kind == Kind::Adjustment;
    if (hasColor) {
        const QColor color = colorOf(m_workbench.design(), row.name, theme);
        const double radius = kind == Kind::Unit ? 4.5 : 1.5;
        painter.setPen(color);
        painter.setBrush(row.isMuted ? QBrush() : QBrush(color));
        painter.drawRoundedRect(QRectF(option.rect.left() + groupIndent + 0.5, option.rect.center().y() - 3.5, 9, 9),
                                radius, radius);
    }
    QFont font = option.font;
    font.setStrikeOut(row.isMuted);
    painter.setFont(font);
    const QString title = index.data().toString();
    const QRect rest =
        drawShortened(painter, option.rect.adjusted(hasColor ? entryIndent : groupIndent, 0, -4, 0), title,
                      m_model.hasErrorAt(index) ? theme.bad
                      : row.isMuted             ? theme.faintText
                                                : theme.text);
    // Formulas use the name, so it is shown where the label does not give it away.
    const QString name = toQt(row.name);
    font.setPixelSize(11);
    painter.setFont(font);
    if (QString(title).replace(' ', '_').compare(name, Qt::CaseInsensitive) != 0 &&
        painter.fontMetrics().horizontalAdvance(name) <= rest.width())
        drawShortened(painter, rest, name, theme.faintText);
}

QSize LibraryDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
    return {0, std::max(24, option.fontMetrics.height() + 6)};
}

void LibraryDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                           const QModelIndex&) const {
    editor->setGeometry(option.rect.adjusted(groupIndent - 6, 0, 0, 0));
}

} // namespace buffsmith
