#pragma once

#include "engine/fight/simulation.h"

namespace buffsmith {

/// All but the test of the hit's tags, which the caller has made.
inline Gate Simulation::tryGates(const Gates& gates, GateState& state, Context& context) {
    const int given = gates.given;
    if (given == 0) return Gate::None;
    if (state.readyAt >= m_instantEnd) return state.readyAt == never ? Gate::Running : Gate::Cooldown;
    if ((given & Gates::HasWhen) != 0 && gates.when(context) == 0) return Gate::When;
    if ((given & Gates::HasEvery) != 0) {
        if (++state.tries < gates.every) return Gate::Every;
        state.tries = 0;
    }
    if ((given & Gates::HasChance) != 0) {
        double chance = gates.chance(context);
        if ((given & Gates::IsPseudo) != 0) chance = m_pseudoChances.stepFor(chance) * ++state.pseudoTries;
        if (draw(context.unit(Slot::Self), gates.stream) >= chance) return Gate::Chance;
        state.pseudoTries = 0;
    }
    if ((given & Gates::HasCooldown) != 0) state.readyAt = after(gates.cooldown, context);
    return Gate::None;
}

inline void Simulation::runGated(const Actions& actions, GateState& state, Instance* instance, Context& context) {
    if (instance) ++instance->listsRunning;
    const Time readyAt = std::exchange(state.readyAt, never);
    run(actions, context);
    state.readyAt = readyAt;
    if (instance) endList(*instance);
}

/// The context holds the event's source, target and hit, and `tags` are that hit's.
inline void Simulation::fire(Event event, Unit& carrier, Context& context, std::uint64_t tags, int ability) {
    const CarriedList<TriggerRule>& list = carrier.triggersOn(event);
    if (!list.mayTake(tags) || (!carrier.isAlive && event != Event::Death)) return;
    context[Slot::Self] = &carrier;
    const std::uint64_t firstTooLate = m_nextSerial << (64 - serialBits);
    for (const Carried<TriggerRule>* next = list.first(); next->order < firstTooLate;) {
        const Carried<TriggerRule>& carried = *next++;
        if (!carried.tags.passes(tags)) continue;
        const TriggerRule& rule = *carried.rule;
        if (event == Event::AbilityUsed && rule.ability != none && rule.ability != ability) continue;
        if (carried.instance) {
            if (!isActive(*carried.instance)) continue;
            context.enter(*carried.instance);
        }
        if (tryGates(rule.gates, *carried.gates, context) != Gate::None) continue;
        const std::uint64_t order = carried.order;
        const std::uint64_t version = carrier.version;
        runGated(rule.actions, *carried.gates, carried.instance, context);
        if (carrier.version == version) continue;
        if (!carrier.isAlive && event != Event::Death) return;
        next = list.firstAfter(order);
    }
}

} // namespace buffsmith
