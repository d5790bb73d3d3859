#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/study/headlines.h"
#include "engine/study/hit_explanation.h"
#include "engine/study/spread.h"
#include "engine/study/timeline_curves.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace buffsmith::test {
namespace {

std::shared_ptr<const Survey> surveyOf(const Rules& rules, std::uint64_t fights, Focus focus = {}, int threads = 1) {
    Surveyor surveyor(rules, 1, focus);
    surveyor.runTo(fights, {threads});
    return std::make_shared<const Survey>(surveyor.survey());
}

double areaUnder(const std::vector<double>& times, const std::vector<double>& values) {
    double area = 0;
    for (std::size_t at = 1; at < times.size(); ++at)
        area += (times[at] - times[at - 1]) * (values[at] + values[at - 1]) / 2;
    return area;
}

Value steadyAttacker(double seconds, double first = 0) {
    const Value design = designWith(R"("units": [{"name": "hero",
        "abilities": [{"name": "swing", "cooldown": "1 / 0.7", "do": [{"damage": 100}]}]}])");
    return withValue(withValue(design, "scenarios.main.duration", seconds), "units.hero.abilities.swing.first", first);
}

/// Each second a hit of 10 that half the time is doubled, on a dummy with that much health.
Value coinFlips(double health) {
    return withValue(designWith(R"("pools": [{"name": "health", "max": 1}],
        "adjustments": [{"name": "crit", "side": "source", "chance": 0.5, "multiply": 2}],
        "units": [{"name": "hero", "adjustments": ["crit"],
                   "abilities": [{"name": "swing", "cooldown": 1, "do": [{"damage": 10}]}]}])"),
                     "pools.health.max", health);
}

TEST(Timeline, ASteadyAttackerIsFlatToTheEdgesAndKeepsItsArea) {
    for (const double seconds : {6.0, 10.0, 12.0, 20.5, 61.0, 300.0, 1500.0, 2900.0, 3600.0, 20'000.0}) {
        for (const double first : {0.0, 0.5, 1.4}) {
            const Replay replay = replayFight(rulesOf(steadyAttacker(seconds, first)), 1, 0, {});
            const double damage = 100 * std::ceil((seconds - first) * 0.7 - 1e-9);
            const Curves curves(replay.timeline, replay.rhythm);
            for (const Grouping grouping : {Grouping::Origin, Grouping::Unit}) {
                SCOPED_TRACE(testing::Message() << seconds << " s, first at " << first);
                const std::vector<double> rates = curves.rates(replay.timeline.series(grouping, 8)).at(0);
                EXPECT_NEAR(std::ranges::min(rates), damage / seconds, 0.05 * damage / seconds);
                EXPECT_NEAR(std::ranges::max(rates), damage / seconds, 0.05 * damage / seconds);
                EXPECT_NEAR(areaUnder(curves.times(), rates), damage, 1e-9 * damage);
            }
        }
    }
}

TEST(Timeline, HitsThatGrowLaterDoNotOpenWithABurst) {
    const Value design = designWith(R"json("units": [{"name": "hero",
        "abilities": [{"name": "shell", "cooldown": 2, "do": [{"damage": "if(time < 4, 100, 120)"}]}]}])json");
    const Replay replay = replayFight(rulesOf(withValue(design, "scenarios.main.duration", 40)), 1, 0, {});
    const Curves curves(replay.timeline, replay.rhythm);
    EXPECT_NEAR(curves.rates(replay.timeline.series(Grouping::Origin, 1)).at(0).front(), 50, 2.5);
}

TEST(Timeline, TwoSteadyRhythmsTogetherAreFlat) {
    const Value design = withValue(steadyAttacker(60), "units.hero.abilities.jab",
                                   parseJson(R"({"cooldown": 0.5, "first": 0.4, "do": [{"damage": 30}]})"));
    const Replay replay = replayFight(rulesOf(design), 1, 0, {});
    const Curves curves(replay.timeline, replay.rhythm);
    EXPECT_THAT(curves.rates(replay.timeline.series(Grouping::Origin, 1)).at(0),
                testing::Each(testing::DoubleNear(70 + 60, 0.05 * 130)));
}

