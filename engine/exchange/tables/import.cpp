#include "engine/exchange/tables/import.h"

#include "engine/check/checked_design.h"
#include "engine/common/limits.h"
#include "engine/common/text.h"
#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/exchange/tables/cell_values.h"
#include "engine/exchange/tables/design_tables.h"
#include "engine/exchange/tables/keyed_entries.h"
#include "engine/exchange/tables/row_writer.h"

#include <algorithm>
#include <map>
#include <set>

namespace buffsmith {
namespace {

/// Where in the sheets each path of the design came from, and what has gone wrong.
class ImportLedger {
public:
    /// Put before a cell when there are several sheets.
    std::string sheetName;

    Problem placeOf(const SheetRow& row, const TableColumn& column) const {
        return {.path = sheetName + columnLetters(column.index) + std::to_string(row.number), .within = column.title()};
    }

    void note(std::string path, const SheetRow& row, const TableColumn& column) {
        const Problem place = placeOf(row, column);
        m_cells.try_emplace(std::move(path), place.path, place.within);
    }

    /// Runs the work, and lays a failure at the cell.
    template <typename Work>
    void attempt(const SheetRow& row, const TableColumn& column, const Work& work) {
        constexpr std::size_t mostProblems = 100;
        try {
            work();
        } catch (const DesignError& error) {
            Problem& problem = m_problems.emplace_back(placeOf(row, column));
            problem.cause = error.problems().front().cause;
            problem.nearest = error.problems().front().nearest;
        }
        if (m_problems.size() >= mostProblems) throw DesignError(m_problems);
    }

    /// Throws the bad cells, and the errors that the design has now and did not have before.
    void check(const Value& before, const Value& after) {
        std::set<std::string> known;
        const Problems found = findProblems(after);
        for (const Problem& problem : hasErrors(found) ? findProblems(before) : Problems())
            known.insert(problem.describe());
        const bool hasBadCells = !m_problems.empty();
        for (Problem problem : found) {
            if (problem.isWarning || known.contains(problem.describe())) continue;
            // What is missing from an entry may only be the echo of a bad cell.
            if (hasBadCells && !m_cells.contains(problem.path)) continue;
            moveToItsCell(problem);
            m_problems.push_back(std::move(problem));
        }
        if (!m_problems.empty()) throw DesignError(m_problems);
        if (toJson(after).size() > limits::fileBytes)
            throw DesignError({}, message("with this table the design would be larger than the limit of 32 MiB"));
    }

private:
    void moveToItsCell(Problem& problem) const {
        for (std::string path = problem.path; path.find('.') != std::string::npos; path.erase(path.rfind('.'))) {
            const auto cell = m_cells.find(path);
            if (cell == m_cells.end()) continue;
            std::tie(problem.path, problem.within) = cell->second;
            return;
        }
    }

    std::unordered_map<std::string, std::pair<std::string, std::string>> m_cells;
    Problems m_problems;
};

bool isRowOfTotals(std::string_view key) {
    return key == "Total" || key == "TOTAL" || key == "Totals" || key == "合计" || key == "总计";
}

class SheetImport {
public:
    SheetImport(Imported& result, const Worksheet& sheet, const ImportOptions& options, ImportLedger& ledger)
        : m_result(result), m_kind(options.into), m_list(infoOf(m_kind).list),
          m_body(matchColumns(result.design, sheet, options)), m_numbers(sheet.delimiter, options.decimalMark),
          m_ledger(ledger) {}

