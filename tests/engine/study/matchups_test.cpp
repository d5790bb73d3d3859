#include "engine/study/matchups.h"

#include "tests/engine/study/study_designs.h"

#include <gmock/gmock.h>

namespace buffsmith::test {
namespace {

/// Heroes of 100 and 40 attack, against a late wave of 250 health and a wall of 500.
Value twoAgainstTwo(std::string_view set = "{}") {
    return edited(sparring(R"({"stats.bulk": {"fold": "add", "base": 250}, "pools.health.max": "bulk",
        "scenarios.main.units": [
            {"unit": "hero", "team": "blue"}, {"unit": "hero", "name": "page", "team": "blue", "stats": {"attack": 40}},
            {"unit": "dummy", "team": "red", "count": 5, "at": 9.5},
            {"unit": "dummy", "name": "wall", "team": "red", "stats": {"bulk": 500}}]})"),
                  set);
}

TEST(Matchups, OneOfEachAttackerMeetsOneOfEachDefenderAlone) {
    const Matchups matchups = measureMatchups(rulesOf(twoAgainstTwo()), {}, {});
    EXPECT_THAT(matchups.attackers, testing::ElementsAre("hero", "page"));
    EXPECT_THAT(matchups.defenders, testing::ElementsAre("dummy", "wall"));
    ASSERT_EQ(matchups.cells.size(), 4);
    const std::array<double, 3> hits{3, 5, 7};
    for (std::size_t i = 0; i < hits.size(); ++i) {
        EXPECT_EQ(matchups.cells[i].hits.mean, hits[i]);
        EXPECT_EQ(matchups.cells[i].ttk.mean, hits[i] - 1);
        EXPECT_EQ(matchups.cells[i].killChance.mean, 1);
    }
    EXPECT_EQ(matchups.cells[3].killChance.mean, 0);
    EXPECT_EQ(matchups.cells[3].ttk.n, 0);
    EXPECT_EQ(matchups.cells[3].hits.n, 0);
}

TEST(Matchups, TheTimelineOfTheTwoStays) {
    const Matchups matchups = measureMatchups(rulesOf(twoAgainstTwo(R"({"scenarios.main.timeline": [
        {"unit": "page", "do": [{"damage": 250, "to": "wall"}]}]})")),
                                              {{"page"}, {"red"}}, {});
    EXPECT_EQ(matchups.cells.at(0).hits.mean, 7);
    EXPECT_EQ(matchups.cells.at(1).hits.mean, 8);
}

TEST(Matchups, ALateEntrysTimelineCountsFromItsArrival) {
    // The dummies arrive at 9.5 s, and the page needs 7 hits of 40, or 8 after a heal of 35.
    const auto hitsWithHeal = [](std::string_view when) {
        const Value heal = parseJson(when).with("unit", "dummy").with("do", parseJson(R"([{"heal": 35}])"));
        const Value design = withValue(twoAgainstTwo(), "scenarios.main.timeline", Value::List{heal});
        return measureMatchups(rulesOf(design), {{"page"}, {"dummy"}}, {}).cells.at(0).hits.mean;
    };
    EXPECT_EQ(hitsWithHeal(R"({"at": 9.75})"), 8);
    EXPECT_EQ(hitsWithHeal(R"({"at": 2})"), 7);
    // At 11 s and 16 s, which are 1.5 s and 6.5 s after they came: 320 in all.
    EXPECT_EQ(hitsWithHeal(R"({"at": 1, "every": 5})"), 8);
    EXPECT_EQ(hitsWithHeal(R"({"at": 1, "every": 20})"), 7);
}

TEST(Matchups, AnActionOnALateEntryCountsFromItsArrivalToo) {
    const Value design = twoAgainstTwo(R"({"scenarios.main.timeline": [
        {"unit": "page", "at": 10, "do": [{"damage": 210, "to": "dummy"}]}]})");
    EXPECT_EQ(measureMatchups(rulesOf(design), {{"page"}, {"dummy"}}, {}).cells.at(0).ttk.mean, 0.5);
}

TEST(Matchups, InAMirrorBothHaveTheTimeline) {
    // Without its heal, the defender would fall to the 7th hit of 40.
    const Value design =
        twoAgainstTwo(R"({"scenarios.main.timeline": [{"unit": "page", "at": 1, "do": [{"heal": 35}]}]})");
    EXPECT_EQ(measureMatchups(rulesOf(design), {{"page"}, {"page"}}, {}).cells.at(0).hits.mean, 8);
}

TEST(Matchups, AHealthCostIsNoHitOnTheDefender) {
    const Value design = twoAgainstTwo(R"({"units.hero.abilities.swing.do.1": {"damage": 5, "to": "self"}})");
    const Matchup cell = measureMatchups(rulesOf(design), {{"hero"}, {"wall"}}, {}).cells.at(0);
    EXPECT_EQ(cell.hits.mean, 5);
    EXPECT_EQ(cell.dps.mean, 500.0 / 4);
}

TEST(Matchups, AUnitOutsideTheScenarioGoesByItsName) {
    const Value design = twoAgainstTwo(R"({"units.orc": {"stats": {"bulk": 400}}})");
    const Matchup cell = measureMatchups(rulesOf(design), {{"hero"}, {"orc"}}, {}).cells.at(0);
    EXPECT_EQ(cell.defender, "orc");
    EXPECT_EQ(cell.hits.mean, 4);
}

TEST(Matchups, TheDefenderFightsBack) {
    const Matchups matchups = measureMatchups(rulesOf(twoAgainstTwo()), {{"page"}, {"blue"}}, {});
    EXPECT_EQ(matchups.cells.at(0).killChance.mean, 0);
    EXPECT_EQ(matchups.cells.at(1).killChance.mean, 1);
}

TEST(Matchups, TheChanceToKillCarriesItsInterval) {
    const Matchup cell = measureMatchups(rulesOf(sparring(R"({"luck": 0.5, "life": 1600})")), {}, {}).cells.at(0);
    EXPECT_NEAR(cell.killChance.mean, 386.0 / 1024, 2 * cell.killChance.ci95);
    EXPECT_NEAR(cell.hits.mean, cell.ttk.mean + 1, 1e-9);
}

} // namespace
} // namespace buffsmith::test