TEST(Timeline, AStrikeStaysFlatUnderAPoisonThatTicksASecondLater) {
    const Value design = designWith(R"("effects": [{"name": "poison", "duration": 4, "stacking": {"max": 5},
            "period": 1, "on_tick": [{"damage": "10 * stacks"}]}],
        "units": [{"name": "hero", "abilities": [{"name": "strike", "cooldown": 1,
            "do": [{"damage": 100}, {"apply": "poison"}]}]}])");
    const Replay replay = replayFight(rulesOf(withValue(design, "scenarios.main.duration", 60)), 1, 0, {});
    const Curves curves(replay.timeline, replay.rhythm);
    const std::vector<std::vector<double>> rates = curves.rates(replay.timeline.series(Grouping::Adjustment, 8));
    EXPECT_THAT(rates, testing::Contains(testing::Each(testing::DoubleNear(100, 1))));
    // The poison climbs from one stack to five, and stays there.
    EXPECT_THAT(rates, testing::Contains(testing::Each(testing::AllOf(testing::Ge(10), testing::Le(50.5)))));
}

TEST(Timeline, EverySteadyLayerIsFlatWhenRhythmsAreOutOfPhase) {
    const Value design = designWith(R"("adjustments": [{"name": "rage", "side": "source", "multiply": 1.5},
            {"name": "armor", "side": "target", "multiply": 0.2}],
        "units": [{"name": "hero", "adjustments": ["rage"],
                   "abilities": [{"name": "strike", "cooldown": 1, "do": [{"damage": 100}]}]},
                  {"name": "pet", "abilities": [{"name": "bite", "cooldown": 1, "do": [{"damage": 80}]}]},
                  {"name": "dummy", "adjustments": ["armor"]}],
        "scenarios": [{"name": "main", "duration": 10, "units": [{"unit": "hero", "team": "us"},
            {"unit": "pet", "team": "us"}, {"unit": "dummy", "team": "them"}]}])");
    for (const double seconds : {10.5, 60.0}) {
        for (const double first : {0.3, 0.9, 1.0}) {
            const Rules rules = rulesOf(withValue(withValue(design, "scenarios.main.duration", seconds),
                                                  "units.pet.abilities.bite.first", first));
            const Replay replay = replayFight(rules, 1, 0, {likeliestSubject(*rules)});
            const Curves curves(replay.timeline, replay.rhythm);
            for (const Grouping grouping : {Grouping::Origin, Grouping::Adjustment, Grouping::Unit}) {
                const std::vector<Series> layers = replay.timeline.series(grouping, 8);
                ASSERT_EQ(layers.size(), grouping == Grouping::Adjustment ? 4U : 2U);
                const std::vector<std::vector<double>> rates = curves.rates(layers);
                for (std::size_t at = 0; at < layers.size(); ++at) {
                    const double mean = layers[at].total / seconds;
                    EXPECT_THAT(rates[at], testing::Each(testing::DoubleNear(mean, 0.01 * std::abs(mean))))
                        << seconds << " s, first at " << first << ", layer " << at;
                }
            }
        }
    }
}

TEST(Timeline, OriginsThatTakeTurnsAtASteadyPaceAreFlatTogether) {
    const Value design = designWith(R"("units": [{"name": "hero", "abilities": [
        {"name": "finisher", "cooldown": 6, "first": 5, "busy": 1, "do": [{"damage": 100}]},
        {"name": "jab", "busy": 1, "do": [{"damage": 100}]}]}])");
    for (const double seconds : {60.5, 61.5, 62.5, 63.5}) {
        const Replay replay = replayFight(rulesOf(withValue(design, "scenarios.main.duration", seconds)), 1, 0, {});
        ASSERT_EQ(replay.timeline.series(Grouping::Origin, 8).size(), 2U);
        const Curves curves(replay.timeline, replay.rhythm);
        EXPECT_THAT(curves.rates(replay.timeline.series(Grouping::Origin, 1)).at(0),
                    testing::Each(testing::DoubleNear(100, 5)))
            << seconds;
    }
}

