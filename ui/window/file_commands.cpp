#include "ui/window/file_commands.h"

#include "engine/design/fields.h"
#include "engine/design/json.h"
#include "engine/edit/item_path.h"
#include "engine/edit/new_entry.h"
#include "ui/document/qt_text.h"
#include "ui/theme/questions.h"
#include "ui/theme/style.h"
#include "ui/window/preferences.h"

#include <QFileDialog>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStandardPaths>

namespace buffsmith {
namespace {

constexpr auto designSuffix = "buff.json";

Value embeddedExample(const QString& fileName) {
    QFile file(":/examples/" + fileName);
    file.open(QIODevice::ReadOnly);
    return parseJson(file.readAll().toStdString());
}

} // namespace

FileCommands::FileCommands(Workbench& workbench, QWidget* window)
    : m_workbench(workbench), m_window(window), m_file(workbench.document()),
      m_recovery(workbench.document(), m_file, recoveryFolder()) {
    connect(&m_file, &DesignFile::changedOnDisk, this, &FileCommands::followDisk);
    connect(&m_file, &DesignFile::spoiledOnDisk, this, [this](const QString& cause) {
        emit announced(tr("The file has changed and cannot be read, so the design here is kept: %1").arg(cause));
    });
    connect(&m_recovery, &Recovery::failed, this, [this](const QString& cause) {
        emit announced(tr("Save soon; edits would not survive a crash: %1").arg(cause));
    });
}

bool FileCommands::startNew() {
    return start(newDesign(), tr("untitled") + "." + designSuffix);
}

bool FileCommands::openExample(const QString& fileName) {
    return start(embeddedExample(fileName), fileName);
}

bool FileCommands::start(const Value& design, const QString& name) {
    if (!mayDiscard()) return false;
    m_file.start(design, name);
    selectFirstUnit();
    return true;
}

bool FileCommands::open(const QString& path) {
    try {
        if (!isMeantToOpen(path) || !mayDiscard()) return false;
        m_file.open(path);
    } catch (const DesignError& error) {
        tellOfFailure(m_window, tr("%1 could not be opened.").arg(QFileInfo(path).fileName()), translated(error));
        return false;
    }
    addRecentFile(m_file.path());
    selectFirstUnit();
    return true;
}

/// Repairing the "problems" of a newer design, or of another program's file, would ruin it.
bool FileCommands::isMeantToOpen(const QString& path) {
    const Value design = DesignFile::read(path);
    const bool isNewer = design["format"].number() > 1;
    const bool hasEntries = std::ranges::any_of(design.members(), [](const Value::Member& member) {
        return member.value.isList() && findField(Kind::Design, member.key) != nullptr;
    });
    if (!isNewer && (design.has("format") || hasEntries)) return true;
    const QString doubt = isNewer ? tr("%1 needs a newer Buffsmith.") : tr("%1 does not look like a design.");
    return ask(m_window, doubt.arg(QFileInfo(path).fileName()),
               tr("If you open it, whatever this Buffsmith does not know is listed as a problem."),
               {{tr("Cancel"), QMessageBox::RejectRole}, {tr("Open anyway"), QMessageBox::AcceptRole}}) ==
           QMessageBox::AcceptRole;
}

bool FileCommands::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open a design"), folderToBrowse(),
                                                      tr("Designs (*.buff.json)") + ";;" + tr("All files (*)"));
    return !path.isEmpty() && open(path);
}

bool FileCommands::save() {
    emit aboutToRead();
    if (m_file.path().isEmpty()) return saveAs();
    if (!m_file.wasChangedOnDisk()) return saveTo(m_file.path());
    const auto reply = ask(m_window, tr("%1 was changed by another program.").arg(m_file.name()),
                           tr("Saving over it loses those changes."),
                           {{tr("Save as…"), QMessageBox::AcceptRole},
                            {tr("Save over it"), QMessageBox::DestructiveRole},
                            {tr("Cancel"), QMessageBox::RejectRole}});
    return reply == QMessageBox::AcceptRole ? saveAs() : reply == QMessageBox::DestructiveRole && saveTo(m_file.path());
}

