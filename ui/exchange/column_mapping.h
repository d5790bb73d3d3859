#pragma once

#include "engine/exchange/tables/columns.h"

#include <QTreeWidget>

#include <map>

class QStandardItemModel;

namespace buffsmith {

/// A row for each column of a table: the field that it goes into, and its scale.
class ColumnMapping : public QTreeWidget {
    Q_OBJECT

public:
    explicit ColumnMapping(QWidget* parent = nullptr);

    /// Forgets the rows and the choices, for another table or another kind of entry.
    void restart(const Value& design, Kind kind);
    void showColumns(const std::vector<TableColumn>& columns);
    /// What the designer has changed; the other columns are matched by their titles.
    std::vector<ColumnChoice> choices() const;

signals:
    void choicesChanged();

private:
    void addField(const QString& title, const std::string& path);
    void addRow(const TableColumn& column);

    QStandardItemModel* m_fields;
    std::vector<int> m_shownColumns;
    std::map<int, ColumnChoice> m_choices;
};

} // namespace buffsmith