TEST(Timeline, ANarrowWidthShowsTheHitsAndStillKeepsTheArea) {
    const Replay replay = replayFight(rulesOf(steadyAttacker(10)), 1, 0, {});
    const Curves curves(replay.timeline, replay.rhythm, 0.2);
    const std::vector<double> rates = curves.rates(replay.timeline.series(Grouping::Origin, 8)).at(0);
    EXPECT_LT(std::ranges::min(rates), 1);
    EXPECT_NEAR(std::ranges::max(rates), 100 / 0.2, 0.5 * 100 / 0.2);
    EXPECT_NEAR(areaUnder(curves.times(), rates), 700, 1e-6);
}

TEST(Timeline, SeriesSumToTheEnginesTotalsInEveryExample) {
    for (const std::string& name : exampleNames()) {
        const Rules rules = rulesOf(example(name));
        for (const Focus focus :
             {Focus{likeliestSubject(*rules)}, Focus{rules->subjectCount() - 1, Direction::Taken}}) {
            const auto survey = surveyOf(rules, 8, focus);
            const Measure measure = focus.direction == Direction::Dealt ? Measure::Damage : Measure::Taken;
            const double damage = survey->batch.moments({measure, focus.subject}).mean();
            ASSERT_GT(damage, 0) << name;
            const Curves curves(survey->timeline, replayFight(rules, 1, 0, focus).rhythm);
            for (const Grouping grouping : {Grouping::Origin, Grouping::Adjustment, Grouping::Unit}) {
                double area = 0;
                double last = 0;
                const std::vector<Series> layers = survey->timeline.series(grouping, 3);
                const std::vector<std::vector<double>> rates = curves.rates(layers);
                for (std::size_t at = 0; at < layers.size(); ++at) {
                    EXPECT_NEAR(areaUnder(curves.times(), rates[at]), layers[at].total, 1e-9 * damage) << name;
                    area += areaUnder(curves.times(), rates[at]);
                    last += curves.cumulative(layers[at]).back();
                }
                EXPECT_NEAR(area, damage, 1e-9 * damage) << name;
                EXPECT_NEAR(last, damage, 1e-9 * damage) << name;
            }
        }
    }
}

TEST(Timeline, EveryGroupingStacksUpToTheSameRateInEveryExample) {
    for (const std::string& name : exampleNames()) {
        const Rules rules = rulesOf(example(name));
        const Replay replay = replayFight(rules, 1, 0, {likeliestSubject(*rules)});
        const Curves curves(replay.timeline, replay.rhythm);
        const std::vector<double> net = curves.rates(replay.timeline.series(Grouping::Origin, 1)).at(0);
        for (const Grouping grouping : {Grouping::Origin, Grouping::Adjustment, Grouping::Unit}) {
            std::vector<double> stacked(net.size());
            for (const std::vector<double>& rates : curves.rates(replay.timeline.series(grouping, 8)))
                std::ranges::transform(rates, stacked, stacked.begin(), std::plus());
            EXPECT_THAT(stacked, testing::Pointwise(testing::DoubleNear(1e-6), net)) << name;
        }
    }
}

TEST(Timeline, IsTheSameOnAnyNumberOfThreads) {
    const Rules rules = rulesOf(coinFlips(100));
    const std::vector<Series> one = surveyOf(rules, 300, {}, 1)->timeline.series(Grouping::Adjustment, 8);
    const std::vector<Series> seven = surveyOf(rules, 300, {}, 7)->timeline.series(Grouping::Adjustment, 8);
    ASSERT_EQ(one.size(), 2U);
    for (std::size_t at = 0; at < one.size(); ++at) EXPECT_EQ(one[at].amounts, seven.at(at).amounts);
}

