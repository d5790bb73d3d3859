#include "engine/study/worth.h"

#include "engine/study/weights.h"
#include "tests/engine/study/study_designs.h"

#include <gmock/gmock.h>

namespace buffsmith::test {
namespace {

Worth worthOfAll(const Value& design, std::string_view metric, Sampling sampling = {}) {
    const Rules rules = rulesOf(design);
    return measureWorth(rules, metric, partsTakingPart(*rules), sampling);
}

const PartWorth& worthOf(const Worth& worth, std::string_view part) {
    return worth.parts.at(std::ranges::find(worth.parts, part, [](const PartWorth& each) { return each.part.text(); }) -
                          worth.parts.begin());
}

/// The hero's attack is multiplied by each factor, from the sources s0, s1, ….
Value withFactors(const std::vector<double>& factors, std::string_view set = "{}") {
    Value::List modifiers;
    for (const double factor : factors)
        modifiers.emplace_back(
            Value::Object{{"stat", "attack"}, {"source", "s" + std::to_string(modifiers.size())}, {"value", factor}});
    const Value bare = sparring(R"({"units.hero.adjustments": null, "units.dummy.adjustments": null})");
    return edited(withValue(bare, "units.hero.modifiers", modifiers), set);
}

Weights heroWeights(const Value& design, std::string_view unit = "hero") {
    return measureWeights(rulesOf(design), "blue.dps", unit, {});
}

TEST(Worth, TwoMultipliersShareWhatTheyGainTogether) {
    const Worth worth = worthOfAll(withFactors({2, 1.5}), "hero.dps");
    EXPECT_EQ(worth.fights, 1);
    EXPECT_EQ(worth.total.mean, 300);
    EXPECT_EQ(worth.withoutAll.mean, 100);
    EXPECT_EQ(worthOf(worth, "sources.s0").share.mean, 125);
    EXPECT_EQ(worthOf(worth, "sources.s1").share.mean, 75);
    EXPECT_EQ(worthOf(worth, "sources.s0").loss.mean, 150);
    EXPECT_EQ(worthOf(worth, "sources.s1").loss.mean, 100);
}

TEST(Worth, SixLikePartsShareAlikeExactly) {
    const Worth worth = worthOfAll(withFactors(std::vector(6, 2.0)), "hero.dps");
    EXPECT_TRUE(worth.isExact);
    for (const PartWorth& part : worth.parts) EXPECT_DOUBLE_EQ(part.share.mean, 6300.0 / 6);
}

TEST(Worth, SevenPartsTakeSampledOrdersWithIntervals) {
    const Worth worth = worthOfAll(withFactors(std::vector(7, 2.0)), "hero.dps", {1, 4000});
    EXPECT_FALSE(worth.isExact);
    for (const PartWorth& part : worth.parts) {
        EXPECT_NEAR(part.share.mean, 12700.0 / 7, 2 * part.share.ci95);
        EXPECT_LT(part.share.ci95, 100);
        EXPECT_EQ(part.loss.mean, 6400);
    }
}

TEST(Worth, SharesSumToTheGainAndALossIsWhatMutingCosts) {
    const Worth worth = worthOfAll(example("duel"), "tower.dps", {3, 20});
    double sum = 0;
    for (const PartWorth& part : worth.parts) sum += part.share.mean;
    EXPECT_EQ(worth.parts.size(), 12);
    EXPECT_NEAR(sum, worth.total.mean - worth.withoutAll.mean, 1e-9);
    EXPECT_DOUBLE_EQ(worth.withoutAll.mean, 200);
    for (const auto& [part, set] : {std::pair("triggers.rush", R"({"units.tower.triggers.rush.off": true})"),
                                    std::pair("effects.bleed", R"({"effects.bleed.off": true})"),
                                    std::pair("adjustments.crit", R"({"adjustments.crit.off": true})")}) {
        const Rules muted = rulesOf(edited(example("duel"), set));
        const double without = summarise(sampledValues(muted, muted->findMetric("tower.dps"), {3, 20}, {})).mean;
        EXPECT_NEAR(worthOf(worth, part).loss.mean, worth.total.mean - without, 1e-9) << part;
    }
}

TEST(Worth, ASourceIsOnePartWhereverItIsFiledAndWhatIsMutedOrUnusedIsNone) {
    const Worth worth = worthOfAll(withFactors({2, 5}, R"({"units.hero.modifiers.1.off": true,
        "effects.unused": {},
        "scenarios.main.units.hero.modifiers": [{"stat": "attack", "source": "s0", "key": "more", "value": 2}],
        "scenarios.main.timeline": [{"unit": "hero",
            "do": [{"set_modifier": "attack", "source": "s0", "key": "most", "value": 2}]}]})"),
                                   "hero.dps");
    ASSERT_EQ(worth.parts.size(), 1);
    EXPECT_EQ(worthOf(worth, "sources.s0").share.mean, 700);
}

TEST(Worth, WithoutAKillForSomePartsThereAreLossesButNoShares) {
    const Worth worth = worthOfAll(withFactors({2, 2}, R"({"life": 1200})"), "dummy.ttk");
    EXPECT_EQ(worth.total.mean, 2);
    EXPECT_EQ(worth.withoutAll.n, 0);
    EXPECT_EQ(worth.parts[0].share.n, 0);
    EXPECT_EQ(worth.parts[0].loss.mean, -3);
}

TEST(Weights, APointAndAPercentOfEachKindOfStat) {
    const Weights weights = heroWeights(withFactors({2}, R"json({
        "stats.flat": {"fold": "add", "base": 50},
        "stats.blow": {"formula": "=attack + 2 * flat"},
        "stats.capped": {"fold": "add", "base": 5, "formula": "min(VALUE, 5)"},
        "stats.enraged": {"fold": "or"},
        "units.hero.abilities.swing.do.0.damage": "blow + capped + 30 * enraged"})json"));
    const std::vector<std::pair<double, double>> expected{{1, 2}, {2, 1}, {1, 3}, {0, 0}, {30, 0}};
    ASSERT_EQ(weights.stats.size(), expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
        EXPECT_NEAR(weights.stats[i].perPoint.mean, expected[i].first, 1e-9) << weights.stats[i].stat;
        EXPECT_NEAR(weights.stats[i].perPercent.mean, expected[i].second, 1e-9) << weights.stats[i].stat;
    }
}

TEST(Weights, AStatThatIsReadOnlyBySubtotalsIsRaisedInEachOfThem) {
    const Value design = withFactors({}, R"json({"stats.gear": {"fold": "add"},
        "units.hero.modifiers": [{"stat": "gear", "source": "bow", "key": "edge", "value": 50}],
        "units.dummy.modifiers": [{"stat": "gear", "source": "mail", "key": "plate", "value": 10}],
        "units.hero.abilities.swing.do.0.damage":
            "3 * by_source('gear', 'bow') + source.by_key ('gear', 'edge') - target.by_key('gear', 'plate')"})json");
    const StatWeight own = heroWeights(design).stats.at(1);
    EXPECT_NEAR(own.perPoint.mean, 4, 1e-9);
    EXPECT_NEAR(own.perPercent.mean, 2, 1e-9);
    EXPECT_NEAR(heroWeights(design, "dummy").stats.at(1).perPoint.mean, -1, 1e-9);
}

