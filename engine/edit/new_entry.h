#pragma once

#include "engine/edit/edited.h"

namespace buffsmith {

/// With `_` for each character that a name cannot hold, and before a first digit.
std::string asName(std::string_view wish);

/// `wish`, made into a name and numbered if need be, so that an item of the list can have it.
std::string uniqueName(const Value& design, std::string_view listPath, std::string_view wish);

/// The modifier, with another key if the list has one of its stat, source and key already.
Value withFreeKey(const Value& modifiers, const Value& modifier);

/// Adds a plain entry to the end of any list of entries, or a stage. What it cannot do without, such as a modifier's
/// stat, is added too, so a sound design stays sound. Throws DesignError if the path leads to no such list.
Edited withNewEntry(const Value& design, std::string_view listPath);

/// What "New" starts from: an attacker that strikes a dummy once a second for a minute.
Value newDesign();

} // namespace buffsmith
