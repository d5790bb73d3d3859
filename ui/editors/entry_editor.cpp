#include "ui/editors/entry_editor.h"

#include "engine/edit/item_path.h"
#include "ui/document/qt_text.h"
#include "ui/document/runner.h"
#include "ui/editors/cursor_values.h"
#include "ui/editors/entry_page.h"
#include "ui/editors/parts.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollArea>
#include <QToolButton>

namespace buffsmith {
namespace {

/// Rows are made when they are needed, so the order in which they were made is not the order on the page.
void chainTabStops(const QLayout& layout, QWidget*& last) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        QWidget* widget = item->widget();
        if (widget && isFoldedAway(*widget)) continue;
        if (widget && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            QWidget::setTabOrder(last, widget);
            last = widget;
        } else if (const QLayout* inner = widget ? widget->layout() : item->layout()) {
            chainTabStops(*inner, last);
        }
    }
}

} // namespace

EntryEditor::EntryEditor(Workbench& workbench, Runner& runner, QWidget* parent)
    : QFrame(parent), m_draft(workbench, runner), m_back(newButton({}, Look::Link)), m_scroller(new QScrollArea) {
    setLook(this, Look::Card);
    setMinimumWidth(430);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFocusPolicy(Qt::ClickFocus);
    m_back->hide();
    m_back->setObjectName("back");
    QHBoxLayout* top = newRow();
    top->setContentsMargins(10, 2, 0, 0);
    top->addWidget(m_back);
    top->addStretch();
    QVBoxLayout* column = newColumn(this, 0);
    column->setContentsMargins(1, 3, 1, 3);
    column->addLayout(top);
    column->addWidget(m_scroller);

    m_refreshSoon.setSingleShot(true);
    connect(&m_refreshSoon, &QTimer::timeout, this, [this] { m_page->refresh(); });
    connect(m_back, &QToolButton::clicked, this, [this] {
        showPlace(std::string(m_cameFrom));
        m_back->hide();
    });
    connect(&m_draft, &Draft::placeWanted, this, &EntryEditor::showPlace);
    connect(&workbench, &Workbench::selectionChanged, this, &EntryEditor::followSelection);
    connect(&workbench, &Workbench::cursorChanged, this, &EntryEditor::requestValues);
    connect(&workbench.document(), &Document::designChanged, this, &EntryEditor::followDesign);
    connect(&workbench.document(), &Document::wasReset, this, [this] { showNewPage({}); });
    connect(&runner, &Runner::resultsChanged, this, &EntryEditor::requestValues);
    connect(&runner, &Runner::problemsChanged, &m_draft, &Draft::takeProblems);
    for (const auto signal : {&Runner::resultsChanged, &Runner::problemsChanged, &Runner::staleChanged})
        connect(&runner, signal, &m_refreshSoon, qOverload<>(&QTimer::start));
    connect(&m_valuesJob, &BackgroundJob::failed, this, [this] {
        m_draft.setValues({});
        m_page->refresh();
        requestValues();
    });
    qApp->installEventFilter(this);
    m_draft.takeProblems();
    followSelection();
}

EntryEditor::~EntryEditor() {
    // The editors speak to the draft, which goes before child widgets do.
    Editor::retire(m_page);
    delete m_scroller;
}

Editor* EntryEditor::focusedEditor() const {
    return m_page ? enclosing<Editor>(m_page->focusWidget()) : nullptr;
}

void EntryEditor::commitTyping() {
    if (Editor* editor = focusedEditor()) editor->commitTyping();
}

void EntryEditor::followSelection() {
    commitTyping();
    const std::string place = pathByIndex(m_draft.design(), m_draft.workbench().selection());
    const std::string page = EntryPage::pathFor(m_draft.design(), place);
    showPage(page);
    // Picking an entry or a stage in the library leaves the keyboard there.
    if (place != page && outerPath(place) != "stages") reveal(place);
}

