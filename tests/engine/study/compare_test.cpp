#include "engine/study/compare.h"

#include "engine/study/changes.h"
#include "tests/engine/study/study_designs.h"

#include <gmock/gmock.h>

namespace buffsmith::test {
namespace {

Comparison compared(const Value& before, const Value& after, Sampling sampling = {}) {
    return compareRules(rulesOf(before), rulesOf(after), sampling);
}

std::vector<std::string> changedPaths(const Value& before, const Value& after) {
    std::vector<std::string> paths;
    for (const Change& change : changesBetween(before, after)) paths.push_back(change.path);
    return paths;
}

TEST(Compare, OnePercentOfJellyIsResolvedTenTimesSharperThanByTwoRuns) {
    const Comparison comparison = compared(example("duel"), edited(example("duel"), R"({"jelly_power": 1.515})"));
    const Difference& dps = *comparison.find({"tower", Measure::Dps});
    EXPECT_EQ(dps.verdict, Verdict::Real);
    EXPECT_NEAR(dps.delta.mean, dps.after.mean - dps.before.mean, 1e-9);
    EXPECT_GT(dps.delta.mean, 0);
    EXPECT_LT(10 * dps.delta.ci95, std::hypot(dps.before.ci95, dps.after.ci95));
}

TEST(Compare, ADesignAgainstItselfDiffersByExactlyZero) {
    const Comparison comparison = compared(example("duel"), example("duel"), {7, 50});
    ASSERT_NE(comparison.find({"tower", Measure::Step, "crit"}), nullptr);
    for (const Difference& each : comparison.metrics) {
        EXPECT_EQ(each.verdict, Verdict::Same) << each.metric.text();
        EXPECT_EQ(each.delta.mean, 0) << each.metric.text();
        EXPECT_EQ(each.delta.ci95, 0) << each.metric.text();
    }
}

TEST(Compare, RulesWithoutChanceAreFoughtOnce) {
    const Comparison comparison = compared(sparring(), sparring(R"({"armor": 25})"));
    EXPECT_EQ(comparison.fights, 1);
    EXPECT_DOUBLE_EQ(comparison.find({"hero", Measure::Dps})->delta.mean, -20);
    EXPECT_EQ(comparison.find({"hero", Measure::Dps})->verdict, Verdict::Real);
    EXPECT_EQ(comparison.find({"hero", Measure::Hits})->verdict, Verdict::Same);
}

TEST(Compare, APartThatOneSideLacksIsZeroThereAndAnEntryHasNoValue) {
    const Comparison comparison = compared(sparring(), sparring(R"({"units.hero.abilities.swing.name": "stab",
        "scenarios.main.units.dummy.name": "straw"})"));
    EXPECT_EQ(comparison.find({"hero", Measure::From, "swing"})->delta.mean, -1000);
    EXPECT_EQ(comparison.find({"hero", Measure::From, "stab"})->delta.mean, 1000);
    const Difference& taken = *comparison.find({"straw", Measure::Taken});
    EXPECT_EQ(taken.before.n, 0);
    EXPECT_EQ(taken.after.mean, 1000);
    EXPECT_EQ(taken.verdict, Verdict::Unpaired);
}

TEST(Compare, TimeToKillIsPairedOverTheFightsWithAKillOnBothSides) {
    const Comparison comparison =
        compared(sparring(R"({"luck": 0.5, "life": 1600})"), sparring(R"({"luck": 0.5, "life": 1600, "power": 200})"));
    const Difference& ttk = *comparison.find({"dummy", Measure::Ttk});
    // A kill takes 6 crits of 10: 386 in 1,024.
    EXPECT_NEAR(static_cast<double>(ttk.before.n), 377, 50);
    EXPECT_EQ(ttk.after.n, 1000);
    EXPECT_EQ(ttk.delta.n, ttk.before.n);
}

TEST(Compare, OtherLuckAtTheSameOddsIsWithinNoise) {
    const Comparison comparison =
        compared(sparring(R"({"luck": 0.5})"), sparring(R"({"luck": 0.5, "adjustments.crit.name": "lucky",
                                                            "units.hero.adjustments": ["lucky"]})"));
    EXPECT_EQ(comparison.find({"hero", Measure::Dps})->verdict, Verdict::WithinNoise);
}

TEST(Compare, IntervalsCoverTheTrueMeanAsOftenAsTheySay) {
    const Rules before = rulesOf(sparring(R"({"luck": 0.25})"));
    const Rules after = rulesOf(sparring(R"({"luck": 0.5})"));
    int meansCovered = 0;
    int deltasCovered = 0;
    for (std::uint64_t seed = 1; seed <= 200; ++seed) {
        const Difference dps = *compareRules(before, after, {seed, 100}, {1}).find({"hero", Measure::Dps});
        meansCovered += std::abs(dps.before.mean - 125) <= dps.before.ci95 ? 1 : 0;
        deltasCovered += std::abs(dps.delta.mean - 25) <= dps.delta.ci95 ? 1 : 0;
    }
    EXPECT_THAT((std::array{meansCovered, deltasCovered}),
                testing::Each(testing::AllOf(testing::Ge(181), testing::Le(198))));
}

TEST(Changes, NameTheSmallestPartsThatDiffer) {
    const Value duel = example("duel");
    EXPECT_THAT(changedPaths(duel, duel), testing::IsEmpty());
    EXPECT_THAT(changedPaths(duel, edited(duel, R"({"boss_armor": 90, "effects.jelly.stacking.max": 2,
                    "effects.frenzy": null, "units.tower.modifiers.0": null, "units.boss.stats.base_attack": 1,
                    "variants.other": {"set": {}}})")),
                testing::UnorderedElementsAre("params.boss_armor.value", "effects.jelly.stacking.max", "effects.frenzy",
                                              "units.tower.modifiers.0", "units.boss.stats.base_attack"));
}

TEST(Changes, ANewOrderIsAChange) {
    const Value list = sparring()["adjustments"];
    const std::vector<Change> changes =
        changesBetween(sparring(), sparring().with("adjustments", Value::List{list.at(1), list.at(0)}));
    ASSERT_EQ(changes.size(), 1);
    EXPECT_TRUE(changes[0].isOrder);
    EXPECT_EQ(changes[0].after, parseJson(R"(["armour", "crit"])"));
}

TEST(Changes, AsAVariantTheyTurnOneDesignIntoTheOther) {
    std::vector<Value> designs{sparring(), sparring(R"({"power": 5, "units.hero.abilities.swing.do.0.damage": 1})"),
                               edited(example("duel"), R"({"units.tower.modifiers.0": null, "effects.jelly": null})")};
    for (const std::string& name : exampleNames()) designs.push_back(example(name));
    for (const Value& before : designs) {
        for (const Value& after : designs) {
            const Value variant = Value::Object{{"set", variantBetween(before, after)}};
            EXPECT_THAT(changedPaths(withVariant(withValue(before, "variants.edits", variant), "edits"), after),
                        testing::IsEmpty());
        }
    }
    EXPECT_EQ(variantBetween(sparring(), sparring(R"({"power": 5})")), parseJson(R"({"power": 5})"));
}

} // namespace
} // namespace buffsmith::test
