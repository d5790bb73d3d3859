#include "engine/exchange/tables/columns.h"

#include "engine/common/problem.h"
#include "engine/common/text.h"
#include "engine/design/health_names.h"
#include "engine/design/path.h"
#include "engine/exchange/tables/cell_values.h"
#include "engine/exchange/tables/pool_stats.h"

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>

namespace buffsmith {
namespace {

/// Finds a field by a title: as it is written, then loosely; by name, then by label.
class FieldFinder {
public:
    FieldFinder(const Value& design, Kind kind) {
        const std::vector<ImportField> fields = importFields(design, kind);
        for (const ImportField& field : fields) {
            std::string withUnderscore = field.path;
            std::ranges::replace(withUnderscore, '.', '_');
            add(field.path, field.path);
            add(withUnderscore, field.path);
        }
        for (const bool isOfDesign : {true, false})
            for (const ImportField& field : fields)
                if (isOfDesign == !field.label) add(field.path.substr(field.path.find('.') + 1), field.path);
        for (const ImportField& field : fields) add(field.label ? field.label : field.title, field.path);
        for (const char* name : {"名称", "名字"}) add(name, "name");
        if (kind == Kind::Unit)
            for (const PoolStat& each : poolStatsOf(design)) addPool(each);
    }

    /// Empty if there is none.
    std::string find(const std::string& title) const {
        if (const auto exact = m_exact.find(title); exact != m_exact.end()) return exact->second;
        const auto loose = m_loose.find(looseName(title));
        return loose == m_loose.end() ? std::string() : loose->second;
    }

    /// The stat of the pool that has the title; empty if there is none.
    std::string findByPool(const std::string& title) const {
        const auto found = m_byPool.find(looseName(title));
        return found == m_byPool.end() ? std::string() : found->second;
    }

    std::vector<std::string_view> titles() const {
        std::vector<std::string_view> all;
        all.reserve(m_exact.size());
        for (const auto& [title, path] : m_exact) all.push_back(title);
        return all;
    }

private:
    void addPool(const PoolStat& each) {
        std::vector<std::string> titles{entryName(each.pool), entryTitle(each.pool)};
        if (titles[0] == "health") titles.insert(titles.end(), healthNames.begin(), healthNames.end());
        for (const std::string& title : titles) m_byPool.try_emplace(looseName(title), "stats." + each.stat);
    }

    void add(const std::string& title, const std::string& path) {
        m_exact.try_emplace(title, path);
        if (!looseName(title).empty()) m_loose.try_emplace(looseName(title), path);
    }

