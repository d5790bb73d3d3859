#include "engine/exchange/tables/row_writer.h"

#include "engine/common/problem.h"
#include "engine/design/path.h"
#include "engine/exchange/tables/cell_values.h"

#include <algorithm>

namespace buffsmith {
namespace {

/// So that a cell which says what the design says already, such as 0.2 for `20%`, changes nothing.
bool isSameNumber(const Value& written, const Value& read) {
    const std::optional<double> number = written.isNumber() ? written.number() : numberFromText(written.text());
    return number && read.isNumber() && asTableNumber(*number) == read.number();
}

} // namespace

std::string RowWriter::write(const SheetCell& cell, const TableColumn& column) {
    constexpr std::string_view ofStat = "stats.";
    std::string inner = m_kind == Kind::Effect && column.field.starts_with(ofStat)
                            ? pathOfModifier(column.field.substr(ofStat.size()))
                            : column.field;
    // Paths start at a design, and one that holds just this entry is quick to edit.
    const std::string list(infoOf(m_kind).list);
    const Value holder = m_kind == Kind::Design ? m_entry : Value::Object{{list, Value::List{m_entry}}};
    const std::string path = m_kind == Kind::Design ? inner : list + ".0." + inner;
    const Place place(holder, path);
    if (!place.field()) throw DesignError({}, message("'%1' is a whole entry, and a cell fills one field", inner));

    const Value& old = valueAt(holder, path);
    if (old.isText() && old == cell.value && column.scale == 1) return inner;
    Value value = valueOfCell(cell, *place.field(), place.isInsideField(), column.scale, m_numbers);
    if (isSameNumber(old, value)) return inner;
    if (value.isList() && !m_listsBegun.insert(inner).second) {
        Value::List words = old.items();
        words.insert(words.end(), value.items().begin(), value.items().end());
        value = std::move(words);
    }
    const Value changed = withValue(holder, path, value);
    m_entry = m_kind == Kind::Design ? changed : changed[list].at(0);
    return inner;
}

std::string RowWriter::pathOfModifier(std::string_view stat) {
    Value::List modifiers = m_entry["modifiers"].items();
    const auto isOfStat = [&](const Value& modifier) { return modifier["stat"].text() == stat; };
    if (std::ranges::count_if(modifiers, isOfStat) > 1)
        throw DesignError({}, message("the effect has several modifiers of '%1'; map the column to one, such as "
                                      "modifiers.0.value",
                                      stat));
    const auto place = std::ranges::find_if(modifiers, isOfStat) - modifiers.begin();
    if (place == std::ssize(modifiers)) {
        modifiers.emplace_back(Value::Object{{"stat", stat}});
        m_entry = m_entry.with("modifiers", std::move(modifiers));
    }
    return "modifiers." + std::to_string(place) + ".value";
}

} // namespace buffsmith
