#pragma once

#include "engine/design/value.h"

namespace buffsmith {

/// `units.tower.modifiers.0` as `units.tower.modifiers` and `0`.
struct PathEnd {
    std::string_view list;
    std::string_view last;
};

PathEnd splitLastStep(std::string_view path);

/// The whole path if it has no more steps than that.
std::string_view firstSteps(std::string_view path, std::size_t count);

/// By its name if that finds it, and else by its index.
std::string itemPath(const Value& design, std::string_view listPath, std::size_t index);

} // namespace buffsmith