TEST(Timeline, ResolvesFightsThatEndLongBeforeTheScenario) {
    const auto survey = surveyOf(rulesOf(withValue(coinFlips(20), "scenarios.main.duration", 3600)), 2000);
    // The first hit kills if it is doubled, and else the second does.
    EXPECT_EQ(survey->timeline.duration(), 1);
    EXPECT_LT(survey->timeline.spacing(), 0.001);
    EXPECT_NEAR(*levelAt(stillRunning(survey->batch), 0.5), 0.5, 0.04);
    const Curves curves(survey->timeline, {});
    const std::vector<double> killed = curves.cumulative(survey->timeline.deaths().at(0));
    EXPECT_NEAR(killed[killed.size() / 2], 0.5, 0.04);
    EXPECT_DOUBLE_EQ(killed.back(), 1);
}

TEST(Timeline, TheMeanRateFallsWithTheFightsThatEnd) {
    // 15 a second on average, and 60 health lasts 3 to 6 hits.
    const Rules rules = rulesOf(withValue(coinFlips(60), "scenarios.main.duration", 60));
    const auto survey = surveyOf(rules, 2000);
    const Curves curves(survey->timeline, replayFight(rules, 1, 0, {}).rhythm);
    const Series damage = survey->timeline.series(Grouping::Origin, 1).at(0);
    const std::vector<double> rates = curves.rates({&damage, 1}).at(0);
    EXPECT_NEAR(areaUnder(curves.times(), rates), damage.total, 1e-9 * damage.total);
    // Only five plain hits in a row, 1 fight in 32, leave anything to do in the last second.
    EXPECT_LT(rates.back(), 2 * 15.0 / 32);
    EXPECT_GT(rates.front(), 15);
}

TEST(Timeline, AVictimThatNeverDiesStandsBesideThoseThatDo) {
    const Value design = withValue(coinFlips(100), "scenarios.main.units", parseJson(R"([{"unit": "hero", "team": "us"},
        {"unit": "dummy", "name": "late", "team": "them", "at": 99}, {"unit": "dummy", "team": "them"}])"));
    const std::vector<Series> deaths = surveyOf(rulesOf(design), 4)->timeline.deaths();
    ASSERT_EQ(deaths.size(), 2U);
    EXPECT_EQ(deaths[1].total, 0);
    EXPECT_THAT(surveyOf(rulesOf(coinFlips(1000)), 4)->timeline.deaths(), testing::IsEmpty());
}

TEST(Timeline, CreditsATargetAdjustmentToItsCarrier) {
    const Value design = withValue(
        withValue(steadyAttacker(10), "adjustments.armor", Value::Object{{"side", "target"}, {"multiply", 0.75}}),
        "units.dummy.adjustments", Value::List{"armor"});
    const auto survey = surveyOf(rulesOf(design), 1);
    EXPECT_EQ(survey->timeline.stepRate(1, 0), -25 * 7 / 10.0);
    EXPECT_EQ(survey->timeline.stepRate(0, 0), 0);
}

TEST(Timeline, ManySmallOriginsAreSmoothedByTheirRhythm) {
    Value design = steadyAttacker(100);
    for (int copy = 0; copy < 60; ++copy)
        design = withValue(design, "units.hero.abilities.jab" + std::to_string(copy),
                           parseJson(R"({"cooldown": 1, "do": [{"damage": 100}]})"));
    EXPECT_EQ(replayFight(rulesOf(design), 1, 0, {}).rhythm.slowest, 1);
}

TEST(Replay, AsTheStartOfASurveyItIsThatSurveysFirstFight) {
    const Rules rules = rulesOf(example("tower_defence"));
    const Focus focus{likeliestSubject(*rules)};
    const auto alone = surveyOf(rules, 3, focus);
    for (const std::uint64_t number : {0, 1}) {
        Surveyor started(rules, 1, focus);
        replayFight(rules, 1, number, focus, {}, {}, &started);
        EXPECT_EQ(started.survey().batch.fights(), number == 0 ? 1U : 0U);
        started.runTo(3, {1});
        for (const Metric& metric : alone->batch.metrics())
            EXPECT_EQ(started.survey().batch.summary(metric).mean, alone->batch.summary(metric).mean);
        EXPECT_EQ(started.survey().timeline.series(Grouping::Origin, 1).at(0).amounts,
                  alone->timeline.series(Grouping::Origin, 1).at(0).amounts);
    }
}

