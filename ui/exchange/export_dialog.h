#pragma once

#include "engine/exchange/export.h"
#include "ui/document/background_job.h"
#include "ui/document/workbench.h"

#include <QDialog>

#include <map>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QTreeWidget;

namespace buffsmith {

class ExchangeProblems;
class ExportPreview;

/// Exports the design, with its chosen variant, after showing the files and what the target cannot carry.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(Workbench& workbench, QWidget* parent = nullptr);

    /// Writes the files, and stays open if that fails.
    void accept() override;
    void reject() override;

signals:
    void announced(const QString& text);

private:
    QLayout* makeChoices();
    QLayout* makeOutcome();
    QLayout* makeFooter();
    const ExportTarget& target() const;
    ExportOptions options() const;
    void refresh();
    void showGameLists(const CheckedDesign& design);
    void showOutcome(std::optional<Export> made, const Problems& problems);
    void updateButton();
    bool chooseFolder();
    /// Which design, variant and effects are exported.
    QStringList source() const;
    bool mayReplaceFiles();
    bool isClearedToWrite();

    Workbench& m_workbench;
    std::optional<Export> m_made;
    std::map<std::string, std::string> m_chosenLists;
    QComboBox* m_target;
    QLabel* m_help;
    QLabel* m_variant;
    QComboBox* m_headers;
    QCheckBox* m_allEffects;
    QListWidget* m_effects;
    QTreeWidget* m_gameLists;
    ExportPreview* m_preview;
    QLabel* m_verdict;
    ExchangeProblems* m_problems;
    QCheckBox* m_acceptsLosses;
    QLineEdit* m_folder;
    QPushButton* m_export;
    bool m_isAsking = false;
    BackgroundJob m_job{this};
};

} // namespace buffsmith
