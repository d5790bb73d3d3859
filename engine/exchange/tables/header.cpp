#include "engine/exchange/tables/header.h"

#include "engine/exchange/tables/table_numbers.h"

#include <algorithm>
#include <array>
#include <set>

namespace buffsmith {
namespace {

constexpr std::size_t mostRowsOfHeader = 40;
/// In bytes. A longer text is a note.
constexpr std::size_t longestTitle = 400;

bool isMarked(const SheetRow& row, std::string_view mark) {
    return row.text(0).starts_with(mark);
}

/// The cells after a mark in the first column.
std::span<const SheetCell> ownCells(const SheetRow& row) {
    return std::span(row.cells).subspan(row.text(0) == "#" || isMarked(row, "##") ? 1 : 0);
}

bool hasNumbers(const SheetRow& row) {
    return std::ranges::any_of(row.cells, TableNumbers::isNumber);
}

bool isTypeName(const SheetCell& cell) {
    static const std::set<std::string> types{
        "int", "long", "short",  "byte",  "uint",   "integer", "int32", "int64", "bool", "boolean", "string",
        "str", "text", "number", "float", "double", "list",    "array", "map",   "enum", "vector2", "vector3"};
    const std::string& text = cell.value.text();
    return types.contains(looseName(text.substr(0, text.find_first_of("[<,?#("))));
}

bool isRowOfTypes(const SheetRow& row) {
    const std::span<const SheetCell> cells = ownCells(row);
    return 2 * std::ranges::count_if(cells, isTypeName) > std::ssize(cells) && !hasNumbers(row);
}

/// Words in another script than Latin, one of them where the row above asks for a number.
bool isRowOfLabels(const SheetRow& row, const SheetRow& above) {
    const auto isUnderNumberType = [&](const SheetCell& cell) {
        const std::string type = looseName(above.text(cell.column));
        return type == "int" || type == "float";
    };
    const auto startsInAscii = [](const SheetCell& cell) { return static_cast<unsigned char>(cell.text()[0]) < 0x80; };
    return isRowOfTypes(above) && std::ranges::any_of(row.cells, isUnderNumberType) &&
           std::ranges::none_of(row.cells, startsInAscii);
}

/// Such as "* before the patch" or "Source: the wiki", where a name would be a few plain words.
bool readsAsNote(const SheetCell& cell) {
    const std::string& text = cell.value.text();
    const auto holds = [&](std::string_view mark) { return text.find(mark) != std::string::npos; };
    return std::ranges::any_of(std::array{"*", "//", "※", ":", "：", "，", "。"}, holds) || text.ends_with('.') ||
           std::ranges::count(text, ' ') >= 4;
}

/// Takes lone notes in the first column off the end of a table that has rows of several cells.
void takeFootnotes(TableBody& body) {
    const auto wide = std::ranges::find_if(body.rows, [](const SheetRow* row) { return row->cells.size() > 1; });
    if (wide == body.rows.end()) return;
    const int firstColumn = (*wide)->cells[0].column;
    const auto isFootnote = [&](const SheetRow& row) {
        return row.cells.size() == 1 && row.cells[0].column <= firstColumn && readsAsNote(row.cells[0]);
    };
    for (; isFootnote(*body.rows.back()); body.rows.pop_back()) body.firstFootnote = body.rows.back()->number;
}

class HeaderFinder {
public:
    HeaderFinder(const Worksheet& sheet, const std::function<bool(const std::string&)>& isKnownTitle)
        : m_rows(sheet.rows()), m_top(m_rows.first(std::min(m_rows.size(), mostRowsOfHeader))) {
        for (const SheetRow& row : m_top) m_widest = std::max(m_widest, ownCells(row).size());
        for (const MergedCells& merge : sheet.merges)
            if (merge.firstRow <= m_top.back().number && m_merges.size() < tableLimits::columns)
                m_merges.push_back(merge);
        for (const MergedCells& merge : sheet.merges)
            if (merge.lastColumn > merge.firstColumn) m_spanningCells.emplace(merge.firstRow, merge.firstColumn);
        if (!takeLubanRows()) takePlainRows(findNames(isKnownTitle));
    }

    TableBody body() const {
        TableBody body;
        std::set<int> used;
        int width = 0;
        for (const SheetRow* row : m_titleRows) {
            width = std::max(width, row->commaSeparatedCells);
            for (const SheetCell& cell : row->cells) used.insert(cell.column);
        }
        for (const SheetRow& row : m_rows.subspan(m_firstDataRow))
            if (!isComment(row) && !repeatsNames(row) && !isBand(row)) body.rows.push_back(&row);
        takeFootnotes(body);
        for (const SheetRow* row : body.rows)
            for (const SheetCell& cell : row->cells) used.insert(cell.column);
        if (m_isLuban || (!m_titleRows.empty() && m_titleRows[0]->text(0) == "#")) used.erase(0);
        for (const int column : used) {
            TableColumn found{
                .index = column, .titles = titlesOf(column), .isPastHeader = width > 0 && column >= width};
            if (!m_isLuban || !found.title().starts_with('#')) body.columns.push_back(std::move(found));
        }
        return body;
    }

private:
    bool isWide(const SheetRow& row) const {
        const std::size_t filled = ownCells(row).size();
        return filled >= std::min<std::size_t>(2, m_widest) && 3 * filled >= 2 * m_widest;
    }

