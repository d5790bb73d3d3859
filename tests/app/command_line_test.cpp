#include "tests/app/run_cli.h"

#include <gmock/gmock.h>

namespace buffsmith::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

TEST(Run, TheDuelGivesItsKnownDpsOnAnyNumberOfThreads) {
    const auto run = [](const char* threads) {
        return runCli({"run", exampleFile("duel"), "--fights", "6000", "--threads", threads, "--json"});
    };
    const CliResult one = run("1");
    // The scripted and the hard-coded duel in tests/bench/baselines both give 375.5; this is four standard errors.
    EXPECT_NEAR(one.json()["metrics"]["tower.dps"]["mean"].number(), 375.5, 0.4);
    EXPECT_EQ(run("2").out, one.out);
    EXPECT_EQ(run("7").out, one.out);
}

TEST(Run, TheTableNamesTheShareOfFightsWithAValue) {
    const ScratchFolder folder;
    const std::string file = folder.write("coin.buff.json", toJson(designWith(R"(
        "pools": [{"name": "health", "max": 1}],
        "units": [{"name": "hero", "abilities": [{"name": "toss", "first": 2, "cooldown": 99,
                                                  "do": [{"damage": 1, "chance": 0.5}]}]}])")));
    EXPECT_THAT(runCli({"run", file}).out, ContainsRegex("dummy.ttk +2 +in [45][.0-9]+% of fights"));
}

TEST(Stats, TheTableListsModifiersAndSubtotals) {
    EXPECT_THAT(runCli({"stats", exampleFile("duel"), "--at", "64"}).out,
                AllOf(ContainsRegex("attack_mult +1.7325"), ContainsRegex("bow +quality +1.1\n"),
                      ContainsRegex("bow +1.155 +subtotal"), ContainsRegex("jelly +1.5 +effect, 16 s left")));
}

TEST(Trace, TheTableListsEachStep) {
    // 100 × 1.155 × 1.5, doubled, and then 100/180 of that.
    EXPECT_THAT(runCli({"trace", exampleFile("duel"), "--set", "adjustments.crit.chance=1"}).out,
                ContainsRegex("0.000 +tower +boss +shot +173.25 +192.5 +crit .173.25, armor -154\n"));
}

TEST(CommandLine, BadOptionsAreNamed) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> expected = {
        {{"--fights", "-1"}, "--fights"},
        {{"--fights", "0"}, "--fights"},
        {{"--seed", "1.5"}, "--seed"},
        {{"--scenario", "five"}, "five_minutes"},
        {{"--set", "boss_armour=1"}, "'boss_armor'"},
        {{"--set", "boss_armor"}, "PATH=VALUE"},
        {{"--set", "boss_armor=x"}, "a number"},
        {{"--variant", "a", "--variant", "b"}, "error: --variant: this can be given only once"},
        {{"--fihgts", "3"}, "error: run does not take '--fihgts'; did you mean '--fights'?"}};
    for (auto [arguments, words] : expected) {
        arguments.insert(arguments.begin(), {"run", exampleFile("duel")});
        const CliResult result = runCli(arguments);
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.err, HasSubstr(words));
        EXPECT_EQ(result.out, "");
    }
    EXPECT_THAT(runCli({"rnu"}).err, HasSubstr("did you mean 'run'"));
    EXPECT_THAT(runCli({"run", "absent.buff.json"}).err, HasSubstr("cannot read absent.buff.json"));
}

TEST(CommandLine, OptionsMayComeBeforeTheFileAndAreDecimal) {
    const CliResult result = runCli({"run", "--set", "boss_armor=0", exampleFile("duel"), "--fights", "010", "--json"});
    EXPECT_EQ(result.json()["fights"], Value(10));
}

TEST(CommandLine, HelpHasExamples) {
    for (const std::string command : {"run", "trace", "stats"})
        EXPECT_THAT(runCli({command, "--help"}).out, HasSubstr("buffsmith-cli " + command + " examples/"));
    EXPECT_THAT(runCli({"--version"}).out, ContainsRegex("^buffsmith-cli [0-9]"));
}

} // namespace
} // namespace buffsmith::test