    void run() {
        if (m_body.rows.empty()) throw DesignError({}, message("the table has no rows below its header"));
        surveyColumns();
        if (m_kind == Kind::Design) return fill(m_result.design, {}, *m_body.rows.front());
        const std::vector<std::string> keys = keysInSheet();
        KeyedEntries entries(m_result.design, m_kind, keys);
        for (const SheetRow* row : m_body.rows) importRow(entries, *row);
        for (const auto& [place, points] : m_points) {
            Value::List pairs;
            for (const auto& [x, y] : points) pairs.emplace_back(Value::List{x, y});
            entries.at(place) = entries.at(place).with("points", std::move(pairs));
        }
        const Value& before = m_result.design[m_list];
        for (const auto& [place, row] : m_rowsByEntry) {
            if (entries.at(place) == before.at(place)) {
                ++m_result.unchangedCount;
            } else {
                (place < before.items().size() ? m_result.changed : m_result.added)
                    .push_back(pathOf(entries.at(place)));
            }
        }
        m_result.design = m_result.design.with(m_list, entries.entries());
    }

private:
    static bool isOwnTable(const TableColumn& column) { return column.field.starts_with("tables."); }
    static std::string keyOfTable(const TableColumn& column) { return column.field.substr(column.field.find('.') + 1); }
    std::string pathOf(const Value& entry) const { return m_list + "." + entryName(entry); }

    const TableColumn* columnFor(std::string_view field) const {
        const auto found = std::ranges::find(m_body.columns, field, &TableColumn::field);
        return found == m_body.columns.end() ? nullptr : &*found;
    }

    void surveyColumns() {
        for (const TableColumn& column : m_body.columns) {
            if (column.field.empty()) {
                m_result.unmatched.push_back(column.title());
                continue;
            }
            const Field* field = findField(m_kind, column.field);
            const TableColumn* first = columnFor(column.field);
            if (first != &column && !(field && holdsWords(*field)))
                throw DesignError({}, message("the columns %1 and %2 both go into '%3'; map one of them to something "
                                              "else, or to nothing",
                                              columnLetters(first->index), columnLetters(column.index), column.field));
            for (const SheetRow* row : m_body.rows)
                if (const SheetCell* cell = row->cell(column.index); cell && (!field || holdsNumbers(*field)))
                    m_numbers.learnFrom(*cell);
        }
        m_key = columnFor("name") ? columnFor("name") : columnFor("label");
        m_x = columnFor("x");
        const bool hasOwnTables = std::ranges::any_of(m_body.columns, isOwnTable);
        if (m_kind == Kind::Table && !(m_x && (hasOwnTables || (m_key && columnFor("y")))) && !columnFor("points"))
            throw DesignError({}, message("a table needs a column of x, and one of y"));
        if (!m_key && !hasOwnTables && m_kind != Kind::Design)
            throw DesignError({}, message("no column holds the names; map one to 'name'"));
    }

    std::vector<std::string> keysInSheet() const {
        std::vector<std::string> keys;
        for (const TableColumn& column : m_body.columns)
            if (isOwnTable(column)) keys.push_back(keyOfTable(column));
        for (const SheetRow* row : m_key ? m_body.rows : std::vector<const SheetRow*>())
            keys.push_back(row->text(m_key->index));
        return keys;
    }

    void importRow(KeyedEntries& entries, const SheetRow& row) {
        bool fillsAField = false;
        for (const TableColumn& column : m_body.columns) {
            if (column.field.empty() || !row.cell(column.index)) continue;
            fillsAField = true;
            if (isOwnTable(column))
                m_ledger.attempt(row, column, [&] { addPoint(placeOfTable(entries, row, column), row, column); });
        }
        if (!m_key || !fillsAField) return;
        m_ledger.attempt(row, *m_key, [&] {
            // A table's points are several rows, of which only the first needs its name.
            if (row.cell(m_key->index) || !m_x) m_lastKey = row.text(m_key->index);
            if (m_lastKey.empty() || (row.cell(m_key->index) && row.cell(m_key->index)->isError))
                throw DesignError({}, message("the row has no name"));
            const std::size_t place = entries.findOrAdd(m_lastKey);
            if (&row == m_body.rows.back() && place >= m_result.design[m_list].items().size() &&
                isRowOfTotals(m_lastKey))
                throw DesignError({}, message("'%1' looks like a row of totals; take it out of the table", m_lastKey));
            const auto [first, isNew] = m_rowsByEntry.try_emplace(place, row.number);
            if (!isNew && !m_x)
                throw DesignError({}, message("'%1' is in row %2 too", m_lastKey, std::to_string(first->second)));
            m_ledger.note(pathOf(entries.at(place)), row, *m_key);
            fill(entries.at(place), pathOf(entries.at(place)) + ".", row);
            if (const TableColumn* y = m_x ? columnFor("y") : nullptr; y && row.cell(y->index))
                m_ledger.attempt(row, *y, [&] { addPoint(place, row, *y); });
        });
    }

