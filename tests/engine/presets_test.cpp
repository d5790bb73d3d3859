#include "engine/presets/presets.h"

#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/study/batch.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

#include <cmath>

namespace buffsmith {
namespace {

/// The hero deals 100 at 0 s, 1 s, … 9 s.
Value tenHits(const std::string& more = {}) {
    return test::designWith(more + R"("units": [{"name": "hero",
        "abilities": [{"name": "strike", "cooldown": 1, "do": [{"damage": 100}]}]}])");
}

Value given(const Value& design, std::string_view preset, const std::string& unit = "hero") {
    return withPreset(design, *findPreset(preset), "units." + unit);
}

double meanAfterPreset(const Value& design, std::string_view metric = "hero.damage", std::uint64_t fights = 1) {
    Batch batch(test::rulesOf(design), 1);
    batch.runTo(fights);
    return batch.summary(batch.rules()->findMetric(metric)).mean;
}

Value lasting(const Value& design, double seconds) {
    return withValue(design, "scenarios.main.duration", seconds);
}

TEST(Preset, CritDoublesAQuarterOfTheHits) {
    EXPECT_NEAR(meanAfterPreset(given(tenHits(), "crit"), "hero.damage", 10'000), 1250, 6);
}

TEST(Preset, PseudoRandomCritStartsAtItsConstantAndKeepsItsRate) {
    const Value design = given(tenHits(), "pseudo_crit");
    // Dota's published constant for 25% is 0.08474.
    EXPECT_NEAR(meanAfterPreset(lasting(design, 1), "hero.damage", 20'000), 108.474, 0.8);
    EXPECT_NEAR(meanAfterPreset(lasting(design, 5000), "hero.dps", 10), 125, 0.5);
}

TEST(Preset, EveryFifthHitAddsAFifth) {
    EXPECT_DOUBLE_EQ(meanAfterPreset(given(tenHits(), "nth_hit")), 1000 + 2 * 20);
}

TEST(Preset, EachStackAddsFivePercentUpToFive) {
    EXPECT_DOUBLE_EQ(meanAfterPreset(given(tenHits(), "per_stack")), 1000 + 5 * (0 + 1 + 2 + 3 + 4 + 5 * 5));
}

TEST(Preset, ExecuteDoublesUnderThirtyPercentOfTheDesignsOwnHealth) {
    // Of 1100, eight hits leave 300; the ninth and tenth are doubled.
    for (const char* health : {R"("pools": [{"name": "health", "max": 1100}],)",
                               R"("stats": [{"name": "hp", "fold": "add", "base": 1100}],
                                  "pools": [{"name": "health", "max": "hp"}],)",
                               R"("stats": [{"name": "max_health", "fold": "add", "base": 550}],
                                  "pools": [{"name": "health", "max": "2 * max_health"}],)"})
        EXPECT_DOUBLE_EQ(meanAfterPreset(given(tenHits(health), "execute")), 800 + 400);
}

TEST(Preset, SynergyPaysFromTheSecondKindOfUnit) {
    Value design = given(tenHits(), "synergy");
    EXPECT_DOUBLE_EQ(meanAfterPreset(design), 1000);
    design = given(withValue(design, "units.squire", Value::Object()), "synergy", "squire");
    design = withValue(design, "scenarios.main.units.2", parseJson(R"({"unit": "squire", "team": "blue"})"));
    EXPECT_DOUBLE_EQ(meanAfterPreset(design), 1150);
}

TEST(Preset, StackingPenaltyCountsTheSecondBonusAtEightySevenPercent) {
    EXPECT_NEAR(meanAfterPreset(given(tenHits(), "stacking_penalty")), 1000 * 1.1 * (1 + 0.1 * 0.8691), 0.01);
}

TEST(Preset, FiftyArmourLetsTwoThirdsThrough) {
    EXPECT_NEAR(meanAfterPreset(given(tenHits(), "armor", "dummy")), 1000 * 100.0 / 150, 1e-9);
}

TEST(Preset, FlatArmourLeavesAMinimum) {
    const Value design = given(tenHits(), "flat_armor", "dummy");
    EXPECT_DOUBLE_EQ(meanAfterPreset(design), 800);
    EXPECT_DOUBLE_EQ(meanAfterPreset(withValue(design, "units.dummy.stats.armor", 500)), 50);
}

TEST(Preset, DodgeCancelsAFifthOfTheHits) {
    EXPECT_NEAR(meanAfterPreset(given(tenHits(), "dodge", "dummy"), "hero.hits", 10'000), 8, 0.05);
}

TEST(Preset, ShieldAbsorbsAfterArmourThatIsAddedLater) {
    const Value design = given(given(tenHits(), "shield", "dummy"), "flat_armor", "dummy");
    EXPECT_DOUBLE_EQ(meanAfterPreset(design), 800 - 250);
    EXPECT_DOUBLE_EQ(meanAfterPreset(design, "hero.absorbed"), 250);
}

TEST(Preset, ThornsReturnAQuarter) {
    EXPECT_DOUBLE_EQ(meanAfterPreset(given(tenHits(), "thorns", "dummy"), "dummy.damage"), 250);
}

TEST(Preset, LifestealHealsAsFarAsHealthHasRoom) {
    // Thorns answer each hit after its lifesteal, so the first finds the hero unhurt.
    const Value design = given(given(tenHits(), "thorns", "dummy"), "lifesteal");
    EXPECT_DOUBLE_EQ(meanAfterPreset(design, "hero.healing"), 9 * 15);
}

TEST(Preset, ProcFiresOnceWithinItsCooldown) {
    const Value design = lasting(given(tenHits(), "proc"), 5);
    EXPECT_NEAR(meanAfterPreset(design, "hero.from.proc", 10'000), 100 * (1 - std::pow(0.8, 5)), 2);
}

TEST(Preset, PoisonTicksForTenAStack) {
    const Value design = given(tenHits(), "damage_over_time");
    EXPECT_DOUBLE_EQ(meanAfterPreset(design, "hero.from.poison"), 10 * 10);
    EXPECT_DOUBLE_EQ(meanAfterPreset(withValue(design, "effects.poison.stacking.max", 2), "hero.from.poison"),
                     10 + 9 * 20);
}

TEST(Preset, PandemicKeepsTheTimeLeft) {
    // Applied at 0 s and, with 2 s left, at 8 s: it ends at 20 s.
    const Value design = withValue(given(tenHits(), "pandemic"), "units.hero.abilities.strike.when", "time < 9");
    EXPECT_DOUBLE_EQ(meanAfterPreset(lasting(design, 30), "hero.from.plague"), 20 * 10);
}

TEST(Preset, AuraLastsAsLongAsItsCarrier) {
    Value design = given(withValue(tenHits(), "units.bard", Value::Object()), "aura", "bard");
    design =
        withValue(design, "scenarios.main.units.2", parseJson(R"({"unit": "bard", "team": "blue", "lifetime": 4})"));
    EXPECT_DOUBLE_EQ(meanAfterPreset(design), 4 * 110 + 6 * 100);
}

TEST(Preset, TenacityShortensTheDesignsDebuffs) {
    Value design = tenHits(R"("effects": [{"name": "stun", "duration": "2 + 3", "tags": ["debuff.hard"]}],)");
    design = withValue(design, "units.hero.effects", Value::List{"stun"});
    EXPECT_NEAR(meanAfterPreset(given(design, "tenacity"), "hero.uptime.stun"), 5 * 0.7 / 10, 1e-9);
}

TEST(Preset, WalkerLeaksAtTheEndOfItsPath) {
    const Value design = given(tenHits(), "walker", "dummy");
    EXPECT_DOUBLE_EQ(meanAfterPreset(design, "dummy.leaks"), 1);
    EXPECT_NEAR(meanAfterPreset(design, "duration"), 20 / 2.5, 1e-9);
}

TEST(Preset, TakenNamesAreLeftToTheirOwners) {
    const Value design = given(tenHits(R"("params": [{"name": "armor", "value": 7}],
        "adjustments": [{"name": "armor", "side": "source", "add": 1}],)"),
                               "armor", "dummy");
    EXPECT_EQ(valueAt(design, "adjustments.armor.add"), Value(1));
    EXPECT_EQ(valueAt(design, "adjustments.armor_2.multiply"), Value("100 / (100 + armor_2)"));
}

TEST(Preset, TheDesignsOwnRuleIsAttachedAndNothingIsAdded) {
    for (const auto& [example, preset, own] : {std::tuple("duel", "armor", "armor"),
                                               {"duel", "crit", "crit"},
                                               {"moba", "armor", "armour"},
                                               {"moba", "shield", "shield"},
                                               {"dont_starve", "dodge", "dodge"},
                                               {"tower_defence", "armor", "护甲减伤"},
                                               {"tower_defence", "pseudo_crit", "暴击"}}) {
        const Value before = withValue(test::example(example), "units.hero", Value::Object());
        const Value after = given(before, preset);
        EXPECT_EQ(valueAt(after, "units.hero.adjustments"), Value(Value::List{own})) << example << ": " << preset;
        EXPECT_EQ(after.without("units"), before.without("units")) << example << ": " << preset;
    }
    EXPECT_EQ(given(test::example("duel"), "armor", "boss"), test::example("duel"));
}

TEST(Preset, AnotherRuleReadsTheDesignsStatHoweverItIsSpelled) {
    for (const std::string stat : {"armor", "Armour", "护甲"}) {
        const Value before = tenHits(R"("stats": [{"name": ")" + stat + R"(", "fold": "add"}],)");
        const Value after = given(given(before, "flat_armor", "dummy"), "armor", "dummy");
        EXPECT_EQ(after["stats"], before["stats"]);
        EXPECT_NEAR(meanAfterPreset(after), 800 * 100.0 / 120, 1e-9);
    }
}

TEST(Preset, AVariantThatAddsAnItemStillDoes) {
    const Value design = tenHits(R"("variants": [{"name": "v", "set": {"units.hero.tags.0": "elf"}}],)");
    EXPECT_EQ(valueAt(withVariant(given(design, "synergy"), "v"), "units.hero.tags"),
              parseJson(R"(["warrior", "elf"])"));
}

TEST(Preset, EachFitsEveryExampleAndASecondTimeChangesNothing) {
    for (const std::string& name : test::exampleNames()) {
        Value design = test::example(name);
        for (const Preset& preset : presets()) {
            design = withPreset(design, preset, "units.0");
            EXPECT_FALSE(hasErrors(findProblems(design))) << name << ": " << preset.name;
            EXPECT_EQ(withPreset(design, preset, "units.0"), design) << name << ": " << preset.name;
        }
    }
}

TEST(Preset, OneThatNeedsHealthIsRefusedWhileAStatHasThatName) {
    const Value design = tenHits(R"("stats": [{"name": "health", "fold": "add"}],)");
    EXPECT_THROW(given(design, "execute"), DesignError);
    EXPECT_THROW(given(design, "lifesteal"), DesignError);
    EXPECT_NO_THROW(given(design, "shield"));
}

} // namespace
} // namespace buffsmith
