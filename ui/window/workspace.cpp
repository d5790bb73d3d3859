#include "ui/window/workspace.h"

#include "ui/editors/entry_editor.h"
#include "ui/views/results_panel.h"
#include "ui/window/library.h"
#include "ui/window/param_panel.h"
#include "ui/window/preferences.h"
#include "ui/window/problem_list.h"

#include <QApplication>

namespace buffsmith {
namespace {

constexpr int panelGap = 8;

QWidget* firstTabStopIn(const QWidget& panel) {
    for (QWidget* widget : panel.findChildren<QWidget*>())
        if (widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0) return widget;
    return nullptr;
}

} // namespace

Workspace::Workspace(Workbench& workbench, Runner& runner, QWidget* parent)
    : QSplitter(parent), m_library(new Library(workbench, runner)), m_params(new ParamPanel(workbench)),
      m_editor(new EntryEditor(workbench, runner)), m_problems(new ProblemList(workbench, runner)),
      m_results(new ResultsPanel(workbench, runner)), m_left(addColumn(m_library, m_params)),
      m_middle(addColumn(m_editor, m_problems)) {
    addWidget(m_results);
    setContentsMargins(panelGap, panelGap, panelGap, 0);
    // With the editor, these fit a 1920 × 1080 screen at 200%.
    m_left->setMinimumWidth(130);
    m_results->setMinimumWidth(360);
    resetLayout();
    for (const auto& [key, splitter] : {std::pair<const char*, QSplitter*>("layout/columns", this),
                                        {"layout/left", m_left},
                                        {"layout/middle", m_middle}}) {
        splitter->restoreState(preferences().value(key).toByteArray());
        splitter->setHandleWidth(panelGap);
        splitter->setChildrenCollapsible(false);
        connect(splitter, &QSplitter::splitterMoved, this,
                [name = key, moved = splitter] { preferences().setValue(name, moved->saveState()); });
    }
}

QSplitter* Workspace::addColumn(QWidget* top, QWidget* bottom) {
    auto* column = new QSplitter(Qt::Vertical);
    column->addWidget(top);
    column->addWidget(bottom);
    addWidget(column);
    return column;
}

void Workspace::resetLayout() {
    // Shares, since the splitters scale them to their own size.
    setSizes({1900, 4500, 7100});
    m_left->setSizes({7000, 3000});
    m_middle->setSizes({8000, 2000});
}

void Workspace::commitTyping() {
    m_library->commitTyping();
    m_params->commitTyping();
    m_editor->commitTyping();
}

void Workspace::focusNextPanel() {
    QList<QWidget*> panels{m_library, m_params, m_editor, m_problems, m_results};
    const auto present =
        std::ranges::find_if(panels, [](QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); });
    if (present != panels.end()) std::rotate(panels.begin(), present + 1, panels.end());
    for (QWidget* panel : panels)
        if (QWidget* stop = panel->focusProxy() ? panel : firstTabStopIn(*panel))
            return stop->setFocus(Qt::TabFocusReason);
}

} // namespace buffsmith
