#include "engine/design/fields.h"

#include <algorithm>

namespace buffsmith {

bool Field::allowsWord(std::string_view word) const {
    return std::ranges::find(words, word) != words.end();
}

const Field* findField(Kind kind, std::string_view name) {
    const std::vector<Field>& fields = infoOf(kind).fields;
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

std::vector<std::string_view> fieldNames(Kind kind) {
    std::vector<std::string_view> names;
    for (const Field& field : infoOf(kind).fields) names.push_back(field.name);
    return names;
}

const Field* verbOf(Kind kind, const Value& entry) {
    for (const Value::Member& member : entry.members()) {
        const Field* field = findField(kind, member.key);
        if (field && field->is(Field::Verb) && member.value != Value(false)) return field;
    }
    return nullptr;
}

bool fieldApplies(Kind kind, const Field& field, const Value& entry) {
    if (field.verbs.empty()) return true;
    const Field* verb = verbOf(kind, entry);
    return verb && std::ranges::find(field.verbs, verb->name) != field.verbs.end();
}

const std::string& entryName(const Value& entry) {
    if (entry.isText()) return entry.text();
    const Value& name = entry["name"];
    return (name.isNull() && entry.has("team") ? entry["unit"] : name).text();
}

const std::string& entryTitle(const Value& entry) {
    const std::string& label = entry["label"].text();
    return label.empty() ? entryName(entry) : label;
}

} // namespace buffsmith
