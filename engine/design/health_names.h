#pragma once

#include "engine/common/text.h"

#include <algorithm>
#include <array>

namespace buffsmith {

inline constexpr std::array healthNames{"health", "hp",     "life", "hit_points", "hitpoints",
                                        "生命",   "生命值", "血量", "气血"};

/// Whether a designer would expect damage to drain a pool of this name.
inline bool meansHealth(std::string_view name) {
    return std::ranges::any_of(healthNames, [&](std::string_view word) { return isWord(name, word); });
}

} // namespace buffsmith
