#pragma once

#include "engine/design/entry.h"

#include <array>
#include <unordered_map>
#include <unordered_set>

namespace buffsmith {

/// Every name that a design defines, for look-up. It keeps its design alive.
class NameIndex {
public:
    using Names = std::unordered_set<std::string_view>;

    explicit NameIndex(Value design);

    const Value& design() const { return m_design; }

    /// The place in the design's list of the first entry with that name; -1 if there is none.
    int find(Kind kind, std::string_view name) const;
    const Value& entry(Kind kind, int index) const;
    std::size_t count(Kind kind) const;
    /// In the design's order.
    std::vector<std::string_view> names(Kind kind) const;

    /// The scratch values that something writes.
    const Names& scratchValues() const { return m_scratchValues; }
    /// The inputs of all effects.
    const Names& inputs() const { return m_inputs; }
    const Names& abilities() const { return m_abilities; }
    /// What damage can be credited to.
    const Names& origins() const { return m_origins; }
    /// Tags that something gives, with their parents: to hits, to units (their effects' too), and to effects.
    const Names& hitTags() const { return m_hitTags; }
    const Names& unitTags() const { return m_unitTags; }
    const Names& effectTags() const { return m_effectTags; }
    /// The sources and keys that modifiers are filed under.
    const Names& sources() const { return m_sources; }
    const Names& keys() const { return m_keys; }

private:
    void collect(const Entry& entry);

    Value m_design;
    std::array<std::unordered_map<std::string_view, int>, kindCount> m_places;
    Names m_scratchValues;
    Names m_inputs;
    Names m_abilities;
    Names m_origins;
    Names m_hitTags;
    Names m_unitTags;
    Names m_effectTags;
    Names m_sources;
    Names m_keys;
};

} // namespace buffsmith
