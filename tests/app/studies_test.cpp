#include "tests/app/run_cli.h"
#include "tests/engine/study/study_designs.h"

#include <gmock/gmock.h>

namespace buffsmith::test {
namespace {

using testing::HasSubstr;
using Arguments = std::vector<std::string>;

class StudyCommands : public testing::Test {
protected:
    std::string fileOf(std::string_view set = "{}") {
        return m_folder.write(std::to_string(++m_files) + ".buff.json", toJson(sparring(set)));
    }

    static Value jsonOf(Arguments arguments, int status = 0) {
        arguments.emplace_back("--json");
        const CliResult result = runCli(arguments);
        EXPECT_EQ(result.status, status) << result.err;
        return result.json();
    }

private:
    ScratchFolder m_folder;
    int m_files = 0;
};

TEST_F(StudyCommands, CompareTakesAVariantAFileOrASettingAsTheChange) {
    const std::string file = fileOf(R"({"variants.armoured": {"set": {"armor": 100}}})");
    const auto dps = [&](const Arguments& more) {
        Arguments arguments{"compare", file};
        arguments.insert(arguments.end(), more.begin(), more.end());
        const Value metric = jsonOf(arguments)["metrics"]["hero.dps"];
        return std::array{metric["before"].number(), metric["after"].number(), metric["delta"].number()};
    };
    EXPECT_THAT(dps({"--variant", "armoured"}), testing::ElementsAre(100, 50, -50));
    EXPECT_THAT(dps({"--with", fileOf(R"({"power": 120})")}), testing::ElementsAre(100, 120, 20));
    EXPECT_THAT(dps({"--set", "power=10"}), testing::ElementsAre(100, 10, -90));
    EXPECT_THAT(dps({"--variant", "armoured", "--set", "power=10"}), testing::ElementsAre(10, 5, -5));
    EXPECT_THAT(runCli({"compare", file, "--variant", "armoured"}).out, HasSubstr("params.armor.value  0 → 100"));
}

TEST_F(StudyCommands, CompareSaysWhenTheChangeIsOfFewerFightsThanTheMeans) {
    // Three hits kill if two are crits, as in half of all fights; five hits always do.
    const std::string file = fileOf(R"({"luck": 0.5, "life": 500})");
    EXPECT_THAT(runCli({"compare", file, "--set", "scenarios.main.duration=2.5"}).out,
                testing::ContainsRegex("dummy.ttk .* no change, in the [45][.0-9]+% of fights that have both"));
}

TEST_F(StudyCommands, AFailedCheckShowsTheDigitsThatFailIt) {
    const std::string file = fileOf(R"({"checks.par": {"metric": "hero.dps", "min": 100}})");
    EXPECT_THAT(runCli({"check", file, "--set", "power=99.99999"}).out, HasSubstr(" 99.99999 "));
}

TEST_F(StudyCommands, PrecisionWarnsOfAMetricWithoutAValue) {
    EXPECT_THAT(runCli({"run", fileOf(), "--precision", "1%", "--metric", "dummy.ttk"}).err,
                HasSubstr("dummy.ttk had a value in no fight"));
}

TEST_F(StudyCommands, PrecisionWaitsForANamedMetricThatHasNotVariedYet) {
    const Value json =
        jsonOf({"run", fileOf(R"({"luck": 0.5})"), "--precision", "5%", "--metric", "hero.dps,hero.kills"});
    EXPECT_GE(json["fights"].number(), 10'000);
}

TEST_F(StudyCommands, StatsThatFailPrintNothing) {
    const auto ran = runCli({"stats", fileOf(R"j({"stats.odd": {"formula": "1 / (attack - 1)"}})j"), "--json"});
    EXPECT_THAT(ran.err, HasSubstr("stats.odd.formula"));
    EXPECT_EQ(ran.out, "");
}

TEST_F(StudyCommands, WorthKeepsThePartsThatAreNotAskedAbout) {
    const Value json =
        jsonOf({"worth", fileOf(R"({"luck": 1, "armor": 100})"), "--metric", "hero.dps", "--of", "adjustments.crit"});
    EXPECT_EQ(json["total"], 100);
    EXPECT_EQ(json["without_all"], 50);
    EXPECT_EQ(json["parts"]["adjustments.crit"]["share"], 50);
    EXPECT_EQ(json["parts"]["adjustments.crit"]["loss"], 50);
}

TEST_F(StudyCommands, WorthTakesASourceThatHasACommaInAList) {
    const std::string file = fileOf(R"({"units.hero.modifiers": [{"stat": "attack", "source": "bow", "value": 3},
        {"stat": "attack", "source": "bow, blessed", "value": 2}]})");
    const Value json =
        jsonOf({"worth", file, "--metric", "hero.dps", "--of", "sources.bow, blessed, adjustments.crit"});
    EXPECT_EQ(json["parts"].members().size(), 2);
    EXPECT_EQ(json["parts"]["sources.bow, blessed"]["loss"], 300);
    EXPECT_EQ(jsonOf({"worth", file, "--metric", "hero.dps", "--of", "sources.bow,adjustments.crit"})["without_all"],
              200);
}

TEST_F(StudyCommands, WeightsSweepAndMatchupsGiveTheirAnswersAsJson) {
    const std::string file = fileOf(R"({"life": 150})");
    EXPECT_EQ(jsonOf({"weights", file, "--metric", "hero.damage", "--unit", "hero"})["stats"]["attack"]["per_point"],
              2);
    const Value points = jsonOf({"sweep", file, "--metric", "dummy.ttk", "--vary", "power=0:75:2"})["points"];
    EXPECT_TRUE(points.at(0)["mean"].isNull());
    EXPECT_EQ(points.at(1), parseJson(R"({"values": [75], "mean": 1, "ci95": 0, "n": 1})"));
    const Value cell = jsonOf({"matchups", file})["cells"].at(0);
    EXPECT_THAT((std::array{cell["attacker"], cell["defender"], cell["ttk"], cell["hits"], cell["kill_chance"]}),
                testing::ElementsAre("hero", "dummy", 1, 2, 1));
}

TEST_F(StudyCommands, SolveOutOfReachIsStatusOneWithTheRange) {
    const std::string file = fileOf();
    const auto solving = [&](const char* target) {
        return Arguments{"solve", file, "--metric", "hero.dps", "--vary", "armor=0:300", "--target", target};
    };
    EXPECT_EQ(jsonOf(solving("40"))["value"], 150);
    EXPECT_EQ(jsonOf(solving("10"), 1)["range"], parseJson("[25, 100]"));
    EXPECT_THAT(runCli(solving("10")).out, HasSubstr("from 25 to 100"));
}

TEST_F(StudyCommands, CheckGoesThroughEveryFileAndGivesTheWorstStatus) {
    const std::string sound = fileOf(R"({"checks.strong": {"metric": "hero.dps", "min": 90}})");
    const std::string failing = fileOf(R"({"checks.weak": {"metric": "hero.dps", "max": 90}})");
    const std::string broken = fileOf(R"({"units.hero.effects": ["unknown"]})");
    EXPECT_EQ(jsonOf({"check", sound, fileOf()})["checks"].at(0)["value"], 100);
    EXPECT_EQ(jsonOf({"check", failing, sound}, 1)["checks"].at(1)["passed"], true);
    EXPECT_EQ(jsonOf({"check", sound, "--set", "power=80"}, 1)["checks"].at(0)["passed"], false);
    const CliResult result = runCli({"check", broken, failing});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr(broken));
    EXPECT_THAT(result.out, HasSubstr("FAIL  weak"));
}

