#pragma once

#include "ui/document/recovery.h"
#include "ui/document/workbench.h"

class QMenu;

namespace buffsmith {

/// New, open, save and close, with the questions that keep work from being lost. Each gives whether it was done.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workbench& workbench, QWidget* window);

    const DesignFile& file() const { return m_file; }
    Recovery& recovery() { return m_recovery; }

    bool startNew();
    /// As a design without a file, so that saving asks where.
    bool openExample(const QString& fileName);
    bool open(const QString& path);
    bool chooseAndOpen();
    bool save();
    bool saveAs();
    bool close();
    /// Opens their file and then makes the edits, as a step that can be undone.
    void restore(const LostEdits& edits);

    void addExamples(QMenu& menu);
    void addRecentFiles(QMenu& menu);

signals:
    /// What is still being typed should go into the design now.
    void aboutToRead();
    void announced(const QString& text);

private:
    bool isMeantToOpen(const QString& path);
    bool mayDiscard();
    bool start(const Value& design, const QString& name);
    bool saveTo(const QString& path);
    QString folderToBrowse() const;
    void selectFirstUnit();
    void followDisk();

    Workbench& m_workbench;
    QWidget* m_window;
    DesignFile m_file;
    Recovery m_recovery;
    bool m_isAskingOfDisk = false;
};

} // namespace buffsmith