    std::size_t placeOfTable(KeyedEntries& entries, const SheetRow& row, const TableColumn& column) {
        const std::size_t place = entries.findOrAdd(keyOfTable(column));
        if (m_rowsByEntry.try_emplace(place, row.number).second) m_ledger.note(pathOf(entries.at(place)), row, column);
        return place;
    }

    void addPoint(std::size_t place, const SheetRow& row, const TableColumn& column) {
        const double y = numberOfCell(*row.cell(column.index), column.scale, m_numbers);
        if (m_rowWithBadX == row.number) return;
        m_rowWithBadX = row.number;
        m_ledger.attempt(row, *m_x, [&] {
            const SheetCell* x = row.cell(m_x->index);
            if (!m_points[place].try_emplace(numberOfCell(x ? *x : SheetCell(), m_x->scale, m_numbers), y).second)
                throw DesignError({}, message("an earlier row has the same x, %1", x->text()));
            m_rowWithBadX = 0;
        });
    }

    void fill(Value& entry, const std::string& prefix, const SheetRow& row) {
        RowWriter writer(m_kind, entry, m_numbers);
        for (const TableColumn& column : m_body.columns) {
            const SheetCell* cell = row.cell(column.index);
            const bool isKey = &column == m_key && m_kind != Kind::Design;
            const bool isPoint = m_kind == Kind::Table && (&column == m_x || column.field == "y" || isOwnTable(column));
            if (cell && !column.field.empty() && !isKey && !isPoint)
                m_ledger.attempt(row, column,
                                 [&] { m_ledger.note(prefix + writer.write(*cell, column), row, column); });
        }
    }

    Imported& m_result;
    Kind m_kind;
    std::string m_list;
    TableBody m_body;
    TableNumbers m_numbers;
    ImportLedger& m_ledger;
    const TableColumn* m_key = nullptr;
    const TableColumn* m_x = nullptr;
    std::string m_lastKey;
    int m_rowWithBadX = 0;
    std::map<std::size_t, int> m_rowsByEntry;
    std::map<std::size_t, std::map<double, double>> m_points;
};

} // namespace

Imported importTable(const Value& design, const Worksheet& sheet, const ImportOptions& options) {
    Imported result{design};
    ImportLedger ledger;
    SheetImport(result, sheet, options, ledger).run();
    ledger.check(design, result.design);
    return result;
}

Imported importDesignTables(const Value& design, std::span<const Worksheet> sheets, DecimalMark decimalMark) {
    Imported result{design};
    ImportLedger ledger;
    for (const Kind kind : tableKinds()) {
        const auto sheet = std::ranges::find(sheets, tableNameOf(kind), &Worksheet::name);
        if (sheet == sheets.end()) continue;
        ledger.sheetName = sheet->name + "!";
        SheetImport(result, *sheet, {kind, {}, decimalMark}, ledger).run();
    }
    if (ledger.sheetName.empty())
        throw DesignError({}, message("no table there is named after a list, such as 'units'"));
    ledger.check(design, result.design);
    return result;
}

std::optional<Message> cellOfProblem(const Problem& problem) {
    const std::size_t column = problem.path.find('!') + 1;
    const std::size_t row = problem.path.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", column);
    if (row == column || row == std::string::npos ||
        problem.path.find_first_not_of("0123456789", row) != std::string::npos)
        return std::nullopt;
    std::string name = problem.path.substr(column, row - column);
    if (!problem.within.empty() && problem.within != name) name += " (" + problem.within + ")";
    if (column == 0) return message("row %1, column %2", problem.path.substr(row), name);
    return message("%1, row %2, column %3", problem.path.substr(0, column - 1), problem.path.substr(row), name);
}

} // namespace buffsmith
