#pragma once

#include "engine/design/fields.h"
#include "ui/document/runner.h"

#include <QAbstractItemModel>
#include <set>

namespace buffsmith {

/// Its label, which a narrow column cuts short, its name and its note.
QString toolTipOfEntry(const Value& entry);

/// A row for the design, and then a group for each of its lists. An edit touches only the rows that it changes.
class LibraryModel : public QAbstractItemModel {
    Q_OBJECT

public:
    struct Row {
        /// In the design's list; a filter leaves gaps.
        std::size_t place = 0;
        std::string name;
        std::string title;
        bool isMuted = false;

        bool operator==(const Row&) const = default;
    };

    LibraryModel(Workbench& workbench, Runner& runner, QObject* parent = nullptr);

    /// Keeps the entries whose name or label holds the text.
    void setFilter(const QString& text);

    /// The design's list that the group or entry belongs to; null for the design's own row.
    const Field* listAt(const QModelIndex& index) const;
    /// Null unless it is an entry.
    const Row* rowAt(const QModelIndex& index) const;
    /// Of an entry or a group; empty for the design.
    std::string pathAt(const QModelIndex& index) const;
    /// Of the entry that the path lies in; invalid if the filter hides it.
    QModelIndex indexOf(std::string_view path) const;
    bool hasErrorAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& = {}) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& name, int role) override;

    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool canDropMimeData(const QMimeData* data, Qt::DropAction, int row, int, const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction, int row, int, const QModelIndex& parent) override;

signals:
    void renameWanted(const std::string& path, const QString& name);
    void moveWanted(const std::string& path, std::size_t place);
    void carryWanted(const std::string& carrierPath, const std::string& path);

private:
    struct Group {
        const Field* list;
        Value entries;
        std::vector<Row> rows;
    };

    const Group* groupAt(const QModelIndex& index) const;
    void followDesign();
    void followProblems();
    void refill(Group& group);
    QString toolTipAt(const QModelIndex& index) const;

    Workbench& m_workbench;
    Runner& m_runner;
    std::vector<Group> m_groups;
    QString m_filter;
    /// Entries and lists.
    std::set<std::string, std::less<>> m_pathsWithErrors;
};

} // namespace buffsmith