    std::unordered_map<std::string, std::string> m_exact;
    std::unordered_map<std::string, std::string> m_loose;
    std::unordered_map<std::string, std::string> m_byPool;
};

bool hasTitle(const TableColumn& column, std::string_view title) {
    return std::ranges::any_of(column.titles,
                               [&](const std::string& each) { return looseName(each) == looseName(title); });
}

TableColumn& columnMeantBy(const ColumnChoice& choice, std::vector<TableColumn>& columns) {
    using Way = std::function<bool(const TableColumn&)>;
    const auto ways = std::to_array<Way>({
        [&](const TableColumn& column) { return column.index == choice.index; },
        [&](const TableColumn& column) { return column.title() == choice.column; },
        [&](const TableColumn& column) { return hasTitle(column, choice.column); },
        [&](const TableColumn& column) { return columnLetters(column.index) == choice.column; },
    });
    for (const Way& fits : ways) {
        const auto found = std::ranges::find_if(columns, fits);
        if (found == columns.end()) continue;
        if (std::any_of(found + 1, columns.end(), fits))
            throw DesignError({}, message("several columns are called '%1'; give one by its letter, such as %2",
                                          choice.column, columnLetters(found->index)));
        return *found;
    }
    std::vector<std::string_view> titles;
    titles.reserve(columns.size());
    for (const TableColumn& column : columns) titles.push_back(column.title());
    throw DesignError({}, message("the table has no column '%1'", choice.column), nearestName(choice.column, titles));
}

std::string fieldMeantBy(const std::string& typed, Kind kind, const FieldFinder& finder) {
    if (std::string field = finder.find(typed); typed.empty() || !field.empty()) return field;
    if (std::string field = finder.findByPool(typed); !field.empty()) return field;
    if (kind == Kind::Table) return typed.starts_with("tables.") ? typed : "tables." + typed;
    const Field* first = findField(kind, splitPath(typed).front());
    if (first && first->kind != Kind::Stat) return typed;
    throw DesignError({}, message("'%1' is neither a stat nor a field that this table can fill", typed),
                      nearestName(typed, finder.titles()));
}

bool isMostlyNumbers(const TableColumn& column, const TableBody& body) {
    constexpr std::size_t mostSampled = 200;
    int balance = 0;
    bool hasNumber = false;
    for (const SheetRow* row : std::span(body.rows).first(std::min(body.rows.size(), mostSampled))) {
        const SheetCell* cell = row->cell(column.index);
        const bool isNumber = cell && TableNumbers::isNumber(*cell);
        // Such as 16,17,18: the column holds lists, of which some have one number.
        if (cell && !isNumber && cell->text().find_first_not_of("0123456789,;| ") == std::string::npos) return false;
        hasNumber |= isNumber;
        if (cell) balance += isNumber ? 1 : -1;
    }
    return hasNumber && balance >= 0;
}

/// Gives the columns that were not chosen their parts, where no title has said what they are.
class ColumnGuesser {
public:
    ColumnGuesser(TableBody& body, std::vector<TableColumn*> open) : m_body(body), m_open(std::move(open)) {
        std::erase_if(m_open, [](const TableColumn* column) { return !column->field.empty(); });
    }

    void guessKey(Kind kind) {
        for (const char* title : {infoOf(kind).noun, "id", "key"})
            giveFirst("name", [&](const TableColumn& column) { return hasTitle(column, title); });
        if (!isTaken("label"))
            giveFirst("name", [&](const TableColumn& column) { return &column == m_body.columns.data(); });
    }

    /// Without a column of names, each column of numbers is a table, over the levels or else the first.
    void guessPoints(bool hasChosenTables) {
        if (isTaken("points")) return;
        const auto isNumeric = [&](const TableColumn& column) { return isMostlyNumbers(column, m_body); };
        for (const char* title : {"level", "等级"})
            giveFirst("x", [&](const TableColumn& column) { return hasTitle(column, title); });
        // An id may be a level or just a row's number, so neither it nor a column after it is taken for x.
        const auto first = std::ranges::find_if(m_open, [&](const TableColumn* column) { return isNumeric(*column); });
        if (!isTaken("x") && first != m_open.end() && !hasTitle(**first, "id")) {
            (*first)->isGuessed = true;
            giveFirst("x", isNumeric);
        }
        std::erase_if(m_open, [](const TableColumn* column) { return hasTitle(*column, "id"); });
        if (isTaken("name")) return giveFirst("y", isNumeric);
        for (TableColumn& column : m_body.columns)
            if (column.field == "y") column.field = "tables." + column.title();
        for (TableColumn* column : m_open) {
            const std::string field = "tables." + column->title();
            if (!hasChosenTables && !isTaken(field) && isNumeric(*column)) column->field = field;
        }
    }

private:
    bool isTaken(std::string_view field) const {
        return std::ranges::find(m_body.columns, field, &TableColumn::field) != m_body.columns.end();
    }

    template <typename Fits>
    void giveFirst(std::string_view field, const Fits& fits) {
        const auto found = std::ranges::find_if(m_open, [&](const TableColumn* column) { return fits(*column); });
        if (found == m_open.end() || isTaken(field)) return;
        (*found)->field = field;
        m_open.erase(found);
    }

