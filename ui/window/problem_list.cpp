#include "ui/window/problem_list.h"

#include "ui/charts/captions.h"
#include "ui/document/qt_text.h"
#include "ui/editors/places.h"
#include "ui/theme/style.h"

#include <QEvent>
#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

namespace buffsmith {

ProblemList::ProblemList(Workbench& workbench, Runner& runner, QWidget* parent)
    : QFrame(parent), m_workbench(workbench), m_runner(runner), m_list(new QListWidget) {
    m_list->setAccessibleName(tr("Problems"));
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 4, 4);
    column->setSpacing(2);
    column->addWidget(newLabel(tr("Problems"), Look::Heading));
    column->addWidget(m_list);
    setLook(this, Look::Card);

    connect(m_list, &QListWidget::clicked, this, &ProblemList::goToCurrent);
    connect(m_list, &QListWidget::activated, this, &ProblemList::goToCurrent);
    connect(&runner, &Runner::problemsChanged, this, &ProblemList::refill);
    refill();
}

void ProblemList::refill() {
    Problems problems = m_runner.problems();
    std::ranges::stable_sort(problems, {}, &Problem::isWarning);
    m_list->clear();
    for (const Problem& problem : problems) {
        auto* item = new QListWidgetItem(textOf(problem), m_list);
        item->setData(Qt::UserRole, toQt(problem.path));
        QPixmap mark(3, 14);
        mark.fill(problem.isWarning ? Theme::current().warning : Theme::current().bad);
        item->setIcon(mark);
    }
    constexpr int headingHeight = 44;
    setMaximumHeight(headingHeight + m_list->count() * 3 * fontMetrics().lineSpacing());
    // Before it has a parent, showing it would open a window.
    if (problems.empty() || parentWidget()) setHidden(problems.empty());
}

QString ProblemList::textOf(const Problem& problem) const {
    QString text = translated(causeInLabels(m_workbench.design(), problem));
    if (!problem.within.empty()) text = tr("%1, in %2").arg(text, pathInWords(m_workbench.design(), problem.within));
    if (problem.time) text = tr("%1, at %2").arg(text, secondsText(*problem.time));
    if (!problem.nearest.empty()) text = tr("%1; did you mean '%2'?").arg(text, toQt(problem.nearest));
    return problem.path.empty() ? text : pathInWords(m_workbench.design(), problem.path) + "\n" + text;
}

void ProblemList::goToNext() {
    if (m_list->count() == 0) return;
    m_list->setCurrentRow((m_list->currentRow() + 1) % m_list->count());
    goToCurrent();
}

void ProblemList::goToCurrent() {
    if (!m_list->currentItem()) return;
    const std::string path = m_list->currentItem()->data(Qt::UserRole).toString().toStdString();
    // The designer may have scrolled away since it was last chosen.
    if (path == m_workbench.selection()) emit m_workbench.selectionChanged();
    m_workbench.select(path);
}

void ProblemList::changeEvent(QEvent* event) {
    QFrame::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_list->count() > 0) refill();
}

} // namespace buffsmith
