#include "ui/exchange/import_dialog.h"

#include "engine/exchange/tables/design_tables.h"
#include "ui/document/qt_text.h"
#include "ui/exchange/column_mapping.h"
#include "ui/exchange/exchange_problems.h"
#include "ui/exchange/sheet_view.h"
#include "ui/theme/style.h"
#include "ui/theme/window_size.h"

#include <QtWidgets>

namespace buffsmith {

ImportDialog::ImportDialog(Workbench& workbench, TableFile table, const QString& fileName, QWidget* parent)
    : QDialog(parent), m_workbench(workbench), m_table(std::move(table)), m_into(new QComboBox),
      m_sheets(new QComboBox), m_encoding(new QComboBox), m_decimalMark(new QComboBox), m_mapping(new ColumnMapping),
      m_preview(new SheetView), m_problems(new ExchangeProblems), m_summary(newLabel()),
      m_import(new QPushButton(tr("Import"))) {
    setWindowTitle(fileName.isEmpty() ? tr("Paste a table") : tr("Import %1").arg(fileName));
    resizeWithinScreen(*this, {1040, 620});
    auto* columns = new QSplitter;
    columns->addWidget(m_mapping);
    columns->addWidget(m_preview);
    columns->setSizes({400, 620});
    columns->setChildrenCollapsible(false);
    columns->setHandleWidth(10);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import->setObjectName("import");
    buttons->addButton(m_import, QDialogButtonBox::AcceptRole);
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_summary, 1);
    footer->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeChoices(fileName));
    layout->addWidget(columns, 1);
    layout->addWidget(m_problems);
    layout->addLayout(footer);

    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);
    for (QComboBox* choice : {m_into, m_sheets, m_encoding})
        connect(choice, &QComboBox::currentIndexChanged, this, &ImportDialog::restart);
    connect(m_decimalMark, &QComboBox::currentIndexChanged, this, &ImportDialog::refresh);
    connect(m_mapping, &ColumnMapping::choicesChanged, this, &ImportDialog::refresh);
    connect(&workbench.document(), &Document::designChanged, this, &ImportDialog::refresh);
    connect(m_problems, &ExchangeProblems::placeChosen, m_preview, &SheetView::goToCell);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const Problems& problems) { showAttempt({.problems = problems}); });
    restart();
}

void ImportDialog::fillListsAndSheets(const QString& fileName) {
    for (const Kind each : tableKinds())
        if (const Field* list = findField(Kind::Design, tableNameOf(each)))
            m_into->addItem(translated(list->label), toQt(list->name));
    try {
        for (const std::string& name : m_table.sheetNames()) m_sheets->addItem(toQt(name));
    } catch (const DesignError&) {
        // Reading the sheet fails in the same way, and says why.
        m_sheets->clear();
    }
    const auto chooseList = [this](const QString& name) {
        if (const int list = m_into->findData(name.toLower()); list >= 0) m_into->setCurrentIndex(list);
    };
    const auto chooseSheetOfList = [this] {
        const int sheet = m_sheets->findText(m_into->currentData().toString(), Qt::MatchFixedString);
        if (sheet >= 0) m_sheets->setCurrentIndex(sheet);
        return sheet >= 0;
    };
    // The list being edited, unless only the name of the file or of its first sheet tells what it holds.
    chooseList("units");
    chooseList(toQt(m_workbench.selection()).section('.', 0, 0));
    if (!chooseSheetOfList()) {
        chooseList(fileName.section('.', 0, 0));
        if (!chooseSheetOfList()) chooseList(m_sheets->currentText());
    }
    connect(m_into, &QComboBox::activated, this, chooseSheetOfList);
    connect(m_sheets, &QComboBox::textActivated, this, chooseList);
}

