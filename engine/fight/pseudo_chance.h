#pragma once

#include "engine/common/inlining.h"

#include <array>

namespace buffsmith {

/// The C for which passing try n with C × n gives `chance` in the long run.
BUFFSMITH_APART double solvePseudoChance(double chance);

/// Remembers the last few answers, since a chance seldom changes.
class PseudoChances {
public:
    double stepFor(double chance);

private:
    struct Known {
        double chance = 0;
        double step = 0;
    };

    std::array<Known, 64> m_known;
};

} // namespace buffsmith
