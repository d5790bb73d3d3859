#include "engine/study/matchups.h"

#include "engine/common/text.h"
#include "engine/design/path.h"
#include "engine/study/parts.h"

#include <set>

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
    std::set<std::string> taken;
    for (const std::string& name : wanted) {
        Fighters found;
        for (const Value& entry : scenario["units"].items())
            if (entryName(entry) == name || entry["team"].text() == name) found.push_back(entry);
        if (found.empty() && names.find(Kind::Unit, name) != none)
            found.emplace_back(Value::Object{{"name", name}, {"unit", name}});
        if (found.empty()) {
            std::vector<std::string_view> valid = subjectsOf(scenario);
            std::ranges::copy(names.names(Kind::Unit), std::back_inserter(valid));
            throw DesignError({}, message("there is no entry, team or unit named '%1'", name),
                              nearestName(name, valid));
        }
        for (const Value& fighter : found)
            if (taken.insert(entryName(fighter)).second) fighters.push_back(fighter);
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

/// When the rule first runs, counted from that arrival; absent if it is over by then.
std::optional<Time> firstRunAfter(Time arrival, const TimelineRule& rule, const FrameGrid& frames) {
    const Time first = rule.at - arrival;
    if (first > -instantLength) return std::max<Time>(first, 0);
    if (!rule.every) return std::nullopt;
    const Time period = frames.span(*rule.every);
    return std::max<Time>(first + (period - instantLength - first) / period * period, 0);
}

/// In a pair all arrive at 0 s, so each action of the timeline is timed from when the last entry that it names came.
Value timedFromArrivals(const RuleSet& rules) {
    std::unordered_map<std::string, Time> arrivals;
    for (const MemberRule& member : rules.members)
        arrivals.try_emplace(rules.groups[member.group].name, member.arrival);
    Value::List timeline;
    auto nextRule = rules.timeline.begin();
    for (const Value& timed : scenarioOf(rules)["timeline"].items()) {
        if (timed["off"].isTrue()) continue;
        const TimelineRule& rule = *nextRule++;
        for (const Value& action : timed["do"].items()) {
            const Time arrival = std::max(
                {arrivals[timed["unit"].text()], arrivals[action["to"].text()], arrivals[action["by"].text()]});
            if (const std::optional<Time> first = firstRunAfter(arrival, rule, rules.frames))
                timeline.push_back(
                    (arrival == 0 ? timed : timed.with("at", toSeconds(*first))).with("do", Value::List{action}));
        }
    }
    return scenarioOf(rules).with("timeline", std::move(timeline));
}

/// The timeline, of one action to an entry, less what speaks of anyone but the two.
Value::List timelineOfPair(const Value& scenario, const Value& pair) {
    const auto isAbsent = [&](const Value& name) {
        return name.isText() && findItem(pair, name.text()) == none && findItem(scenario["units"], name.text()) != none;
    };
    Value::List timeline = scenario["timeline"].items();
    std::erase_if(timeline, [&](const Value& timed) {
        return isAbsent(timed["unit"]) || isAbsent(timed["do"].at(0)["to"]) || isAbsent(timed["do"].at(0)["by"]);
    });
    return timeline;
}

/// What the timeline does for one entry, done for its twin too.
void addTwinsTimeline(Value::List& timeline, const std::string& twin) {
    for (const Value& timed : Value::List(timeline)) {
        Value action = timed["do"].at(0);
        for (const char* field : {"to", "by"})
            if (action[field] == timed["unit"]) action = action.with(field, twin);
        timeline.push_back(timed.with("unit", twin).with("do", Value::List{action}));
    }
}

Value scenarioOfPair(const Value& scenario, const Value& attacker, Value defender) {
    const bool isMirror = entryName(defender) == entryName(attacker);
    if (isMirror) defender = defender.with("name", entryName(attacker) + "_");
    const auto alone = [&](const Value& entry, std::string_view side) {
        const std::string team = (entryName(attacker) + entryName(defender)).append(side);
        return entry.without("count").without("at").without("spacing").with("team", team);
    };
    const Value pair = Value::List{alone(attacker, "_attacks"), alone(defender, "_defends")};
    Value::List timeline = timelineOfPair(scenario, pair);
    if (isMirror) addTwinsTimeline(timeline, entryName(defender));
    return scenario.with("units", pair).with("timeline", std::move(timeline));
}

/// Fights a pair, and counts only what the attacker lands on the defender: a health cost is no hit towards the kill.
class PairFight final : public Observer {
public:
    struct Outcome {
        double ttk;
        double deaths;
        double dps;
        double hits;
    };

    PairFight(const Rules& pair, const std::stop_token& stop) : m_fight(pair) {
        m_fight.setStopToken(stop);
        m_fight.setObserver(this);
    }

    Outcome run(std::uint64_t seed, std::uint64_t number) {
        m_hits = m_damage = 0;
        m_fight.run(seed, number);
        const Tally& tally = m_fight.tally();
        const double duration = tally.valueOf({Measure::Duration});
        return {tally.valueOf({Measure::Ttk, defender}), tally.valueOf({Measure::Deaths, defender}),
                duration > 0 ? m_damage / duration : std::nan(""), m_hits};
    }

    void hitEnded(const Hit& hit) override {
        if (hit.source != attacker || hit.target != defender || hit.isHeal() || hit.isCancelled) return;
        ++m_hits;
        m_damage += hit.amount();
    }

private:
    /// As entries and as members.
    static constexpr int attacker = 0;
    static constexpr int defender = 1;

    Fight m_fight;
    double m_hits = 0;
    double m_damage = 0;
};

void measurePair(const Rules& pair, const Sampling& sampling, const RunControl& control, Matchup& cell) {
    Moments ttk;
    Moments deaths;
    Moments dps;
    Moments hitsToKill;
    runInBlocks({0, sampling.fightsOf(*pair)}, control, [&] {
        return [&, fight = std::make_shared<PairFight>(pair, control.stop)](Block block) {
            std::vector<PairFight::Outcome> outcomes;
            for (std::uint64_t number = block.begin; number < block.end; ++number)
                outcomes.push_back(fight->run(sampling.seed, number));
            return [&, outcomes = std::move(outcomes)] {
                for (const PairFight::Outcome& each : outcomes) {
                    ttk.add(each.ttk);
                    deaths.add(each.deaths);
                    dps.add(each.dps);
                    if (each.deaths > 0) hitsToKill.add(each.hits);
                }
            };
        };
    });
    cell.ttk = summarise(ttk);
    cell.killChance = summarise(deaths);
    cell.dps = summarise(dps);
    cell.hits = summarise(hitsToKill);
}

/// Each once, in the order of the cells.
std::vector<std::string> namesOnSide(const std::vector<Matchup>& cells, std::string Matchup::* side) {
    std::vector<std::string> names;
    NameIndex::Names seen;
    for (const Matchup& cell : cells)
        if (seen.insert(cell.*side).second) names.push_back(cell.*side);
    return names;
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

    const Value arena = timedFromArrivals(*rules);
    Matchups matchups;
    Value::List pairs;
    for (const Value& attacker : attackers) {
        for (const Value& defender : defenders.empty() ? opponentsOf(attacker, *scenario.value) : defenders) {
            if (pairs.size() == Matchups::mostCells)
                throw DesignError({}, message("there are more than %1 matchups; name fewer attackers or defenders",
                                              readableNumber(Matchups::mostCells)));
            pairs.push_back(
                scenarioOfPair(arena, attacker, defender).with("name", "pair" + std::to_string(pairs.size())));
            matchups.cells.push_back({entryName(attacker), entryName(defender)});
        }
    }
    matchups.attackers = namesOnSide(matchups.cells, &Matchup::attacker);
    matchups.defenders = namesOnSide(matchups.cells, &Matchup::defender);
    const CheckedDesign design(names.design().with("scenarios", pairs), CheckedDesign::Extent::Rules);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        Matchup& cell = matchups.cells[i];
        try {
            const Rules pair = compileRules(design, entryName(pairs[i]));
            measurePair(pair, sampling, stepControl(control, i, pairs.size()), cell);
            matchups.fights = std::max(matchups.fights, sampling.fightsOf(*pair));
        } catch (const DesignError& error) {
            throw withCircumstance(error,
                                   message("this happened with %1 alone against %2", cell.attacker, cell.defender));
        }
    }
    return matchups;
}

} // namespace buffsmith
