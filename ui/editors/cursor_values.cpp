#include "ui/editors/cursor_values.h"

#include "engine/edit/item_path.h"
#include "engine/study/sampling.h"

namespace buffsmith {
namespace {

/// Whether the member is the entry, holds it or carries it. Anyone will do for an entry of another kind.
bool bears(Fight& fight, int member, const Entry& entry) {
    const GroupRule& group = fight.rules().groups[fight.rules().members[member].group];
    const auto isIt = [&](const auto* rule) { return std::cmp_equal(rule->index, entry.index); };
    if (entry.kind == Kind::Unit) return std::cmp_equal(group.unit, entry.index);
    if (entry.kind != Kind::Effect && entry.kind != Kind::Adjustment) return true;
    if (entry.kind == Kind::Adjustment && std::ranges::any_of(group.adjustments, isIt)) return true;
    return std::ranges::any_of(fight.effects(member), [&](const HeldEffect& held) {
        return entry.kind == Kind::Effect ? isIt(held.effect) : std::ranges::any_of(held.effect->adjustments, isIt);
    });
}

/// The first that is alive, or else the last that was.
std::optional<int> findBearer(Fight& fight, const Entry& entry) {
    std::optional<int> found;
    for (int member = 0; member < fight.arrivedCount(); ++member) {
        if (!bears(fight, member, entry)) continue;
        if (fight.isAlive(member)) return member;
        found = member;
    }
    return found;
}

Rules rulesWithOnly(const CheckedDesign& design, const std::string& unit) {
    const Value entry = Value::Object{{"unit", unit}, {"name", "_" + unit}, {"team", "team"}};
    const Value scenario = Value::Object{{"name", "alone"}, {"duration", 1}, {"units", Value::List{entry}}};
    const Override change{"scenarios", Value::List{scenario}};
    return compileRules(design.changed({}, {&change, 1}));
}

void readValues(Fight& fight, const Entry& entry, std::optional<int> bearer, CursorValues& values) {
    constexpr std::size_t mostFormulas = 500;
    const RuleSet& rules = fight.rules();
    const Value& design = rules.design.value();
    const int member = bearer.value_or(0);
    Inspector inspector(fight);
    values.member = rules.members[member].name;
    values.time = fight.time();
    values.isGone = !fight.isAlive(member);
    values.basesOfScenario = scenarioOf(rules)["units"].at(rules.members[member].group)["stats"];
    const std::string entryPath = entry.path();
    for (const FormulaFacts& facts : rules.program.formulas()) {
        if (!isWithin(facts.path, entryPath) || values.formulas.size() >= mostFormulas) continue;
        // With nobody to hold it, only what reads no unit has a value.
        if (!bearer && facts.slotsUsed != 0) continue;
        if (const auto number = inspector.preview(facts.path, member))
            values.formulas[pathByIndex(design, facts.path)] = *number;
    }
    for (int stat = 0; entry.kind == Kind::Unit && std::cmp_less(stat, rules.stats.size()); ++stat) {
        StatDetail& detail = values.stats[rules.stats[stat].name] = inspector.explain(member, stat);
        for (ModifierDetail& modifier : detail.modifiers) modifier.path = pathByIndex(design, outerPath(modifier.path));
    }
}

} // namespace

CursorValues valuesAtCursor(const Results& results, std::string_view entryPath, double time,
                            const std::stop_token& stop) {
    const Value& design = results.rules->design.value();
    if (!valueAt(design, entryPath).isObject()) return {};
    const Place place(design, entryPath);
    const Entry& entry = place.entry();
    CursorValues values{results.rules};
    Fight fight(values.rules);
    fight.setStopToken(stop);
    fight.start(results.question.seed, results.question.fight);
    fight.advanceTo(time);
    std::optional<int> bearer = findBearer(fight, entry);
    if (!bearer && entry.kind == Kind::Unit) {
        values = {.rules = rulesWithOnly(results.rules->design, entry.name()), .isAlone = true};
        fight = Fight(values.rules);
        fight.setStopToken(stop);
        fight.advanceTo(0);
        bearer = 0;
    }
    if (fight.arrivedCount() > 0) readValues(fight, entry, bearer, values);
    return values;
}

} // namespace buffsmith
