#include "engine/fight/simulation.h"

#include "engine/common/paper.h"

namespace buffsmith {
namespace {

[[noreturn]] BUFFSMITH_APART void failOnNesting(const ActionRule& action) {
    throw DesignError(action.path, message("actions are nested deeper than the limit of 64"));
}

double stacksOf(const ActionRule& action, const Context& context, double otherwise) {
    return action.amount ? paper::floor(action.amount(context)) : otherwise;
}

} // namespace

void Simulation::run(const Actions& actions, Context& context) {
    for (const ActionRule& action : actions) {
        m_meter.countAction(action.path);
        if (!action.isPlain) {
            runForEach(action, context);
        } else if (Unit& receiver = context.unit(action.receiver); receiver.isAlive) {
            perform(action, context, context.unit(action.doer), receiver);
        }
    }
}

/// For a rule that its own actions may come upon, or whose instance they may remove.
void Simulation::runGated(const Actions& actions, GateState& state, Instance* instance, Context& context) {
    if (instance) ++instance->listsRunning;
    const Time readyAt = std::exchange(state.readyAt, never);
    run(actions, context);
    state.readyAt = readyAt;
    if (instance) endList(*instance);
}

void Simulation::runForEach(const ActionRule& action, Context& context) {
    if (action.doerGroup != none && m_livingByGroup[action.doerGroup].empty()) return;
    Unit& doer = action.doerGroup != none ? *m_livingByGroup[action.doerGroup].front() : context.unit(action.doer);
    Cells* const outerTarget = context[Slot::Target];
    const std::size_t first = m_chosen.size();
    if (action.to.kind == Receivers::Kind::Role) {
        m_chosen.push_back(&context.unit(action.receiver));
    } else {
        select(action.to, context, doer);
    }
    for (std::size_t i = first, end = m_chosen.size(); i < end; ++i) {
        if (i > first) m_meter.countInFightOnly(action.path);
        Unit& receiver = *m_chosen[i];
        context[Slot::Target] = &receiver;
        if (!receiver.isAlive || (action.when && action.when(context) == 0)) continue;
        if (action.chance && draw(context.unit(Slot::Self), action.stream) >= action.chance(context)) continue;
        perform(action, context, doer, receiver);
    }
    m_chosen.resize(first);
    context[Slot::Target] = outerTarget;
}

void Simulation::perform(const ActionRule& action, Context& context, Unit& doer, Unit& receiver) {
    if (Instance* const held = action.onlyRenews ? receiver.holdings[action.effect->place].instances.first : nullptr) {
        if (held->stacks() < action.effect->most || held->caster != &doer) addStacks(*held, doer, 1);
        held->expiry = m_now + action.effect->duration.fixed;
        reschedule(*held);
    } else {
        if (++m_depth > limits::actionDepth) [[unlikely]]
            failOnNesting(action);
        Cells* const outerTarget = std::exchange(context[Slot::Target], &receiver);
        action.verb == ActionRule::Verb::Damage ? dealDamage(action, context, doer, receiver)
                                                : performOther(action, context, doer, receiver);
        context[Slot::Target] = outerTarget;
        --m_depth;
    }
    updatePools();
}

void Simulation::performOther(const ActionRule& action, Context& context, Unit& doer, Unit& receiver) {
    using Verb = ActionRule::Verb;
    switch (action.verb) {
    case Verb::Damage: return dealDamage(action, context, doer, receiver);
    case Verb::Heal: return dealHeal(action, context, doer, receiver);
    case Verb::Apply: return apply(*action.effect, doer, receiver, stacksOf(action, context, 1), &action, context);
    case Verb::Remove:
        for (const EffectRule* effect : action.removed)
            removeStacks(*effect, receiver, action.isOwnOnly ? &doer : nullptr, stacksOf(action, context, HUGE_VAL));
        return;
    case Verb::Change: changePool(receiver, m_rules.pools[action.subject], action.amount(context)); return;
    case Verb::Depart: return depart(receiver);
    case Verb::SetModifier: return setModifier(action, receiver, action.amount(context));
    case Verb::RemoveModifier: return removeModifiers(receiver, action.subject, action.source, action.key);
    }
}

void Simulation::addModifier(Unit& unit, int list, const Modifier& modifier) {
    unit.lists[list].append(m_modifiers.take([](Modifier&) {}) = modifier);
    tell(unit, m_rules.lists[list]);
}

void Simulation::setModifier(const ActionRule& action, Unit& unit, double value) {
    for (Modifier& modifier : unit.lists[action.subject]) {
        m_meter.countSteps(1);
        if (modifier.instance || modifier.source != action.source || modifier.key != action.key) continue;
        modifier.value = value;
        modifier.rule = nullptr;
        return tell(unit, m_rules.lists[action.subject]);
    }
    addModifier(unit, action.subject, {.value = value, .source = action.source, .key = action.key});
}

/// Without a key, all of the source's.
void Simulation::removeModifiers(Unit& unit, int list, int source, int key) {
    for (Modifier* next = unit.lists[list].first; next;) {
        Modifier& modifier = *std::exchange(next, next->link.next);
        m_meter.countSteps(1);
        if (modifier.instance || modifier.source != source || (key != noKey && modifier.key != key)) continue;
        unit.lists[list].remove(modifier);
        m_modifiers.giveBack(modifier);
        tell(unit, m_rules.lists[list]);
    }
}

} // namespace buffsmith
