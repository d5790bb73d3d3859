#include "engine/study/matchups.h"

#include "engine/common/text.h"
#include "engine/design/path.h"
#include "engine/study/parts.h"

namespace buffsmith {
namespace {

/// Scenario entries.
using Fighters = Value::List;

bool startsDamage(const Entry& entry, const NameIndex& names) {
    const Value& unit = names.entry(Kind::Unit, names.find(Kind::Unit, entry["unit"].text()));
    bool acts = !unit["effects"].items().empty() || !entry["effects"].items().empty();
    bool dealsDamage = false;
    const auto note = [&](const Entry& reached) {
        acts |= reached.kind == Kind::Ability || reached.kind == Kind::TimelineEntry;
        dealsDamage |= reached.kind == Kind::Action && reached.value->has("damage");
    };
    forEachInReach(entry, names, note);
    for (const Entry& timed : entry.parent->children("timeline"))
        if (timed["unit"].text() == entry.name()) forEachInReach(timed, names, note);
    return acts && dealsDamage;
}

Fighters fightersNamed(const std::vector<std::string>& wanted, const Value& scenario, const NameIndex& names) {
    Fighters fighters;
    for (const std::string& name : wanted) {
        Fighters found;
        for (const Value& entry : scenario["units"].items())
            if (entryName(entry) == name || entry["team"].text() == name) found.push_back(entry);
        if (found.empty() && names.find(Kind::Unit, name) != none) found.emplace_back(Value::Object{{"unit", name}});
        if (found.empty()) {
            std::vector<std::string_view> valid = subjectsOf(scenario);
            std::ranges::copy(names.names(Kind::Unit), std::back_inserter(valid));
            throw DesignError({}, message("there is no entry, team or unit named '%1'", name),
                              nearestName(name, valid));
        }
        for (const Value& fighter : found)
            if (std::ranges::find(fighters, fighter) == fighters.end()) fighters.push_back(fighter);
    }
    return fighters;
}

Fighters opponentsOf(const Value& attacker, const Value& scenario) {
    Fighters others;
    for (const Value& entry : scenario["units"].items())
        if (entry["team"] != attacker["team"] && entryName(entry) != entryName(attacker)) others.push_back(entry);
    const auto isImmortal = [](const Value& entry) { return entry["immortal"].isTrue(); };
    if (!std::ranges::all_of(others, isImmortal)) std::erase_if(others, isImmortal);
    return others;
}

/// The scenario's timeline, less what speaks of anyone but the two.
Value timelineOfPair(const Value& scenario, const Value& pair) {
    const auto isAbsent = [&](const Value& name) {
        return findItem(scenario["units"], name.text()) != none && findItem(pair, name.text()) == none;
    };
    Value::List timeline;
    for (const Value& timed : scenario["timeline"].items()) {
        Value::List actions = timed["do"].items();
        std::erase_if(actions, [&](const Value& action) { return isAbsent(action["to"]) || isAbsent(action["by"]); });
        if (!isAbsent(timed["unit"]) && !actions.empty()) timeline.push_back(timed.with("do", std::move(actions)));
    }
    return timeline;
}

Value scenarioOfPair(const Value& scenario, const Value& attacker, Value defender) {
    if (entryName(defender) == entryName(attacker)) defender = defender.with("name", entryName(attacker) + "_");
    const auto alone = [&](const Value& entry, std::string_view side) {
        const std::string team = (entryName(attacker) + entryName(defender)).append(side);
        return entry.without("count").without("at").without("spacing").with("team", team);
    };
    const Value pair = Value::List{alone(attacker, "_attacks"), alone(defender, "_defends")};
    return scenario.with("units", pair).with("timeline", timelineOfPair(scenario, pair));
}

/// The attacker is the first entry.
void measurePair(const Batch& batch, Matchup& cell) {
    cell.ttk = summarise(batch.moments({Measure::Ttk, 1}));
    cell.killChance = summarise(batch.moments({Measure::Deaths, 1}));
    cell.dps = summarise(batch.moments({Measure::Dps, 0}));
    const std::vector<double> deaths = batch.samples({Measure::Deaths, 1});
    const std::vector<double> hits = batch.samples({Measure::Hits, 0});
    Moments hitsToKill;
    for (std::size_t fight = 0; fight < hits.size(); ++fight)
        if (deaths[fight] > 0) hitsToKill.add(hits[fight]);
    cell.hits = summarise(hitsToKill);
}

void addOnce(std::vector<std::string>& names, const std::string& name) {
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
}

} // namespace

Matchups measureMatchups(const Rules& rules, const MatchupSides& sides, const Sampling& sampling,
                         const RunControl& control) {
    const NameIndex& names = rules->design.names();
    const Entry root = Entry::root(names.design());
    const Entry scenario = root.child("scenarios", rules->design.findScenario(rules->scenario));
    Fighters attackers = fightersNamed(sides.attackers, *scenario.value, names);
    for (const Entry& entry : scenario.children("units"))
        if (sides.attackers.empty() && startsDamage(entry, names)) attackers.push_back(*entry.value);
    const Fighters defenders = fightersNamed(sides.defenders, *scenario.value, names);

    Matchups matchups;
    Value::List pairs;
    for (const Value& attacker : attackers) {
        for (const Value& defender : defenders.empty() ? opponentsOf(attacker, *scenario.value) : defenders) {
            if (pairs.size() == Matchups::mostCells)
                throw DesignError({}, message("there are more than %1 matchups; name fewer attackers or defenders",
                                              readableNumber(Matchups::mostCells)));
            pairs.push_back(scenarioOfPair(*scenario.value, attacker, defender)
                                .with("name", "pair" + std::to_string(pairs.size())));
            matchups.cells.push_back({entryName(attacker), entryName(defender)});
            addOnce(matchups.attackers, entryName(attacker));
            addOnce(matchups.defenders, entryName(defender));
        }
    }
    const CheckedDesign design(names.design().with("scenarios", pairs).without("variants").without("checks"));
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        Matchup& cell = matchups.cells[i];
        try {
            const Batch batch = sampledBatch(compileRules(design, entryName(pairs[i])), sampling,
                                             stepControl(control, i, pairs.size()));
            matchups.fights = std::max(matchups.fights, batch.fights());
            measurePair(batch, cell);
        } catch (const DesignError& error) {
            throw withCircumstance(error,
                                   message("this happened with %1 alone against %2", cell.attacker, cell.defender));
        }
    }
    return matchups;
}

} // namespace buffsmith
