#pragma once

#include "engine/edit/edited.h"
#include "ui/window/library_tree.h"

#include <QFrame>

class QLineEdit;

namespace buffsmith {

/// Every entry of the design by kind, and the commands on whole entries.
class Library : public QFrame {
    Q_OBJECT

public:
    Library(Workbench& workbench, Runner& runner, QWidget* parent = nullptr);

    /// For the Edit menu. Their shortcuts work while the keyboard is in the tree.
    QList<QAction*> entryActions() const { return m_tree->actions(); }
    void focusFilter();
    void commitTyping() { m_tree->commitTyping(); }

signals:
    void announced(const QString& text);
    /// What was pasted is cells from a spreadsheet, and not entries.
    void tablePasted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeActions();
    void updateActions();
    /// Selects what was edited, or says why it could not be.
    bool apply(const QString& description, const std::function<Edited(const Value&)>& edit);

    void add(std::string_view list);
    void rename(const std::string& path, const QString& name);
    void moveEntry(const std::string& path, std::size_t place);
    void moveSelected(int offset);
    void carry(const std::string& carrierPath, const std::string& path);
    void duplicateSelected();
    void muteSelected(bool isMuted);
    void deleteSelected();
    void copySelected();
    void paste();
    QString titleAt(std::string_view path) const;
    QString titleOfSelected() const;

    Workbench& m_workbench;
    QLineEdit* m_filter;
    LibraryTree* m_tree;
    QList<QAction*> m_actionsOnOne;
    QList<QAction*> m_actionsOnAny;
    QAction* m_mute = nullptr;
};

} // namespace buffsmith
