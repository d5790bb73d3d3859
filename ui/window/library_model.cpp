#include "ui/window/library_model.h"

#include "engine/design/path.h"
#include "engine/edit/item_path.h"
#include "ui/document/entry_mime.h"
#include "ui/document/qt_text.h"
#include "ui/theme/style.h"

#include <QMimeData>

namespace buffsmith {

QString toolTipOfEntry(const Value& entry) {
    QStringList lines;
    for (const std::string& line : {entryTitle(entry), entryName(entry), entry["note"].text()})
        if (!line.empty() && !lines.contains(toQt(line))) lines << toQt(line);
    return plainToolTip(lines.join('\n'));
}

// An entry's index holds the row of its group, which is never 0 as that is the design's.
LibraryModel::LibraryModel(Workbench& workbench, Runner& runner, QObject* parent)
    : QAbstractItemModel(parent), m_workbench(workbench), m_runner(runner) {
    for (const char* list : {"units", "effects", "adjustments", "stats", "pools", "params", "tables", "functions",
                             "folds", "stages", "scenarios", "variants", "checks"})
        m_groups.push_back({findField(Kind::Design, list), {}, {}});
    connect(&workbench.document(), &Document::designChanged, this, &LibraryModel::followDesign);
    connect(&runner, &Runner::problemsChanged, this, &LibraryModel::followProblems);
    followDesign();
    followProblems();
}

void LibraryModel::setFilter(const QString& text) {
    m_filter = text.trimmed();
    for (Group& group : m_groups) refill(group);
}

void LibraryModel::followDesign() {
    for (Group& group : m_groups) {
        const Value& entries = m_workbench.design()[group.list->name];
        if (std::exchange(group.entries, entries) != entries) refill(group);
    }
}

void LibraryModel::followProblems() {
    m_pathsWithErrors.clear();
    for (const Problem& problem : m_runner.problems())
        if (!problem.isWarning)
            for (const std::size_t steps : {1, 2}) m_pathsWithErrors.emplace(firstSteps(problem.path, steps));
}

void LibraryModel::refill(Group& group) {
    const auto matches = [&](const std::string& text) { return toQt(text).contains(m_filter, Qt::CaseInsensitive); };
    std::vector<Row> rows;
    for (std::size_t place = 0; place < group.entries.items().size(); ++place) {
        const Value& entry = group.entries.at(place);
        if (m_filter.isEmpty() || matches(entryName(entry)) || matches(entryTitle(entry)))
            rows.push_back({place, entryName(entry), entryTitle(entry), entry["off"].isTrue()});
    }
    if (rows == group.rows) return;

    const QModelIndex parent = index(static_cast<int>(&group - m_groups.data()) + 1, 0);
    const auto firstChange = std::ranges::mismatch(rows, group.rows, {}, &Row::name, &Row::name).in1;
    const int first = static_cast<int>(firstChange - rows.begin());
    const int growth = static_cast<int>(std::ssize(rows) - std::ssize(group.rows));
    if (growth > 0) beginInsertRows(parent, first, first + growth - 1);
    if (growth < 0) beginRemoveRows(parent, first, first - growth - 1);
    group.rows = std::move(rows);
    if (growth > 0) endInsertRows();
    if (growth < 0) endRemoveRows();
    if (!group.rows.empty()) emit dataChanged(index(0, 0, parent), index(rowCount(parent) - 1, 0, parent));
}

const LibraryModel::Group* LibraryModel::groupAt(const QModelIndex& index) const {
    const int row = index.internalId() != 0 ? static_cast<int>(index.internalId()) : index.row();
    return row > 0 ? &m_groups[row - 1] : nullptr;
}

const Field* LibraryModel::listAt(const QModelIndex& index) const {
    return groupAt(index) ? groupAt(index)->list : nullptr;
}

const LibraryModel::Row* LibraryModel::rowAt(const QModelIndex& index) const {
    return index.internalId() != 0 ? &groupAt(index)->rows[index.row()] : nullptr;
}

std::string LibraryModel::pathAt(const QModelIndex& index) const {
    const std::string_view list = listAt(index) ? listAt(index)->name : "";
    return rowAt(index) ? itemPath(m_workbench.design(), list, rowAt(index)->place) : std::string(list);
}

QModelIndex LibraryModel::indexOf(std::string_view path) const {
    const std::vector<std::string_view> steps = splitPath(path);
    const auto group = std::ranges::find_if(
        m_groups, [&](const Group& each) { return !steps.empty() && each.list->name == steps[0]; });
    if (group == m_groups.end()) return index(0, 0);
    const QModelIndex parent = index(static_cast<int>(group - m_groups.begin()) + 1, 0);
    if (steps.size() == 1) return parent;
    const auto place = static_cast<std::size_t>(findItem(group->entries, steps[1]));
    return index(static_cast<int>(std::ranges::find(group->rows, place, &Row::place) - group->rows.begin()), 0, parent);
}

bool LibraryModel::hasErrorAt(const QModelIndex& index) const {
    return !m_pathsWithErrors.empty() && m_pathsWithErrors.contains(pathAt(index));
}

QModelIndex LibraryModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) return {};
    return createIndex(row, column, static_cast<quintptr>(parent.isValid() ? parent.row() : 0));
}

