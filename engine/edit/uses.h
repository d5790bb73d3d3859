#pragma once

#include "engine/design/value.h"

namespace buffsmith {

/// For entries of the design's own lists: the paths of the fields outside them that speak of one, in the file's order.
/// Where a design has two of one name, neither counts as used.
std::vector<std::string> usesOf(const Value& design, std::span<const std::string> paths);

} // namespace buffsmith
