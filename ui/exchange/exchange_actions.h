#pragma once

#include "ui/document/workbench.h"

class QAction;

namespace buffsmith {

/// The menu entries that open the export and import dialogs over a window.
class ExchangeActions : public QObject {
    Q_OBJECT

public:
    /// `parent` owns it and its dialogs.
    ExchangeActions(Workbench& workbench, QWidget* parent);

    QAction* exportAction() const { return m_export; }
    QAction* importAction() const { return m_import; }
    QAction* pasteAction() const { return m_paste; }

    /// By its name.
    static bool isTableFile(const QString& file);
    void importFile(const QString& file);
    void pasteTable();

signals:
    /// The design is about to be read, so what is being typed should go into it.
    void aboutToOpen();
    void announced(const QString& text);

private:
    template <typename Dialog, typename... Arguments>
    void open(const Arguments&... arguments);
    void chooseFile();

    Workbench& m_workbench;
    QWidget* m_owner;
    QAction* m_export;
    QAction* m_import;
    QAction* m_paste;
};

} // namespace buffsmith
