#pragma once

#include "engine/design/name_index.h"

namespace buffsmith {

/// How a target wants its entries.
struct Spelling {
    /// Gives what stands in a formula's place.
    std::function<Value(const FormulaSite&)> formula;
    /// Leaves out muted modifiers, triggers, abilities and actions, empty lists and flags that are false.
    bool isTerse = false;
};

/// The entry with its fields in the tables' order and every default written out. What is still absent means "none".
Value spelledOut(const Entry& entry, const NameIndex& names, const Spelling& spelling);

} // namespace buffsmith
