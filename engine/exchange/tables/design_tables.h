#pragma once

#include "engine/exchange/export.h"
#include "engine/exchange/export_scope.h"
#include "engine/exchange/tables/csv_writer.h"

namespace buffsmith {

struct DesignTable {
    std::string name;
    std::size_t headerRows = 1;
    CellRows rows;
    /// Of the entry in each row after the header.
    std::vector<std::string> paths;
};

/// `design` for the design's own fields, and otherwise the name of the kind's list.
std::string_view tableNameOf(Kind kind);

/// The kinds that have a table: the design, and then each of its lists.
std::vector<Kind> tableKinds();

/// A table for each kind that the scope has entries of: a row for each entry, and a column for each field in use.
std::vector<DesignTable> designTables(const ExportScope& scope, HeaderStyle headers, Problems& losses);

} // namespace buffsmith
