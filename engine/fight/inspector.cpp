#include "engine/fight/inspector.h"

#include "engine/fight/simulation.h"

namespace buffsmith {
namespace {

void addNew(std::vector<std::pair<int, int>>& known, const std::vector<std::pair<int, int>>& more) {
    for (const auto& stat : more)
        if (std::ranges::find(known, stat) == known.end()) known.push_back(stat);
}

bool keepsOne(std::optional<Fold> fold) {
    return fold == Fold::Max || fold == Fold::Min || fold == Fold::Override;
}

/// Of two under a fold that keeps one, marks the loser and gives the winner.
ModifierDetail* contest(Fold fold, ModifierDetail* older, ModifierDetail* newer) {
    if (!older) return newer;
    const bool newerWins = fold == Fold::Override || foldStep(fold, older->value, newer->value, 0) != older->value;
    (newerWins ? older : newer)->isOverruled = true;
    return newerWins ? newer : older;
}

std::vector<CarrierState::Counters> countersOf(const Carrier& carrier, const GateState* gates) {
    std::vector<CarrierState::Counters> counters;
    for (const AdjustmentRule* rule : carrier.adjustments) {
        const GateState& gate = gates[counters.size()];
        const bool isRunning = gate.readyAt == never;
        counters.push_back({rule->index, isRunning ? 0 : static_cast<double>(gate.readyAt) / oneSecond,
                            static_cast<double>(gate.tries), gate.pseudoTries, isRunning});
    }
    return counters;
}

} // namespace

std::vector<CarrierState> Inspector::carriers(int member) {
    Unit& unit = m_simulation.arrived(member);
    std::vector<CarrierState> states{{.counters = countersOf(*unit.rule, unit.gates.data())}};
    for (Instance& instance : unit.instances) {
        const double* inputs = instance.cells + FirstInputCell;
        states.push_back({instance.serial, m_simulation.describe(instance),
                          std::vector(inputs, inputs + instance.rule->inputs.size()),
                          countersOf(*instance.rule, instance.gates.data())});
    }
    return states;
}

StatDetail Inspector::explain(int member, int stat) {
    StatDetail detail{member, stat, m_fight.stat(member, stat)};
    const RuleSet& rules = m_fight.rules();
    const StatRule& rule = rules.stats[stat];
    Unit& unit = m_simulation.arrived(member);
    const Context context(&m_simulation, unit, unit, unit);
    if (rule.cell != rule.foldedCell) {
        detail.statsRead = statsReadBy(rules.cells[rule.cell].formula, context);
        std::erase(detail.statsRead, std::pair(member, stat));
    }
    if (rule.foldedCell == none) return detail;
    m_simulation.guarded([&] {
        detail.folded = m_simulation.read(unit, rule.foldedCell);
        detail.base = (*unit.rule->bases[stat])(context);
        addNew(detail.statsRead, statsReadBy(*unit.rule->bases[stat], context));
        addModifiers(unit, detail);
        markOverruled(detail);
        detail.bySource = subtotals(detail, &ModifierDetail::source);
        detail.byKey = subtotals(detail, &ModifierDetail::key);
    });
    return detail;
}

void Inspector::addModifiers(Unit& unit, StatDetail& detail) {
    const RuleSet& rules = m_fight.rules();
    for (Modifier& modifier : unit.lists[detail.stat]) {
        ModifierDetail shown{rules.sources[modifier.source], modifier.key == noKey ? "" : rules.keys[modifier.key]};
        Context context(&m_simulation, unit, unit, unit);
        if (modifier.instance) {
            context.enter(*modifier.instance);
            shown.carrier = modifier.instance->serial;
            shown.effect = m_simulation.describe(*modifier.instance);
        }
        if (shown.counts()) shown.value = m_simulation.valueOf(unit, modifier);
        if (modifier.rule) {
            shown.path = modifier.rule->value.facts->path;
            addNew(detail.statsRead, statsReadBy(modifier.rule->value, context));
        }
        detail.modifiers.push_back(std::move(shown));
    }
}

void Inspector::markOverruled(StatDetail& detail) const {
    const StatRule& rule = m_fight.rules().stats[detail.stat];
    if (keepsOne(rule.sameKey)) {
        std::map<std::string_view, ModifierDetail*> winners;
        for (ModifierDetail& modifier : detail.modifiers)
            if (modifier.counts() && !modifier.key.empty())
                winners[modifier.key] = contest(*rule.sameKey, winners[modifier.key], &modifier);
    }
    // Where keys are reduced first, what the fold keeps is not any one modifier.
    if (rule.customFold || !keepsOne(rule.fold) || rule.sameKey) return;
    ModifierDetail* winner = nullptr;
    for (ModifierDetail& modifier : detail.modifiers)
        if (modifier.counts()) winner = contest(rule.fold, winner, &modifier);
    if (winner && winner->value != detail.folded) winner->isOverruled = true;
}

std::vector<Subtotal> Inspector::subtotals(const StatDetail& detail, std::string ModifierDetail::* name) {
    std::vector<Subtotal> found;
    std::map<std::string_view, int> keys{{"", noKey}};
    std::map<std::string_view, std::vector<Term>> terms;
    for (const ModifierDetail& modifier : detail.modifiers) {
        if (!modifier.counts() || (modifier.*name).empty()) continue;
        if (!terms.contains(modifier.*name)) found.push_back({modifier.*name});
        const int key = keys.try_emplace(modifier.key, static_cast<int>(keys.size())).first->second;
        terms[modifier.*name].push_back({modifier.value, key});
    }
    const StatRule& rule = m_fight.rules().stats[detail.stat];
    const bool isSumOrProduct = !rule.customFold && (rule.fold == Fold::Add || rule.fold == Fold::Multiply);
    for (Subtotal& subtotal : found) {
        // Folding reduces the terms in place.
        std::vector<Term> own = terms[subtotal.name];
        if (isSumOrProduct) subtotal.withoutBase = m_simulation.foldTerms(rule, defaultBase(rule.fold), own);
        subtotal.value = m_simulation.foldTerms(rule, *detail.base, terms[subtotal.name]);
    }
    return found;
}

std::vector<std::pair<int, int>> Inspector::statsReadBy(const Formula& formula, const Frame& frame) const {
    std::vector<std::pair<int, int>> stats;
    if (!formula) return stats;
    for (const FormulaFacts::Read& read : formula.facts->reads)
        if (const int stat = m_fight.rules().cells[read.cell].stat; stat != none)
            addNew(stats, {{memberIn(frame, read.slot), stat}});
    return stats;
}

int Inspector::memberIn(const Frame& frame, Slot slot) {
    return static_cast<const Unit*>(frame[slot])->member;
}

} // namespace buffsmith