void EntryEditor::followDesign() {
    const Value& design = m_draft.design();
    m_draft.takeProblems();
    const std::string& selection = m_draft.workbench().selection();
    const std::string selected = EntryPage::pathFor(design, pathByIndex(design, selection));
    // While an entry is being renamed, the selection lags behind it.
    showPage(selected.empty() && !selection.empty() ? EntryPage::pathFor(design, m_page->path()) : selected);
}

void EntryEditor::showPage(const std::string& path) {
    m_page && m_page->path() == path ? m_page->refresh() : showNewPage(path);
}

void EntryEditor::showNewPage(const std::string& path) {
    if (m_page) {
        Editor::retire(m_page);
        m_scroller->takeWidget()->setParent(m_scroller);
    }
    m_back->hide();
    m_draft.setValues({});
    m_valuesJob.cancel();
    m_asked = {};
    m_page = new EntryPage(m_draft, path);
    m_page->refresh();
    m_scroller->setWidget(m_page);
    m_page->setAutoFillBackground(false);
    orderTabStops();
    requestValues();
}

void EntryEditor::showPlace(const std::string& path) {
    const Value& design = m_draft.design();
    const std::string place = pathByIndex(design, path);
    if (!m_page->path().empty() && isWithin(place, m_page->path())) return reveal(place);
    const Editor* focused = focusedEditor();
    const bool isFocusOnPage = focused && !m_page->path().empty() && isWithin(focused->path(), m_page->path());
    const std::string from = pathByName(design, isFocusOnPage ? focused->path() : m_page->path());
    const std::string page = EntryPage::pathFor(design, place);
    m_draft.workbench().select(pathByName(design, page));
    if (place != page) reveal(place);
    m_cameFrom = from;
    m_back->setText("‹ " + withoutMnemonic(toQt(splitLastStep(firstSteps(from, 2)).last)));
    m_back->setVisible(!from.empty());
}

void EntryEditor::reveal(const std::string& place) {
    Editor* closest = m_page->reveal(place);
    closest->setFocus(Qt::TabFocusReason);
    Editor::scrollTo(closest);
}

void EntryEditor::requestValues() {
    const SharedResults results = m_draft.runner().results();
    // One that is under way is left to finish, or a drag would never show a value.
    if (!results || m_valuesJob.isRunning() || splitPath(m_page->path()).size() != 2) return;
    const double time = m_draft.workbench().cursor();
    const std::string path = pathByName(m_draft.design(), m_page->path());
    const std::tuple asked(results->rules, results->question.seed, results->question.fight, time, path);
    if (std::exchange(m_asked, asked) == asked) return;
    m_valuesJob.run(
        [results, path, time](const RunControl& control) { return valuesAtCursor(*results, path, time, control.stop); },
        [this](CursorValues values) {
            m_draft.setValues(std::move(values));
            m_page->refresh();
            requestValues();
        });
}

bool EntryEditor::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::Shortcut: commitTyping(); break;
    case QEvent::Close:
        if (watched == window()) commitTyping();
        break;
    case QEvent::MouseButtonPress: {
        // Buttons and menus take no focus, so a field would not know that it has been left.
        const auto* pressed = qobject_cast<QWidget*>(watched);
        const Editor* typedIn = focusedEditor();
        if (pressed && typedIn && !typedIn->isAncestorOf(pressed) && !QApplication::activePopupWidget()) commitTyping();
        break;
    }
    case QEvent::ShortcutOverride: {
        // There is one history, the design's; a text box would keep these keys for its own.
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool isOfHistory = key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
        if (!isOfHistory || !isAncestorOf(qobject_cast<QWidget*>(watched))) break;
        commitTyping();
        return true;
    }
    default: break;
    }
    return false;
}

void EntryEditor::changeEvent(QEvent* event) {
    QFrame::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) m_refreshSoon.start();
}

void EntryEditor::orderTabStops() {
    QWidget* last = m_back;
    chainTabStops(*m_page->layout(), last);
}

bool EntryEditor::focusNextPrevChild(bool isForward) {
    orderTabStops();
    return QFrame::focusNextPrevChild(isForward);
}

} // namespace buffsmith
