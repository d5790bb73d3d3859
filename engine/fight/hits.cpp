#include "engine/fight/simulation.h"

#include "engine/common/paper.h"

namespace buffsmith {
namespace {

void addTags(Hit& hit, const HitTags& tags) {
    hit.tags |= tags.bits;
    for (const int cell : tags.cells) hit.cells[cell] = 1;
}

[[noreturn]] void failOnOverflow(const AdjustmentRule& rule) {
    throw DesignError(rule.operand.facts->path, message("the result is too large for a number"));
}

} // namespace

std::string_view nameOf(Gate gate) {
    static constexpr auto names =
        std::to_array<std::string_view>({"", "running", "cooldown", "when", "every", "chance"});
    return names[static_cast<std::size_t>(gate)];
}

void Simulation::dealHit(const ActionRule& action, Context& outer, Unit& source, Unit& target) {
    StoredHit& hit = m_hits[m_depth];
    const double base = action.amount(outer) * outer.scale;
    hit.cells[BaseCell] = hit.cells[AmountCell] = base;
    hit.cells[AbsorbedCell] = 0;
    hit.cells[SecondaryCell] = outer.isSecondary ? 1 : 0;
    std::fill(hit.storage.begin() + FirstScratchCell, hit.storage.end(), 0);
    for (const ActionRule::Given& given : action.with) hit.cells[given.cell] = given.formula(outer);
    hit.tags = 0;
    addTags(hit, action.tags);
    hit.action = &action;
    hit.source = source.member;
    hit.target = target.member;
    hit.isCancelled = false;
    if (m_observer) [[unlikely]] {
        hit.time = m_now;
        hit.number = m_hitCount++;
        m_observer->hitBegan(hit, outer);
    }

    adjust(hit, source, target);
    if (hit.amount() < 0) [[unlikely]]
        takeLastStep(hit, source, m_rules.floorPart);
    if (m_observer) [[unlikely]]
        m_observer->hitEnded(hit);
    hit.isHeal() ? landHeal(hit, source, target) : landDamage(hit, source, target);
}

void Simulation::adjust(Hit& hit, Unit& source, Unit& target) {
    const CarriedList<AdjustmentRule>& sourceList = source.adjustments[hit.isHeal()][0];
    const CarriedList<AdjustmentRule>& targetList = target.adjustments[hit.isHeal()][1];
    const Carried<AdjustmentRule>* ofSource = sourceList.first();
    const Carried<AdjustmentRule>* ofTarget = targetList.first();
    Context context(this, source, source, target);
    context[Slot::Hit] = &hit;
    context.isSecondary = true;
    // An instance that an adjustment's own actions bring about is too late for that adjustment's turn.
    std::uint64_t turnThatActed = UINT64_MAX;
    std::uint64_t firstTooLate = 0;
    while (!hit.isCancelled) {
        const bool isOnTarget = ofTarget->order < ofSource->order;
        const Carried<AdjustmentRule> carried = isOnTarget ? *ofTarget++ : *ofSource++;
        if (!carried.rule) return;
        const AdjustmentRule& rule = *carried.rule;
        context[Slot::Self] = isOnTarget ? &target : &source;
        if (carried.instance) {
            if (rule.turn == turnThatActed && carried.instance->serial >= firstTooLate) continue;
            if (!isActive(*carried.instance)) continue;
            context.enter(*carried.instance);
        }
        if (m_observesGates) [[unlikely]]
            m_observer->adjustmentReached(hit, rule, context);
        if (const Gate gate = tryGates(rule.gates, *carried.gates, hit.tags, context); gate != Gate::None) {
            if (m_observesGates) [[unlikely]]
                m_observer->adjustmentSkipped(hit, rule, gate);
            continue;
        }
        operate(rule, hit, context);
        if (rule.then.empty()) continue;

        if (std::exchange(turnThatActed, rule.turn) != rule.turn) firstTooLate = m_nextSerial;
        runGated(rule.then, *carried.gates, carried.instance, context);
        if (!target.isAlive && !hit.isCancelled) {
            hit.isCancelled = true;
            takeLastStep(hit, source, m_rules.gonePart);
        }
        ofSource = sourceList.firstAfter(carried.order);
        ofTarget = targetList.firstAfter(carried.order);
    }
}

void Simulation::operate(const AdjustmentRule& rule, Hit& hit, Context& context) {
    using Operation = AdjustmentRule::Operation;
    const double before = hit.amount();
    double operand = 0;
    double& cell = hit.cells[rule.cell];
    if (rule.operand) [[likely]] {
        operand = rule.operand(context);
        cell = rule.operation == Operation::Multiply ? cell * operand
               : rule.operation == Operation::Add    ? cell + operand
                                                     : operand;
        if (!isFinite(cell)) [[unlikely]]
            failOnOverflow(rule);
    } else if (rule.operation == Operation::Absorb && before > 0) {
        Unit& carrier = context.unit(Slot::Self);
        const PoolRule& pool = m_rules.pools[rule.pool];
        operand = std::min(before, carrier.cells[pool.cell]);
        changePool(carrier, pool, -operand);
        cell -= operand;
        hit.cells[AbsorbedCell] += operand;
        if (!hit.isHeal()) context.unit(Slot::Source).tally->totals.absorbed += operand;
    } else if (rule.operation == Operation::Cancel) {
        cell = 0;
        hit.isCancelled = true;
    }
    addTags(hit, rule.tag);
    hit.cells[DeltaCell] = hit.amount() - before;
    takeStep(hit, context.unit(Slot::Source), {rule.index, &rule, operand, hit.cells[DeltaCell]});
}

void Simulation::takeStep(Hit& hit, Unit& source, const Step& step) {
    if (!hit.isHeal()) m_tally.add(*source.tally, step.part, step.delta);
    if (m_observer) [[unlikely]]
        m_observer->stepTaken(hit, step);
}

/// `(floor)` or `(gone)`, which bring the amount to 0.
void Simulation::takeLastStep(Hit& hit, Unit& source, int part) {
    takeStep(hit, source, {.part = part, .delta = 0 - std::exchange(hit.cells[AmountCell], 0)});
}

void Simulation::landHeal(Hit& hit, Unit& source, Unit& target) {
    if (hit.isCancelled) return;
    if (m_health) source.tally->totals.healing += changePool(target, *m_health, hit.amount());
    fire(Event::HealDealt, source, source, target, &hit);
    fire(Event::HealTaken, target, source, target, &hit);
}

void Simulation::landDamage(StoredHit& hit, Unit& source, Unit& target) {
    const double amount = hit.amount();
    Tally::Totals& dealt = source.tally->totals;
    dealt.base += hit.base();
    if (hit.isCancelled) return;
    dealt.damage += amount;
    ++dealt.hits;
    m_tally.add(*source.tally, hit.action->origin, amount);
    target.tally->totals.taken += amount;

    if (target.takesDamage) {
        const double health = target.cells[m_health->cell];
        changePool(target, *m_health, -amount);
        if (health > 0 && target.cells[m_health->cell] == 0) keepKillingHit(target, hit);
        if (paper::less(health, amount)) dealt.overkill += amount - health;
    }
    ++target.hitsFiring;
    fire(Event::HitDealt, source, source, target, &hit);
    fire(Event::HitTaken, target, source, target, &hit);
    if (--target.hitsFiring > 0 || !target.takesDamage) return;
    const Hit* const killingHit = std::exchange(target.killingHit, nullptr);
    if (target.cells[m_health->cell] == 0 && target.isAlive) die(target, killingHit ? *killingHit : hit);
}

void Simulation::keepKillingHit(Unit& target, const StoredHit& hit) {
    target.killingHit = &hit;
    if (target.hitsFiring == 0) return;
    // A hit inside another is over, and its place reused, before the death is judged.
    target.keptHit = hit;
    target.keptHit.cells = target.keptHit.storage.data();
    target.killingHit = &target.keptHit;
}

void Simulation::die(Unit& unit, const Hit& killingHit) {
    Unit& killer = m_units[killingHit.source];
    leave(unit, true);
    ++killer.tally->totals.kills;
    fire(Event::Kill, killer, killer, unit, &killingHit);
    fire(Event::Death, unit, killer, unit, &killingHit);
    cleanUpAfter(unit);
}

void Simulation::fire(Event event, Unit& carrier, Unit& source, Unit& target, const Hit* hit, int ability) {
    const CarriedList<TriggerRule>& list = carrier.triggersOn(event);
    if (list.isEmpty()) return;
    Context context(this, carrier, source, target);
    context[Slot::Hit] = const_cast<Hit*>(hit);
    context.isSecondary = true;
    const bool isSecondary = hit && hit->cells[SecondaryCell] != 0;
    const std::uint64_t tags = hit ? hit->tags : 0;
    const std::uint64_t firstTooLate = m_nextSerial << (64 - serialBits);
    for (const Carried<TriggerRule>* next = list.first(); next->order < firstTooLate;) {
        const Carried<TriggerRule> carried = *next++;
        const TriggerRule& rule = *carried.rule;
        if (isSecondary && !rule.takesSecondary) continue;
        if (!carrier.isAlive && event != Event::Death) return;
        if (rule.ability != none && rule.ability != ability) continue;
        if (carried.instance) {
            if (!isActive(*carried.instance)) continue;
            context.enter(*carried.instance);
        }
        if (tryGates(rule.gates, *carried.gates, tags, context) != Gate::None) continue;
        const std::uint64_t version = carrier.carriedVersion;
        runGated(rule.actions, *carried.gates, carried.instance, context);
        if (carrier.carriedVersion != version) next = list.firstAfter(carried.order);
    }
}

Gate Simulation::tryGates(const Gates& gates, GateState& state, std::uint64_t tags, Context& context) {
    if (state.isRunning) return Gate::Running;
    if (state.readyAt >= m_instantEnd) return Gate::Cooldown;
    if ((tags & gates.testedTags) != gates.wantedTags || (gates.when && gates.when(context) == 0)) return Gate::When;
    if (gates.every > 1) {
        if (++state.tries < gates.every) return Gate::Every;
        state.tries = 0;
    }
    if (gates.chance) {
        double chance = gates.chance(context);
        if (gates.isPseudo) chance = m_pseudoChances.stepFor(chance) * ++state.pseudoTries;
        if (draw(context.unit(Slot::Self), gates.stream) >= chance) return Gate::Chance;
        state.pseudoTries = 0;
    }
    if (gates.cooldown) state.readyAt = after(gates.cooldown, context);
    return Gate::None;
}

void Simulation::runGated(const Actions& actions, GateState& state, Instance* instance, Context& context) {
    if (instance) ++instance->listsRunning;
    state.isRunning = true;
    run(actions, context);
    state.isRunning = false;
    if (instance) endList(*instance);
}

} // namespace buffsmith
