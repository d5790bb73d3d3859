#include "ui/window/library_tree.h"

#include "engine/edit/item_path.h"
#include "ui/document/qt_text.h"
#include "ui/window/library_delegate.h"
#include "ui/window/preferences.h"

#include <QKeyEvent>

namespace buffsmith {

LibraryTree::LibraryTree(Workbench& workbench, Runner& runner, QWidget* parent)
    : QTreeView(parent), m_workbench(workbench), m_model(new LibraryModel(workbench, runner, this)),
      m_openGroups(preferences().value("library", QStringList{"units", "effects", "adjustments"}).toStringList()) {
    setModel(m_model);
    setItemDelegate(new LibraryDelegate(workbench, *m_model, this));
    setAccessibleName(tr("Library"));
    setHeaderHidden(true);
    setIndentation(0);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setDragDropMode(DragDrop);
    viewport()->setAttribute(Qt::WA_Hover);
    restoreGroups();

    const auto remember = [this](const QModelIndex& group) {
        if (!m_filter.isEmpty()) return;
        const QString list = toQt(m_model->pathAt(group));
        m_openGroups.removeAll(list);
        if (isExpanded(group)) m_openGroups.append(list);
        preferences().setValue("library", m_openGroups);
    };
    connect(this, &QTreeView::expanded, this, remember);
    connect(this, &QTreeView::collapsed, this, remember);
    connect(&workbench, &Workbench::selectionChanged, this, &LibraryTree::followSelection);
    connect(&workbench.document(), &Document::designChanged, this, &LibraryTree::followDesign);
    connect(&workbench.document(), &Document::wasReset, this, &LibraryTree::reset);
    connect(&workbench.document(), &Document::wasReset, this, &LibraryTree::restoreGroups);
    const auto showFromTop = [this] {
        scrollToTop();
        scrollTo(currentIndex());
    };
    // Queued, since the new design's selection comes after the reset.
    connect(&workbench.document(), &Document::wasReset, this, showFromTop, Qt::QueuedConnection);
    connect(&runner, &Runner::problemsChanged, viewport(), qOverload<>(&QWidget::update));
    followSelection();
}

void LibraryTree::setFilter(const QString& text) {
    m_filter = text.trimmed();
    m_model->setFilter(m_filter);
    restoreGroups();
    followSelection();
}

void LibraryTree::restoreGroups() {
    for (int row = 1; row < m_model->rowCount(); ++row) {
        const QModelIndex group = m_model->index(row, 0);
        setRowHidden(row, {}, !m_filter.isEmpty() && !m_model->hasChildren(group));
        setExpanded(group, !m_filter.isEmpty() || m_openGroups.contains(toQt(m_model->pathAt(group))));
    }
}

std::vector<std::string> LibraryTree::selectedPaths() const {
    QModelIndexList rows = selectedIndexes();
    std::sort(rows.begin(), rows.end());
    std::vector<std::string> paths;
    for (const QModelIndex& row : rows)
        if (m_model->rowAt(row)) paths.push_back(m_model->pathAt(row));
    return paths;
}

void LibraryTree::selectFirstEntry() {
    for (int row = 1; row < m_model->rowCount(); ++row) {
        const QModelIndex first = m_model->index(0, 0, m_model->index(row, 0));
        if (first.isValid()) return m_workbench.select(m_model->pathAt(first));
    }
}

void LibraryTree::commitTyping() {
    if (state() == EditingState) setFocus();
}

void LibraryTree::openCurrent() {
    if (currentIndex().isValid() && !isGroup(currentIndex()) && selectedIndexes().size() == 1)
        m_workbench.select(m_model->pathAt(currentIndex()));
}

void LibraryTree::followSelection() {
    m_shownPath = firstSteps(m_workbench.selection(), 2);
    const QModelIndex index = m_model->indexOf(m_shownPath);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    scrollTo(index);
}

void LibraryTree::followDesign() {
    if (!m_filter.isEmpty()) restoreGroups();
    const bool isAstray = !isGroup(currentIndex()) && selectedIndexes().size() <= 1 &&
                          (!currentIndex().isValid() || m_model->pathAt(currentIndex()) != m_shownPath);
    if (isAstray || m_shownPath != firstSteps(m_workbench.selection(), 2)) followSelection();
    viewport()->update();
    emit choiceChanged();
}

void LibraryTree::mousePressEvent(QMouseEvent* event) {
    commitTyping();
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid()) return;
    if (!isGroup(index) || event->button() != Qt::LeftButton) return QTreeView::mousePressEvent(event);
    if (LibraryDelegate::plusIn(visualRect(index)).contains(event->pos())) {
        emit addWanted(m_model->listAt(index)->name);
    } else {
        setExpanded(index, !isExpanded(index));
    }
}

// An entry opens on release, so that the unit it is being dragged to stays in the editor.
void LibraryTree::mouseReleaseEvent(QMouseEvent* event) {
    if (state() == EditingState) return;
    QTreeView::mouseReleaseEvent(event);
    if (indexAt(event->pos()) == currentIndex()) openCurrent();
}

void LibraryTree::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!isGroup(indexAt(event->pos()))) QTreeView::mouseDoubleClickEvent(event);
}

void LibraryTree::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    const bool isEnter = (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && state() != EditingState;
    if (isEnter && isGroup(before)) return setExpanded(before, !isExpanded(before));
    QTreeView::keyPressEvent(event);
    if (isEnter || currentIndex() != before) openCurrent();
}

void LibraryTree::startDrag(Qt::DropActions actions) {
    QTreeView::startDrag(actions);
    followSelection();
}

void LibraryTree::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    // Rows on their way out are deselected while the model is between two designs.
    QMetaObject::invokeMethod(this, &LibraryTree::choiceChanged, Qt::QueuedConnection);
}

} // namespace buffsmith
