#include "engine/exchange/tables/csv_reader.h"

#include "engine/common/problem.h"
#include "engine/exchange/tables/csv_writer.h"

#include <algorithm>
#include <array>
#include <utility>

namespace buffsmith {
namespace {

/// The one that most of the first rows have outside quotes. Commas come last on a tie, since numbers hold them too.
char delimiterOf(std::string_view text) {
    constexpr std::string_view delimiters = "\t;,";
    std::array<int, delimiters.size()> rowsWith{};
    std::array<bool, delimiters.size()> isInRow{};
    bool isQuoted = false;
    for (const char byte : text.substr(0, 100'000)) {
        isQuoted ^= byte == '"';
        if (isQuoted) continue;
        if (byte == '\n' || byte == '\r') isInRow = {};
        const std::size_t which = delimiters.find(byte);
        if (which == std::string_view::npos || isInRow[which]) continue;
        isInRow[which] = true;
        ++rowsWith[which];
    }
    return delimiters[std::ranges::max_element(rowsWith) - rowsWith.begin()];
}

/// Takes a cell's quoted part off the front of the text; false if its quote is never closed.
bool takeQuoted(std::string_view& text, std::string& cell) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == '"' && text.substr(++at, 1) != "\"") {
            text.remove_prefix(at);
            return true;
        }
        if (text.substr(at, 2) != "\r\n") cell += text[at] == '\r' ? '\n' : text[at];
    }
    return false;
}

} // namespace

Worksheet readCsv(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    Worksheet sheet;
    sheet.delimiter = delimiterOf(text);
    // Excel's own way to name the delimiter, on a line that it does not show.
    if (text.starts_with("sep=") && text.find_first_of("\r\n") == 5) {
        sheet.delimiter = text[4];
        text.remove_prefix(text.substr(5, 2) == "\r\n" ? 7 : 6);
    }
    const std::string ends{sheet.delimiter, '\r', '\n'};
    for (int row = 1, column = 0; !text.empty();) {
        std::string cell;
        text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
        if (text.starts_with('"') && !takeQuoted(text, cell))
            throw DesignError(cellName(row, column), message("a quote is never closed"));
        const std::size_t end = std::min(text.find_first_of(ends), text.size());
        cell += text.substr(0, end);
        if (!cell.empty()) sheet.add(row, {column, withoutFormulaGuard(cell)});
        text.remove_prefix(end);
        ++column;
        if (!text.starts_with(sheet.delimiter)) sheet.endRow(row++, std::exchange(column, 0));
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return sheet;
}

} // namespace buffsmith
