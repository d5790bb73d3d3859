#include "engine/exchange/tables/import.h"

#include "engine/edit/arrange.h"
#include "engine/exchange/tables/cell_values.h"
#include "engine/exchange/tables/design_tables.h"
#include "engine/exchange/tables/import_ledger.h"
#include "engine/exchange/tables/keyed_entries.h"
#include "engine/exchange/tables/pool_stats.h"
#include "engine/exchange/tables/row_writer.h"
#include "engine/exchange/tables/sheet_points.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace buffsmith {
namespace {

bool isRowOfTotals(std::string_view key) {
    const std::string loose = looseName(key);
    return loose == "total" || loose == "totals" || loose == "grandtotal" || loose == "合计" || loose == "总计";
}

bool isOwnTable(const TableColumn& column) {
    return column.field.starts_with("tables.");
}

std::string keyOfOwnTable(const TableColumn& column) {
    return column.field.substr(column.field.find('.') + 1);
}

class SheetImport {
public:
    SheetImport(Imported& result, const Worksheet& sheet, const ImportOptions& options, ImportLedger& ledger)
        : m_result(result), m_kind(options.into), m_list(infoOf(m_kind).list), m_isExported(options.isExported),
          m_body(bodyOf(sheet, options)), m_numbers(sheet.delimiter, options.decimalMark), m_ledger(ledger) {}

    void run(const std::stop_token& stop) {
        if (m_body.rows.empty()) throw DesignError({}, message("the table has no rows below its header"));
        for (const TableColumn& column : m_body.columns) surveyColumn(column);
        if (m_kind == Kind::Design) return fill(m_result.design, {}, *m_body.rows.front());
        requireColumns();
        if (!m_isExported) m_result.firstFootnote = m_body.firstFootnote;
        KeyedEntries entries(m_result.design, m_kind, keysInSheet());
        for (const SheetRow* row : m_body.rows) {
            if (stop.stop_requested()) throw Cancelled();
            if (!m_ledger.isFull()) importRow(entries, *row);
        }
        const Value before = m_result.design[m_list];
        const std::vector<int> order = orderOf(entries.entries().size());
        std::vector<int> oldInOrder = order;
        std::erase_if(oldInOrder, [&](int place) { return place >= std::ssize(before.items()); });
        for (const auto& [place, row] : m_rowsByEntry) {
            entries.at(place) = m_points.putInto(entries.at(place), place);
            const bool hasMoved = place < oldInOrder.size() && std::cmp_not_equal(oldInOrder[place], place);
            count(before.at(place), entries.at(place), hasMoved);
        }
        m_result.design = inOrder(m_result.design.with(m_list, entries.entries()), m_list, order);
        if (m_kind == Kind::Unit) makeStatsOfPools();
    }

private:
    void makeStatsOfPools() {
        for (const PoolStat& each : poolStatsOf(m_result.design)) {
            if (!each.isNew() || !columnFor("stats." + each.stat)) continue;
            m_result.design = withPoolStat(m_result.design, each);
            m_result.added.push_back("stats." + each.stat);
            m_result.changed.push_back("pools." + entryName(each.pool));
        }
    }

    /// Stages and adjustments run in their order, so a table of all of them gives that too.
    std::vector<int> orderOf(std::size_t count) const {
        std::vector<int> order(count);
        std::iota(order.begin(), order.end(), 0);
        if ((m_kind == Kind::Stage || m_kind == Kind::Adjustment) && m_rowsByEntry.size() == count)
            std::ranges::sort(order, {}, [&](int place) { return m_rowsByEntry.at(place); });
        return order;
    }

    /// Only once the header is known can its merged cells be told from those of the rows.
    TableBody bodyOf(const Worksheet& sheet, const ImportOptions& options) {
        TableBody body = matchColumns(m_result.design, sheet, options);
        if (sheet.merges.empty() || body.rows.empty()) return body;
        m_filled = sheet.withMergesFilled(body.rows.front()->number);
        return matchColumns(m_result.design, m_filled, options);
    }

    std::string pathOf(const Value& entry) const { return m_list + "." + entryName(entry); }

