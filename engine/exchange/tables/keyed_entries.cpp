#include "engine/exchange/tables/keyed_entries.h"

#include "engine/common/problem.h"
#include "engine/common/text.h"
#include "engine/edit/mentions.h"
#include "engine/edit/new_entry.h"
#include "engine/formula/expression.h"

namespace buffsmith {
namespace {

/// `Fire Mage` means `fire_mage`, and `1001` means `_1001` whatever label that has been given since.
std::string lowerCaseName(std::string_view key) {
    std::string name = asName(key);
    for (char& byte : name)
        if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
    return name;
}

} // namespace

KeyedEntries::KeyedEntries(const Value& design, Kind kind, std::span<const std::string> keys)
    : m_kind(kind), m_entries(design[infoOf(kind).list].items()), m_keys(keys.begin(), keys.end()) {
    for (std::size_t place = 0; place < m_entries.size(); ++place) {
        const std::string& name = entryName(m_entries[place]);
        m_byName.try_emplace(name, place);
        if (m_keys.contains(name)) continue;
        m_byLabel.emplace(m_entries[place]["label"].text(), place);
        if (!m_keys.contains(m_entries[place]["label"].text())) m_byLowerCaseName.emplace(lowerCaseName(name), place);
    }
    for (const Kind other : listedKindsOf(groupOf(kind)))
        for (const Value& entry : design[infoOf(other).list].items()) m_otherNames.insert(entryName(entry));
}

std::size_t KeyedEntries::findOrAdd(const std::string& key) {
    if (const auto named = m_byName.find(key); named != m_byName.end()) return named->second;
    if (m_byLabel.count(key) > 1) throw DesignError({}, message("several entries have the label '%1'", key));
    if (const auto labelled = m_byLabel.find(key); labelled != m_byLabel.end()) return labelled->second;
    if (const std::string made = lowerCaseName(key); m_byLowerCaseName.count(made) == 1)
        return m_byLowerCaseName.find(made)->second;

    const std::string name = freeName(key);
    const Value entry = m_kind == Kind::Stage ? Value(name) : Value::Object{{"name", name}};
    m_entries.push_back(name == key || m_kind == Kind::Stage ? entry : entry.with("label", key));
    m_byName[name] = m_entries.size() - 1;
    return m_byName[key] = m_entries.size() - 1;
}

std::string KeyedEntries::freeName(const std::string& key) {
    const std::string stem = asName(key);
    const auto isFree = [&](const std::string& name) {
        return !m_byName.contains(name) && !m_otherNames.contains(name) && (name == key || !m_keys.contains(name)) &&
               !(groupOf(m_kind) == NameGroup::Shared && isReservedName(name));
    };
    std::string name = stem;
    for (int& number = m_lastNumbers.try_emplace(stem, 1).first->second; !isFree(name);)
        name = stem + "_" + std::to_string(++number);
    return name;
}

} // namespace buffsmith
