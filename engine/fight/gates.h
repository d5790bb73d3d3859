#pragma once

#include "engine/fight/simulation.h"

namespace buffsmith {

/// All but the test of the hit's tags, which the caller has made.
inline Gate Simulation::tryGates(const Gates& gates, GateState& state, Context& context) {
    // Most rules have one gate or none, and for those the other tests are compiled out.
    if (gates.given == 0) return Gate::None;
    if (gates.given == Gates::HasChance) return tryGivenGates(Gates::HasChance, gates, state, context);
    if (gates.given == Gates::HasWhen) return tryGivenGates(Gates::HasWhen, gates, state, context);
    if (gates.given == Gates::HasEvery) return tryGivenGates(Gates::HasEvery, gates, state, context);
    return tryGivenGates(gates.given | Gates::CanRecur, gates, state, context);
}

inline Gate Simulation::tryGivenGates(int given, const Gates& gates, GateState& state, Context& context) {
    if ((given & Gates::CanRecur) != 0 && state.readyAt >= m_instantEnd)
        return state.readyAt == never ? Gate::Running : Gate::Cooldown;
    if ((given & Gates::HasWhen) != 0 && gates.when(context) == 0) return Gate::When;
    if ((given & Gates::HasEvery) != 0) {
        if (++state.tries < gates.every) return Gate::Every;
        state.tries = 0;
    }
    if ((given & Gates::HasChance) != 0) {
        double chance = gates.chance(context);
        if ((given & Gates::IsPseudo) != 0) chance = m_pseudoChances.stepFor(chance) * ++state.pseudoTries;
        if (draw(context.unit(Slot::Self), gates.stream) >= chance) return Gate::Chance;
        if ((given & Gates::IsPseudo) != 0) state.pseudoTries = 0;
    }
    if ((given & Gates::HasCooldown) != 0) state.readyAt = after(gates.cooldown, context);
    return Gate::None;
}

/// The context holds the event's source, target and hit, and `tags` are that hit's.
inline void Simulation::fire(Event event, Unit& carrier, Context& context, std::uint64_t tags, int ability) {
    const CarriedList<TriggerRule>& list = carrier.triggersOn(event);
    if (!list.mayTake(tags) || (!carrier.isAlive && event != Event::Death)) return;
    m_meter.countSteps(list.size());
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
        if (carried.instance || (rule.gates.given & Gates::CanRecur) != 0) {
            runGated(rule.actions, *carried.gates, carried.instance, context);
        } else {
            run(rule.actions, context);
        }
        if (carrier.version == version) continue;
        if (!carrier.isAlive && event != Event::Death) return;
        next = list.firstAfter(order);
    }
}

} // namespace buffsmith
