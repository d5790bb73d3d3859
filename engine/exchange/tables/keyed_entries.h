#pragma once

#include "engine/design/fields.h"

#include <unordered_map>
#include <unordered_set>

namespace buffsmith {

/// One of a design's lists, in which a table's rows find their entries or add new ones.
class KeyedEntries {
public:
    /// `keys` are all the names and labels that will be asked for; an entry that one names exactly is kept for it.
    KeyedEntries(const Value& design, Kind kind, std::span<const std::string> keys);

    /// The place of the entry with that name or label. A key that is not a valid name becomes the label of a new
    /// entry, under a name made from it. Throws DesignError, without a path, if several entries have the label.
    std::size_t findOrAdd(const std::string& key);

    Value& at(std::size_t place) { return m_entries[place]; }
    const Value::List& entries() const { return m_entries; }

private:
    std::string freeName(const std::string& key);

    Kind m_kind;
    Value::List m_entries;
    std::unordered_set<std::string> m_keys;
    std::unordered_map<std::string, std::size_t> m_byName;
    std::unordered_multimap<std::string, std::size_t> m_byLabel;
    std::unordered_multimap<std::string, std::size_t> m_byLowerCaseName;
    /// The names of the other kinds in its namespace.
    std::unordered_set<std::string> m_otherNames;
    std::unordered_map<std::string, int> m_lastNumbers;
};

} // namespace buffsmith
