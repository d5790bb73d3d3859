#include "engine/fight/simulation.h"

namespace buffsmith {
namespace {

enum FoldVariable : std::uint8_t { Acc, X, Base, Rank };

[[noreturn]] BUFFSMITH_APART void failOnFold(const StatRule& stat) {
    throw DesignError("stats." + stat.name + ".fold", message("the result is too large for a number"));
}

double foldByFormula(const StatRule& stat, double base, std::span<const Term> terms, WorkMeter& meter) {
    const bool readsRank = (stat.customFold.facts->argumentsRead >> Rank & 1) != 0;
    readsRank ? meter.countSort(terms.size()) : meter.countSteps(terms.size());
    const std::vector<int> ranks = readsRank ? ranksBySize(terms) : std::vector<int>();
    std::array<double, 4> variables{base, 0, base, 0};
    Cells cells{variables.data()};
    Frame frame;
    frame[Slot::Arguments] = &cells;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        variables[X] = terms[i].value;
        if (readsRank) variables[Rank] = ranks[i];
        variables[Acc] = stat.customFold(frame);
    }
    return variables[Acc];
}

} // namespace

double Simulation::refresh(Cells& owner, int cell) {
    auto& unit = static_cast<Unit&>(owner);
    const CellRule& rule = m_rules.cells[cell];
    double value = unit.cells[cell];
    if (rule.kind == CellRule::Kind::Folded) {
        value = fold(unit, rule);
    } else if (rule.kind == CellRule::Kind::Computed) {
        value = watchedValue(rule.formula, unit, nullptr);
    } else if (rule.kind == CellRule::Kind::Tag) {
        const Modifier* giver = unit.lists[rule.list].first;
        for (; giver && giver->instance && !isActive(*giver->instance); giver = giver->link.next)
            m_meter.countInstanceVisit();
        value = giver ? 1 : 0;
    }
    return unit.cells[cell] = value;
}

double Simulation::fold(Unit& unit, const CellRule& cell) {
    const StatRule& stat = m_rules.stats[cell.stat];
    const double base = watchedValue(*unit.rule->bases[cell.stat], unit, nullptr);
    const bool needsAllTerms = stat.sameKey || stat.customFold;
    const std::size_t firstTerm = m_terms.size();
    double acc = base;
    for (Modifier& modifier : unit.lists[cell.list]) {
        m_meter.countSteps(1);
        if ((cell.onlySource != none && modifier.source != cell.onlySource) ||
            (cell.onlyKey != none && modifier.key != cell.onlyKey))
            continue;
        // One that keeps its value is active, which saves a look at its instance.
        if (std::isnan(modifier.value) && modifier.instance && !isActive(*modifier.instance)) continue;
        const double value = valueOf(unit, modifier);
        if (needsAllTerms) {
            m_terms.push_back({value, modifier.key});
        } else {
            acc = foldStep(stat.fold, acc, value, base);
        }
    }
    if (needsAllTerms) {
        acc = foldTerms(stat, base, std::span(m_terms).subspan(firstTerm));
        m_terms.resize(firstTerm);
    }
    if (!isFinite(acc)) [[unlikely]]
        failOnFold(stat);
    return acc;
}

double Simulation::foldTerms(const StatRule& stat, double base, std::span<Term> terms) {
    if (stat.sameKey) terms = m_keyReducer.reduce(terms, *stat.sameKey);
    if (stat.customFold) return foldByFormula(stat, base, terms, m_meter);
    double acc = base;
    for (const Term& term : terms) acc = foldStep(stat.fold, acc, term.value, base);
    return acc;
}

double Simulation::valueOf(Unit& unit, Modifier& modifier) {
    if (!std::isnan(modifier.value)) return modifier.value;
    const double value = watchedValue(modifier.rule->value, unit, modifier.instance);
    if (modifier.rule->isSettled) modifier.value = value;
    return value;
}

/// Of a formula whose value will be kept, so that the unit must hear of what changes it from outside.
double Simulation::watchedValue(const Formula& formula, Unit& unit, Instance* instance) {
    if (formula.root.isConstant()) return formula.root.offset;
    Frame frame;
    frame.world = this;
    frame[Slot::Self] = &unit;
    if (instance) {
        frame[Slot::Instance] = instance;
        frame[Slot::Caster] = instance->caster;
        if (instance->rule->followsCaster) instance->caster->isFollowed = true;
    }
    listen(unit, *formula.facts);
    return formula(frame);
}

void Simulation::listen(Unit& unit, const FormulaFacts& facts) {
    for (const int signal : facts.signalsRead) {
        if ((unit.signalMarks[signal] & Unit::Listens) == 0) m_listeners[signal].push_back(&unit);
        unit.signalMarks[signal] |= Unit::Listens;
    }
}

void Simulation::judgeActivity(Instance& instance) {
    const bool isOn = watchedValue(instance.rule->activeWhen, *instance.holder, &instance) != 0;
    instance.activity = isOn ? Activity::Active : Activity::Inactive;
}

/// Nothing that is fresh has read a cell that is stale, so the word spreads no further than to the first stale one.
void Simulation::tellEach(Unit& unit, const Dependents& dependents) {
    for (const int cell : dependents.cells) {
        if (std::isnan(unit.cells[cell])) continue;
        unit.cells[cell] = stale;
        tell(unit, m_rules.cells[cell].dependents);
    }
    if (dependents.goFurther) tellFurther(unit, dependents);
}

void Simulation::tellFurther(Unit& unit, const Dependents& dependents) {
    for (const EffectRule* effect : dependents.activities) {
        forEachInstance(unit, *effect, nullptr, [&](Instance& instance) {
            if (instance.activity != Activity::Stale) instanceChanged(instance);
            return true;
        });
    }
    if (dependents.abilities && std::exchange(unit.hasWaitingAbility, false))
        wakeAbilities(unit, AbilityState::Waits::ForChange);
    if (dependents.pools && !std::exchange(unit.awaitsPoolUpdate, true)) m_poolsToUpdate.push_back(&unit);
    if (dependents.instancesCast && std::exchange(unit.isFollowed, false)) {
        for (Instance& instance : unit.instancesCast) {
            m_meter.countInstanceVisit();
            if (instance.rule->followsCaster) instanceChanged(instance);
        }
    }
    if (dependents.census != none) askForRecount(unit, dependents.census);
}

void Simulation::tellListeners(int signal) {
    std::vector<Unit*>& listeners = m_listeners[signal];
    m_meter.countSteps(listeners.size());
    while (!listeners.empty()) {
        Unit& unit = *listeners.back();
        listeners.pop_back();
        unit.signalMarks[signal] &= ~Unit::Listens;
        tell(unit, m_rules.bySignal[signal]);
    }
}

void Simulation::instanceChanged(Instance& instance) {
    if (instance.rule->activeWhen) instance.activity = Activity::Stale;
    for (Modifier& modifier : instance.modifiers) {
        modifier.value = stale;
        tell(*instance.holder, m_rules.lists[modifier.rule->list]);
    }
}

} // namespace buffsmith