    const TableColumn* columnFor(std::string_view field) const {
        const auto found = std::ranges::find(m_body.columns, field, &TableColumn::field);
        return found == m_body.columns.end() ? nullptr : &*found;
    }

    void surveyColumn(const TableColumn& column) {
        if (column.isGuessed) m_result.guessedX = column.title();
        if (column.field.empty()) {
            const bool isRepeated = std::ranges::count(m_body.columns, column.title(), &TableColumn::title) > 1;
            m_result.unmatched.push_back(column.title() + (isRepeated ? " (" + columnLetters(column.index) + ")" : ""));
            return;
        }
        const Field* field = findField(m_kind, column.field);
        const TableColumn* first = columnFor(column.field);
        if (first != &column && !(field && holdsWords(*field)))
            throw DesignError({}, message("the columns %1 and %2 both go into '%3'; map one of them to something "
                                          "else, or to nothing",
                                          columnLetters(first->index), columnLetters(column.index), column.field));
        if (field && !holdsNumbers(*field)) return;
        for (const SheetRow* row : m_body.rows)
            if (const SheetCell* cell = row->cell(column.index)) m_numbers.learnFrom(*cell);
    }

    void requireColumns() const {
        const bool hasOwnTables = std::ranges::any_of(m_body.columns, isOwnTable);
        const bool needsPoints = m_kind == Kind::Table && !columnFor("points");
        if ((needsPoints || hasOwnTables) && !m_x)
            throw DesignError({}, message("no column is named x or level; map one to 'x' (--map COLUMN=x)"));
        if (needsPoints && !hasOwnTables && !(m_key && m_y))
            throw DesignError({}, message("a table needs a column of x, and one of y"));
        if (!m_key && !hasOwnTables) throw DesignError({}, message("no column holds the names; map one to 'name'"));
    }

    std::vector<std::string> keysInSheet() const {
        std::vector<std::string> keys;
        for (const TableColumn& column : m_body.columns)
            if (isOwnTable(column)) keys.push_back(keyOfOwnTable(column));
        if (m_key)
            for (const SheetRow* row : m_body.rows) keys.push_back(row->text(m_key->index));
        return keys;
    }

    void importRow(KeyedEntries& entries, const SheetRow& row) {
        bool fillsAField = false;
        for (const TableColumn& column : m_body.columns) {
            if (!row.cell(column.index)) continue;
            fillsAField |= !column.field.empty();
            m_ledger.attempt(row, column, [&] {
                if (column.field.empty() && column.isPastHeader)
                    throw DesignError({}, message("the row has more cells than the header; put quotes around a cell "
                                                  "that holds a comma"));
                if (isOwnTable(column)) addPoint(placeOfOwnTable(entries, row, column), row, column);
            });
        }
        if (!m_key) mentionX(SheetPoints::everyTable, row);
        if (!m_key || !fillsAField) return;
        m_ledger.attempt(row, *m_key, [&] {
            const std::size_t place = placeOfRow(entries, row);
            m_ledger.note(pathOf(entries.at(place)), row, *m_key);
            fill(entries.at(place), pathOf(entries.at(place)) + ".", row);
            mentionX(place, row);
            if (m_x && m_y && row.cell(m_y->index)) m_ledger.attempt(row, *m_y, [&] { addPoint(place, row, *m_y); });
        });
    }

    std::size_t placeOfRow(KeyedEntries& entries, const SheetRow& row) {
        const SheetCell* key = row.cell(m_key->index);
        // A table's points are several rows, of which only the first needs its name.
        if (key || !m_x) m_lastKey = row.text(m_key->index);
        if (key) refuseUnreadable(*key);
        if (m_lastKey.empty()) throw DesignError({}, message("the row has no name"));
        if (!m_isExported && looseName(m_lastKey) == looseName(m_key->title()))
            throw DesignError({}, message("this looks like the header of another table; import one table at a time"));
        const std::size_t place = entries.findOrAdd(m_lastKey);
        const bool isNewAndLast = &row == m_body.rows.back() && place >= m_result.design[m_list].items().size();
        if (isNewAndLast && !m_isExported && isRowOfTotals(m_lastKey))
            throw DesignError({}, message("'%1' looks like a row of totals; take it out of the table", m_lastKey));
        const auto [first, isNew] = m_rowsByEntry.try_emplace(place, row.number);
        if (!isNew && !m_x)
            throw DesignError({}, message("'%1' is in row %2 too", m_lastKey, std::to_string(first->second)));
        return place;
    }

