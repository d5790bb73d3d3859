#include "ui/exchange/exchange_actions.h"

#include "engine/common/files.h"
#include "ui/document/qt_text.h"
#include "ui/document/settings.h"
#include "ui/exchange/export_dialog.h"
#include "ui/exchange/import_dialog.h"
#include "ui/theme/questions.h"

#include <QtWidgets>

namespace buffsmith {

namespace {

constexpr auto tablePatterns = "*.xlsx *.xlsm *.csv *.tsv *.txt";

} // namespace

template <typename Dialog, typename... Arguments>
void ExchangeActions::open(const Arguments&... arguments) {
    emit aboutToOpen();
    auto* dialog = new Dialog(m_workbench, arguments..., m_owner);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &Dialog::announced, this, &ExchangeActions::announced);
    dialog->open();
}

ExchangeActions::ExchangeActions(Workbench& workbench, QWidget* parent)
    : QObject(parent), m_workbench(workbench), m_owner(parent),
      m_export(new QAction(tr("Export for a game or spreadsheet…"), this)),
      m_import(new QAction(tr("Import a table…"), this)), m_paste(new QAction(tr("Paste a table…"), this)) {
    m_export->setShortcut(Qt::CTRL | Qt::Key_E);
    m_import->setShortcut(Qt::CTRL | Qt::Key_I);
    m_paste->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
    connect(m_export, &QAction::triggered, this, [this] { open<ExportDialog>(); });
    connect(m_import, &QAction::triggered, this, &ExchangeActions::chooseFile);
    connect(m_paste, &QAction::triggered, this, &ExchangeActions::pasteTable);
}

bool ExchangeActions::isTableFile(const QString& file) {
    return QDir::match(tablePatterns, QFileInfo(file).fileName());
}

void ExchangeActions::chooseFile() {
    const QString file =
        QFileDialog::getOpenFileName(m_owner, tr("Import a table"), preferences().value("import/folder").toString(),
                                     tr("Tables (%1);;All files (*)").arg(tablePatterns));
    if (file.isEmpty()) return;
    preferences().setValue("import/folder", QFileInfo(file).path());
    importFile(file);
}

void ExchangeActions::importFile(const QString& file) {
    try {
        open<ImportDialog>(TableFile::open(pathFromUtf8(file.toStdString())), QFileInfo(file).fileName());
    } catch (const DesignError& error) {
        tellOfFailure(m_owner, tr("%1 could not be opened.").arg(QFileInfo(file).fileName()), translated(error));
    }
}

void ExchangeActions::pasteTable() {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty())
        return emit announced(tr("Copy a table, with its header, in your spreadsheet first."));
    open<ImportDialog>(TableFile(text.toStdString()), QString());
}

} // namespace buffsmith
