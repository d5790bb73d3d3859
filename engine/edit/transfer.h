#pragma once

#include "engine/edit/edited.h"

// Copying entries of the design's own lists from one design to another.
namespace buffsmith {

/// A design of just those entries and all that they need, which also lists their paths as `copied`.
Value copied(const Value& design, std::span<const std::string> paths);

/// Adds the copied entries, under free names, and what they need unless the design has its own of that kind and name.
/// The path is the first one's. Throws DesignError if `copy` is not from `copied`.
Edited pasted(const Value& design, const Value& copy);

} // namespace buffsmith
