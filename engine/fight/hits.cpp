#include "engine/fight/gates.h"

#include "engine/common/paper.h"

namespace buffsmith {
namespace {

[[noreturn]] BUFFSMITH_APART void failOnOverflow(const AdjustmentRule& rule) {
    throw DesignError(rule.operand.facts->path, message("the result is too large for a number"));
}

void markTagCells(Hit& hit, const HitTags& tags) {
    for (const int cell : tags.cells) hit.cells[cell] = 1;
}

} // namespace

void Simulation::dealHeal(const ActionRule& action, Context& outer, Unit& source, Unit& target) {
    resolveHit<true, true>(action, outer, source, target);
}

void Simulation::dealDamage(const ActionRule& action, Context& outer, Unit& source, Unit& target) {
    m_observer ? resolveHit<false, true>(action, outer, source, target)
               : resolveHit<false, false>(action, outer, source, target);
}

template <bool IsHeal, bool MayBeObserved>
void Simulation::resolveHit(const ActionRule& action, Context& outer, Unit& source, Unit& target) {
    StoredHit& hit = m_hits[m_depth];
    hit.cells[BaseCell] = hit.cells[AmountCell] = action.amount(outer) * outer.scale;
    hit.tags = action.tags.bits | outer.secondaryBit;
    hit.source = source.member;
    hit.isCancelled = false;
    if (m_hitsHaveExtras) [[unlikely]]
        prepareExtras(hit, action, outer);
    if (MayBeObserved && m_observer) {
        hit.action = &action;
        hit.target = target.member;
        hit.time = m_now;
        hit.number = m_hitCount++;
        m_observer->hitBegan(hit, outer);
    }

    Context context(this, source, source, target);
    context[Slot::Hit] = &hit;
    context.secondaryBit = secondaryTag;
    Tally::Row* const tally = IsHeal ? nullptr : source.tally;
    if ((MayBeObserved && m_observesGates) || source.adjustments[IsHeal][0].mayTake(hit.tags) ||
        target.adjustments[IsHeal][1].mayTake(hit.tags))
        adjust<IsHeal, MayBeObserved>(hit, context);
    if (hit.amount() < 0) [[unlikely]]
        takeLastStep(hit, tally, m_rules.floorPart);
    if (MayBeObserved && m_observer) m_observer->hitEnded(hit);
    IsHeal ? landHeal(hit, context, source, target) : landDamage(hit, action.origin, context, source, target);
}

void Simulation::prepareExtras(StoredHit& hit, const ActionRule& action, const Context& outer) {
    std::fill(hit.storage.begin() + AbsorbedCell, hit.storage.end(), 0);
    for (const ActionRule::Given& given : action.with) hit.cells[given.cell] = given.formula(outer);
    markTagCells(hit, action.tags);
}

template <bool IsHeal, bool MayBeObserved>
void Simulation::adjust(StoredHit& hit, Context& context) {
    Unit& source = context.unit(Slot::Source);
    Unit& target = context.unit(Slot::Target);
    const bool observesGates = MayBeObserved && m_observesGates;
    // The two sides take turns: `next` is of the side that is running, and `waiting` of the other.
    const Carried<AdjustmentRule>* next = source.adjustments[IsHeal][0].first();
    const Carried<AdjustmentRule>* waiting = target.adjustments[IsHeal][1].first();
    m_meter.countSteps(source.adjustments[IsHeal][0].size() + target.adjustments[IsHeal][1].size());
    hit.turnThatActed = UINT64_MAX;
    for (;;) {
        if (next->order >= waiting->order) {
            if (!waiting->rule) return;
            std::swap(next, waiting);
            context[Slot::Self] = context[next->rule->isOnTarget ? Slot::Target : Slot::Source];
        }
        const Carried<AdjustmentRule>& carried = *next++;
        if (!observesGates && !carried.tags.passes(hit.tags)) continue;
        const AdjustmentRule& rule = *carried.rule;
        if (carried.instance) {
            if (rule.turn == hit.turnThatActed && carried.instance->serial >= hit.firstTooLate) continue;
            if (!isActive(*carried.instance)) continue;
            context.enter(*carried.instance);
        }
        if (observesGates ? !passesObservedGates(carried, hit, context)
                          : tryGates(rule.gates, *carried.gates, context) != Gate::None)
            continue;
        const Step step = operate(rule, hit, context);
        if (!IsHeal) m_tally.add(*source.tally, step.part, step.delta);
        if (MayBeObserved && m_observer) m_observer->stepTaken(hit, Step(step));
        if (!rule.hasSequel) continue;

        const std::uint64_t order = carried.order;
        if (!runSequel(carried, step.delta, hit, context, IsHeal ? nullptr : source.tally)) return;
        next = source.adjustments[IsHeal][0].firstAfter(order);
        waiting = target.adjustments[IsHeal][1].firstAfter(order);
        context[Slot::Self] = &source;
    }
}

bool Simulation::passesObservedGates(const Carried<AdjustmentRule>& carried, const Hit& hit, Context& context) {
    const AdjustmentRule& rule = *carried.rule;
    m_observer->adjustmentReached(hit, rule, context);
    const bool failsOnTags = carried.gates->readyAt < m_instantEnd && !carried.tags.passes(hit.tags);
    const Gate gate = failsOnTags ? Gate::When : tryGates(rule.gates, *carried.gates, context);
    if (gate != Gate::None) m_observer->adjustmentSkipped(hit, rule, gate);
    return gate == Gate::None;
}

Step Simulation::operate(const AdjustmentRule& rule, Hit& hit, Context& context) {
    return rule.scalesAmount ? operateAs(AdjustmentRule::Operation::Multiply, AmountCell, rule, hit, context)
                             : operateAs(rule.operation, rule.cell, rule, hit, context);
}

Step Simulation::operateAs(AdjustmentRule::Operation operation, int onCell, const AdjustmentRule& rule, Hit& hit,
                           Context& context) {
    using Operation = AdjustmentRule::Operation;
    const bool isArithmetic = operation <= Operation::Set;
    const double operand = isArithmetic ? rule.operand(context) : takenAway(rule, hit, context);
    const double before = hit.amount();
    double& cell = hit.cells[onCell];
    cell = operation == Operation::Multiply ? cell * operand
           : operation == Operation::Add    ? cell + operand
           : isArithmetic                   ? operand
                                            : cell - operand;
    if (!isFinite(cell)) [[unlikely]]
        failOnOverflow(rule);
    hit.tags |= rule.tag.bits;
    return {rule.index, &rule, operand, hit.amount() - before};
}

/// What an absorb or a cancel takes from the amount.
double Simulation::takenAway(const AdjustmentRule& rule, Hit& hit, Context& context) {
    hit.isCancelled = rule.operation == AdjustmentRule::Operation::Cancel;
    if (hit.isCancelled) return hit.amount();
    if (rule.operation != AdjustmentRule::Operation::Absorb || hit.amount() <= 0) return 0;
    Unit& carrier = context.unit(Slot::Self);
    const PoolRule& pool = m_rules.pools[rule.pool];
    const double absorbed = std::min(hit.amount(), carrier.cells[pool.cell]);
    changePool(carrier, pool, -absorbed);
    hit.cells[AbsorbedCell] += absorbed;
    if (!rule.isForHeals) context.unit(Slot::Source).tally->totals.absorbed += absorbed;
    return absorbed;
}

/// False if the hit is over. What the carriers have may change here, so `carried` is a copy.
bool Simulation::runSequel(Carried<AdjustmentRule> carried, double delta, StoredHit& hit, Context& context,
                           Tally::Row* tally) {
    const AdjustmentRule& rule = *carried.rule;
    markTagCells(hit, rule.tag);
    hit.cells[DeltaCell] = delta;
    if (std::exchange(hit.turnThatActed, rule.turn) != rule.turn) hit.firstTooLate = m_nextSerial;
    if (!rule.then.empty()) runGated(rule.then, *carried.gates, carried.instance, context);
    if (!context.unit(Slot::Target).isAlive && !hit.isCancelled) {
        hit.isCancelled = true;
        takeLastStep(hit, tally, m_rules.gonePart);
    }
    return !hit.isCancelled;
}

/// `(floor)` or `(gone)`, which bring the amount to 0. A heal has no tally.
void Simulation::takeLastStep(Hit& hit, Tally::Row* tally, int part) {
    const Step step{.part = part, .delta = 0 - std::exchange(hit.cells[AmountCell], 0)};
    if (tally) m_tally.add(*tally, part, step.delta);
    if (m_observer) m_observer->stepTaken(hit, step);
}

void Simulation::landHeal(Hit& hit, Context& context, Unit& source, Unit& target) {
    if (hit.isCancelled) return;
    if (m_health) source.tally->totals.healing += changePool(target, *m_health, hit.amount());
    fire(Event::HealDealt, source, context, hit.tags);
    fire(Event::HealTaken, target, context, hit.tags);
}

void Simulation::landDamage(StoredHit& hit, int origin, Context& context, Unit& source, Unit& target) {
    const double amount = hit.amount();
    Tally::Totals& dealt = source.tally->totals;
    dealt.base += hit.base();
    if (hit.isCancelled) return;
    dealt.damage += amount;
    ++dealt.hits;
    m_tally.add(*source.tally, origin, amount);
    target.tally->totals.taken += amount;

    if (target.takesDamage) {
        const double health = target.cells[m_health->cell];
        changePool(target, *m_health, -amount);
        if (target.cells[m_health->cell] == 0) [[unlikely]] {
            if (health > 0) keepKillingHit(target, hit);
            if (paper::less(health, amount)) dealt.overkill += amount - health;
        }
    }
    ++target.hitsFiring;
    fire(Event::HitDealt, source, context, hit.tags);
    fire(Event::HitTaken, target, context, hit.tags);
    if (--target.hitsFiring > 0 || !target.takesDamage) return;
    Hit* const killingHit = std::exchange(target.killingHit, nullptr);
    if (target.cells[m_health->cell] == 0 && target.isAlive) die(target, killingHit ? *killingHit : hit);
}

void Simulation::keepKillingHit(Unit& target, StoredHit& hit) {
    target.killingHit = &hit;
    if (target.hitsFiring == 0) return;
    // A hit inside another is over, and its place reused, before the death is judged.
    target.keptHit = hit;
    target.keptHit.cells = target.keptHit.storage.data();
    target.killingHit = &target.keptHit;
}

void Simulation::die(Unit& unit, Hit& killingHit) {
    Unit& killer = m_units[killingHit.source];
    leave(unit, true);
    ++killer.tally->totals.kills;
    Context context(this, killer, killer, unit);
    context[Slot::Hit] = &killingHit;
    context.secondaryBit = secondaryTag;
    fire(Event::Kill, killer, context, killingHit.tags);
    fire(Event::Death, unit, context, killingHit.tags);
    cleanUpAfter(unit);
}

} // namespace buffsmith