TEST_F(StudyCommands, PrecisionFightsUntilTheIntervalIsThatNarrow) {
    // Ten hits that double on an even chance have a spread of 50 / √10 about 150: 0.5% takes 1,707 fights.
    const Value json = jsonOf({"run", fileOf(R"({"luck": 0.5})"), "--precision", "0.5%"});
    const Value& dps = json["metrics"]["hero.dps"];
    EXPECT_LE(dps["ci95"].number(), 0.005 * dps["mean"].number());
    EXPECT_NEAR(json["fights"].number(), 1707, 300);
    EXPECT_EQ(jsonOf({"run", fileOf(), "--precision", "0.1%"})["fights"], 1);
    EXPECT_THAT(runCli({"run", fileOf(R"({"luck": 0.5})"), "--precision", "0.1%", "--fights", "300"}).err,
                HasSubstr("300 fights"));
}

TEST_F(StudyCommands, EveryStudyIsTheSameOnAnyNumberOfThreads) {
    for (Arguments arguments :
         std::vector<Arguments>{{"compare", "--set", "effects.bleed.off=true"},
                                {"worth", "--metric", "tower.dps"},
                                {"weights", "--metric", "tower.dps", "--unit", "tower"},
                                {"sweep", "--metric", "tower.dps", "--vary", "boss_armor=0:90:3"},
                                {"solve", "--metric", "tower.dps", "--vary", "boss_armor=0:300", "--target", "300"},
                                {"matchups"},
                                {"run", "--precision", "0.1%"}}) {
        arguments.insert(arguments.end(), {exampleFile("duel"), "--json", "--fights", "40", "--threads", "1"});
        const CliResult alone = runCli(arguments);
        arguments.back() = "7";
        EXPECT_EQ(alone.status, 0) << alone.err;
        EXPECT_EQ(runCli(arguments).out, alone.out) << arguments[0];
    }
}

TEST_F(StudyCommands, BadInputNamesTheCauseAndTheNearestName) {
    const auto sweeping = [](const char* dial) { return Arguments{"sweep", "--metric", "hero.dps", "--vary", dial}; };
    for (auto [arguments, expected] : std::vector<std::pair<Arguments, std::string>>{
             {{"compare"}, "--variant NAME, --with FILE"},
             {{"worth", "--metric", "hero.dsp"}, "did you mean 'dps'"},
             {{"worth", "--metric", "hero.dps", "--of", "effects.crit"}, "did you mean 'adjustments.crit'"},
             {{"weights", "--metric", "hero.dps", "--unit", "heor"}, "did you mean 'hero'"},
             {{"matchups", "--defenders", "dumy"}, "did you mean 'dummy'"},
             {{"run", "--precision", "0"}, "above 0"},
             {sweeping("pwer=1:2:3"), "did you mean 'power'"},
             {sweeping("power=1:2"), "PATH=FROM:TO:POINTS"},
             {sweeping("power=1:2:0"), "whole number from 2"},
             {sweeping("power=a:2:3"), "expected a number"},
             {sweeping("units.hero.name=1:2:3"), "not a number"},
             {sweeping("armor=-100:0:2"), "with armor = -100"}}) {
        arguments.push_back(fileOf());
        const CliResult result = runCli(arguments);
        EXPECT_EQ(result.status, 2) << expected;
        EXPECT_THAT(result.err, HasSubstr(expected));
    }
}

} // namespace
} // namespace buffsmith::test
