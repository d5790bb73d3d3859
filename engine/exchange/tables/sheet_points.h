#pragma once

#include "engine/design/value.h"

#include <map>
#include <set>

namespace buffsmith {

/// The points that a sheet gives its tables, which go by their places in the design's list.
class SheetPoints {
public:
    /// Stands for all the tables that are a column each, and so share their rows.
    static constexpr std::size_t everyTable = SIZE_MAX;

    /// False if the table has that x already.
    bool add(std::size_t table, double x, double y) { return m_points[table].try_emplace(x, y).second; }
    /// A row has this x. If its y is blank, the table keeps the point that it had there.
    void mention(std::size_t table, double x) { m_mentioned.emplace(table, x); }

    /// The table, with the sheet's points if it gave any.
    Value putInto(const Value& table, std::size_t place) const;

private:
    std::map<std::size_t, std::map<double, double>> m_points;
    std::set<std::pair<std::size_t, double>> m_mentioned;
};

} // namespace buffsmith
