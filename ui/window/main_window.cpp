#include "ui/window/main_window.h"

#include "ui/exchange/exchange_actions.h"
#include "ui/theme/questions.h"
#include "ui/theme/window_size.h"
#include "ui/views/results_panel.h"
#include "ui/views/study_views.h"
#include "ui/window/library.h"
#include "ui/window/manual_window.h"
#include "ui/window/preferences.h"
#include "ui/window/problem_list.h"
#include "ui/window/status_bar.h"
#include "ui/window/workspace.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QToolBar>

namespace buffsmith {
namespace {

QString draggedFile(const QDropEvent& drag) {
    return drag.mimeData()->urls().value(0).toLocalFile();
}

bool isDesignFile(const QString& file) {
    return file.endsWith(".json", Qt::CaseInsensitive);
}

} // namespace

MainWindow::MainWindow() {
    setWindowIcon(QIcon(":/icons/buffsmith.svg"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_files.openExample("duel.buff.json");
    build();
    if (!restoreGeometry(preferences().value("layout/window").toByteArray())) resizeWithinScreen(*this, {1600, 940});

    m_rebuildSoon.setSingleShot(true);
    connect(&m_rebuildSoon, &QTimer::timeout, this, [this] {
        m_workspace->commitTyping();
        takeDown();
        build();
    });
    connect(&m_files.file(), &DesignFile::stateChanged, this, &MainWindow::showTitle);
}

MainWindow::~MainWindow() {
    takeDown();
}

MainWindow* MainWindow::openNew() {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

void MainWindow::build() {
    m_workspace = new Workspace(m_workbench, m_runner);
    m_status = new StatusBar(m_runner);
    m_exchange = new ExchangeActions(m_workbench, m_workspace);
    setCentralWidget(m_workspace);
    setStatusBar(m_status);
    m_status->insertWidget(1, addStudyViews(m_workspace->results(), m_workbench, m_runner));
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addExportMenu();
    addHelpMenu();
    addTools();

    connect(&m_files, &FileCommands::aboutToRead, m_workspace, &Workspace::commitTyping);
    connect(&m_files, &FileCommands::announced, m_status, &StatusBar::announce);
    connect(&m_workspace->library(), &Library::announced, m_status, &StatusBar::announce);
    connect(&m_workspace->results(), &ResultsPanel::announced, m_status, &StatusBar::announce);
    connect(&m_workspace->library(), &Library::tablePasted, m_exchange, &ExchangeActions::pasteTable);
    connect(m_exchange, &ExchangeActions::aboutToOpen, m_workspace, &Workspace::commitTyping);
    connect(m_exchange, &ExchangeActions::announced, m_status, &StatusBar::announce);
    connect(m_status, &StatusBar::problemsWanted, &m_workspace->problems(), &ProblemList::goToNext);
    m_workspace->library().setFocus();
    showTitle();
}

// These use the workbench and the runner, which as members would go before any child widget.
void MainWindow::takeDown() {
    setFocus();
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    delete m_tools;
    delete m_status;
    delete m_workspace;
}

void MainWindow::showTitle() {
    // Qt would take a [*] in the file's name for its own mark.
    setWindowTitle(QString(m_files.file().name()).replace("[*]", "[*][*]") + "[*] – Buffsmith");
    setWindowModified(m_files.file().isUnsaved());
}

void MainWindow::showManual(const QString& page) {
    if (!m_manual) {
        m_manual = new ManualWindow(this);
        m_manual->setAttribute(Qt::WA_DeleteOnClose);
        connect(m_manual, &ManualWindow::exampleWanted, &m_files, &FileCommands::openExample);
    }
    m_manual->showPage(page);
}

void MainWindow::offerLostEdits() {
    for (const LostEdits& edits : m_files.recovery().findLostEdits()) {
        const auto reply = ask(this, tr("Restore the unsaved edits to %1?").arg(edits.name),
                               tr("Buffsmith ended before they were saved. The last was made on %1.")
                                   .arg(edits.time.toString("yyyy-MM-dd HH:mm")),
                               {{tr("Restore"), QMessageBox::AcceptRole},
                                {tr("Discard them"), QMessageBox::DestructiveRole},
                                {tr("Ask next time"), QMessageBox::RejectRole}});
        if (reply == QMessageBox::DestructiveRole) edits.discard();
        const DesignFile& shown = m_files.file();
        const bool isInUse = shown.isUnsaved() || (!shown.path().isEmpty() && shown.path() != edits.path);
        if (reply == QMessageBox::AcceptRole) (isInUse ? openNew() : this)->files().restore(edits);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.close());
    if (event->isAccepted()) preferences().setValue("layout/window", saveGeometry());
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::LanguageChange) m_rebuildSoon.start();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!isDesignFile(draggedFile(*event)) && !ExchangeActions::isTableFile(draggedFile(*event))) return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, or a question would hold up the program that the file was dragged from.
    QTimer::singleShot(0, this, [this, file = draggedFile(*event)] {
        if (!isDesignFile(file)) return m_exchange->importFile(file);
        m_files.open(file);
    });
}

} // namespace buffsmith
