#pragma once

#include "engine/edit/edited.h"

// These take the path of an entry that has a name, at any depth, or of a stage, an input, a function's argument, a
// scenario entry's `team`, an adjustment's `into` or a name in an action's `with`. The design may have problems.
namespace buffsmith {

/// Every use follows, so no fight changes but in its luck. Throws DesignError if the name cannot be given.
Edited renamed(const Value& design, std::string_view path, std::string_view newName);

/// The paths of the fields outside it that speak of it, in the file's order.
std::vector<std::string> usesOf(const Value& design, std::string_view path);

} // namespace buffsmith
