#pragma once

#include "engine/edit/edited.h"
#include "engine/edit/mentions.h"

#include <unordered_set>

namespace buffsmith {

/// With `_` for each character that a name cannot hold, and before a first digit.
std::string asName(std::string_view wish);

/// `wish`, or else the first of `wish_2`, `wish_3`, … that is free.
std::string numberedUntil(std::string_view wish, const std::function<bool(const std::string&)>& isFree);

/// Hands out names that new items of a list can have, none twice.
class FreeNames {
public:
    FreeNames(const Value& design, std::string_view listPath);

    /// `wish`, made into a name and numbered if need be.
    std::string take(std::string_view wish);

private:
    NameGroup m_group = NameGroup::None;
    std::unordered_set<std::string> m_taken;
};

/// What a design's first pool starts as.
Value newHealthPool();

/// For one new item.
std::string uniqueName(const Value& design, std::string_view listPath, std::string_view wish);

/// The modifier, with another key if the list has one of its stat, source and key already.
Value withFreeKey(const Value& modifiers, const Value& modifier);

/// An entry of the unit for a scenario's list, on the team of the first one there.
Value newScenarioUnit(const Value& design, std::string_view listPath, const std::string& unit);

/// Adds a plain entry to the end of any list of entries, or a stage. What it cannot do without, such as a modifier's
/// stat, is added too, so a sound design stays sound. Throws DesignError if the path leads to no such list.
Edited withNewEntry(const Value& design, std::string_view listPath);

/// What "New" starts from: an attacker that strikes a dummy once a second for a minute.
Value newDesign();

} // namespace buffsmith
