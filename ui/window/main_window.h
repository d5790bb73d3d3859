#pragma once

#include "ui/document/runner.h"
#include "ui/window/file_commands.h"

#include <QMainWindow>
#include <QPointer>

namespace buffsmith {

class ExchangeActions;
class ManualWindow;
class StatusBar;
class Workspace;

/// One open design, with its menus, tool bar, columns and status bar. It starts on an example.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    /// Shown, and deleted when it is closed.
    static MainWindow* openNew();

    Workbench& workbench() { return m_workbench; }
    Runner& runner() { return m_runner; }
    FileCommands& files() { return m_files; }

    /// Asks about each design that a crash left unsaved. The first comes back here, others in windows of their own.
    void offerLostEdits();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // All that holds text is made here, and made again when the language changes.
    void build();
    void takeDown();
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addExportMenu();
    void addHelpMenu();
    void addTools();
    QMenu* addMenu(const QString& title);

    void showTitle();
    void showManual(const QString& page);

    Workbench m_workbench;
    Runner m_runner{m_workbench};
    FileCommands m_files{m_workbench, this};
    QTimer m_rebuildSoon;

    Workspace* m_workspace = nullptr;
    StatusBar* m_status = nullptr;
    ExchangeActions* m_exchange = nullptr;
    QToolBar* m_tools = nullptr;
    QMenu* m_exportMenu = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QPointer<ManualWindow> m_manual;
};

} // namespace buffsmith
