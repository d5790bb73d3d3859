#include "engine/edit/field_values.h"

#include "engine/design/path.h"

#include <algorithm>

namespace buffsmith {

std::vector<std::string> namesFor(const Entry& entry, const Field& field) {
    std::vector<std::string> names;
    const auto addAll = [&](const Value& list) {
        for (const Value& item : list.items())
            if (!entryName(item).empty()) names.push_back(entryName(item));
    };
    const Entry& design = *entry.enclosing(Kind::Design);
    if (field.type == FieldType::Receiver || field.kind == Kind::ScenarioUnit) {
        const bool mayNameEntries = entry.kind != Kind::Selector && entry.enclosing(Kind::TimelineEntry);
        if (mayNameEntries) addAll((*entry.enclosing(Kind::Scenario))["units"]);
    } else if (field.kind == Kind::Ability) {
        const Entry* own = entry.enclosing(Kind::Unit);
        for (const Value& unit : own ? Value::List{*own->value} : design["units"].items()) addAll(unit["abilities"]);
        std::ranges::sort(names);
        names.erase(std::unique(names.begin(), names.end()), names.end());
    } else if (field.kind == Kind::Stat) {
        for (const Value& stat : design["stats"].items())
            if (stat.has("fold")) names.push_back(entryName(stat));
    } else if (field.name == "with") {
        const Value& effect = valueAt(design["effects"], entry["apply"].text());
        for (const Value::Member& input : effect["inputs"].members()) names.push_back(input.key);
    } else {
        addAll(design[infoOf(field.kind).list]);
    }
    return names;
}

bool fitsField(const Value& value, const Field& field) {
    const auto isListOf = [&](const auto& fits) { return value.isList() && std::ranges::all_of(value.items(), fits); };
    if (value.isNull()) return true;
    switch (field.type) {
    case FieldType::Number:
    case FieldType::Formula:
    case FieldType::FixedFormula: return !value.isList() && !value.isObject();
    case FieldType::Flag: return value.isFlag();
    case FieldType::Names:
    case FieldType::Tags:
    case FieldType::References: return isListOf(&Value::isText);
    case FieldType::Entries: return value.isList();
    case FieldType::Points:
        return isListOf([](const Value& point) { return point.isList() && point.items().size() <= 2; });
    case FieldType::FormulaMap:
    case FieldType::Overrides:
    case FieldType::Entry: return value.isObject();
    case FieldType::Receiver: return value.isText() || (value.isObject() && field.kind == Kind::Selector);
    default: return value.isText();
    }
}

} // namespace buffsmith
