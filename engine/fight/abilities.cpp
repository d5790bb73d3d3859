#include "engine/fight/gates.h"

namespace buffsmith {

void Simulation::useAbilities() {
    m_poll.due = never;
    for (bool anyUsed = true; anyUsed && !m_readyAbilities.isEmpty();) {
        anyUsed = m_needsPoll = false;
        for (std::size_t place = m_readyAbilities.next(0); place != IndexSet::end;
             place = m_readyAbilities.next(place + 1))
            anyUsed |= tryAbility(m_abilities[place]);
        if (m_needsPoll && !anyUsed) [[unlikely]] {
            constexpr Time tenth = oneSecond / 10;
            const Time nextTenth = (m_instantEnd + tenth - 1) / tenth * tenth;
            m_schedule.set(m_poll, m_frames.rate > 0 ? m_frames.after(m_now, 1 / m_frames.rate) : nextTenth);
        }
    }
}

bool Simulation::tryAbility(AbilityState& ability) {
    const AbilityRule& rule = *ability.rule;
    Unit& unit = *ability.unit;
    Unit* const enemy = firstEnemy(unit);
    Context context(this, unit, unit, enemy ? *enemy : unit);
    if (!(rule.isPlain && enemy) && !isUsable(ability, context)) {
        m_meter.countWait(rule.path);
        return false;
    }
    use(ability, context);
    return true;
}

/// Puts its target in the context. An ability that cannot be used until something certain happens is set aside, so that
/// waiting costs nothing.
bool Simulation::isUsable(AbilityState& ability, Context& context) {
    using Waits = AbilityState::Waits;
    const AbilityRule& rule = *ability.rule;
    Unit& unit = *ability.unit;
    if (rule.busy && unit.busyUntil >= m_instantEnd) return setAside(ability, Waits::ForBusyTime);
    m_needsPoll |= rule.whenReadsClock;
    if (rule.target.kind == Receivers::Kind::Enemies && !firstEnemy(unit))
        return !rule.whenReadsClock && setAside(ability, Waits::ForEnemy);
    if (rule.when && !rule.whenReadsTarget) {
        try {
            if (rule.when(context) == 0) {
                if (rule.whenReadsClock) return false;
                listen(unit, *rule.when.facts);
                return setAside(ability, Waits::ForChange);
            }
        } catch (const DesignError&) {
            // It was read early only to save a search: without a target, it is not asked.
            if (aim(rule, context)) throw;
            return false;
        }
    }
    return aim(rule, context) && (!rule.whenReadsTarget || rule.when(context) != 0);
}

/// False if it has no target.
bool Simulation::aim(const AbilityRule& rule, Context& context) {
    Unit& unit = context.unit(Slot::Self);
    if (rule.target.kind == Receivers::Kind::Role) {
        context[Slot::Target] = &unit;
    } else if (!rule.target.isPlainEnemy) {
        select(rule.target, context, unit);
        if (m_chosen.empty()) return false;
        context[Slot::Target] = m_chosen.back();
        m_chosen.clear();
    }
    return true;
}

void Simulation::use(AbilityState& ability, Context& context) {
    const AbilityRule& rule = *ability.rule;
    Unit& unit = *ability.unit;
    m_meter.countUse(rule.path);
    run(rule.actions, context);
    context.secondaryBit = secondaryTag;
    fire(Event::AbilityUsed, unit, context, 0, rule.name);
    if (!unit.isAlive) return;
    if (const Time readyAt = rule.cooldown ? after(rule.cooldown, context) : 0; readyAt >= m_instantEnd) {
        m_readyAbilities.erase(ability.place);
        m_schedule.set(ability, readyAt);
    }
    if (!rule.busy) return;
    unit.busyUntil = after(rule.busy, context);
    if (unit.busyUntil >= m_instantEnd) m_schedule.set(unit.busy, unit.busyUntil);
}

/// Gives false: the ability was not used.
bool Simulation::setAside(AbilityState& ability, AbilityState::Waits reason) {
    m_readyAbilities.erase(ability.place);
    ability.waits = reason;
    if (reason == AbilityState::Waits::ForChange) ability.unit->hasWaitingAbility = true;
    if (reason == AbilityState::Waits::ForEnemy) m_withoutEnemies.push_back(ability.unit);
    return false;
}

void Simulation::wakeAbilities(Unit& unit, AbilityState::Waits reason) {
    for (AbilityState& ability : unit.abilities) {
        if (ability.waits != reason) continue;
        ability.waits = AbilityState::Waits::No;
        m_readyAbilities.insert(ability.place);
    }
}

} // namespace buffsmith
