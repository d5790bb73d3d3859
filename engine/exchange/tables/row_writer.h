#pragma once

#include "engine/design/fields.h"
#include "engine/exchange/tables/header.h"
#include "engine/exchange/tables/table_numbers.h"

#include <set>

namespace buffsmith {

/// Puts the cells of one row into its entry.
class RowWriter {
public:
    RowWriter(Kind kind, Value& entry, const TableNumbers& numbers)
        : m_kind(kind), m_entry(entry), m_numbers(numbers) {}

    /// Gives the path inside the entry that the cell went to. Throws DesignError for a bad cell.
    std::string write(const SheetCell& cell, const TableColumn& column);

private:
    std::string pathOfModifier(std::string_view stat);

    Kind m_kind;
    Value& m_entry;
    const TableNumbers& m_numbers;
    /// The lists that an earlier column has started anew, and that a later one adds to.
    std::set<std::string> m_listsBegun;
};

} // namespace buffsmith
