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
    Cells* const outerTarget = context[Slot::Target];
    if (++m_depth > limits::actionDepth && !actions.empty()) [[unlikely]]
        failOnNesting(actions.front());
    for (const ActionRule& action : actions) {
        m_meter.count(action.path);
        if (!action.isPlain) {
            runForEach(action, context);
        } else if (Unit& receiver = context.unit(action.to.role); receiver.isAlive) {
            Unit& doer = context.unit(action.by.role);
            context[Slot::Target] = &receiver;
            perform(action, context, doer, receiver);
        }
        context[Slot::Target] = outerTarget;
    }
    --m_depth;
}

void Simulation::runForEach(const ActionRule& action, Context& context) {
    const bool isByGroup = action.by.kind == Receivers::Kind::Group;
    if (isByGroup && m_livingByGroup[action.by.group].empty()) return;
    Unit& doer = isByGroup ? *m_livingByGroup[action.by.group].front() : context.unit(action.by.role);
    const auto tryOn = [&](Unit& receiver) {
        context[Slot::Target] = &receiver;
        if (!receiver.isAlive || (action.when && action.when(context) == 0)) return;
        if (action.chance && draw(context.unit(Slot::Self), action.stream) >= action.chance(context)) return;
        perform(action, context, doer, receiver);
    };
    if (action.to.kind == Receivers::Kind::Role) return tryOn(context.unit(action.to.role));
    const std::size_t first = m_chosen.size();
    select(action.to, context, doer);
    for (std::size_t i = first, end = m_chosen.size(); i < end; ++i) {
        if (i > first) m_meter.countInFightOnly(action.path);
        tryOn(*m_chosen[i]);
    }
    m_chosen.resize(first);
}

void Simulation::perform(const ActionRule& action, Context& context, Unit& doer, Unit& receiver) {
    if (action.verb == ActionRule::Verb::Damage) {
        dealDamage(action, context, doer, receiver);
    } else if (action.verb == ActionRule::Verb::Apply) {
        if (const double stacks = stacksOf(action, context, 1); stacks >= 1)
            apply(*action.effects.front(), doer, receiver, stacks, &action, context);
    } else {
        performOther(action, context, doer, receiver);
    }
    updatePools();
}

void Simulation::performOther(const ActionRule& action, Context& context, Unit& doer, Unit& receiver) {
    using Verb = ActionRule::Verb;
    switch (action.verb) {
    case Verb::Heal: return dealHeal(action, context, doer, receiver);
    case Verb::Remove:
        for (const EffectRule* effect : action.effects)
            removeStacks(*effect, receiver, action.isOwnOnly ? &doer : nullptr, stacksOf(action, context, HUGE_VAL));
        return;
    case Verb::Change: changePool(receiver, m_rules.pools[action.subject], action.amount(context)); return;
    case Verb::Depart: return depart(receiver);
    case Verb::SetModifier: return setModifier(action, receiver, action.amount(context));
    case Verb::RemoveModifier: return removeModifiers(receiver, action.subject, action.source, action.key);
    case Verb::Damage:
    case Verb::Apply: return;
    }
}

void Simulation::addModifier(Unit& unit, int list, const Modifier& modifier) {
    unit.lists[list].append(m_modifiers.take([](Modifier&) {}) = modifier);
    tell(unit, m_rules.lists[list]);
}

void Simulation::setModifier(const ActionRule& action, Unit& unit, double value) {
    for (Modifier& modifier : unit.lists[action.subject]) {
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
        if (modifier.instance || modifier.source != source || (key != noKey && modifier.key != key)) continue;
        unit.lists[list].remove(modifier);
        m_modifiers.giveBack(modifier);
        tell(unit, m_rules.lists[list]);
    }
}

} // namespace buffsmith
