#include "engine/exchange/tables/design_tables.h"

#include "engine/common/text.h"
#include "engine/design/path.h"
#include "engine/exchange/tables/cell_values.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace buffsmith {
namespace {

/// Gathers cells under their columns, which stand in the order of their ranks.
class TableMaker {
public:
    explicit TableMaker(const NameIndex& names) : m_names(names) {}

    void addRows(const Entry& entry) {
        if (entry.kind == Kind::Stage) {
            startRow("stages");
            return put({}, "name", "Name", *entry.value);
        }
        const Value::List& points = entry["points"].items();
        for (std::size_t i = 0; i < std::max<std::size_t>(1, points.size()); ++i) {
            startRow(entry.path());
            int rank = 0;
            for (const Field& field : infoOf(entry.kind).fields) {
                ++rank;
                const Value& value = entry[field.name];
                if (value.isNull() || (entry.kind == Kind::Design && field.kind != Kind::None)) continue;
                if (field.type == FieldType::Points) {
                    put({rank, 0}, "x", "x", points[i].at(0));
                    put({rank, 1}, "y", "y", points[i].at(1));
                } else if (i == 0 || field.name == "name") {
                    addField(rank, field, value);
                }
            }
        }
    }

    DesignTable finish(std::string_view name, HeaderStyle style) const {
        const bool isLuban = style == HeaderStyle::Luban;
        DesignTable table{std::string(name), isLuban ? 3U : 1U, {}, m_paths};
        table.rows.resize(table.headerRows + m_paths.size(), Value::List(isLuban ? 1 : 0));
        if (isLuban) {
            table.rows[0] = {"##var"};
            table.rows[1] = {"##type"};
            table.rows[2] = {"##"};
        }
        for (const auto& [rank, column] : m_columns) {
            table.rows[0].emplace_back(isLuban ? lubanName(column.name) : column.name);
            if (isLuban) table.rows[1].emplace_back(lubanType(column));
            if (isLuban) table.rows[2].emplace_back(column.label);
            for (std::size_t row = 0; row < m_paths.size(); ++row)
                table.rows[table.headerRows + row].push_back(row < column.cells.size() ? column.cells[row] : Value());
        }
        return table;
    }

private:
    using Rank = std::pair<int, int>;

    struct Column {
        std::string name;
        std::string label;
        Value::List cells;
    };

    static std::string lubanName(std::string name) {
        std::erase(name, '$');
        std::ranges::replace(name, '.', '_');
        return name;
    }

    std::string lubanType(const Column& column) const {
        const auto all = [&](const auto& holds) {
            return std::ranges::all_of(column.cells, [&](const Value& cell) { return cell.isNull() || holds(cell); });
        };
        const auto isInt = [](const Value& cell) {
            const double number = asTableNumber(cell.number(0.5));
            return number == std::trunc(number) && std::abs(number) < 2e9;
        };
        const std::string type = all(isInt)                                               ? "int"
                                 : all([](const Value& cell) { return cell.isNumber(); }) ? "double"
                                 : all([](const Value& cell) { return cell.isFlag(); })   ? "bool"
                                                                                          : "string";
        const bool hasBlanks =
            column.cells.size() < m_paths.size() || std::ranges::any_of(column.cells, &Value::isNull);
        return hasBlanks ? type + "?" : type;
    }

    void startRow(std::string path) { m_paths.push_back(std::move(path)); }

    void addField(int rank, const Field& field, const Value& value) {
        constexpr std::size_t mostStatColumns = 200;
        const std::string name(field.name);
        const bool hasStatColumns = field.kind == Kind::Stat && m_names.count(Kind::Stat) <= mostStatColumns;
        if (value.members().empty() || !(hasStatColumns || field.type == FieldType::Entry))
            return put({rank, -1}, name, field.label, cellOf(field, value));
        for (const auto& [key, member] : value.members()) {
            const std::string title = std::string(name).append(".").append(key);
            if (hasStatColumns) {
                const int stat = m_names.find(Kind::Stat, key);
                put({rank, stat}, title, entryTitle(m_names.entry(Kind::Stat, stat)), cellOf(field, member));
            } else {
                const Field* inner = findField(field.kind, key);
                put({rank, static_cast<int>(inner - infoOf(field.kind).fields.data())}, title, inner->label,
                    cellOf(*inner, member));
            }
        }
    }

    void put(Rank rank, const std::string& name, const std::string& label, const Value& cell) {
        Column& column = m_columns.try_emplace(rank, Column{name, label}).first->second;
        column.cells.resize(m_paths.size());
        column.cells.back() = cell;
    }

    const NameIndex& m_names;
    std::map<Rank, Column> m_columns;
    std::vector<std::string> m_paths;
};

/// Variants and checks were written for the design before a variant or a setting changed it, and may not fit it now.
Value withoutMisfits(Value design, Problems& losses) {
    for (Problems problems; hasErrors(problems = findProblems(design));) {
        const auto first = std::ranges::find(problems, false, &Problem::isWarning);
        const std::vector<std::string_view> steps = splitPath(first->path);
        const std::string path = joined(std::span(steps).first(std::min<std::size_t>(2, steps.size())), ".");
        losses.push_back({path, message("this does not fit the design as it is exported, and is left out")});
        design = withValue(design, path, {});
    }
    return design;
}

} // namespace

std::string_view tableNameOf(Kind kind) {
    return kind == Kind::Design ? "design" : infoOf(kind).list;
}

std::vector<Kind> tableKinds() {
    std::vector<Kind> kinds{Kind::Design};
    for (const Field& field : infoOf(Kind::Design).fields)
        if (field.kind != Kind::None) kinds.push_back(field.kind);
    return kinds;
}

std::vector<DesignTable> designTables(const ExportScope& scope, HeaderStyle headers, Problems& losses) {
    const Value fitting = scope.isWhole() ? withoutMisfits(scope.design().value(), losses) : Value();
    const Entry root = Entry::root(fitting);
    std::vector<DesignTable> tables;
    for (const Kind kind : tableKinds()) {
        const std::vector<Entry> entries = kind == Kind::Design ? std::vector{Entry::root(scope.design().value())}
                                           : scope.isWhole()    ? root.children(infoOf(kind).list)
                                                                : scope.entries(kind);
        TableMaker maker(scope.names());
        for (const Entry& entry : entries) maker.addRows(entry);
        if (!entries.empty()) tables.push_back(maker.finish(tableNameOf(kind), headers));
    }
    return tables;
}

} // namespace buffsmith