TEST(Weights, APointOfAStatThatIsReadWholeIsOfNoSource) {
    const Value design = withFactors({2}, R"json({"units.hero.abilities.swing.do.0.damage":
        "10 + attack - by_source('attack', 's0')"})json");
    EXPECT_NEAR(heroWeights(design).stats.at(0).perPoint.mean, 1, 1e-9);
}

TEST(Weights, AChanceIsRaisedByLessThanAWholePoint) {
    const StatWeight odds = heroWeights(sparring(R"({"stats.odds": {"fold": "add", "base": 0.75},
                                                     "adjustments.crit.chance": "odds"})"))
                                .stats.at(1);
    EXPECT_NEAR(odds.perPoint.mean, 100, 2 * odds.perPoint.ci95);
    EXPECT_LT(odds.perPoint.ci95, 10);
}

TEST(Weights, APointThatBreaksARuleIsTriedSmaller) {
    const StatWeight haste = heroWeights(sparring(R"json({"stats.haste": {"fold": "add"},
        "units.hero.abilities.swing.do.0.damage": "attack / (1 - haste)"})json"))
                                 .stats.at(1);
    EXPECT_NEAR(haste.perPoint.mean, 100 / 0.99, 1e-6);
}

TEST(Weights, WithoutAKillThereIsNoWeightForTheTimeToKill) {
    EXPECT_EQ(measureWeights(rulesOf(sparring()), "dummy.ttk", "hero", {}).stats.at(0).perPoint.n, 0);
}

TEST(Weights, OnlyTheNamedEntryIsRaised) {
    const Value twins = sparring(R"({"scenarios.main.units.twin": {"unit": "hero", "team": "blue"}})");
    EXPECT_DOUBLE_EQ(heroWeights(twins, "twin").stats[0].perPoint.mean, 1);
    EXPECT_DOUBLE_EQ(heroWeights(twins, "blue").stats[0].perPoint.mean, 2);
    EXPECT_EQ(heroWeights(twins, "dummy").stats[0].perPoint.mean, 0);
}

} // namespace
} // namespace buffsmith::test
