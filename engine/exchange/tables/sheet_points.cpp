#include "engine/exchange/tables/sheet_points.h"

namespace buffsmith {

Value SheetPoints::putInto(const Value& table, std::size_t place) const {
    const auto given = m_points.find(place);
    if (given == m_points.end()) return table;
    std::map<double, Value> points(given->second.begin(), given->second.end());
    for (const Value& old : table["points"].items()) {
        const double x = old.at(0).number();
        if (m_mentioned.contains({place, x}) || m_mentioned.contains({everyTable, x})) points.try_emplace(x, old.at(1));
    }
    Value::List pairs;
    for (const auto& [x, y] : points) pairs.emplace_back(Value::List{x, y});
    return table.with("points", std::move(pairs));
}

} // namespace buffsmith