QLayout* ImportDialog::makeChoices(const QString& fileName) {
    fillListsAndSheets(fileName);
    for (const auto& [title, name] : {std::pair(tr("UTF-8, or as marked"), ""),
                                      {tr("Simplified Chinese (GBK)"), "GB18030"},
                                      {tr("Traditional Chinese (Big5)"), "Big5"},
                                      {tr("Japanese (Shift JIS)"), "Shift_JIS"},
                                      {tr("Korean (windows-949)"), "windows-949"},
                                      {tr("Western (windows-1252)"), "windows-1252"},
                                      {tr("Central European (windows-1250)"), "windows-1250"},
                                      {tr("Cyrillic (windows-1251)"), "windows-1251"},
                                      {QString("UTF-16LE"), "UTF-16LE"}})
        m_encoding->addItem(title, name);
    m_decimalMark->addItems({tr("As the table shows"), tr("Point: 1.5"), tr("Comma: 1,5")});

    auto* layout = new QHBoxLayout;
    const auto add = [&](const QString& text, QComboBox* choice, const char* name, bool isOfUse) {
        choice->setObjectName(name);
        choice->setAccessibleName(text);
        choice->setParent(this);
        if (!isOfUse) return choice->hide();
        layout->addWidget(newLabel(text, Look::Faint));
        layout->addWidget(choice);
        layout->addSpacing(12);
    };
    add(tr("Into"), m_into, "into", true);
    add(tr("Sheet"), m_sheets, "sheet", m_sheets->count() > 0);
    add(tr("Encoding"), m_encoding, "encoding", m_sheets->count() == 0 && !fileName.isEmpty());
    add(tr("Decimal mark"), m_decimalMark, "decimal", true);
    layout->addStretch();
    return layout;
}

Kind ImportDialog::kind() const {
    return findField(Kind::Design, m_into->currentData().toString().toStdString())->kind;
}

void ImportDialog::restart() {
    m_sheet.reset();
    m_mapping->restart(m_workbench.design(), kind());
    refresh();
}

void ImportDialog::refresh() {
    m_import->setEnabled(false);
    const ImportOptions options{kind(), m_mapping->choices(), static_cast<DecimalMark>(m_decimalMark->currentIndex())};
    m_job.run(
        [design = m_workbench.design(), table = m_table, sheet = m_sheet, options,
         name = m_sheets->currentText().toStdString(),
         encoding = m_encoding->currentData().toString().toStdString()](const RunControl& control) {
            Attempt attempt{sheet ? sheet : std::make_shared<const Worksheet>(table.read(name, encoding))};
            try {
                attempt.body = matchColumns(design, *attempt.sheet, options);
                attempt.imported = importTable(design, *attempt.sheet, options, control.stop);
            } catch (const DesignError& error) {
                attempt.problems = error.problems();
            }
            return attempt;
        },
        [this](Attempt attempt) { showAttempt(std::move(attempt)); });
}

void ImportDialog::showAttempt(Attempt attempt) {
    m_sheet = attempt.sheet;
    m_imported = std::move(attempt.imported);
    SheetView::Faults faults;
    for (const Problem& problem : attempt.problems) faults[problem.path] = ExchangeProblems::causeOf(problem);
    m_mapping->showColumns(attempt.body.columns);
    m_preview->showBody(m_sheet, std::move(attempt.body), std::move(faults));
    m_problems->setProblems(m_workbench.design(), attempt.problems);
    m_summary->setText(m_imported ? summaryOf(*m_imported) : tr("Nothing is imported until this is put right."));
    setLook(m_summary, m_imported ? Look::Plain : Look::Bad);
    m_import->setEnabled(m_imported && m_imported->design != m_workbench.design());
}

QString ImportDialog::summaryOf(const Imported& imported) {
    constexpr int longestList = 120;
    QStringList sentences{tr("%1 new, %2 changed, %3 unchanged.")
                              .arg(imported.added.size())
                              .arg(imported.changed.size())
                              .arg(imported.unchangedCount)};
    if (!imported.guessedX.empty())
        sentences << tr("The column %1 is taken for x.").arg(toQt(imported.guessedX).simplified());
    if (imported.firstFootnote > 0)
        sentences << tr("From row %1 on, the table is taken for footnotes.").arg(imported.firstFootnote);
    QStringList titles;
    for (const std::string& title : imported.unmatched) titles << toQt(title).simplified();
    if (const QString all = titles.join(", "); !all.isEmpty())
        sentences << tr("Not imported: %1").arg(all.size() > longestList ? all.left(longestList) + "…" : all);
    return sentences.join(' ');
}

void ImportDialog::accept() {
    if (!m_import->isEnabled()) return;
    const Imported imported = std::move(*m_imported);
    m_workbench.document().edit(imported.design, tr("Import a table"));
    m_job.cancel();
    const std::vector<std::string>& touched = imported.added.empty() ? imported.changed : imported.added;
    if (!touched.empty()) m_workbench.select(touched.front());
    emit announced(summaryOf(imported));
    QDialog::accept();
}

} // namespace buffsmith
