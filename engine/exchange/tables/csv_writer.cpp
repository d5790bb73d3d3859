#include "engine/exchange/tables/csv_writer.h"

#include "engine/exchange/tables/sheet.h"

#include <cmath>

namespace buffsmith {
namespace {

/// Apostrophes of the text's own are looked past, so that taking one off always gives the text back.
bool needsFormulaGuard(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' ");
    return first != std::string_view::npos && std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

void appendCsvText(std::string& out, std::string_view text) {
    // Where lists are separated by semicolons or tabs, a spreadsheet would start a new cell at one that is not quoted.
    const bool isQuoted = text.find_first_of("\",;\t\r\n") != std::string_view::npos;
    if (isQuoted) out += '"';
    if (needsFormulaGuard(text)) out += '\'';
    for (const char byte : text) out.append(byte == '"' ? 2 : 1, byte);
    if (isQuoted) out += '"';
}

} // namespace

std::string toCsv(const CellRows& rows) {
    std::string out = "\xEF\xBB\xBF";
    for (const Value::List& row : rows) {
        for (const Value& cell : row) {
            if (&cell != row.data()) out += ',';
            if (cell.isText()) appendCsvText(out, cell.text());
            if (cell.isFlag()) out += cell.isTrue() ? "true" : "false";
            if (cell.isNumber() && std::isfinite(cell.number())) out += tableNumberText(cell.number());
        }
        out += "\r\n";
    }
    return out;
}

std::string_view withoutFormulaGuard(std::string_view text) {
    return text.starts_with('\'') && needsFormulaGuard(text) ? text.substr(1) : text;
}

} // namespace buffsmith
