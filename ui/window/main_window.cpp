#include "ui/window/main_window.h"

#include "engine/design/fields.h"
#include "engine/design/json.h"
#include "ui/editors/entry_editor.h"
#include "ui/theme/style.h"

#include <QFile>
#include <QMenuBar>
#include <QSplitter>

namespace buffsmith {

MainWindow::MainWindow() {
    QWidget* library = newFrame();

    QWidget* editor = new EntryEditor(m_workbench, m_runner);

    QWidget* results = newFrame();

    auto* columns = new QSplitter;
    columns->setContentsMargins(8, 8, 8, 8);
    columns->setHandleWidth(8);
    for (QWidget* column : {library, editor, results}) columns->addWidget(column);
    columns->setSizes({190, 440, 700});
    setCentralWidget(columns);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addAction(tr("&Undo"), QKeySequence::Undo, &m_workbench.document().history(), &QUndoStack::undo);
    edit->addAction(tr("&Redo"), QKeySequence::Redo, &m_workbench.document().history(), &QUndoStack::redo);
    resize(1366, 768);
}

MainWindow::~MainWindow() {
    // The columns use the workbench, so they go first.
    delete takeCentralWidget();
}

void MainWindow::open(const QString& file) {
    QFile source(file);
    source.open(QIODevice::ReadOnly);
    m_workbench.document().reset(parseJson(source.readAll().toStdString()));
    m_workbench.select("units." + entryName(m_workbench.design()["units"].at(0)));
}

} // namespace buffsmith
