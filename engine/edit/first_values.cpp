#include "engine/edit/first_values.h"

#include "engine/edit/arrange.h"
#include "engine/edit/field_values.h"
#include "engine/edit/item_path.h"
#include "engine/edit/new_entry.h"
#include "engine/modifier/fold.h"

namespace buffsmith {
namespace {

/// Adds an entry to the design if the field must refer to one and there is none.
Value firstValueOf(const Field& field, const std::string& path, Value& design) {
    if (field.type == FieldType::Flag) return true;
    if (field.type == FieldType::Formula) return field.name == "multiply" ? 1 : 10;
    if (field.type != FieldType::Reference) return field.type == FieldType::Tag ? "debuff" : "action";
    const std::vector<std::string> names = namesFor(placeOfEntry(design, path).entry(), field);
    if (!names.empty()) return names.back();
    const Edited added = withNewEntry(design, infoOf(field.kind).list);
    design = added.design;
    return entryName(valueAt(design, added.path));
}

/// An amount to deal will do as one to heal, but not as a factor.
bool takeTheSameValue(const Field& verb, const Field& other) {
    return verb.type == other.type && verb.kind == other.kind && verb.name != "multiply" && other.name != "multiply";
}

/// A change to a pool is mostly a cost or a gain. The target of a hit taken is the trigger's own holder, and that of a
/// kill is gone: neither is worth hurting.
const char* firstReceiver(const Entry& holder, std::string_view verb) {
    if (verb == "heal" || verb == "change") return "self";
    const std::string& event = holder["on"].text();
    if (event != "hit_taken" && event != "death" && event != "kill") return "target";
    if (verb != "damage") return "self";
    return event == "kill" ? "enemy" : "source";
}

} // namespace

Value withVerb(const Value& design, const std::string& path, std::string_view verb) {
    const Kind kind = placeOfEntry(design, path).entry().kind;
    const Value& old = valueAt(design, path);
    const Field* before = verbOf(kind, old);
    const Field* after = findField(kind, verb);
    if (before == after) return design;
    Value changed = design;
    Value::Object members = old.members();
    if (after && !old.has(verb)) {
        const bool keepsValue = before && takeTheSameValue(*before, *after);
        const auto place = before ? std::ranges::find(members, before->name, &Value::Member::key) : members.end();
        members.insert(place,
                       {std::string(verb), keepsValue ? old[before->name] : firstValueOf(*after, path, changed)});
    }
    Value entry = members;
    if (after && after->type == FieldType::Flag) entry = entry.with(verb, true);
    for (const Field& field : infoOf(kind).fields)
        if (field.is(Field::Verb) && &field != after) entry = entry.without(field.name);
    if (entry.has("apply") != old.has("apply")) entry = entry.without("with");
    for (const Field& field : infoOf(kind).fields) {
        if (!fieldApplies(kind, field, entry)) {
            entry = entry.without(field.name);
        } else if (!field.verbs.empty() && field.is(Field::Required) && !entry.has(field.name)) {
            entry = entry.with(field.name, firstValueOf(field, path, changed));
        }
    }
    changed = withValue(changed, path, entry);
    if (kind != Kind::Action || entry.has("to")) return changed;
    const Place place = placeOfEntry(changed, path);
    if (!defaultReceiver(place.entry()).empty()) return changed;
    return withValue(changed, pathInside(path, "to"), firstReceiver(*place.entry().parent, verb));
}

Value withNewAction(const Value& design, const std::string& listPath, std::string_view verb) {
    const auto [holderPath, list] = splitLastStep(listPath);
    const Value& holder = valueAt(design, holderPath);
    const bool needsPeriod = list == "on_tick" && !holder.has("period") && !holder["tick_at_start"].isTrue();
    const Value ready = needsPeriod ? withValue(design, pathInside(holderPath, "period"), 1) : design;
    const Edited added = withItem(ready, listPath, std::string::npos, Value::Object());
    return withVerb(added.design, added.path, verb);
}

Value neutralModifier(const Value& design, const std::string& stat, const std::string& source, const std::string& key) {
    const Value& entry = valueAt(design["stats"], stat);
    const std::optional<Fold> fold = findFold(entry["fold"].text());
    Value modifier = Value::Object{{"stat", stat}};
    if (!source.empty()) modifier = modifier.with("source", source);
    if (!key.empty()) modifier = modifier.with("key", key);
    if (fold == Fold::Min || fold == Fold::Override) return modifier.with("value", usualBase(design, entry));
    return modifier.with("value", fold ? defaultBase(*fold) : 0);
}

std::string freeSource(const Value& modifiers, const std::string& stat, std::string_view wish) {
    std::unordered_set<std::string> taken;
    for (const Value& modifier : modifiers.items())
        if (modifier["stat"].text() == stat) taken.insert(modifier["source"].text());
    return numberedUntil(wish, [&](const std::string& source) { return !taken.contains(source); });
}

Value usualBase(const Value& design, const Value& stat) {
    if (stat.has("base")) return stat["base"];
    const std::optional<Fold> fold = findFold(stat["fold"].text());
    return fold ? defaultBase(*fold) : valueAt(design["folds"], stat["fold"].text())["base"].number();
}

} // namespace buffsmith
