#include "engine/fight/simulation.h"

#include "engine/common/paper.h"
#include "engine/common/text.h"

namespace buffsmith {
namespace {

/// An effect that lasts less than this is instant.
constexpr double shortestDuration = 1e-6 * (1 - paper::dust);

[[noreturn]] BUFFSMITH_APART void failOnPeriod(const Formula& period, double seconds) {
    throw DesignError(period.facts->path, message("%1 s is under the limit of 1 ms", exactNumber(seconds)));
}

void takeInputs(Instance& instance, const Cells& application) {
    for (std::size_t cell = FirstInputCell; cell < instance.storage.size(); ++cell)
        instance.cells[cell] = application.cells[cell];
}

void prepareInstance(Instance& instance, const EffectRule& effect) {
    instance.kind = Timer::Kind::Instance;
    instance.rule = &effect;
    instance.storage.resize(FirstInputCell + effect.inputs.size());
    instance.cells = instance.storage.data();
    instance.gates.resize(effect.adjustments.size() + effect.triggers.size());
    for (const ModifierRule& rule : effect.modifiers)
        instance.modifiers.push_back({.rule = &rule, .instance = &instance, .source = rule.source, .key = rule.key});
}

} // namespace

void Simulation::apply(const EffectRule& effect, Unit& caster, Unit& holder, double stacks, const ActionRule* action,
                       const Context& outer) {
    if (stacks < 1) return;
    Context context(this, holder, caster, holder);
    context[Slot::Caster] = &caster;
    context[Slot::Instance] = &m_application;
    if (effect.needsAdmission && !admit(effect, action, context, outer)) return;
    const double duration =
        effect.duration ? std::min(effect.duration(context), limits::longestSpan) : limits::longestSpan;
    Instance* const old = duration < shortestDuration ? nullptr : instanceToRenew(effect, caster, holder);
    if (!old) return applyAnew(effect, stacks, duration, context, outer.secondaryBit);
    renew(*old, stacks, duration, context);
    if (!effect.onApply.empty()) runList(effect.onApply, *old, outer.secondaryBit);
}

/// Works out the inputs, into `m_application`; false if the application is refused.
bool Simulation::admit(const EffectRule& effect, const ActionRule* action, const Context& context,
                       const Context& outer) {
    if (effect.endsWithCaster && context.unit(Slot::Caster).isGone) return false;
    for (const int cell : effect.blockingCells)
        if (read(context.unit(Slot::Self), cell) != 0) return false;
    std::span<const ActionRule::Given> given = action ? action->with : std::span<const ActionRule::Given>();
    int cell = FirstInputCell;
    for (const Formula& input : effect.inputs) {
        const bool isGiven = !given.empty() && given.front().cell == cell;
        m_application.cells[cell++] = isGiven ? given.front().formula(outer) : input(context);
        if (isGiven) given = given.subspan(1);
    }
    return !effect.applyWhen || effect.applyWhen(context) != 0;
}

void Simulation::applyAnew(const EffectRule& effect, double stacks, double duration, Context& context,
                           std::uint64_t secondaryBit) {
    Instance& instance = makeInstance(effect, context.unit(Slot::Caster), context.unit(Slot::Self));
    instance.cells[StacksCell] = effect.per == EffectRule::Per::Application ? stacks : std::min(stacks, effect.most);
    instance.cells[DurationCell] = duration;
    if (duration >= shortestDuration) hold(instance, context);
    ++instance.listsRunning;
    if (!effect.onApply.empty()) runList(effect.onApply, instance, secondaryBit);
    if (effect.ticksAtStart && instance.isHeld && isActive(instance)) runList(effect.onTick, instance, secondaryTag);
    endList(instance);
}

/// Null if the application makes a new instance, for which there is then room.
Instance* Simulation::instanceToRenew(const EffectRule& effect, Unit& caster, Unit& holder) {
    const Holding& holding = holder.holdings[effect.place];
    if (effect.per == EffectRule::Per::Target) return holding.instances.first;
    Instance* found = nullptr;
    if (effect.per == EffectRule::Per::Caster) {
        forEachInstance(holder, effect, &caster, [&](Instance& instance) { return !(found = &instance); });
    } else if (static_cast<double>(holding.count) >= effect.most) {
        remove(*holding.instances.first);
    }
    return found;
}

Instance& Simulation::makeInstance(const EffectRule& effect, Unit& caster, Unit& holder) {
    Instance& instance = m_instances[effect.place].take([&](Instance& made) { prepareInstance(made, effect); });
    takeInputs(instance, m_application);
    instance.holder = &holder;
    instance.caster = &caster;
    instance.serial = m_nextSerial++;
    instance.expiry = instance.lastTick = m_now;
    instance.nextTick = instance.partlyTickedAt = never;
    instance.activity = effect.activeWhen ? Activity::Stale : Activity::Active;
    instance.isHeld = false;
    instance.listsRunning = 0;
    return instance;
}

void Simulation::hold(Instance& instance, Context& context) {
    const EffectRule& effect = *instance.rule;
    Unit& holder = *instance.holder;
    if (++m_instanceCount > limits::instances)
        throw DesignError(effect.path, message("past the limit of 100,000 effect instances at once"));
    Holding& holding = holder.holdings[effect.place];
    if (holding.count++ == 0) holding.since = m_now;
    holding.instances.append(instance);
    holder.instances.append(instance);
    instance.caster->instancesCast.append(instance);
    instance.isHeld = true;
    instance.expiry = effect.duration ? m_frames.after(m_now, instance.cells[DurationCell]) : never;
    for (Modifier& modifier : instance.modifiers) {
        modifier.value = stale;
        holder.lists[modifier.rule->list].append(modifier);
        tell(holder, m_rules.lists[modifier.rule->list]);
    }
    if (!instance.gates.empty()) {
        std::ranges::fill(instance.gates, GateState());
        carry(holder, effect, &instance, instance.gates.data());
    }
    noteStacks(instance, instance.stacks());
    context.enter(instance);
    if (effect.period) startPeriod(instance, m_now, context);
    reschedule(instance);
}

void Simulation::addStacks(Instance& instance, Unit& caster, double moreStacks) {
    const EffectRule& effect = *instance.rule;
    const double stacks = std::min(instance.stacks() + moreStacks, effect.most);
    const double gained = stacks - std::exchange(instance.cells[StacksCell], stacks);
    if (gained > 0 && effect.followsInstance) instanceChanged(instance);
    if (instance.caster != &caster) {
        instance.caster->instancesCast.remove(instance);
        caster.instancesCast.append(instance);
        instance.caster = &caster;
        if (effect.followsCaster) instanceChanged(instance);
    }
    noteStacks(instance, gained);
}

void Simulation::renew(Instance& instance, double moreStacks, double duration, Context& context) {
    const EffectRule& effect = *instance.rule;
    instance.cells[DurationCell] = duration;
    takeInputs(instance, m_application);
    if (effect.followsInstance && !effect.inputs.empty()) instanceChanged(instance);
    addStacks(instance, context.unit(Slot::Caster), moreStacks);
    context.enter(instance);
    if (effect.refresh && effect.duration) {
        instance.expiry = after(effect.refresh, context);
        // `refresh` may have read stats that depend on the time left.
        noteStacks(instance, 0);
    } else if (effect.duration) {
        instance.expiry = m_frames.after(m_now, duration);
    }
    if (effect.restartsPeriod) startPeriod(instance, m_now, context);
    reschedule(instance);
}

void Simulation::startPeriod(Instance& instance, Time from, const Context& context) {
    const Span& period = instance.rule->period;
    instance.lastTick = from;
    instance.nextTick = from + period.fixed;
    if (period.fixed > 0) return;
    const double seconds = period(context);
    if (seconds < limits::shortestPeriod - paper::dust) [[unlikely]]
        failOnPeriod(period, seconds);
    instance.nextTick = m_frames.after(from, seconds);
}

void Simulation::runList(const Actions& actions, Instance& instance, std::uint64_t secondaryBit, double scale) {
    Context context(this, *instance.holder, *instance.caster, *instance.holder);
    context.enter(instance);
    context.secondaryBit = secondaryBit;
    context.scale = scale;
    ++instance.listsRunning;
    run(actions, context);
    endList(instance);
}

void Simulation::endList(Instance& instance) {
    if (--instance.listsRunning == 0 && !instance.isHeld) m_instances[instance.rule->place].giveBack(instance);
}

void Simulation::tick(Instance& instance) {
    const EffectRule& effect = *instance.rule;
    const Time due = instance.nextTick;
    if (due >= m_instantEnd) return tickPartly(instance);
    Context context(this, *instance.holder, *instance.caster, *instance.holder);
    context.enter(instance);
    context.secondaryBit = secondaryTag;
    ++instance.listsRunning;
    if (!effect.onTick.empty() && isActive(instance)) {
        run(effect.onTick, context);
    } else {
        m_meter.countInFightOnly(effect.path);
    }
    // Unless the tick's own actions have restarted the period.
    if (instance.isHeld && instance.nextTick == due) startPeriod(instance, due, context);
    endList(instance);
}

void Simulation::tickPartly(Instance& instance) {
    const EffectRule& effect = *instance.rule;
    const bool isEnding = instance.expiry < m_instantEnd && !(effect.expiresOneByOne && instance.stacks() > 1);
    const Time passed = instance.expiry - instance.lastTick;
    if (!effect.endsOnPartialTick || !isEnding || passed < instantLength || !isActive(instance)) return;
    if (std::exchange(instance.partlyTickedAt, m_now) == m_now) return;
    const double share = static_cast<double>(passed) / static_cast<double>(instance.nextTick - instance.lastTick);
    runList(effect.onTick, instance, secondaryTag, share);
}

void Simulation::expire(Instance& instance) {
    const EffectRule& effect = *instance.rule;
    ++instance.listsRunning;
    tickPartly(instance);
    if (instance.isHeld && instance.expiry < m_instantEnd) {
        if (effect.expiresOneByOne && instance.stacks() > 1) {
            m_meter.countInFightOnly(effect.path);
            instance.expiry = m_frames.after(m_now, instance.cells[DurationCell]);
            dropStacks(instance, 1);
        } else {
            remove(instance);
            updatePools();
            if (!effect.onExpire.empty()) runList(effect.onExpire, instance, secondaryTag);
        }
        updatePools();
    }
    if (instance.isHeld) reschedule(instance);
    endList(instance);
}

void Simulation::removeStacks(const EffectRule& effect, Unit& holder, const Unit* caster, double stacks) {
    if (stacks < 1) return;
    forEachInstance(holder, effect, caster, [&](Instance& instance) {
        const double held = instance.stacks();
        held > stacks ? dropStacks(instance, stacks) : remove(instance);
        stacks -= held;
        return stacks >= 1;
    });
}

void Simulation::dropStacks(Instance& instance, double stacks) {
    instance.cells[StacksCell] -= stacks;
    if (instance.rule->followsInstance) instanceChanged(instance);
    noteStacks(instance, -stacks);
}

void Simulation::remove(Instance& instance) {
    const EffectRule& effect = *instance.rule;
    Unit& holder = *instance.holder;
    Holding& holding = holder.holdings[effect.place];
    --m_instanceCount;
    if (--holding.count == 0)
        m_tally.add(*holder.tally, m_rules.firstEffectPart + effect.index, toSeconds(m_now - holding.since));
    holding.instances.remove(instance);
    holder.instances.remove(instance);
    instance.caster->instancesCast.remove(instance);
    instance.isHeld = false;
    instance.due = never;
    for (Modifier& modifier : instance.modifiers) {
        holder.lists[modifier.rule->list].remove(modifier);
        tell(holder, m_rules.lists[modifier.rule->list]);
    }
    if (!instance.gates.empty()) stopCarrying(instance);
    noteStacks(instance, -instance.stacks());
    if (instance.listsRunning == 0) m_instances[effect.place].giveBack(instance);
}

/// Also for a change of caster or of time left, which what reads the stacks may be asking about.
void Simulation::noteStacks(Instance& instance, double change) {
    const EffectRule& effect = *instance.rule;
    Unit& holder = *instance.holder;
    if (effect.stacksCell != none && (change != 0 || effect.isAskedAbout)) {
        double& stacks = holder.cells[effect.stacksCell];
        stacks = holder.holdings[effect.place].count == 0 ? 0 : stacks + change;
        if (effect.countsStacksByCaster) countByCaster(instance, change);
        tell(holder, m_rules.cells[effect.stacksCell].dependents);
    }
    if (m_observer && change != 0) [[unlikely]]
        m_observer->stacksChanged(m_now, holder.member, effect, change);
}

} // namespace buffsmith
