#include "engine/fight/simulation.h"

#include "engine/common/paper.h"

namespace buffsmith {

Unit* Simulation::findFirstEnemy(Unit& unit) {
    for (std::size_t& first = m_teams[unit.team].firstEnemy; first < m_arrivedCount; ++first)
        if (m_units[first].isAlive && m_units[first].team != unit.team) return unit.lastEnemy = &m_units[first];
    return nullptr;
}

/// With more than two teams, the doer's allies are among its candidate enemies, and must be passed over.
std::span<Unit* const> Simulation::candidates(const Receivers& receivers, Unit& doer) {
    if (receivers.kind == Receivers::Kind::Group) return m_livingByGroup[receivers.group];
    if (receivers.kind == Receivers::Kind::Allies) return m_teams[doer.team].living;
    Unit* const first = firstEnemy(doer);
    if (!first) return {};
    const std::vector<Unit*>& oneTeam = m_teams[first->team].living;
    if (oneTeam.size() + m_teams[doer.team].living.size() == m_living.size()) return oneTeam;
    return {std::ranges::lower_bound(m_living, first), m_living.end()};
}

/// Puts the receivers on top of `m_chosen`.
void Simulation::select(const Receivers& receivers, Context& context, Unit& doer) {
    if (receivers.isRandom && !receivers.where && selectFewAtRandom(receivers, context, doer)) return;
    const std::size_t first = m_chosen.size();
    const int passedOver = receivers.kind == Receivers::Kind::Enemies ? doer.team : none;
    const Cells* const except = receivers.except ? context[*receivers.except] : nullptr;
    std::size_t wanted = receivers.lowest || receivers.isRandom ? SIZE_MAX : receivers.count;
    const bool wantsTheLowest = receivers.lowest && receivers.count == 1;
    Unit* lowest = nullptr;
    double lowestValue = HUGE_VAL;
    for (Unit* candidate : candidates(receivers, doer)) {
        if (wanted == 0) break;
        m_meter.countSteps(1);
        context[Slot::Candidate] = candidate;
        if (candidate->team == passedOver || candidate == except || (receivers.where && receivers.where(context) == 0))
            continue;
        if (!wantsTheLowest) {
            m_chosen.push_back(candidate);
            --wanted;
        } else if (const double value = receivers.lowest(context); paper::less(value, lowestValue)) {
            lowest = candidate;
            lowestValue = value;
        }
    }
    if (lowest) return m_chosen.push_back(lowest);
    const std::span<Unit*> found = std::span(m_chosen).subspan(first);
    const std::size_t count = std::min(found.size(), receivers.count);
    if (receivers.lowest && count > 0) keepLowest(receivers, context, found, count);
    for (std::size_t i = 0; receivers.isRandom && i < count; ++i) {
        const double share = draw(context.unit(Slot::Self), receivers.stream);
        std::swap(found[i], found[i + static_cast<std::size_t>(share * static_cast<double>(found.size() - i))]);
    }
    m_chosen.resize(first + count);
}

/// Picks a few from a crowd without going through it; false if the crowd is too small for that.
bool Simulation::selectFewAtRandom(const Receivers& receivers, Context& context, Unit& doer) {
    constexpr std::size_t few = 16;
    const bool wantsEnemies = receivers.kind == Receivers::Kind::Enemies;
    const std::span<Unit* const> crowd = candidates(receivers, doer);
    const std::size_t eligible = wantsEnemies ? m_living.size() - m_teams[doer.team].living.size() : crowd.size();
    if (receivers.count > few || eligible <= 2 * few) return false;
    const Cells* const except = receivers.except ? context[*receivers.except] : nullptr;
    const auto first = std::ssize(m_chosen);
    for (std::size_t left = receivers.count; left > 0;) {
        const double share = draw(context.unit(Slot::Self), receivers.stream);
        Unit* const pick = crowd[static_cast<std::size_t>(share * static_cast<double>(crowd.size()))];
        if (pick == except || (wantsEnemies && pick->team == doer.team) ||
            std::find(m_chosen.begin() + first, m_chosen.end(), pick) != m_chosen.end())
            continue;
        m_chosen.push_back(pick);
        --left;
    }
    return true;
}

/// Moves the `count` lowest to the front, in order; ties keep their order of arrival.
void Simulation::keepLowest(const Receivers& receivers, Context& context, std::span<Unit*> units, std::size_t count) {
    constexpr std::size_t mostToInsert = 16;
    const bool inserts = count <= mostToInsert;
    if (m_ranked.size() <= units.size()) m_ranked.resize(units.size() + 1);
    std::size_t kept = 0;
    for (Unit* unit : units) {
        context[Slot::Candidate] = unit;
        const double value = receivers.lowest(context);
        std::size_t place = kept;
        for (; inserts && place > 0 && paper::less(value, m_ranked[place - 1].first); --place)
            m_ranked[place] = m_ranked[place - 1];
        m_ranked[place] = {value, unit};
        if (!inserts || kept < count) ++kept;
    }
    if (!inserts) {
        m_meter.countSort(kept);
        std::ranges::stable_sort(std::span(m_ranked).first(kept), paper::less, &std::pair<double, Unit*>::first);
    }
    for (std::size_t i = 0; i < count; ++i) units[i] = m_ranked[i].second;
}

} // namespace buffsmith
