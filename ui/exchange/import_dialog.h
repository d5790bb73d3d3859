#pragma once

#include "engine/exchange/tables/import.h"
#include "ui/document/background_job.h"
#include "ui/document/workbench.h"
#include "ui/exchange/table_file.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace buffsmith {

class ColumnMapping;
class ExchangeProblems;
class SheetView;

/// Shows a table, where its columns go and what would change, and imports it as one step to undo.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `fileName` is empty for a pasted table.
    ImportDialog(Workbench& workbench, TableFile table, const QString& fileName, QWidget* parent = nullptr);

    void accept() override;

signals:
    void announced(const QString& text);

private:
    /// As far as it got.
    struct Attempt {
        std::shared_ptr<const Worksheet> sheet;
        TableBody body;
        std::optional<Imported> imported;
        Problems problems;
    };

    void fillListsAndSheets(const QString& fileName);
    QLayout* makeChoices(const QString& fileName);
    Kind kind() const;
    void restart();
    void refresh();
    void showAttempt(Attempt attempt);
    static QString summaryOf(const Imported& imported);

    Workbench& m_workbench;
    TableFile m_table;
    /// Null until it has been read.
    std::shared_ptr<const Worksheet> m_sheet;
    std::optional<Imported> m_imported;
    QComboBox* m_into;
    QComboBox* m_sheets;
    QComboBox* m_encoding;
    QComboBox* m_decimalMark;
    ColumnMapping* m_mapping;
    SheetView* m_preview;
    ExchangeProblems* m_problems;
    QLabel* m_summary;
    QPushButton* m_import;
    BackgroundJob m_job{this};
};

} // namespace buffsmith
