#include "ui/exchange/export_preview.h"

#include "ui/document/qt_text.h"
#include "ui/exchange/sheet_view.h"
#include "ui/exchange/table_file.h"
#include "ui/theme/style.h"

#include <QComboBox>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace buffsmith {

ExportPreview::ExportPreview(QWidget* parent)
    : QWidget(parent), m_names(new QComboBox), m_views(new QStackedWidget), m_text(new QPlainTextEdit),
      m_cells(new SheetView) {
    m_names->setObjectName("file");
    m_names->setAccessibleName(tr("File to preview"));
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setStyleHint(QFont::Monospace);
    m_text->setFont(code);
    m_views->addWidget(m_text);
    m_views->addWidget(m_cells);

    auto* head = new QHBoxLayout;
    head->addWidget(newLabel(tr("Preview"), Look::Strong), 1);
    head->addWidget(m_names);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(head);
    layout->addWidget(m_views);
    connect(m_names, &QComboBox::currentIndexChanged, this, &ExportPreview::showPage);
}

void ExportPreview::setFiles(const std::vector<ExportedFile>& files) {
    const QString shown = m_names->currentText();
    const QSignalBlocker quiet(m_names);
    m_names->clear();
    m_pages.clear();
    for (const ExportedFile& file : files) {
        const auto kept = std::make_shared<const ExportedFile>(file);
        for (const std::string& sheet :
             file.name.ends_with(".xlsx") ? TableFile(file.bytes).sheetNames() : std::vector<std::string>(1)) {
            m_pages.push_back({kept, sheet});
            m_names->addItem(toQt(sheet.empty() ? file.name : file.name + " · " + sheet));
        }
    }
    const int effects = m_names->findText("effects", Qt::MatchContains);
    m_names->setCurrentIndex(m_names->findText(shown) >= 0 ? m_names->findText(shown) : std::max(0, effects));
    showPage(m_names->currentIndex());
}

void ExportPreview::showPage(int index) {
    m_views->setCurrentWidget(m_text);
    if (index < 0) return m_text->clear();
    const auto& [file, sheet] = m_pages[index];
    if (!sheet.empty() || file->name.ends_with(".csv")) {
        try {
            m_cells->showWhole(std::make_shared<const Worksheet>(TableFile(file->bytes).read(sheet, {})));
            m_views->setCurrentWidget(m_cells);
        } catch (const DesignError& error) {
            m_text->setPlainText(translated(error));
        }
        return;
    }
    constexpr std::size_t longestShown = 100'000;
    const QString text = toQt(std::string_view(file->bytes).substr(0, longestShown));
    m_text->setPlainText(file->bytes.size() > longestShown ? text + "\n" + tr("… the file goes on.") : text);
    // In Lua the runtime comes first, but the designer looks for the design.
    if (!m_text->find("part(function()")) return;
    QTextCursor design = m_text->textCursor();
    design.movePosition(QTextCursor::StartOfLine);
    m_text->moveCursor(QTextCursor::End);
    m_text->setTextCursor(design);
}

} // namespace buffsmith
