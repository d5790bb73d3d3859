#include "engine/design/entry.h"

#include "engine/common/text.h"

namespace buffsmith {

std::string Entry::path() const {
    if (!parent) return {};
    std::string list = parent->pathOf(field->name);
    if (field->type != FieldType::Entries) return list;
    return list + "." + (isName(name()) ? name() : std::to_string(index));
}

std::string Entry::pathOf(std::string_view fieldName) const {
    return parent ? path().append(".").append(fieldName) : std::string(fieldName);
}

const Entry* Entry::enclosing(Kind wanted) const {
    const Entry* entry = this;
    while (entry && entry->kind != wanted) entry = entry->parent;
    return entry;
}

Entry Entry::child(std::string_view fieldName, std::size_t place) const {
    const Field* holder = findField(kind, fieldName);
    const Value& held = (*value)[fieldName];
    return {holder->kind, holder->type == FieldType::Entries ? &held.at(place) : &held, this, holder, place};
}

std::vector<Entry> Entry::children(std::string_view fieldName) const {
    const Field* holder = findField(kind, fieldName);
    std::vector<Entry> entries;
    entries.reserve((*value)[fieldName].items().size());
    for (const Value& item : (*value)[fieldName].items())
        entries.push_back({holder->kind, &item, this, holder, entries.size()});
    return entries;
}

void forEachEntry(const Entry& entry, const std::function<void(const Entry&)>& visit) {
    visit(entry);
    for (const auto& [key, value] : entry.value->members()) {
        const Field* field = value.isList() || value.isObject() ? findField(entry.kind, key) : nullptr;
        if (!field) continue;
        if (field->type == FieldType::Entries) {
            for (std::size_t i = 0; i < value.items().size(); ++i)
                if (value.at(i).isObject()) forEachEntry({field->kind, &value.at(i), &entry, field, i}, visit);
        } else if (value.isObject() && (field->type == FieldType::Entry || field->kind == Kind::Selector)) {
            forEachEntry({field->kind, &value, &entry, field}, visit);
        }
    }
}

std::string FormulaSite::path() const {
    std::string path = entry.pathOf(field.name);
    return field.type == FieldType::FormulaMap ? path.append(".").append(key) : path;
}

FormulaSite siteOf(const Entry& entry, std::string_view field) {
    return {entry, *findField(entry.kind, field), {}, entry[field]};
}

FormulaSite siteOf(const Entry& entry, std::string_view field, const Value::Member& member) {
    return {entry, *findField(entry.kind, field), member.key, member.value};
}

void forEachFormula(const Entry& entry, const std::function<void(const FormulaSite&)>& visit) {
    for (const auto& [key, value] : entry.value->members()) {
        const Field* field = findField(entry.kind, key);
        if (!field) continue;
        if (field->type == FieldType::FormulaMap) {
            for (const auto& [name, formula] : value.members()) visit({entry, *field, name, formula});
        } else if (field->type == FieldType::Formula ||
                   (field->type == FieldType::FixedFormula && !field->allowsWord(value.text()))) {
            visit({entry, *field, {}, value});
        }
    }
}

std::string_view defaultReceiver(const Entry& action) {
    const Entry& holder = *action.parent;
    if (holder.kind == Kind::Effect || holder.kind == Kind::TimelineEntry) return "target";
    const bool isAimed =
        holder.kind == Kind::Ability || (holder.kind == Kind::Trigger && holder["on"].text() == "hit_dealt");
    return isAimed && (action.value->has("damage") || action.value->has("apply")) ? "target" : "";
}

std::string_view defaultDoer(const Entry& action) {
    return action.parent->kind == Kind::Effect ? "caster" : "self";
}

} // namespace buffsmith