QModelIndex LibraryModel::parent(const QModelIndex& index) const {
    return index.internalId() != 0 ? createIndex(static_cast<int>(index.internalId()), 0, quintptr{0}) : QModelIndex();
}

int LibraryModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) return static_cast<int>(m_groups.size()) + 1;
    return parent.internalId() == 0 && groupAt(parent) ? static_cast<int>(groupAt(parent)->rows.size()) : 0;
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const {
    const Row* row = rowAt(index);
    if (role == Qt::ToolTipRole) return toolTipAt(index);
    if (role == Qt::EditRole && row) return toQt(row->name);
    if (role != Qt::DisplayRole) return {};
    if (row) return row->title.empty() ? tr("(no name)") : toQt(row->title);
    if (const Field* list = listAt(index)) return translated(list->label);
    const std::string& title = entryTitle(m_workbench.design());
    return title.empty() ? tr("Untitled design") : toQt(title);
}

QString LibraryModel::toolTipAt(const QModelIndex& index) const {
    if (const Row* row = rowAt(index)) return toolTipOfEntry(groupAt(index)->entries.at(row->place));
    return listAt(index) ? plainToolTip(translated(listAt(index)->help)) : toolTipOfEntry(m_workbench.design());
}

Qt::ItemFlags LibraryModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) return {};
    const Qt::ItemFlags shown = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    if (!rowAt(index)) return listAt(index) ? shown | Qt::ItemIsDropEnabled : shown;
    const bool carries = findField(listAt(index)->kind, "adjustments") != nullptr;
    return shown | Qt::ItemIsEditable | Qt::ItemIsDragEnabled | Qt::ItemNeverHasChildren |
           (carries ? Qt::ItemIsDropEnabled : Qt::NoItemFlags);
}

bool LibraryModel::setData(const QModelIndex& index, const QVariant& name, int) {
    emit renameWanted(pathAt(index), name.toString());
    return true;
}

QStringList LibraryModel::mimeTypes() const {
    return {entryMimeType};
}

QMimeData* LibraryModel::mimeData(const QModelIndexList& indexes) const {
    auto* data = new QMimeData;
    data->setData(entryMimeType, QByteArray::fromStdString(pathAt(indexes.value(0))));
    return data;
}

bool LibraryModel::canDropMimeData(const QMimeData* data, Qt::DropAction, int, int, const QModelIndex& parent) const {
    const QModelIndex dragged = indexOf(data->data(entryMimeType).toStdString());
    if (!rowAt(dragged) || !listAt(parent)) return false;
    if (listAt(dragged) == listAt(parent)) return true;
    const Field* carried = rowAt(parent) ? findField(listAt(parent)->kind, listAt(dragged)->name) : nullptr;
    return carried && carried->type == FieldType::References;
}

bool LibraryModel::dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int, const QModelIndex& parent) {
    if (!canDropMimeData(data, action, row, 0, parent)) return false;
    const QModelIndex dragged = indexOf(data->data(entryMimeType).toStdString());
    if (listAt(dragged) != listAt(parent)) {
        emit carryWanted(pathAt(parent), pathAt(dragged));
    } else if (rowAt(parent)) {
        emit moveWanted(pathAt(dragged), rowAt(parent)->place);
    } else {
        const Row* next = rowAt(index(std::max(row, 0), 0, parent));
        const std::size_t gap = next ? next->place : groupAt(parent)->entries.items().size();
        emit moveWanted(pathAt(dragged), gap > rowAt(dragged)->place ? gap - 1 : gap);
    }
    return true;
}

} // namespace buffsmith
