#include "engine/fight/pseudo_chance.h"

#include "engine/rules/luck.h"

#include <bit>
#include <cmath>
#include <numbers>

namespace buffsmith {
namespace {

/// The mean number of tries to a pass.
double meanTries(double step) {
    if (step < 1e-4) {
        // The sum below is Ramanujan's Q(1 / step), and this is its series.
        const double root = std::sqrt(std::numbers::pi / 2 * step);
        return root / step - 1.0 / 3 + root / 12 - 4 * step / 135 + root * step / 288;
    }
    double sum = 0;
    double allMissed = 1;
    for (int tries = 1; allMissed > 1e-18; ++tries) {
        sum += allMissed;
        allMissed *= 1 - step * tries;
    }
    return sum;
}

} // namespace

double solvePseudoChance(double chance) {
    if (chance >= 1 || chance < 1e-150) return chance >= 1 ? 1 : 0;
    if (chance >= 2.0 / 3) return 2 - 1 / chance;
    // The rate is nearly a straight line in the root of the step, so secants close in within a few rounds.
    double root = chance * std::sqrt(std::numbers::pi / 2);
    double lastRoot = 0;
    double lastRate = 0;
    for (int round = 0; round < 50; ++round) {
        const double rate = 1 / meanTries(root * root);
        if (std::abs(rate - chance) <= 1e-14 * chance || rate == lastRate) break;
        const double next = root + (chance - rate) / (rate - lastRate) * (root - lastRoot);
        lastRoot = root;
        lastRate = rate;
        root = next;
    }
    return root * root;
}

double PseudoChances::stepFor(double chance) {
    Known& known = m_known[std::bit_cast<std::uint64_t>(chance) * luck::stride >> 58];
    if (known.chance != chance) known = {chance, solvePseudoChance(chance)};
    return known.step;
}

} // namespace buffsmith
