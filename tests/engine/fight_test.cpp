#include "engine/design/path.h"
#include "engine/fight/index_set.h"
#include "engine/fight/inspector.h"
#include "engine/fight/pseudo_chance.h"
#include "engine/fight/schedule.h"
#include "engine/fight/trace.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

#include <numbers>
#include <random>
#include <set>

namespace buffsmith::test {
namespace {

using testing::ElementsAre;

std::vector<double> critTimes(const Value& design) {
    const Trace trace = traceFight(rulesOf(design), 1, 0);
    std::vector<double> times;
    for (const TracedHit& hit : trace.hits)
        if (trace.tagsOf(hit).size() == 2) times.push_back(hit.time);
    return times;
}

TEST(Fight, ACallerCanStepPokeAndRead) {
    Fight fight(compileRules(CheckedDesign(designWith(R"j(
        "stats": [{"name": "armor", "fold": "add", "base": 100}], "pools": [{"name": "health", "max": 200}],
        "adjustments": [{"name": "plate", "side": "target", "when": "hit.has('blade')", "multiply": "100 / (100 + armor)"}],
        "effects": [{"name": "rust", "duration": 2, "modifiers": [{"stat": "armor", "value": -75}]}],
        "units": [{"name": "dummy", "adjustments": ["plate"]}])j")),
                             {}, Reach::EveryEffect));
    EXPECT_THROW(fight.stat(0, 0), std::out_of_range);
    fight.advanceTo(1);
    EXPECT_EQ(fight.damage(0, 1, 40, {"blade.long"}), 20);
    fight.apply("rust", 0, 1);
    fight.advanceTo(2.5);
    EXPECT_EQ(fight.effects(1).at(0).remaining, 0.5);
    EXPECT_EQ(fight.damage(0, 1, 40, {"blade"}), 32);
    fight.advanceTo(3);
    EXPECT_EQ(fight.stat(1, 0), 100);
    EXPECT_EQ(fight.pool(1, 0), 148);
    fight.damage(0, 1, 148);
    fight.finish();
    EXPECT_EQ(fight.tally().valueOf(fight.rules().findMetric("dummy.ttk")), 3);
    EXPECT_EQ(fight.time(), 3);
}

TEST(Fight, AMutedEffectIsNotAppliedAndAnUnknownOneIsRefused) {
    Fight fight(rulesOf(designWith(R"("effects": [{"name": "rust", "off": true}, {"name": "unused"}])")));
    fight.step();
    fight.apply("rust", 0, 1);
    EXPECT_EQ(fight.stacks(1, "rust"), 0);
    EXPECT_THROW(fight.apply("rusty", 0, 1), DesignError);
    EXPECT_THROW(fight.apply("unused", 0, 1), DesignError);
}

TEST(Fight, AsksAboutTensOfThousandsOfInstancesWithoutGoingThroughThem) {
    // The last hit, at 9.9999 s, sees the 50,000 instances of the last 5 s, of which the newest has all 5 s left.
    Fight fight(rulesOf(designWith(R"j(
        "effects": [{"name": "venom", "duration": 5, "stacking": {"per": "application"}}],
        "units": [{"name": "hero", "abilities": [{"name": "bite", "cooldown": 0.0001, "do": [{"apply": "venom"},
            {"damage": "(time > 9.99985) * (target.stacks_of('venom', self) + target.remaining_of('venom', self))"}]}]}])j")));
    fight.finish();
    EXPECT_EQ(fight.tally().valueOf(fight.rules().findMetric("hero.damage")), 50'005);
}

TEST(Fight, LookingChangesNothing) {
    const Rules rules = rulesOf(example("tower_defence"));
    Fight looked(rules);
    for (double time = 0; !looked.isOver(); time += 0.37) {
        looked.advanceTo(time);
        for (int stat = 0; stat < std::ssize(rules->stats); ++stat)
            Inspector(looked).explain(looked.arrivedCount() - 1, stat);
    }
    Fight plain(rules);
    plain.finish();
    const Metric damage = rules->findMetric("守方.damage");
    EXPECT_EQ(looked.tally().valueOf(damage), plain.tally().valueOf(damage));
}

TEST(Fight, EditingOneRuleLeavesTheLuckOfOthers) {
    const Value design = withValue(example("duel"), "effects.frenzy.modifiers.0.value", 1);
    EXPECT_GT(critTimes(design).size(), 100U);
    EXPECT_EQ(critTimes(withValue(design, "units.tower.triggers.rush", {})), critTimes(design));
    EXPECT_EQ(critTimes(withValue(design, "adjustments.fifth_hit.chance", 0.5)), critTimes(design));
}

TEST(Fight, AHitCanBeTestedForAnyNumberOfTags) {
    Value design = designWith(R"("units": [{"name": "hero", "abilities": [{"name": "strike", "cooldown": 99,
        "do": [{"damage": 0, "tags": ["t0"]}]}]}])");
    for (int i = 0; i < 150; ++i) {
        const std::string name = "t" + std::to_string(i);
        design = withValue(design, "adjustments." + name,
                           Value::Object{{"side", "source"},
                                         {"when", "hit.has('" + name + "') and not hit.secondary"},
                                         {"add", 1},
                                         {"tag", "t" + std::to_string(i == 99 ? 200 : i + 1)}});
        design = withValue(design, "units.hero.adjustments." + std::to_string(i), name);
    }
    EXPECT_EQ(traceFight(rulesOf(design), 1, 0).hits.at(0).amount, 100);
}

TEST(Inspector, PreviewsAFormulaWithEachUnitInItsRole) {
    // Each formula's digits are the ids of self, source and target: the hero is 1 and the dummy 2.
    Fight fight(rulesOf(designWith(R"json("stats": [{"name": "id", "fold": "add"}],
        "functions": [{"name": "digits", "args": ["a", "b", "c"], "formula": "100 * a + 10 * b + c"}],
        "adjustments": [{"name": "out", "side": "source", "add": "digits(id, source.id, target.id)"},
                        {"name": "in", "side": "target", "add": "digits(id, source.id, target.id)"},
                        {"name": "curse", "side": "target", "add": "caster.id"}],
        "effects": [{"name": "burn", "inputs": {"x": "digits(id, source.id, target.id)"}, "period": 1,
            "adjustments": ["curse"], "on_tick": [{"damage": "caster.id"}, {"heal": "target.id", "to": "caster"}]}],
        "units": [{"name": "hero", "stats": {"id": 1}, "adjustments": ["out"], "abilities": [{"name": "cast",
                      "cooldown": 1, "do": [{"apply": "burn"}, {"heal": "target.id", "to": "self"},
                                            {"heal": "target.id", "to": {"side": "allies"}}]}]},
                  {"name": "dummy", "stats": {"id": 2}, "adjustments": ["in"], "triggers": [{"name": "spikes",
                      "on": "hit_taken", "when": "digits(id, source.id, target.id)", "do": []}]}])json")));
    fight.advanceTo(0);
    Inspector inspector(fight);
    EXPECT_EQ(inspector.preview("adjustments.out.add", 0), 112);
    EXPECT_EQ(inspector.preview("adjustments.in.add", 1), 212);
    EXPECT_EQ(inspector.preview("adjustments.curse.add", 1), 1);
    EXPECT_EQ(inspector.preview("effects.burn.inputs.x", 1), 212);
    EXPECT_EQ(inspector.preview("effects.burn.on_tick.0.damage", 1), 1);
    EXPECT_EQ(inspector.preview("effects.burn.on_tick.1.heal", 1), 1);
    EXPECT_EQ(inspector.preview("units.dummy.triggers.spikes.when", 1), 212);
    EXPECT_EQ(inspector.preview("units.hero.abilities.cast.do.1.heal", 0), 1);
    EXPECT_EQ(inspector.preview("units.hero.abilities.cast.do.2.heal", 0), std::nullopt);
    EXPECT_EQ(inspector.preview("effects.burn.on_tick.0.damage", 0), std::nullopt);
}

TEST(Inspector, SaysWhichModifierIsOverruled) {
    Fight fight(rulesOf(designWith(R"(
        "stats": [{"name": "armor", "fold": "add", "base": 1, "same_key": "max"}],
        "units": [{"name": "hero", "modifiers": [{"stat": "armor", "source": "priest", "key": "aura", "value": 10},
            {"stat": "armor", "source": "paladin", "key": "aura", "value": 25},
            {"stat": "armor", "source": "priest", "value": 5}]}])")));
    fight.step();
    const StatDetail detail = Inspector(fight).explain(0, 0);
    const auto overruled = [](bool is) { return testing::Field(&ModifierDetail::isOverruled, is); };
    const auto subtotal = [](const char* name, double value) {
        return testing::AllOf(testing::Field(&Subtotal::name, name), testing::Field(&Subtotal::value, value));
    };
    EXPECT_EQ(detail.value, 31);
    EXPECT_THAT(detail.modifiers, ElementsAre(overruled(true), overruled(false), overruled(false)));
    EXPECT_THAT(detail.bySource, ElementsAre(subtotal("priest", 16), subtotal("paladin", 26)));
    EXPECT_THAT(detail.byKey, ElementsAre(subtotal("aura", 26)));
}

TEST(PseudoChance, StepsAreThoseWorkedOutOnPaper) {
    // With a step of 1/3 a pass takes 1 + 2/3 + 2/9 tries; with 1/4, 1 + 3/4 + 3/8 + 3/32.
    EXPECT_NEAR(solvePseudoChance(9.0 / 17), 1.0 / 3, 1e-12);
    EXPECT_NEAR(solvePseudoChance(32.0 / 71), 0.25, 1e-12);
    EXPECT_NEAR(solvePseudoChance(0.8), 0.75, 1e-12);
    EXPECT_NEAR(solvePseudoChance(1e-9) / 1e-18, std::numbers::pi / 2, 1e-6);
    EXPECT_EQ(solvePseudoChance(-1), 0);
}

TEST(Schedule, GivesTimersInOrderHoweverTheyAreMoved) {
    std::mt19937 random(1);
    std::vector<Timer> timers(400);
    Schedule schedule;
    Time now = 0;
    for (int round = 0; round < 20'000; ++round) {
        // Now few are set and now many, so that both the list and the heap are used.
        for (int i = 0; i < (round / 500 % 2 == 0 ? 1 : 3); ++i)
            schedule.set(timers[random() % timers.size()], random() % 9 == 0 ? never : now + Time(random() % 300));
        const Time earliest = std::ranges::min(timers, {}, &Timer::due).due;
        ASSERT_EQ(schedule.earliest(), earliest);
        if (earliest == never) continue;
        now = earliest;
        const auto dueNow = std::ranges::count(timers, now, &Timer::due);
        schedule.take();
        ASSERT_EQ(std::ranges::count(timers, now, &Timer::due), dueNow - 1);
    }
}

TEST(IndexSet, WalksItsMembersInOrder) {
    std::mt19937 random(1);
    constexpr std::size_t size = 12'800;
    IndexSet set;
    set.reset(size);
    std::set<std::size_t> expected;
    for (int round = 0; round < 3000; ++round) {
        const std::size_t index = random() % (round % 2 == 0 ? 130 : size);
        set.insert(index);
        expected.insert(index);
        const std::size_t from = random() % (size + 1);
        const auto next = expected.lower_bound(from);
        ASSERT_EQ(set.next(from), next == expected.end() ? IndexSet::end : *next);
        for (; expected.size() > 4; expected.erase(expected.begin())) set.erase(*expected.begin());
    }
}

} // namespace
} // namespace buffsmith::test