    bool takeLubanRows() {
        const auto first = std::ranges::find_if(
            m_top, [](const SheetRow& row) { return row.text(0) == "##" || row.text(0) == "##var"; });
        if (first == m_top.end() || std::any_of(m_top.begin(), first, [&](const SheetRow& row) { return isWide(row); }))
            return false;
        m_isLuban = true;
        for (m_firstDataRow = first - m_top.begin();
             m_firstDataRow < m_top.size() && isMarked(m_rows[m_firstDataRow], "##"); ++m_firstDataRow) {
            const SheetRow& row = m_rows[m_firstDataRow];
            if (!isMarked(row, "##type") && !isMarked(row, "##group")) m_titleRows.push_back(&row);
        }
        std::ranges::stable_partition(m_titleRows, [](const SheetRow* row) { return isMarked(*row, "##var"); });
        return true;
    }

    /// The index of the row of names; past the top rows if there is none.
    std::size_t findNames(const std::function<bool(const std::string&)>& isKnownTitle) const {
        std::size_t names = m_top.size();
        std::ptrdiff_t mostKnown = -1;
        bool hasPassedData = false;
        for (std::size_t i = 0; i < m_top.size(); ++i) {
            const SheetRow& row = m_top[i];
            const auto known = std::ranges::count_if(ownCells(row), isKnownTitle, &SheetCell::text);
            const bool couldBeNames = known >= 2 || (isWide(row) && !hasNumbers(row) && !isRowOfTypes(row));
            if (couldBeNames && known > mostKnown && (!hasPassedData || (known >= 2 && mostKnown < 0))) {
                names = i;
                mostKnown = known;
            }
            hasPassedData |= !couldBeNames && isWide(row) && hasNumbers(row) && !isMarked(row, "#");
        }
        return names;
    }

    void takePlainRows(std::size_t names) {
        if (names == m_top.size()) return;
        m_titleRows = {&m_top[names]};
        for (m_firstDataRow = names + 1; m_firstDataRow < m_top.size() && continuesHeader(m_firstDataRow);
             ++m_firstDataRow)
            if (!isRowOfTypes(m_top[m_firstDataRow])) m_titleRows.push_back(&m_top[m_firstDataRow]);
        for (std::size_t i = names; i > 0 && m_top[i - 1].number + 1 == m_top[i].number; --i)
            if (isWide(m_top[i - 1]) && !isRowOfTypes(m_top[i - 1])) m_titleRows.push_back(&m_top[i - 1]);
    }

    bool continuesHeader(std::size_t index) const {
        const SheetRow& row = m_top[index];
        if (isRowOfTypes(row) || (row.text(0) == "#" && m_titleRows[0]->text(0) == "#")) return true;
        if (hasNumbers(row)) return false;
        const bool isAboveTypes = index + 1 < m_top.size() && isRowOfTypes(m_top[index + 1]);
        const bool isUnderMerge = std::ranges::any_of(m_merges, [&](const MergedCells& merge) {
            return merge.firstRow >= m_titleRows[0]->number && merge.firstRow < row.number &&
                   merge.lastRow + (merge.lastColumn > merge.firstColumn ? 1 : 0) >= row.number;
        });
        return isAboveTypes || isRowOfLabels(row, m_top[index - 1]) || isUnderMerge;
    }

    bool isComment(const SheetRow& row) const {
        if (m_isLuban) return isMarked(row, "##");
        if (isMarked(row, "```") && row.cells.size() == 1) return true;
        return isMarked(row, "#") &&
               (row.cells.size() == 1 || (!m_titleRows.empty() && isMarked(*m_titleRows[0], "#")));
    }

    /// A heading between the rows, such as "Bosses", merged across the table.
    bool isBand(const SheetRow& row) const {
        return row.cells.size() == 1 && m_spanningCells.contains({row.number, row.cells[0].column});
    }

    bool repeatsNames(const SheetRow& row) const {
        return !m_titleRows.empty() && row.cells.size() > 1 &&
               std::ranges::equal(row.cells, m_titleRows[0]->cells, {}, &SheetCell::value, &SheetCell::value);
    }

    /// A cell that is merged across several columns names their group, so it comes last.
    std::vector<std::string> titlesOf(int column) const {
        std::vector<std::string> titles;
        std::vector<std::string> groups;
        for (const SheetRow* row : m_titleRows) {
            const std::string title = row->text(column);
            const bool isOfGroup = std::ranges::any_of(m_merges, [&](const MergedCells& merge) {
                return merge.firstRow == row->number && merge.firstColumn == column && merge.lastColumn > column;
            });
            if (!title.empty() && title.size() <= longestTitle) (isOfGroup ? groups : titles).push_back(title);
        }
        titles.insert(titles.end(), groups.begin(), groups.end());
        return titles.empty() ? std::vector{columnLetters(column)} : titles;
    }

    std::span<const SheetRow> m_rows;
    std::span<const SheetRow> m_top;
    /// Those of the top rows.
    std::vector<MergedCells> m_merges;
    std::set<std::pair<int, int>> m_spanningCells;
    std::size_t m_widest = 0;
    bool m_isLuban = false;
    /// The names first.
    std::vector<const SheetRow*> m_titleRows;
    std::size_t m_firstDataRow = 0;
};

} // namespace

TableBody splitHeader(const Worksheet& sheet, const std::function<bool(const std::string&)>& isKnownTitle) {
    return sheet.rows().empty() ? TableBody() : HeaderFinder(sheet, isKnownTitle).body();
}

std::string looseName(std::string_view text) {
    std::string loose;
    for (const char byte : text)
        if (std::string_view(" \n\t_-.#$*").find(byte) == std::string_view::npos)
            loose += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    return loose;
}

} // namespace buffsmith