    std::size_t placeOfOwnTable(KeyedEntries& entries, const SheetRow& row, const TableColumn& column) {
        const std::size_t place = entries.findOrAdd(keyOfOwnTable(column));
        if (m_rowsByEntry.try_emplace(place, row.number).second) m_ledger.note(pathOf(entries.at(place)), row, column);
        return place;
    }

    void mentionX(std::size_t place, const SheetRow& row) {
        const SheetCell* x = m_x ? row.cell(m_x->index) : nullptr;
        if (x && TableNumbers::isNumber(*x))
            m_ledger.attempt(row, *m_x, [&] { m_points.mention(place, numberOfCell(*x, m_x->scale, m_numbers)); });
    }

    void addPoint(std::size_t place, const SheetRow& row, const TableColumn& column) {
        const double y = numberOfCell(*row.cell(column.index), column.scale, m_numbers);
        m_ledger.attempt(row, *m_x, [&] {
            const SheetCell* x = row.cell(m_x->index);
            if (!x) throw DesignError({}, message("the row has no x"));
            if (!m_points.add(place, numberOfCell(*x, m_x->scale, m_numbers), y))
                throw DesignError({}, message("an earlier row has the same x, %1", x->text()));
        });
    }

    void fill(Value& entry, const std::string& prefix, const SheetRow& row) {
        RowWriter writer(m_kind, entry, m_numbers);
        for (const TableColumn& column : m_body.columns) {
            const SheetCell* cell = row.cell(column.index);
            const bool isKey = &column == m_key && m_kind != Kind::Design;
            const bool isPoint = &column == m_x || &column == m_y || isOwnTable(column);
            if (cell && !column.field.empty() && !isKey && !isPoint)
                m_ledger.attempt(row, column,
                                 [&] { m_ledger.note(prefix + writer.write(*cell, column), row, column); });
        }
    }

    void count(const Value& before, const Value& after, bool hasMoved) {
        if (after == before && !hasMoved) {
            ++m_result.unchangedCount;
        } else {
            (before.isNull() ? m_result.added : m_result.changed).push_back(pathOf(after));
        }
    }

    Imported& m_result;
    Kind m_kind;
    std::string m_list;
    bool m_isExported;
    Worksheet m_filled;
    TableBody m_body;
    TableNumbers m_numbers;
    ImportLedger& m_ledger;
    const TableColumn* m_key = columnFor("name") ? columnFor("name") : columnFor("label");
    const TableColumn* m_x = columnFor("x");
    const TableColumn* m_y = columnFor("y");
    std::string m_lastKey;
    /// By the entry's place in its list: its first row.
    std::map<std::size_t, int> m_rowsByEntry;
    SheetPoints m_points;
};

} // namespace

Imported importTable(const Value& design, const Worksheet& sheet, const ImportOptions& options,
                     const std::stop_token& stop) {
    Imported result{design};
    ImportLedger ledger;
    SheetImport(result, sheet, options, ledger).run(stop);
    ledger.check(design, result.design);
    return result;
}

Imported importDesignTables(const Value& design, std::span<const Worksheet> sheets, DecimalMark decimalMark) {
    if (sheets.empty()) throw DesignError({}, message("no table there is named after a list, such as 'units'"));
    Imported result{design};
    ImportLedger ledger;
    for (const Kind kind : tableKinds()) {
        const auto sheet = std::ranges::find(sheets, tableNameOf(kind), &Worksheet::name);
        if (sheet == sheets.end()) continue;
        ledger.startSheet(sheet->name);
        SheetImport(result, *sheet, {kind, {}, decimalMark, true}, ledger).run({});
    }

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
