#include "engine/design/name_index.h"

#include "engine/common/text.h"

namespace buffsmith {
namespace {

void addTag(NameIndex::Names& names, const Value& tag) {
    if (!tag.isText()) return;
    for (const std::string_view matching : tagWithParents(tag.text())) names.insert(matching);
}

void addTags(NameIndex::Names& names, const Value& tags) {
    for (const Value& tag : tags.items()) addTag(names, tag);
}

void addKeys(NameIndex::Names& names, const Value& map) {
    for (const Value::Member& member : map.members()) names.insert(member.key);
}

void addText(NameIndex::Names& names, const Value& text) {
    if (text.isText()) names.insert(text.text());
}

} // namespace

NameIndex::NameIndex(Value design) : m_design(std::move(design)) {
    for (const Field& field : infoOf(Kind::Design).fields) {
        int place = 0;
        for (const Value& item : m_design[field.name].items())
            m_places[static_cast<std::size_t>(field.kind)].try_emplace(entryName(item), place++);
    }
    m_origins.insert("timeline");
    forEachEntry(Entry::root(m_design), [this](const Entry& entry) { collect(entry); });
}

void NameIndex::collect(const Entry& entry) {
    switch (entry.kind) {
    case Kind::Adjustment:
        addText(m_origins, entry["name"]);
        addText(m_scratchValues, entry["into"]);
        addTag(m_hitTags, entry["tag"]);
        break;
    case Kind::Effect:
        addText(m_origins, entry["name"]);
        addText(m_sources, entry["name"]);
        addKeys(m_inputs, entry["inputs"]);
        addTags(m_effectTags, entry["tags"]);
        addTags(m_unitTags, entry["tags"]);
        break;
    case Kind::Unit: addTags(m_unitTags, entry["tags"]); break;
    case Kind::Ability: addText(m_abilities, entry["name"]); [[fallthrough]];
    case Kind::Trigger: addText(m_origins, entry["name"]); break;
    case Kind::Action:
        addTags(m_hitTags, entry["tags"]);
        if (!entry.value->has("apply")) addKeys(m_scratchValues, entry["with"]);
        if (!entry.value->has("set_modifier")) break;
        [[fallthrough]];
    case Kind::UnitModifier:
    case Kind::EffectModifier:
        addText(m_sources, entry["source"]);
        addText(m_keys, entry["key"]);
        break;
    default: break;
    }
}

int NameIndex::find(Kind kind, std::string_view name) const {
    const auto& places = m_places[static_cast<std::size_t>(kind)];
    const auto found = places.find(name);
    return found == places.end() ? -1 : found->second;
}

const Value& NameIndex::entry(Kind kind, int index) const {
    return m_design[infoOf(kind).list].at(static_cast<std::size_t>(index));
}

std::size_t NameIndex::count(Kind kind) const {
    return m_design[infoOf(kind).list].items().size();
}

std::vector<std::string_view> NameIndex::names(Kind kind) const {
    std::vector<std::string_view> all;
    for (const Value& item : m_design[infoOf(kind).list].items()) all.push_back(entryName(item));
    return all;
}

} // namespace buffsmith
