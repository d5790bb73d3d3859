#include "ui/editors/parts.h"
#include "ui/exchange/exchange_actions.h"
#include "ui/theme/style.h"
#include "ui/views/results_panel.h"
#include "ui/views/study_views.h"
#include "ui/window/fight_choices.h"
#include "ui/window/library.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"
#include "ui/window/problem_list.h"
#include "ui/window/status_bar.h"
#include "ui/window/workspace.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>

namespace buffsmith {
namespace {

/// Menu items of which one is ticked.
void addAlternatives(QMenu& menu, const QStringList& texts, const std::function<int()>& current,
                     const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(&menu);
    for (int index = 0; index < texts.size(); ++index) {
        QAction* action = menu.addAction(texts[index], &menu, [choose, index] { choose(index); });
        action->setCheckable(true);
        group->addAction(action);
    }
    QObject::connect(&menu, &QMenu::aboutToShow, group,
                     [group, current] { group->actions()[current()]->setChecked(true); });
}

QToolButton* newMenuButton(const QString& text, QMenu* menu) {
    QToolButton* button = newButton(text + " ▾");
    button->setMenu(menu);
    return button;
}

} // namespace

QMenu* MainWindow::addMenu(const QString& title) {
    QMenu* menu = menuBar()->addMenu(title);
    connect(menu, &QMenu::aboutToShow, m_workspace, &Workspace::commitTyping);
    return menu;
}

void MainWindow::addFileMenu() {
    QMenu* menu = addMenu(tr("&File"));
    menu->addAction(tr("&New"), QKeySequence::New, &m_files, &FileCommands::startNew);
    menu->addAction(tr("New &window"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, this, [] { openNew()->files().startNew(); });
    menu->addAction(tr("&Open…"), QKeySequence::Open, &m_files, &FileCommands::chooseAndOpen);
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    fillOnOpening(recent, [this](QMenu& shown) { m_files.addRecentFiles(shown); });
    connect(menu, &QMenu::aboutToShow, recent,
            [recent] { recent->menuAction()->setEnabled(!recentFiles().isEmpty()); });
    fillOnOpening(menu->addMenu(tr("Open an &example")), [this](QMenu& shown) { m_files.addExamples(shown); });
    menu->addSeparator();
    menu->addAction(tr("&Save"), QKeySequence::Save, &m_files, &FileCommands::save);
    menu->addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &m_files, &FileCommands::saveAs);
    menu->addSeparator();
    menu->addActions({m_exchange->importAction(), m_exchange->pasteAction()});
    menu->addSeparator();
    menu->addAction(tr("&Close window"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, qApp, &QApplication::closeAllWindows);
}

void MainWindow::addEditMenu() {
    QMenu* menu = addMenu(tr("&Edit"));
    QUndoStack& history = m_workbench.document().history();
    const auto addStep = [&](const QString& text, const QList<QKeySequence>& keys, void (QUndoStack::*step)()) {
        QAction* action = menu->addAction(text, this, [this, &history, step] {
            m_workspace->commitTyping();
            (history.*step)();
        });
        action->setIconText(text);
        action->setShortcuts(keys);
        return action;
    };
    m_undo = addStep(tr("Undo"), {QKeySequence::Undo}, &QUndoStack::undo);
    m_redo = addStep(tr("Redo"), {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, &QUndoStack::redo);
    const auto showSteps = [this, &history] {
        for (const auto& [action, step] : {std::pair(m_undo, history.undoText()), {m_redo, history.redoText()}}) {
            const QString text = step.isEmpty() ? action->iconText() : tr("%1: %2").arg(action->iconText(), step);
            action->setText(withoutMnemonic(text));
            action->setToolTip(plainToolTip(text));
        }
        m_undo->setEnabled(history.canUndo());
        m_redo->setEnabled(history.canRedo());
    };
    connect(&history, &QUndoStack::indexChanged, menu, showSteps);
    showSteps();
    menu->addSeparator();
    menu->addActions(m_workspace->library().entryActions());
    menu->addSeparator();
    menu->addAction(tr("&Find an entry"), QKeySequence::Find, &m_workspace->library(), &Library::focusFilter);
}

void MainWindow::addViewMenu() {
    QMenu* menu = addMenu(tr("&View"));
    menu->addAction(tr("Next &panel"), Qt::Key_F6, m_workspace, &Workspace::focusNextPanel);
    menu->addAction(tr("Next pro&blem"), Qt::Key_F8, &m_workspace->problems(), &ProblemList::goToNext);
    menu->addAction(tr("Stop fighting"), Qt::CTRL | Qt::Key_Period, &m_runner, &Runner::stop);
    menu->addAction(tr("Run again"), Qt::Key_F5, &m_runner, &Runner::runAgain);
    menu->addSeparator();
    addAlternatives(
        *menu, {tr("&Light"), tr("&Dark")}, [] { return Theme::current().isDark ? 1 : 0; },
        [](int index) { chooseTheme(index == 1); });
    menu->addSeparator();
    // Each in its own language, so that it can be found from the other.
    addAlternatives(
        *menu, {"English", "简体中文"}, [] { return static_cast<int>(chosenLanguage()); },
        [](int index) { chooseLanguage(static_cast<Language>(index)); });
    menu->addSeparator();
    menu->addAction(tr("&Reset the layout"), this, [this] {
        preferences().remove("layout");
        m_workspace->resetLayout();
    });
}

void MainWindow::addExportMenu() {
    m_exportMenu = addMenu(tr("E&xport"));
    const ResultsPanel& results = m_workspace->results();
    m_exportMenu->addAction(m_exchange->exportAction());
    m_exportMenu->addSeparator();
    m_exportMenu->addActions({results.copyChartAction(), results.saveChartAction(), results.reportAction()});
}

void MainWindow::addHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    menu->addAction(tr("&Manual"), Qt::Key_F1, this, [this] { showManual("README.md"); });
    menu->addAction(tr("&Tutorial"), this, [this] { showManual("tutorial.md"); });
    menu->addAction(tr("&Formulas"), this, [this] { showManual("formulas.md"); });
    menu->addAction(tr("&Keyboard shortcuts"), this, [this] { showManual("window.md#keyboard"); });
    menu->addSeparator();
    menu->addAction(tr("&About Buffsmith"), this, [this] {
        QMessageBox::about(this, tr("About Buffsmith"),
                           "Buffsmith " BUFFSMITH_VERSION "\n" + tr("A workbench for buffs, stats and damage."));
    });
}

void MainWindow::addTools() {
    m_tools = addToolBar(tr("Tools"));
    m_tools->setMovable(false);
    m_tools->setToolButtonStyle(Qt::ToolButtonTextOnly);

    auto* designs = new QMenu(m_tools);
    fillOnOpening(designs, [this](QMenu& shown) {
        shown.addAction(tr("&Open…"), &m_files, &FileCommands::chooseAndOpen);
        shown.addSeparator();
        m_files.addRecentFiles(shown);
        shown.addSeparator();
        shown.addAction(tr("Examples"))->setEnabled(false);
        m_files.addExamples(shown);
    });
    m_tools->addAction(tr("New"), &m_files, &FileCommands::startNew)
        ->setToolTip(tr("Start from an attacker and a dummy"));
    m_tools->addWidget(newMenuButton(tr("Open"), designs));
    m_tools->addActions({m_undo, m_redo});
    m_tools->addWidget(new FightChoices(m_workbench));
    QAction* pin = newPinAction(m_workbench, m_tools);
    // It is toggled before it is triggered, so the baseline has the number that is being typed.
    connect(pin, &QAction::toggled, m_workspace, [this](bool isPinned) {
        if (isPinned) m_workspace->commitTyping();
    });
    m_tools->addAction(pin);

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_tools->addWidget(gap);
    m_tools->addActions({m_workspace->results().copyChartAction(), m_workspace->results().reportAction()});
    m_tools->addWidget(newMenuButton(tr("Export"), m_exportMenu));
}

} // namespace buffsmith
