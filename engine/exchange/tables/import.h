#pragma once

#include "engine/common/problem.h"
#include "engine/exchange/tables/columns.h"

#include <stop_token>

namespace buffsmith {

struct Imported {
    Value design;
    /// The paths of entries.
    std::vector<std::string> added;
    std::vector<std::string> changed;
    std::size_t unchangedCount = 0;
    /// The titles of the columns that were not imported.
    std::vector<std::string> unmatched;
    /// Of a whole workbook or folder: what is named after no list.
    std::vector<std::string> unreadSheets;
    /// As in `TableBody`.
    int firstFootnote = 0;
    /// The title of the column that was taken for x, if no title or choice named one.
    std::string guessedX;
};

/// Rows update entries by name or label, and add new ones; a blank cell leaves its field as it is. Throws DesignError
/// with the bad cells. The path of such a problem is the cell, as in `C5`, and `within` is its column's title.
Imported importTable(const Value& design, const Worksheet& sheet, const ImportOptions& options,
                     const std::stop_token& stop = {});

/// All the tables of an export at once, each into the list that its sheet is named after.
Imported importDesignTables(const Value& design, std::span<const Worksheet> sheets, DecimalMark decimalMark);

/// "row 5, column C (attack)" for a problem in a cell, and nothing for any other.
std::optional<Message> cellOfProblem(const Problem& problem);

} // namespace buffsmith
