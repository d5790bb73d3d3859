#include "ui/exchange/column_mapping.h"

#include "engine/design/path.h"
#include "ui/document/qt_text.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QStandardItemModel>

namespace buffsmith {

ColumnMapping::ColumnMapping(QWidget* parent) : QTreeWidget(parent), m_fields(new QStandardItemModel(this)) {
    setHeaderLabels({tr("Column"), tr("Goes into"), tr("Times")});
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, 170);
    header()->resizeSection(2, 64);
}

void ColumnMapping::restart(const Value& design, Kind kind) {
    clear();
    m_shownColumns.clear();
    m_choices.clear();
    m_fields->clear();
    addField(tr("(not imported)"), {});
    std::vector<ImportField> fields = importFields(design, kind);
    std::ranges::stable_partition(fields,
                                  [](const ImportField& field) { return field.path == "name" || !field.label; });
    for (const ImportField& field : fields) {
        if (field.path.starts_with("stacking.")) {
            addField(tr("Stacking: %1").arg(translated(field.label)), field.path);
        } else if (field.path.starts_with("stats.")) {
            addField(tr("Stat: %1").arg(toQt(field.title)), field.path);
        } else if (field.path.starts_with("tables.")) {
            addField(tr("Table: %1").arg(toQt(field.title)), field.path);
        } else {
            addField(field.label ? translated(field.label) : toQt(field.title), field.path);
        }
    }
}

void ColumnMapping::addField(const QString& title, const std::string& path) {
    auto* item = new QStandardItem(title);
    item->setData(toQt(path), Qt::UserRole);
    m_fields->appendRow(item);
}

void ColumnMapping::showColumns(const std::vector<TableColumn>& columns) {
    if (!std::ranges::equal(columns, m_shownColumns, {}, &TableColumn::index)) {
        clear();
        m_shownColumns.clear();
        for (const TableColumn& column : columns) addRow(column);
    }
    for (int row = 0; row < topLevelItemCount(); ++row) {
        auto* field = static_cast<QComboBox*>(itemWidget(topLevelItem(row), 1));
        const QString path = toQt(columns[row].field);
        if (field->findData(path) < 0) addField(tr("New table: %1").arg(path.section('.', 1)), columns[row].field);
        field->setCurrentIndex(field->findData(path));
    }
}

void ColumnMapping::addRow(const TableColumn& column) {
    const QString letters = toQt(columnLetters(column.index));
    auto* item = new QTreeWidgetItem(this, {letters + "  " + toQt(column.title()).simplified()});
    auto* field = new QComboBox;
    field->setObjectName("field of " + letters);
    field->setAccessibleName(item->text(0));
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setModel(m_fields);
    auto* scale = new QLineEdit;
    scale->setObjectName("scale of " + letters);
    scale->setPlaceholderText("1");
    scale->setToolTip(tr("0.01 for a column of percents, 0.001 for milliseconds"));
    setItemWidget(item, 1, field);
    setItemWidget(item, 2, scale);
    m_shownColumns.push_back(column.index);

    const auto choose = [this, field, scale, index = column.index] {
        // A scale that is no number makes each of the column's numbers a bad cell, and so is never passed over.
        const double times = scale->text().isEmpty() ? 1 : numberFromText(scale->text().toStdString()).value_or(NAN);
        m_choices[index] = {{}, field->currentData().toString().toStdString(), times, index};
        emit choicesChanged();
    };
    connect(field, &QComboBox::activated, this, choose);
    connect(scale, &QLineEdit::textEdited, this, choose);
}

std::vector<ColumnChoice> ColumnMapping::choices() const {
    std::vector<ColumnChoice> all;
    all.reserve(m_choices.size());
    for (const auto& [index, choice] : m_choices) all.push_back(choice);
    return all;
}

} // namespace buffsmith
