#include "engine/exchange/targets.h"

#include "engine/common/files.h"
#include "engine/common/text.h"
#include "engine/exchange/tables/design_tables.h"
#include "engine/exchange/tables/sheet.h"

#include <xlsxwriter.h>

#include <algorithm>
#include <random>

namespace buffsmith {
namespace {

/// Excel would read the text `_x0041_` as `A`.
std::string escapedForExcel(std::string text) {
    for (std::size_t at = 0; (at = text.find("_x", at)) != std::string::npos; ++at) {
        if (at + 6 >= text.size() || text[at + 6] != '_') continue;
        text.insert(at + 1, "x005F_");
        at += 6;
    }
    return text;
}

/// False if it does not fit in a sheet.
bool writeCell(lxw_worksheet* sheet, lxw_row_t row, lxw_col_t column, const Value& cell, lxw_format* format) {
    lxw_error error = LXW_NO_ERROR;
    if (cell.isFlag()) error = worksheet_write_boolean(sheet, row, column, cell.isTrue() ? 1 : 0, format);
    if (cell.isNumber()) error = worksheet_write_number(sheet, row, column, asTableNumber(cell.number()), format);
    if (cell.isText()) error = worksheet_write_string(sheet, row, column, escapedForExcel(cell.text()).c_str(), format);
    return error == LXW_NO_ERROR;
}

void writeSheet(lxw_workbook* workbook, const DesignTable& table, Problems& losses) {
    lxw_worksheet* sheet = workbook_add_worksheet(workbook, table.name.c_str());
    lxw_format* heading = workbook_add_format(workbook);
    format_set_bold(heading);
    // So that a text such as "-4 * stacks" is still text after someone has edited its cell.
    lxw_format* text = workbook_add_format(workbook);
    format_set_num_format(text, "@");
    worksheet_freeze_panes(sheet, static_cast<lxw_row_t>(table.headerRows), 0);
    for (std::size_t column = 0; column < table.rows[0].size(); ++column) {
        const auto place = static_cast<lxw_col_t>(column);
        std::size_t width = 8;
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const Value& cell = table.rows[row][column];
            const bool isHeading = row < table.headerRows;
            width = std::max(width, displayWidth(std::string_view(cell.text()).substr(0, 48)));
            lxw_format* format = isHeading ? heading : cell.isText() ? text : nullptr;
            if (!writeCell(sheet, static_cast<lxw_row_t>(row), place, cell, format))
                losses.push_back({(isHeading ? table.name : table.paths[row - table.headerRows]) + "." +
                                      table.rows[0][column].text(),
                                  message("a cell holds 32,767 characters at most, so this one is left blank; CSV has "
                                          "no such limit")});
        }
        worksheet_set_column(sheet, place, place, static_cast<double>(width + 2), nullptr);
    }
}

} // namespace

Export xlsxTarget(const ExportScope& scope, const ExportOptions& options) {
    Export made;
    const std::vector<DesignTable> tables = designTables(scope, options.headers, made.losses);
    // The library writes only to files.
    const std::filesystem::path draft =
        std::filesystem::temp_directory_path() / ("buffsmith-" + std::to_string(std::random_device()()) + ".xlsx");
    lxw_workbook* workbook = workbook_new(pathToUtf8(draft).c_str());
    // A fixed time, for the same bytes each time.
    lxw_doc_properties properties{};
    properties.created = 946'684'800;
    workbook_set_properties(workbook, &properties);
    for (const DesignTable& table : tables) writeSheet(workbook, table, made.losses);
    const lxw_error error = workbook_close(workbook);
    if (error == LXW_NO_ERROR) made.files.push_back({"tables.xlsx", readFile(draft, SIZE_MAX)});
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    if (error != LXW_NO_ERROR)
        throw DesignError({}, message("cannot write %1: %2", pathToUtf8(draft), lxw_strerror(error)));
    return made;
}

} // namespace buffsmith