bool FileCommands::saveAs() {
    emit aboutToRead();
    const QString path = askWhereToSave(m_window, tr("Save the design"), QDir(folderToBrowse()).filePath(m_file.name()),
                                        tr("Designs (*.buff.json)"), designSuffix);
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    try {
        m_file.save(path);
    } catch (const DesignError& error) {
        emit announced(tr("%1 is not saved").arg(m_file.name()));
        const QString comfort = tr("Your edits are still here, and the old file is as it was.");
        return ask(m_window, tr("The design could not be saved."), translated(error) + "\n\n" + comfort,
                   {{tr("Save as…"), QMessageBox::AcceptRole}, {tr("Cancel"), QMessageBox::RejectRole}}) ==
                   QMessageBox::AcceptRole &&
               saveAs();
    }
    addRecentFile(m_file.path());
    emit announced(tr("Saved %1").arg(m_file.name()));
    return true;
}

bool FileCommands::close() {
    if (!mayDiscard()) return false;
    m_recovery.discard();
    return true;
}

bool FileCommands::mayDiscard() {
    emit aboutToRead();
    if (!m_file.isUnsaved()) return true;
    const auto reply = ask(m_window, tr("Save the changes to %1?").arg(m_file.name()), tr("They are lost otherwise."),
                           {{tr("Save"), QMessageBox::AcceptRole},
                            {tr("Don't save"), QMessageBox::DestructiveRole},
                            {tr("Cancel"), QMessageBox::RejectRole}});
    return reply == QMessageBox::AcceptRole ? save() : reply == QMessageBox::DestructiveRole;
}

void FileCommands::restore(const LostEdits& edits) {
    try {
        m_file.open(edits.path);
        m_file.setOrigin(edits.origin);
    } catch (const DesignError&) {
        m_file.startUnsaved(edits.design, edits.name);
    }
    m_workbench.document().edit(edits.design, tr("Restore unsaved edits"));
    selectFirstUnit();
    if (m_recovery.keepNow()) edits.discard();
}

void FileCommands::followDisk() {
    // A newer change takes the place of the one that is being asked about.
    if (m_isAskingOfDisk) return;
    const QScopedValueRollback asking(m_isAskingOfDisk, true);
    emit aboutToRead();
    if (m_file.hasEdits() && ask(m_window, tr("%1 was changed by another program.").arg(m_file.name()),
                                 tr("You have unsaved edits here. If you reload, Undo brings them back."),
                                 {{tr("Keep my edits"), QMessageBox::RejectRole},
                                  {tr("Reload"), QMessageBox::AcceptRole}}) == QMessageBox::RejectRole)
        return m_file.keepEdits();
    m_file.takeFromDisk();
    emit announced(tr("Reloaded %1, which had changed on disk").arg(m_file.name()));
}

void FileCommands::addExamples(QMenu& menu) {
    for (const QString& fileName : QDir(":/examples").entryList(QDir::Files, QDir::Name)) {
        const QString title = toQt(entryTitle(embeddedExample(fileName)));
        menu.addAction(withoutMnemonic(title.isEmpty() ? fileName : title), this, [this, fileName] {
            // Its own page first, since the note there says what to look for.
            if (openExample(fileName)) m_workbench.select({});
        });
    }
}

void FileCommands::addRecentFiles(QMenu& menu) {
    for (const QString& path : recentFiles()) {
        const QFileInfo file(path);
        const QString text = QString("%1  (%2)").arg(file.fileName(), file.dir().dirName());
        menu.addAction(withoutMnemonic(text), this, [this, path] { open(path); });
    }
}

QString FileCommands::folderToBrowse() const {
    const QString known = m_file.path().isEmpty() ? recentFiles().value(0) : m_file.path();
    return known.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                           : QFileInfo(known).absolutePath();
}

void FileCommands::selectFirstUnit() {
    const Value& design = m_workbench.design();
    m_workbench.select(design["units"].items().empty() ? std::string() : itemPath(design, "units", 0));
}

} // namespace buffsmith