    TableBody& m_body;
    std::vector<TableColumn*> m_open;
};

/// Its one known column then holds the names of fields, and would add entries of those names.
void refuseIfOnItsSide(const TableBody& body, const FieldFinder& finder) {
    if (body.columns.size() < 2 || body.columns[0].field != "name" ||
        std::ranges::count(body.columns, "", &TableColumn::field) + 1 != std::ssize(body.columns))
        return;
    const auto fields = std::ranges::count_if(
        body.rows, [&](const SheetRow* row) { return !finder.find(row->text(body.columns[0].index)).empty(); });
    if (fields > 0 && 2 * fields >= std::ssize(body.rows))
        throw DesignError({}, message("the table has its fields in rows; transpose it, so that each entry is a row"));
}

} // namespace

std::vector<ImportField> importFields(const Value& design, Kind kind) {
    std::vector<ImportField> fields;
    if (kind == Kind::Stage) return {{"name", findField(Kind::Param, "name")->label}};
    for (const Field& field : infoOf(kind).fields) {
        if (kind == Kind::Design && field.kind != Kind::None) continue;
        fields.push_back({std::string(field.name), field.label});
        if (field.type != FieldType::Entry) continue;
        for (const Field& inner : infoOf(field.kind).fields)
            fields.push_back({std::string(field.name).append(".").append(inner.name), inner.label});
    }
    if (kind == Kind::Table) fields.insert(fields.begin() + 1, {{"x", nullptr, "x"}, {"y", nullptr, "y"}});
    const std::string list = kind == Kind::Table ? "tables" : kind == Kind::Unit || kind == Kind::Effect ? "stats" : "";
    for (const Value& entry : design[list].items())
        fields.push_back({list + "." + entryName(entry), nullptr, entryTitle(entry)});
    if (kind == Kind::Unit)
        for (const PoolStat& each : poolStatsOf(design))
            if (each.isNew()) fields.push_back({"stats." + each.stat, nullptr, each.stat});
    return fields;
}

TableBody matchColumns(const Value& design, const Worksheet& sheet, const ImportOptions& options) {
    const FieldFinder finder(design, options.into);
    TableBody body = splitHeader(sheet, [&](const std::string& title) {
        return !finder.find(title).empty() || !finder.findByPool(title).empty() || isWord(title, "id") ||
               std::ranges::find(options.choices, title, &ColumnChoice::column) != options.choices.end();
    });
    std::vector<TableColumn*> open;
    open.reserve(body.columns.size());
    for (TableColumn& column : body.columns) open.push_back(&column);
    std::set<std::string> taken;
    for (const ColumnChoice& choice : options.choices) {
        TableColumn& column = columnMeantBy(choice, body.columns);
        column.field = fieldMeantBy(choice.field, options.into, finder);
        taken.insert(column.field);
        column.scale = choice.scale;
        std::erase(open, &column);
    }
    // A choice counts for more than a column's name, and that for more than another column's label. Columns of one name
    // all take its field, so that a repeat is noticed.
    for (TableColumn* column : open)
        if (const std::string field = finder.find(column->title()); !taken.contains(field)) column->field = field;
    for (const TableColumn* column : open) taken.insert(column->field);
    for (TableColumn* column : open)
        for (const std::string& title : column->titles)
            if (column->field.empty() && taken.insert(finder.find(title)).second) column->field = finder.find(title);
    for (TableColumn* column : open)
        for (const std::string& title : column->titles)
            if (column->field.empty() && taken.insert(finder.findByPool(title)).second)
                column->field = finder.findByPool(title);

    ColumnGuesser guesser(body, open);
    if (options.into == Kind::Table) {
        guesser.guessPoints(std::ranges::any_of(options.choices, [](const ColumnChoice& choice) {
            return choice.index < 0 && !choice.field.empty() && choice.field != "x";
        }));
    } else if (options.into != Kind::Design) {
        guesser.guessKey(options.into);
        refuseIfOnItsSide(body, finder);
    }
    return body;
}

} // namespace buffsmith
