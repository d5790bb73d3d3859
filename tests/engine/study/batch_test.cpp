#include "engine/study/batch.h"
#include "tests/support/designs.h"

#include <gtest/gtest.h>

namespace buffsmith::test {
namespace {

TEST(Summary, IsWhatATextbookGives) {
    const Summary summary = summarise({5, 1, NAN, 4, 2, 3});
    EXPECT_EQ(summary.n, 5U);
    EXPECT_EQ(summary.mean, 3);
    EXPECT_DOUBLE_EQ(summary.sd, std::sqrt(2.5));
    // Student's t for 4 degrees of freedom is 2.776.
    EXPECT_NEAR(summary.ci95, 2.776 * std::sqrt(0.5), 1e-3);
    EXPECT_DOUBLE_EQ(summary.percentiles->p5, 1.2);
    EXPECT_DOUBLE_EQ(summary.percentiles->p95, 4.8);
}

TEST(Moments, MergeAsIfAddedOneByOne) {
    Moments first;
    Moments second;
    for (const double number : {1e9 + 1, 1e9 + 2}) first.add(number);
    second.add(1e9 + 6, 3);
    first.add(second);
    EXPECT_DOUBLE_EQ(first.mean(), 1e9 + 4.2);
    EXPECT_DOUBLE_EQ(first.standardDeviation(), std::sqrt(6.2));
}

TEST(Moments, HoldNumbersWhoseSquaresOverflow) {
    Moments small;
    Moments huge;
    small.add(0);
    for (const double number : {3e300, 6e300}) huge.add(number);
    Moments inTurn = small;
    for (const double number : {3e300, 6e300}) inTurn.add(number);
    small.add(huge);
    for (const Moments& all : {small, inTurn}) {
        EXPECT_DOUBLE_EQ(all.mean(), 3e300);
        EXPECT_DOUBLE_EQ(all.standardDeviation(), 3e300);
    }
}

TEST(Batch, DamageThatAddsUpPastAnyNumberIsAnError) {
    Batch batch(rulesOf(designWith(R"("units": [{"name": "hero", "abilities": [
        {"name": "smite", "cooldown": 1, "do": [{"damage": 1e308}]}]}])")),
                1);
    EXPECT_THROW(batch.runTo(1), DesignError);
}

TEST(Batch, APartCountsTheFightsInWhichItWasZero) {
    const Rules rules = rulesOf(designWith(R"("units": [{"name": "hero", "abilities": [
        {"name": "gamble", "cooldown": 99, "do": [{"damage": 8, "chance": 0.25}]}]}])"));
    Batch batch(rules, 1);
    batch.runTo(4000, {3});
    const Summary part = batch.summary(rules->findMetric("blue.from.gamble"));
    EXPECT_EQ(part.n, 4000U);
    EXPECT_NEAR(part.mean, 2, 0.25);
    EXPECT_NEAR(part.sd, 8 * std::sqrt(0.25 * 0.75), 0.15);
    EXPECT_EQ(part.min, 0);
}

TEST(Batch, TheEarliestFailureWinsOnAnyNumberOfThreads) {
    const Rules rules = rulesOf(designWith(R"j("units": [{"name": "hero", "abilities": [
        {"name": "gamble", "cooldown": 99, "do": [{"damage": "1 / roll(0, 99)"}]}]}])j"));
    const auto failingFight = [&](int threads) {
        try {
            Batch(rules, 1).runTo(5000, {threads});
        } catch (const DesignError& error) {
            return error.problems().front().fight;
        }
        return std::optional<std::uint64_t>();
    };
    ASSERT_TRUE(failingFight(1));
    EXPECT_EQ(failingFight(5), failingFight(1));
}

TEST(Batch, StopsWhenAskedTo) {
    std::stop_source stop;
    Batch batch(rulesOf(example("duel")), 1);
    EXPECT_THROW(batch.runTo(1'000'000, {2, stop.get_token(), [&](double) { stop.request_stop(); }}), Cancelled);
    EXPECT_LT(batch.fights(), 100'000U);
}

} // namespace
} // namespace buffsmith::test
