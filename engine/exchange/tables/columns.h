#pragma once

#include "engine/design/fields.h"
#include "engine/exchange/tables/header.h"
#include "engine/exchange/tables/table_numbers.h"

namespace buffsmith {

/// The designer's word on one column.
struct ColumnChoice {
    /// One of its titles, or its letter. `index` is used instead if it is not negative.
    std::string column;
    /// A field, stat or path inside the entry, by name or label; empty to leave the column out.
    std::string field;
    double scale = 1;
    int index = -1;
};

struct ImportOptions {
    Kind into = Kind::Unit;
    std::vector<ColumnChoice> choices;
    DecimalMark decimalMark = DecimalMark::Unknown;
    /// It is a table of an export, so every row is an entry, even one named `Total`.
    bool isExported = false;
};

/// Something that a column can go into.
struct ImportField {
    /// A path inside the entry. An effect's `stats.NAME` is its modifier of that stat; a table has `x` and `y`, and
    /// `tables.NAME` for a column that is the y of a table of its own.
    std::string path;
    /// The engine's words for it, or else the design's.
    const char* label = nullptr;
    std::string title;
};

std::vector<ImportField> importFields(const Value& design, Kind kind);

/// Finds the header, and gives each column its field. Throws DesignError for a choice that names nothing.
TableBody matchColumns(const Value& design, const Worksheet& sheet, const ImportOptions& options);

} // namespace buffsmith
