#pragma once

#include "engine/exchange/export.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;
class QStackedWidget;

namespace buffsmith {

class SheetView;

/// One file of an export at a time: code as text, and tables as cells.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    explicit ExportPreview(QWidget* parent = nullptr);

    void setFiles(const std::vector<ExportedFile>& files);

private:
    struct Page {
        std::shared_ptr<const ExportedFile> file;
        /// Of a workbook.
        std::string sheet;
    };

    void showPage(int index);

    std::vector<Page> m_pages;
    QComboBox* m_names;
    QStackedWidget* m_views;
    QPlainTextEdit* m_text;
    SheetView* m_cells;
};

} // namespace buffsmith
