#include "engine/exchange/spelled_out.h"

#include "engine/modifier/fold.h"

namespace buffsmith {
namespace {

Value defaultStatBase(const Entry& stat, const NameIndex& names) {
    const std::string& fold = stat["fold"].text();
    if (fold.empty()) return {};
    if (const std::optional<Fold> builtIn = findFold(fold)) return defaultBase(*builtIn);
    return names.entry(Kind::Fold, names.find(Kind::Fold, fold))["base"].number();
}

Value defaultOf(const Entry& entry, const Field& field, const NameIndex& names) {
    const auto is = [&](Kind kind, std::string_view name) { return entry.kind == kind && field.name == name; };
    if (is(Kind::Stat, "base")) return defaultStatBase(entry, names);
    if (is(Kind::Adjustment, "stage")) return names.design()["stages"].at(0);
    if (is(Kind::Stacking, "max")) return entry["per"].text() == "application" ? Value("none") : Value(1);
    if (is(Kind::Action, "to")) return defaultReceiver(entry);
    if (is(Kind::Action, "by")) return defaultDoer(entry);
    if (is(Kind::Action, "stacks") && entry.value->has("apply")) return 1;
    if (is(Kind::Ability, "cooldown")) return 0;
    switch (field.type) {
    case FieldType::Names:
    case FieldType::Tags:
    case FieldType::References:
    case FieldType::Entries: return Value::List();
    case FieldType::Entry:
    case FieldType::FormulaMap: return Value::Object();
    default: return field.byDefault;
    }
}

Value spelledField(const Entry& entry, const Field& field, const Value& value, const NameIndex& names,
                   const Spelling& spelling) {
    switch (field.type) {
    case FieldType::Formula:
    case FieldType::FixedFormula:
        return field.allowsWord(value.text()) ? value : spelling.formula({entry, field, {}, value});
    case FieldType::FormulaMap: {
        Value::Object formulas;
        for (const auto& [key, formula] : value.members())
            formulas.push_back({key, spelling.formula({entry, field, key, formula})});
        return formulas;
    }
    case FieldType::Entries: {
        Value::List items;
        for (const Entry& child : entry.children(field.name))
            if (!spelling.isTerse || !child.isMuted()) items.push_back(spelledOut(child, names, spelling));
        return items;
    }
    case FieldType::Entry:
    case FieldType::Receiver: return value.isObject() ? spelledOut(entry.child(field.name), names, spelling) : value;
    default: return value;
    }
}

} // namespace

Value spelledOut(const Entry& entry, const NameIndex& names, const Spelling& spelling) {
    if (entry.kind == Kind::Stage) return *entry.value;
    Value::Object members;
    for (const Field& field : infoOf(entry.kind).fields) {
        if (!fieldApplies(entry.kind, field, *entry.value)) continue;
        const Value value = entry.value->has(field.name) ? entry[field.name] : defaultOf(entry, field, names);
        if (value.isNull()) continue;
        Value spelled = spelledField(entry, field, value, names, spelling);
        const bool isEmpty = field.type == FieldType::Flag ? !spelled.isTrue()
                                                           : (spelled.isList() || spelled.isObject()) &&
                                                                 spelled.items().empty() && spelled.members().empty();
        if (!isEmpty || !spelling.isTerse) members.push_back({std::string(field.name), std::move(spelled)});
    }
    return members;
}

} // namespace buffsmith