TEST(Replay, AShortFightAndAVeryLongOneAreBothTracedInFull) {
    for (const int seconds : {1, 600}) {
        const Value design = withValue(steadyAttacker(seconds), "units.hero.abilities.swing.cooldown", 0.001);
        const Replay replay = replayFight(rulesOf(design), 1, 0, {});
        ASSERT_EQ(std::ssize(replay.trace.hits), 1000 * seconds);
        EXPECT_EQ(replay.trace.hits.back().amount, 100);
        EXPECT_EQ(replay.trace.duration, seconds);
    }
}

TEST(Replay, ThinningKeepsEveryPeak) {
    std::vector<Level> levels;
    levels.reserve(10'000);
    for (int at = 0; at < 10'000; ++at) levels.push_back({at / 100.0, at == 4321 ? 9.0 : at % 2});
    const std::vector<Level> thinned = levelsBetween(levels, 10, 60, 20);
    EXPECT_LE(thinned.size(), 62U);
    EXPECT_EQ(std::ranges::max(thinned, {}, &Level::value).time, 43.21);
    EXPECT_EQ(thinned.front().time, 10);
    EXPECT_EQ(thinned.back().time, 60);
}

TEST(Replay, TracksAPoolUntilItsUnitDies) {
    const Rules rules = rulesOf(withValue(coinFlips(30), "adjustments.crit.off", true));
    const Replay replay = replayFight(rules, 1, 0, {}, std::vector<Watch>{{"dummy", "health"}, {"nobody", "health"}});
    ASSERT_EQ(replay.tracks.size(), 1U);
    using testing::FieldsAre;
    EXPECT_THAT(replay.tracks[0].levels, testing::ElementsAre(FieldsAre(0, 20), FieldsAre(1, 10), FieldsAre(2, 0)));
}

TEST(Replay, ATrackedStatThatFailsIsAWarningAndTheFightGoesOn) {
    const Value design =
        withValue(steadyAttacker(10), "stats.odd", parseJson(R"json({"formula": "ln(2 - time)"})json"));
    const Replay replay = replayFight(rulesOf(design), 1, 0, {}, std::vector<Watch>{{"hero", "odd"}});
    EXPECT_EQ(replay.warnings.size(), 1U);
    EXPECT_EQ(replay.trace.hits.size(), 7U);
    EXPECT_EQ(replay.trace.duration, 10);
}

TEST(HitExplanation, OpensACritDownToSourcesAndKeys) {
    const Rules rules = rulesOf(withValue(example("duel"), "units.tower.stats.crit_chance", 1));
    const std::vector<StatsRead> parts = explainHit(rules, 1, 0, 0);
    std::vector<std::string> names;
    names.reserve(parts.size());
    for (const StatsRead& part : parts) names.push_back(rules->parts[part.part]);
    // The fifth hit's bonus reads the attack too, but not on a first hit.
    ASSERT_THAT(names, testing::ElementsAre("shot", "crit", "armor"));
    const auto detailOf = [&](const StatsRead& part, const char* member, const char* stat) {
        return part.details.at({rules->findMember(member), rules->findStat(stat)});
    };
    EXPECT_DOUBLE_EQ(detailOf(parts[0], "tower", "attack").value, 100 * 1.1 * 1.05 * 1.5);
    std::vector<std::string> modifiers;
    for (const ModifierDetail& each : detailOf(parts[0], "tower", "attack_mult").modifiers)
        modifiers.push_back(each.source + "/" + each.key);
    EXPECT_THAT(modifiers, testing::ElementsAre("bow/quality", "bow/enchant", "jelly/"));
    // The sunder that this hit applies comes after it.
    EXPECT_EQ(detailOf(parts[2], "boss", "armor").value, 80);
}

TEST(Headlines, AChangeIsPairedOnTheSameLuck) {
    const Value before = coinFlips(1e6);
    const Value after = withValue(before, "units.hero.abilities.swing.do.0.damage", 11);
    const auto baseline = surveyOf(rulesOf(before), 400);
    const Headline dps = headlinesOf(*surveyOf(rulesOf(after), 16), baseline.get()).front();
    EXPECT_NEAR(dps.shift->delta / dps.shift->before, 0.1, 1e-12);
    EXPECT_NEAR(dps.shift->ci95, dps.summary.ci95 / 11, 1e-9);
}

TEST(Headlines, TimeToKillComesWithTheShareKilled) {
    // Ten hits reach 190 only with nine or ten doubled: 11 fights in 1,024.
    const Headline kill = headlinesOf(*surveyOf(rulesOf(coinFlips(190)), 10'000), nullptr).at(2);
    EXPECT_EQ(kill.metric.measure, Measure::Ttk);
    EXPECT_NEAR(*kill.share, 11 / 1024.0, 0.004);
    EXPECT_EQ(kill.summary.mean, 9);
}

TEST(Headlines, AChangeInTheTimeToKillIsThatOfItsMeanThoughOtherFightsHaveAKill) {
    // Every fight that reaches 190 does so at 9 s; against 170, some are over sooner.
    const auto baseline = surveyOf(rulesOf(coinFlips(190)), 2000);
    const Headline kill = headlinesOf(*surveyOf(rulesOf(coinFlips(170)), 2000), baseline.get()).at(2);
    EXPECT_EQ(kill.shift->before, 9);
    EXPECT_NEAR(kill.shift->delta, kill.summary.mean - 9, 1e-9);
    EXPECT_NEAR(*kill.shareBefore, 11 / 1024.0, 0.008);
}

TEST(Headlines, LeaksStayWhenAChangeEndsThemAndOwnDeathsAreTold) {
    const Value leaky = withValue(coinFlips(1000), "scenarios.main.units.1.lifetime", 5);
    const auto baseline = surveyOf(rulesOf(leaky), 4);
    const Headline leaks = headlinesOf(*surveyOf(rulesOf(coinFlips(1000)), 4), baseline.get()).at(3);
    EXPECT_EQ(leaks.metric.measure, Measure::Leaks);
    EXPECT_EQ(leaks.shift->delta, -1);
    const Value deadly = withValue(coinFlips(1000), "units.dummy.abilities",
                                   parseJson(R"([{"name": "crush", "cooldown": 1, "do": [{"damage": 500}]}])"));
    const Headline deaths = headlinesOf(*surveyOf(rulesOf(deadly), 4), nullptr).at(3);
    EXPECT_EQ(deaths.metric.measure, Measure::Deaths);
    EXPECT_EQ(deaths.share, 1);
}

TEST(Spread, ValuesThatComeInStepsGetABinEach) {
    const Rules rules = rulesOf(withValue(coinFlips(1e6), "scenarios.main.duration", 4));
    const auto survey = surveyOf(rules, 4000);
    for (const char* metric : {"hero.damage", "hero.step.crit"}) {
        const Spread spread = spreadOf(survey->batch, rules->findMetric(metric));
        EXPECT_THAT(spread.shares,
                    testing::Pointwise(testing::DoubleNear(0.03), {1 / 16., 4 / 16., 6 / 16., 4 / 16., 1 / 16.}));
        Fight fight(rules);
        for (const auto& [number, damage] :
             {std::pair(spread.lowestFight, 40), {spread.medianFight, 60}, {spread.highestFight, 80}}) {
            fight.run(1, number);
            EXPECT_EQ(fight.tally().valueOf({Measure::Damage, 0}), damage);
        }
    }
}

} // namespace
} // namespace buffsmith::test
