#pragma once

#include "engine/edit/edited.h"

namespace buffsmith {

/// Takes the path of an entry that has a name, at any depth, or of a stage, an input, a function's argument, a
/// scenario entry's `team`, an adjustment's `into` or a name in an action's `with`. The design may have problems.
/// Every use follows, so no fight changes but in its luck. Throws DesignError if the name cannot be given.
Edited renamed(const Value& design, std::string_view path, std::string_view newName);

} // namespace buffsmith
