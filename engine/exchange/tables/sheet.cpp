#include "engine/exchange/tables/sheet.h"

#include "engine/common/problem.h"
#include "engine/common/text.h"
#include "engine/exchange/tables/csv_writer.h"

#include <algorithm>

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
    const auto refuseIf = [&](bool isPast, Message cause) {
        if (isPast) throw DesignError(columnLetters(cell.column) + std::to_string(row), std::move(cause));
    };
    const auto checkLimit = [&](std::size_t count, std::size_t most, Message cause) {
        if (count <= most) return;
        cause.arguments = {readableNumber(static_cast<double>(most), 9)};
        refuseIf(true, std::move(cause));
    };
    if (m_rows.empty() || m_rows.back().number < row) m_rows.push_back({row});
    SheetRow& last = m_rows.back();
    refuseIf(last.number != row || (!last.cells.empty() && last.cells.back().column >= cell.column),
             message("the workbook is damaged: its cells are out of order"));
    checkLimit(static_cast<std::size_t>(cell.column) + 1, tableLimits::columns,
               message("the table is wider than the limit of %1 columns"));
    checkLimit(m_rows.size(), tableLimits::rows, message("the table is longer than the limit of %1 filled rows"));
    checkLimit(++m_cellCount, tableLimits::cells, message("the table has more than the limit of %1 filled cells"));
    checkLimit(m_textBytes += cell.value.text().size(), tableLimits::bytes,
               message("the table has more than the limit of %1 bytes of text"));
    last.cells.push_back(std::move(cell));
}

std::string columnLetters(int column) {
    const char last = static_cast<char>('A' + column % 26);
    return column < 26 ? std::string(1, last) : columnLetters(column / 26 - 1) + last;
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
