#include "engine/exchange/tables/sheet.h"

#include "engine/common/problem.h"
#include "engine/common/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

namespace buffsmith {

std::string SheetCell::text() const {
    if (value.isFlag()) return value.isTrue() ? "true" : "false";
    return value.isNumber() ? tableNumberText(value.number()) : value.text();
}

const SheetCell* SheetRow::cell(int column) const {
    const auto found = std::ranges::lower_bound(cells, column, {}, &SheetCell::column);
    return found != cells.end() && found->column == column ? &*found : nullptr;
}

std::string SheetRow::text(int column) const {
    const SheetCell* found = cell(column);
    return found ? found->text() : std::string();
}

void Worksheet::add(int row, SheetCell cell) {
    if (cell.value.isText()) cell.value = trimmedCell(cell.value.text());
    if (cell.value.isText() && cell.value.text().empty()) return;
    if (m_rows.empty() || m_rows.back().number < row) m_rows.push_back({row});
    SheetRow& last = m_rows.back();
    ++m_cellCount;
    m_textBytes += cell.value.text().size();

    const auto refuse = [&](Message cause) { throw DesignError(cellName(row, cell.column), std::move(cause)); };
    const auto grouped = [](std::size_t limit) { return readableNumber(static_cast<double>(limit), 9); };
    if (last.number != row || (!last.cells.empty() && last.cells.back().column >= cell.column))
        refuse(message("the workbook is damaged: its cells are out of order"));
    if (static_cast<std::size_t>(cell.column) >= tableLimits::columns)
        refuse(message("the table is wider than the limit of %1 columns", grouped(tableLimits::columns)));
    if (m_rows.size() > tableLimits::rows)
        refuse(message("the table is longer than the limit of %1 filled rows", grouped(tableLimits::rows)));
    if (m_cellCount > tableLimits::cells)
        refuse(message("the table has more than the limit of %1 filled cells", grouped(tableLimits::cells)));
    if (m_textBytes > tableLimits::bytes)
        refuse(message("the table has more than the limit of %1 bytes of text", grouped(tableLimits::bytes)));
    last.cells.push_back(std::move(cell));
}

void Worksheet::endRow(int row, int cellCount) {
    if (delimiter == ',' && !m_rows.empty() && m_rows.back().number == row)
        m_rows.back().commaSeparatedCells = cellCount;
}

Worksheet Worksheet::withMergesFilled(int firstRow) const {
    std::map<std::pair<int, int>, int> lastRows;
    for (const MergedCells& merge : merges)
        if (merge.firstRow >= firstRow) lastRows[{merge.firstRow, merge.firstColumn}] = merge.lastRow;
    Worksheet filled;
    filled.name = name;
    filled.merges = merges;
    // By column: a cell, and the last row that it stands in.
    std::map<int, std::pair<const SheetCell*, int>> standing;
    for (const SheetRow& row : m_rows) {
        std::erase_if(standing, [&](const auto& each) { return each.second.second < row.number; });
        for (const SheetCell& cell : row.cells) {
            const auto merged = lastRows.find({row.number, cell.column});
            standing.try_emplace(cell.column, &cell, merged == lastRows.end() ? row.number : merged->second);
        }
        for (const auto& [column, cell] : standing) filled.add(row.number, *cell.first);
    }
    return filled;
}

std::string columnLetters(int column) {
    const char last = static_cast<char>('A' + column % 26);
    return column < 26 ? std::string(1, last) : columnLetters(column / 26 - 1) + last;
}

std::string cellName(int row, int column) {
    return columnLetters(column) + std::to_string(row);
}

std::string tableNumberText(double number) {
    return fmt::format("{:.15g}", number == 0 ? 0.0 : number);
}

double asTableNumber(double number) {
    const std::string text = tableNumberText(number);
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

std::string_view trimmedCell(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space :
             {" ", "\t", "\r", "\n", "\xC2\xA0", "\xE3\x80\x80", "\xE2\x80\x8B", "\xE2\x80\xAF", "\xEF\xBB\xBF"}) {
            while (text.starts_with(space)) text.remove_prefix(space.size());
            while (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

} // namespace buffsmith
