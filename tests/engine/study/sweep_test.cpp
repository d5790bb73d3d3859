#include "engine/study/sweep.h"

#include "engine/study/solve.h"
#include "tests/engine/study/study_designs.h"

#include <gmock/gmock.h>

namespace buffsmith::test {
namespace {

using Outcome = Solution::Outcome;

Solution solved(std::string_view set, std::string_view metric, double target, const Dial& dial) {
    return solveFor(rulesOf(sparring(set)), metric, target, dial, {});
}

TEST(Sweep, StepsFromThreeHitsToTwoAtExactly75) {
    const Sweep sweep = sweepDials(rulesOf(sparring(R"({"life": 150})")), "hero.hits", {{"power", 70, 80, 11}}, {});
    ASSERT_EQ(sweep.points.size(), 11);
    for (const SweepPoint& point : sweep.points) EXPECT_EQ(point.summary.mean, point.values[0] < 75 ? 3 : 2);
    EXPECT_EQ(sweep.fights, 1);
}

TEST(Sweep, FindsABreakpointBetweenItsPointsAndNoneOnASlope) {
    const Rules rules = rulesOf(sparring(R"({"life": 150})"));
    const Sweep sweep = sweepDials(rules, "hero.hits", {{"power", 61, 100, 4}}, {});
    ASSERT_EQ(sweep.breakpoints.size(), 1);
    EXPECT_EQ(sweep.breakpoints[0].value, 75);
    EXPECT_EQ(sweep.breakpoints[0].before, 3);
    EXPECT_EQ(sweep.breakpoints[0].after, 2);
    EXPECT_TRUE(sweepDials(rulesOf(sparring()), "hero.dps", {{"armor", 0, 100, 5}}, {}).breakpoints.empty());
}

TEST(Sweep, FindsAJumpOnASlope) {
    const Rules rules =
        rulesOf(sparring(R"json({"units.hero.stats.attack": "10 * power + if(power >= 23, 500, 0)"})json"));
    const Sweep sweep = sweepDials(rules, "hero.dps", {{"power", 10, 40, 4}}, {});
    ASSERT_EQ(sweep.breakpoints.size(), 1);
    EXPECT_EQ(sweep.breakpoints[0].value, 23);
    EXPECT_NEAR(sweep.breakpoints[0].before.value_or(0), 230, 1e-4);
    EXPECT_EQ(sweep.breakpoints[0].after, 730);
}

TEST(Sweep, FindsAJumpAgainstTheSlopeAndNoneAmongLargeNumbers) {
    // Three hits of just under 500 deal 1,500, and two of 500 are enough.
    const Sweep sweep = sweepDials(rulesOf(sparring(R"({"life": 1000})")), "hero.damage", {{"power", 400, 690, 2}}, {});
    ASSERT_EQ(sweep.breakpoints.size(), 1);
    EXPECT_EQ(sweep.breakpoints[0].value, 500);
    const Rules rules = rulesOf(sparring(R"({"units.hero.stats.attack": "power - 1e9"})"));
    EXPECT_THAT(sweepDials(rules, "hero.dps", {{"power", 1e9, 1e9 + 40, 5}}, {}).breakpoints, testing::IsEmpty());
}

TEST(Sweep, AValueBetweenItsPointsCannotFailIt) {
    const Sweep sweep = sweepDials(rulesOf(sparring()), "hero.dps", {{"armor", -200, 0, 2}}, {});
    EXPECT_EQ(sweep.points.at(1).summary.mean, 100);
}

TEST(Sweep, APointWithoutChanceHasItsValueInEveryFight) {
    const Sweep sweep = sweepDials(rulesOf(sparring()), "hero.dps", {{"luck", 0, 1, 3}}, {1, 50});
    for (const SweepPoint& point : sweep.points) EXPECT_EQ(point.summary.n, 50);
    const Solution solution = solved("{}", "hero.dps", 100, {"luck", 0, 1});
    EXPECT_EQ(solution.best.summary.n, solution.fights);
    EXPECT_EQ(solved("{}", "hero.dps", 50, {"armor", 0, 200}).best.summary.n, 1);
}

TEST(Sweep, ValuesAreAsOnPaper) {
    EXPECT_THAT(valuesAlong({"", 0.1, 0.7, 7}), testing::ElementsAre(0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7));
    EXPECT_THAT(valuesAlong({"", 0.2, -0.1, 4}), testing::ElementsAre(0.2, 0.1, 0, -0.1));
}

TEST(Sweep, TheSecondDialChangesFastest) {
    const Sweep sweep = sweepDials(rulesOf(sparring()), "hero.dps",
                                   {{"units.hero.stats.attack", 100, 200, 2}, {"armor", 0, 100, 2}}, {});
    std::vector<double> means(sweep.points.size());
    std::ranges::transform(sweep.points, means.begin(), [](const SweepPoint& point) { return point.summary.mean; });
    EXPECT_THAT(means, testing::ElementsAre(100, 50, 200, 100));
}

TEST(Sweep, EveryDialOfAnExampleCanBeTurned) {
    const Rules rules = rulesOf(example("duel"));
    const std::vector<Dial> dials = dialsOf(*rules);
    EXPECT_EQ(dials.at(0).path, "boss_armor");
    for (const char* path : {"effects.bleed.duration", "effects.bleed.stacking.max"})
        EXPECT_THAT(dials, testing::Contains(testing::Field(&Dial::path, path)));
    for (const Dial& dial : dials) EXPECT_EQ(sweepDials(rules, "tower.dps", {dial}, {1, 1}).points.size(), dial.points);
}

TEST(Sweep, TheLargestNumberHasAFiniteDial) {
    const Dial dial = dialsOf(*rulesOf(sparring(R"({"power": 1e308})"))).at(0);
    EXPECT_THAT(valuesAlong(dial), testing::Each(testing::AllOf(testing::Gt(1e307), testing::Lt(1e308))));
}

TEST(Sweep, AParamWithFewNotchesIsTakenAtEach) {
    const Value design = sparring(R"({"params.power": {"value": 13, "min": 1, "max": 18, "step": 1}})");
    EXPECT_EQ(dialsOf(*rulesOf(design)).at(0).points, 18);
}

TEST(Solve, FortyPercentOfTheRawDpsTakes150Armour) {
    const Solution solution = solved("{}", "hero.dps", 40, {"armor", 0, 777});
    EXPECT_EQ(solution.outcome, Outcome::Met);
    EXPECT_EQ(solution.best.value, 150);
    EXPECT_FALSE(solution.level);
    EXPECT_NEAR(solved("{}", "hero.dps", 30, {"armor", 500, 0}).best.value, 700.0 / 3, 1e-6);
}

TEST(Solve, GivesTheEdgeOfAStep) {
    const Solution onLevel = solved(R"({"life": 150})", "hero.hits", 2, {"power", 20, 333});
    EXPECT_EQ(onLevel.outcome, Outcome::Met);
    EXPECT_EQ(onLevel.best.value, 75);
    EXPECT_NEAR(onLevel.level.value().to, 150, 1e-5);
    EXPECT_EQ(onLevel.safeValue(), 100);
    const Solution between = solved(R"({"life": 150})", "hero.hits", 2.5, {"power", 20, 333});
    EXPECT_EQ(between.outcome, Outcome::SteppedOver);
    EXPECT_EQ(between.best.value, 75);
}

TEST(Solve, CopesWithNoise) {
    const Solution solution = solved("{}", "hero.dps", 133, {"luck", 0, 1});
    EXPECT_EQ(solution.outcome, Outcome::Met);
    EXPECT_NEAR(solution.best.value, 0.33, 0.02);
}

TEST(Solve, FindsATargetInAPeakThatBothEndsMiss) {
    const Solution solution = solved(R"json({"luck": 0.000001,
        "units.hero.stats.attack": "max(1, 500 - 5 * abs(power - 433))"})json",
                                     "hero.base", 4900, {"power", 0, 1000});
    EXPECT_EQ(solution.outcome, Outcome::Met);
    EXPECT_EQ(solution.best.value, 431);
}

TEST(Solve, PassesOverValuesThatKillNobody) {
    EXPECT_EQ(solved(R"({"life": 1000})", "dummy.ttk", 9, {"power", 0, 7777}).best.value, 100);
}

TEST(Solve, OutOfReachGivesTheRangeAndTheClosest) {
    const Solution solution = solved("{}", "hero.dps", 10, {"armor", 0, 300});
    EXPECT_EQ(solution.outcome, Outcome::OutOfReach);
    EXPECT_EQ(solution.range.least(), 25);
    EXPECT_EQ(solution.range.most(), 100);
    EXPECT_EQ(solution.best.value, 300);
}

} // namespace
} // namespace buffsmith::test
