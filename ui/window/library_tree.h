#pragma once

#include "ui/window/library_model.h"

#include <QTreeView>

namespace buffsmith {

/// Keeps its current row and the workbench's selection in step.
class LibraryTree : public QTreeView {
    Q_OBJECT

public:
    LibraryTree(Workbench& workbench, Runner& runner, QWidget* parent = nullptr);

    LibraryModel& entries() const { return *m_model; }
    /// Opens the groups that have a match, and hides the others.
    void setFilter(const QString& text);
    /// Of the selected entries, in the design's order.
    std::vector<std::string> selectedPaths() const;
    void selectFirstEntry();
    void commitTyping();

signals:
    void addWanted(std::string_view list);
    /// The selected rows, or what they hold, may have changed.
    void choiceChanged();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    bool isGroup(const QModelIndex& index) const { return m_model->listAt(index) && !m_model->rowAt(index); }
    void openCurrent();
    void followSelection();
    void followDesign();
    void restoreGroups();

    Workbench& m_workbench;
    LibraryModel* m_model;
    QString m_filter;
    QStringList m_openGroups;
    std::string m_shownPath;
};

} // namespace buffsmith
