#include "engine/fight/simulation.h"

#include "engine/common/paper.h"

namespace buffsmith {

void Simulation::fillPools(Unit& unit) {
    for (const PoolRule& pool : m_rules.pools) {
        const double most = pool.maxCell == none ? 0 : std::max(0.0, read(unit, pool.maxCell));
        if (pool.maxCell != none) unit.cells[pool.followedMaxCell] = most;
        changePool(unit, pool, pool.start ? pool.start(Context(this, unit, unit, unit)) : most);
    }
}

double Simulation::changePool(Unit& unit, const PoolRule& pool, double amount) {
    const double before = unit.cells[pool.cell];
    double after = before + amount;
    double scale = 1;
    if (pool.maxCell != none) {
        const double most = read(unit, pool.maxCell);
        after = std::min(after, most);
        scale = std::max(scale, most);
    } else if (!isFinite(after)) {
        throw DesignError("pools." + pool.name, message("the result is too large for a number"));
    }
    if (after <= paper::dust * scale) after = 0;
    if (after == before) return 0;
    unit.cells[pool.cell] = after;
    tell(unit, m_rules.cells[pool.cell].dependents);
    return after - before;
}

void Simulation::followMaxima() {
    // A max may read a pool, and so go stale again here; such a unit waits for the next update.
    const auto count = std::ssize(m_poolsToUpdate);
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        Unit& unit = *m_poolsToUpdate[i];
        unit.awaitsPoolUpdate = false;
        for (const PoolRule& pool : m_rules.pools) {
            if (pool.maxCell == none) continue;
            const double most = std::max(0.0, read(unit, pool.maxCell));
            const double gained = most - std::exchange(unit.cells[pool.followedMaxCell], most);
            changePool(unit, pool, gained > 0 && !pool.start && unit.isAlive ? gained : 0);
        }
    }
    m_poolsToUpdate.erase(m_poolsToUpdate.begin(), m_poolsToUpdate.begin() + count);
}

} // namespace buffsmith
