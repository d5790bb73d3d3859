#pragma once

#include "engine/exchange/tables/sheet.h"

#include <functional>

namespace buffsmith {

struct TableColumn {
    int index = 0;
    /// What the header's rows call it, its name first; its letter if they say nothing.
    std::vector<std::string> titles;
    /// The field that it goes into, such as `duration` or `stats.armor`; empty if it is not imported.
    std::string field;
    double scale = 1;
    /// It is x only because it is the first column of numbers.
    bool isGuessed = false;
    /// In a text with commas, the header ends before it: a cell there may be the rest of one that a comma has split.
    bool isPastHeader = false;

    const std::string& title() const { return titles.front(); }
};

/// A sheet without its titles, header and comments. It points into the sheet.
struct TableBody {
    std::vector<TableColumn> columns;
    std::vector<const SheetRow*> rows;
    /// The number of the row from which on all was taken for footnotes; 0 if nothing was.
    int firstFootnote = 0;
};

/// Knows one row of names; names with types or labels; Luban's `##` rows and GameFramework's `#` rows. Among rows that
/// could be the names, it takes the one with the most titles that are known.
TableBody splitHeader(const Worksheet& sheet, const std::function<bool(const std::string&)>& isKnownTitle);

/// Without letter case, spaces, `_` and the like, so that `AttackInterval` is `attack_interval`.
std::string looseName(std::string_view text);

} // namespace buffsmith
