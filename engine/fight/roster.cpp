#include "engine/fight/simulation.h"

namespace buffsmith {
namespace {

std::uint64_t orderOf(const AdjustmentRule& rule, std::uint64_t serial) {
    return rule.turn << serialBits | serial;
}

std::uint64_t triggerOrder(std::size_t place, std::uint64_t serial) {
    return serial << (64 - serialBits) | place;
}

void takeOut(std::vector<Unit*>& units, Unit& unit) {
    units.erase(std::ranges::lower_bound(units, &unit));
}

} // namespace

Unit& Simulation::arrived(int member) {
    if (member < 0 || std::cmp_greater_equal(member, m_arrivedCount))
        throw std::out_of_range("member " + std::to_string(member) + " has not arrived");
    return m_units[member];
}

void Simulation::arrive() {
    const std::size_t first = m_arrivedCount;
    while (m_arrivedCount < m_units.size() && m_rules.members[m_arrivedCount].arrival < m_instantEnd)
        join(m_units[m_arrivedCount++]);
    if (m_arrivedCount < m_units.size()) m_schedule.set(m_arrival, m_rules.members[m_arrivedCount].arrival);
    const std::span<Unit> arrivals = std::span(m_units).subspan(first, m_arrivedCount - first);
    for (Unit& unit : arrivals) fillPools(unit);
    updatePools();
    for (Unit& unit : arrivals) {
        for (const EffectRule* effect : unit.rule->effects) {
            if (unit.isAlive) apply(*effect, unit, unit, 1, nullptr, Context(this, unit, unit, unit));
            updatePools();
        }
    }
}

void Simulation::join(Unit& unit) {
    const GroupRule& rule = *unit.rule;
    const MemberRule& member = m_rules.members[unit.member];
    unit.isAlive = true;
    unit.isGone = unit.isFollowed = unit.awaitsPoolUpdate = unit.hasWaitingAbility = false;
    unit.hitsFiring = 0;
    unit.killingHit = nullptr;
    unit.lastEnemy = nullptr;
    unit.arrivedAt = m_now;
    unit.busyUntil = 0;
    unit.instances = {};
    unit.instancesCast = {};
    unit.storage = m_startingCells;
    unit.cells = unit.storage.data();
    unit.lists.assign(m_rules.lists.size(), {});
    unit.gates.assign(rule.adjustments.size() + rule.triggers.size(), {});
    unit.signalMarks.assign(m_rules.bySignal.size(), 0);
    for (auto& sides : unit.adjustments)
        for (auto& list : sides) list.clear();
    for (auto& list : unit.triggers) list.clear();

    carry(unit, rule, nullptr, unit.gates.data());
    for (const ModifierRule& modifier : rule.modifiers)
        addModifier(unit, modifier.list, {.rule = &modifier, .source = modifier.source, .key = modifier.key});
    for (const int list : rule.tagLists) addModifier(unit, list, {});
    for (AbilityState& ability : unit.abilities) {
        ability.waits = AbilityState::Waits::No;
        const Time readyAt = m_frames.after(m_now, ability.rule->first);
        readyAt < m_instantEnd ? m_readyAbilities.insert(ability.place) : m_schedule.set(ability, readyAt);
    }
    if (rule.lifetime) m_schedule.set(unit.departure, m_frames.after(m_now, *rule.lifetime));

    // Only one team at a time can be without enemies, and it is the last to have said so.
    if (!m_withoutEnemies.empty() && m_withoutEnemies.back()->team != unit.team) {
        for (Unit* waiting : m_withoutEnemies) wakeAbilities(*waiting, AbilityState::Waits::ForEnemy);
        m_withoutEnemies.clear();
    }
    for (auto* units : {&m_living, &m_teams[unit.team].living, &m_livingByGroup[member.group]}) units->push_back(&unit);
    for (int census = 0; census < std::ssize(m_censuses); ++census) askForRecount(unit, census);
}

void Simulation::leave(Unit& unit, bool hasDied) {
    Team& team = m_teams[unit.team];
    unit.isAlive = false;
    ++unit.version;
    for (auto* units : {&m_living, &team.living, &m_livingByGroup[m_rules.members[unit.member].group]})
        takeOut(*units, unit);
    if (--team.aliveOrToCome == 0) --m_teamsLeft;
    m_isDecided = m_teamsLeft <= 1;
    for (int census = 0; census < std::ssize(m_censuses); ++census) askForRecount(unit, census);
    unit.departure.due = unit.busy.due = never;
    for (AbilityState& ability : unit.abilities) {
        ability.due = never;
        ability.waits = AbilityState::Waits::No;
        m_readyAbilities.erase(ability.place);
    }

    Tally::Totals& totals = unit.tally->totals;
    const double lived = toSeconds(m_now - unit.arrivedAt);
    totals.livingTime += lived;
    ++(hasDied ? totals.deaths : totals.leaks);
    if (hasDied) totals.timeToDeaths += lived;
    if (m_observer) m_observer->memberLeft(m_now, unit.member, hasDied);
}

void Simulation::cleanUpAfter(Unit& unit) {
    unit.isGone = true;
    while (unit.instances.last) remove(*unit.instances.last);
    for (Instance* next = unit.instancesCast.first; next;) {
        Instance& instance = *std::exchange(next, next->byCaster.next);
        if (instance.rule->endsWithCaster) remove(instance);
    }
    if (const int source = m_rules.members[unit.member].source; source != none)
        for (Unit& other : std::span(m_units).first(m_arrivedCount))
            for (int stat = 0; stat < std::ssize(m_rules.stats); ++stat) removeModifiers(other, stat, source, noKey);
    updatePools();
}

void Simulation::depart(Unit& unit) {
    leave(unit, false);
    cleanUpAfter(unit);
}

void Simulation::carry(Unit& unit, const Carrier& carrier, Instance* instance, GateState* gates) {
    const std::uint64_t serial = instance ? instance->serial : 0;
    for (const AdjustmentRule* rule : carrier.adjustments)
        m_meter.countMoves(unit.adjustmentsLike(*rule).insert(orderOf(*rule, serial), *rule, instance, *gates++));
    for (std::size_t place = 0; place < carrier.triggers.size(); ++place) {
        const TriggerRule& rule = *carrier.triggers[place];
        m_meter.countMoves(unit.triggersOn(rule.event).insert(triggerOrder(place, serial), rule, instance, *gates++));
    }
    ++unit.version;
}

void Simulation::stopCarrying(const Instance& instance) {
    Unit& unit = *instance.holder;
    const Carrier& carrier = *instance.rule;
    for (const AdjustmentRule* rule : carrier.adjustments)
        m_meter.countMoves(unit.adjustmentsLike(*rule).erase(orderOf(*rule, instance.serial)));
    for (std::size_t place = 0; place < carrier.triggers.size(); ++place)
        m_meter.countMoves(unit.triggersOn(carrier.triggers[place]->event).erase(triggerOrder(place, instance.serial)));
    ++unit.version;
}

} // namespace buffsmith
