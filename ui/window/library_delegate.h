#pragma once

#include "ui/window/library_model.h"

#include <QStyledItemDelegate>

namespace buffsmith {

/// Draws the library's rows: a group with its arrow and plus, an entry with its colour.
class LibraryDelegate : public QStyledItemDelegate {
public:
    LibraryDelegate(const Workbench& workbench, const LibraryModel& model, QObject* parent);

    /// Where a group's row has its plus.
    static QRect plusIn(const QRect& row);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const override;

private:
    void paintGroup(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;
    void paintEntry(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;

    const Workbench& m_workbench;
    const LibraryModel& m_model;
};

} // namespace buffsmith
