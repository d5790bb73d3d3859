#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/study/batch.h"
#include "tests/bench/bench.h"
#include "tests/support/designs.h"

namespace buffsmith::bench {
namespace {

/// Every size is 1 until one of them is set to 10, which gives ten times the hits.
Value scalableDesign() {
    return parseJson(R"j({"format": 1,
        "params": [{"name": "crowd", "value": 1}, {"name": "pile", "value": 1}, {"name": "spread", "value": 1},
                   {"name": "length", "value": 1}],
        "stats": [{"name": "armor", "fold": "add", "base": 50}, {"name": "friends", "formula": "min(allies(), 5)"}],
        "pools": [{"name": "health", "max": 400}, {"name": "mana"}],
        "adjustments": [{"name": "crit", "side": "source", "chance": 0.2, "multiply": 2},
                        {"name": "plate", "side": "target", "multiply": "100 / (100 + max(armor, 0))"}],
        "effects": [
            {"name": "burn", "duration": 3, "period": 1, "stacking": {"per": "caster"}, "on_tick": [{"damage": 2}]},
            {"name": "rust", "duration": 5, "stacking": {"max": "100 * pile"},
             "modifiers": [{"stat": "armor", "value": "-0.01 * stacks"}]},
            {"name": "poison", "duration": 10, "period": 1, "stacking": {"per": "application"},
             "on_tick": [{"damage": "1 + stacks_of('poison') / 1000"}]}],
        "units": [
            {"name": "soldier", "adjustments": ["crit"], "abilities": [
                {"name": "stab", "cooldown": "0.9 + random() / 5",
                 "do": [{"damage": "friends"}, {"apply": "burn"}, {"change": "mana", "amount": 1, "to": "self"}]},
                {"name": "bolt", "when": "mana >= 5", "cooldown": 0, "target": {"random": true},
                 "do": [{"damage": 9}, {"change": "mana", "amount": -5, "to": "self"}]}]},
            {"name": "shredder", "adjustments": ["crit"],
             "abilities": [{"name": "scrape", "cooldown": "0.1 / pile", "do": [{"damage": 1}, {"apply": "rust"}]}]},
            {"name": "viper", "adjustments": ["crit"],
             "abilities": [{"name": "bite", "cooldown": "0.0997 / spread", "do": [{"apply": "poison"}]}]},
            {"name": "wall", "adjustments": ["plate"]}],
        "scenarios": [
            {"name": "units", "duration": 30, "units": [
                {"unit": "soldier", "team": "a", "count": "200 * crowd", "spacing": "0.01 / crowd"},
                {"unit": "wall", "team": "b", "count": "200 * crowd"}]},
            {"name": "stacks", "duration": 20,
             "units": [{"unit": "shredder", "team": "a"}, {"unit": "wall", "team": "b", "immortal": true}]},
            {"name": "instances", "duration": 60,
             "units": [{"unit": "viper", "team": "a"}, {"unit": "wall", "team": "b", "immortal": true}]},
            {"name": "length", "duration": "300 * length",
             "units": [{"unit": "soldier", "team": "a"}, {"unit": "wall", "team": "b", "immortal": true}]}]})j");
}

/// Each unit has its own kind, ability, adjustment and effects.
Value designOfEntries(int unitCount) {
    Value::List adjustments;
    Value::List effects;
    Value::List units{parseJson(R"({"name": "wall"})")};
    Value::List entries{parseJson(R"({"unit": "wall", "team": "b"})")};
    const auto numbered = [](std::string text, int number) {
        for (std::size_t at = text.find('#'); at != std::string::npos; at = text.find('#', at))
            text.replace(at, 1, std::to_string(number));
        return parseJson(text);
    };
    for (int i = 1; i < unitCount; ++i) {
        adjustments.push_back(
            numbered(R"({"name": "luck#", "side": "source", "chance": "20%", "multiply": "1 + power / 9"})", i));
        units.push_back(
            numbered(R"({"name": "unit#", "stats": {"power": 1.#}, "adjustments": ["luck#"], "effects": ["gift#"],
            "abilities": [{"name": "move#", "cooldown": 1.0#,
                           "do": [{"damage": "5 * power"}, {"apply": "burn#"}, {"apply": "zeal#", "to": "self", "chance": 0.1}]}]})",
                     i));
        entries.push_back(numbered(R"({"unit": "unit#", "team": "a"})", i));
    }
    for (int i = 1; i <= unitCount; ++i) {
        const Value four = numbered(R"([
            {"name": "gift#", "note": "Always on.", "modifiers": [{"stat": "power", "key": "gift", "value": "1 + boost"}]},
            {"name": "zeal#", "duration": 4, "stacking": {"max": 3}, "modifiers": [{"stat": "power", "value": "1 + 5% * stacks"}]},
            {"name": "burn#", "duration": 3, "period": 1, "tags": ["debuff"], "inputs": {"heat": "caster.power / 2"},
             "on_tick": [{"damage": "input.heat"}]},
            {"name": "spare#", "duration": 9, "apply_when": "power > 1", "modifiers": [{"stat": "power", "value": 1.1}]}])",
                                    i);
        effects.insert(effects.end(), four.items().begin(), four.items().end());
    }
    return parseJson(R"({"format": 1, "params": [{"name": "boost", "value": 0.1, "min": 0, "max": 1}],
                         "stats": [{"name": "power", "fold": "multiply"}]})")
        .with("adjustments", adjustments)
        .with("effects", effects)
        .with("units", units)
        .with("scenarios", Value::List{Value::Object{{"name", "all"}, {"duration", 30}, {"units", entries}}});
}

void addTenfold(const std::string& what, const std::function<Rules(int)>& rulesAt) {
    for (const int size : {1, 10}) {
        add("scale/" + what + "/" + std::to_string(size), [=](benchmark::State& state) {
            Batch batch(rulesAt(size), 1);
            // All iterations are one batch, as a study's fights are.
            while (state.KeepRunningBatch(state.max_iterations)) batch.runTo(state.max_iterations, {1});
            state.counters["hits"] = batch.moments(batch.rules()->findMetric("a.hits")).mean();
        });
    }
    addGoal({"Ten times the " + what + ", times the time", "scale/" + what + "/10", "scale/" + what + "/1", 1, "13"});
}

} // namespace

Value largeDesign() {
    return designOfEntries(500);
}

Value millionHitDesign() {
    return withValue(withValue(test::example("duel"), "scenarios.0.duration", 100'000),
                     "units.tower.stats.attack_speed", 8);
}

void addScalingBenchmarks() {
    for (const auto& [scenario, param] : {std::pair<std::string, std::string>{"units", "crowd"},
                                          {"stacks", "pile"},
                                          {"instances", "spread"},
                                          {"length", "length"}}) {
        addTenfold(scenario, [scenario = scenario, path = "params." + param + ".value"](int size) {
            return test::rulesOf(withValue(scalableDesign(), path, size), scenario);
        });
    }
    addTenfold("entries", [](int size) { return test::rulesOf(designOfEntries(1 + 50 * size)); });
}

} // namespace buffsmith::bench
