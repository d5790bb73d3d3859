#include "engine/common/files.h"
#include "engine/design/json.h"
#include "engine/design/path.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace buffsmith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const DesignError& error) {
        return error.what();
    }
    return "no error";
}

std::vector<std::string> problemPaths(const Value& design) {
    std::vector<std::string> paths;
    for (const Problem& problem : findProblems(design)) paths.push_back(problem.path);
    return paths;
}

TEST(Json, BrokenTextGivesItsLineAndColumn) {
    EXPECT_THAT(errorOf([] { parseJson("{\n  \"攻击\": 1,,\n}"); }), HasSubstr("line 2, column 11"));
    EXPECT_THAT(errorOf([] { parseJson({"{}\0junk", 7}); }), HasSubstr("zero byte"));
}

TEST(Json, NestingStopsAtTwoHundred) {
    EXPECT_EQ(errorOf([] { parseJson(std::string(200, '[') + std::string(200, ']')); }), "no error");
    EXPECT_THAT(errorOf([] { parseJson(std::string(1'000'000, '[')); }), HasSubstr("200"));
}

TEST(Json, ChangingOneNumberChangesOneLine) {
    const Value design = example("duel");
    std::istringstream before(toJson(design));
    std::istringstream after(toJson(withValue(design, "effects.sunder.stacking.max", 1234567.125)));
    int changed = 0;
    for (std::string a, b; std::getline(before, a) && std::getline(after, b);) changed += a == b ? 0 : 1;
    EXPECT_EQ(changed, 1);
}

TEST(Files, AFailedWriteLeavesNothing) {
    const ScratchFolder folder;
    std::filesystem::create_directories(folder.path() / "taken" / "inside");
    EXPECT_THAT(errorOf([&] { writeFile(folder.path() / "taken", "text"); }), HasSubstr("cannot write"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, AWriteGoesThroughALinkAndKeepsPermissions) {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    const fs::path real = pathFromUtf8(folder.write("real.lua", "old"));
    fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
    const fs::perms before = fs::status(real).permissions();
    fs::create_symlink(real, folder.path() / "link.lua");
    writeFile(folder.path() / "link.lua", "new");
    EXPECT_EQ(readFile(real, 10), "new");
    EXPECT_EQ(fs::status(real).permissions(), before);
}

TEST(Path, SetsWhatIsAbsentAndRemovesByNull) {
    Value design = withValue(example("duel"), "effects.jelly.stacking.max", 3);
    EXPECT_EQ(valueAt(design, "effects.0.stacking"), parseJson(R"({"max": 3})"));
    design = withValue(design, "effects.rage", parseJson(R"({"duration": 2})"));
    EXPECT_EQ(design["effects"].items().back(), parseJson(R"({"name": "rage", "duration": 2})"));
    design = withValue(withValue(design, "effects.rage", {}), "effects.jelly.stacking", {});
    EXPECT_EQ(design, example("duel"));
}

TEST(Path, ASlipNamesWhatWasMeant) {
    const auto errorAt = [](std::string_view path) { return errorOf([&] { withValue(example("duel"), path, 1); }); };
    EXPECT_THAT(errorAt("effects.bled.duration"), HasSubstr("'bleed'"));
    EXPECT_THAT(errorAt("effects.bleed.duraton"), HasSubstr("'duration'"));
    EXPECT_THAT(errorAt("units.tower.modifiers.2.value"), HasSubstr("has 2"));
    EXPECT_THAT(errorAt("effects.bleed.duration.x"), HasSubstr("past 'duration'"));
    EXPECT_THAT(errorOf([] { withValue(example("duel"), "units.boss.stats.armr", {}); }), HasSubstr("'armor'"));
}

TEST(Path, TypedTextFitsItsField) {
    const Value design = example("duel");
    const auto typed = [&](std::string_view path, std::string_view text) {
        return valueFromText({design, path}, text);
    };
    EXPECT_EQ(typed("params.boss_armor.value", "25%"), Value(0.25));
    EXPECT_EQ(typed("adjustments.crit.chance", "25%"), Value("25%"));
    EXPECT_EQ(typed("adjustments.crit.multiply", "-2"), Value(-2));
    EXPECT_EQ(typed("units.tower.modifiers.0.key", "2"), Value("2"));
    EXPECT_EQ(typed("units.boss.adjustments", "[]"), Value(Value::List()));
}

TEST(Check, EveryProblemIsFoundAtOnce) {
    const Value design = designWith(R"(
        "stats": [{"name": "power", "fold": "ad"}, {"name": "least", "fold": "min"}],
        "adjustments": [{"name": "both", "side": "source", "add": 1, "set": 2, "every": 0.5}],
        "effects": [{"name": "burn", "perod": 1, "on_apply": [{"damage": "input.heat", "stacks": 2}]}])");
    EXPECT_THAT(problemPaths(design),
                testing::UnorderedElementsAre("stats.power.fold", "stats.least.base", "adjustments.both",
                                              "adjustments.both.every", "effects.burn.perod",
                                              "effects.burn.on_apply.0.damage", "effects.burn.on_apply.0.stacks"));
}

TEST(Check, ATagThatNothingGivesIsOnlyAWarning) {
    const CheckedDesign design(withValue(example("duel"), "adjustments.crit.when", "hit.has('phisical')"));
    ASSERT_EQ(design.warnings().size(), 1U);
    EXPECT_EQ(design.warnings().front().nearest, "physical");
}

TEST(Check, WarnsOfAStatThatOnlyAnAdjustmentWhichTheUnitLacksWouldRead) {
    const Value design = designWith(R"json("stats": [{"name": "armor", "fold": "add"}],
        "adjustments": [{"name": "plate", "side": "target", "multiply": "100 / (100 + target.armor)"}],
        "units": [{"name": "hero", "stats": {"armor": "0%"}}, {"name": "knight", "stats": {"armor": 300}},
                  {"name": "dummy", "stats": {"armor": 50}, "adjustments": ["plate"]}])json");
    EXPECT_THAT(problemPaths(design), testing::ElementsAre("units.knight.stats.armor"));
    EXPECT_THAT(problemPaths(withValue(design, "scenarios.main.units.hero.stats.armor", 5)),
                testing::Contains("scenarios.main.units.hero.stats.armor"));
    for (const auto& [path, value] : {std::pair("adjustments.plate.side", R"("source")"),
                                      {"effects.guard", R"({"adjustments": ["plate"]})"},
                                      {"stats.bulk", R"({"formula": "2 * armor"})"}})
        EXPECT_THAT(problemPaths(withValue(design, path, parseJson(value))), testing::IsEmpty()) << path;
}

TEST(Check, WarnsOfAChanceOverOneAndOfHealthByAnotherName) {
    const Value design =
        withValue(withValue(example("duel"), "adjustments.crit.chance", 25), "pools.Health", Value::Object());
    EXPECT_THAT(problemPaths(design), testing::UnorderedElementsAre("adjustments.crit.chance", "pools.Health.name"));
    EXPECT_FALSE(hasErrors(findProblems(design)));
}

TEST(Check, AChecksVariantMayAddItsScenario) {
    const Value longer = valueAt(example("duel"), "scenarios.0").without("name").with("duration", 600);
    const Value design = withValue(example("duel"), "checks.nerf_is_mild.scenario", "longer");
    EXPECT_THAT(problemPaths(design), testing::ElementsAre("checks.nerf_is_mild.scenario"));
    EXPECT_THAT(
        problemPaths(withValue(design, "variants.weaker_jelly.set", Value::Object{{"scenarios.longer", longer}})),
        testing::IsEmpty());
}

TEST(Check, OnlyAnEffectCarriesWhatReadsItsStacks) {
    const Value design = withValue(example("duel"), "adjustments.crit.multiply", "stacks");
    EXPECT_THAT(problemPaths(design), testing::ElementsAre("units.tower.adjustments.crit"));
}

TEST(Check, ALoopThroughATagIsShown) {
    const Value design = designWith(R"j(
        "stats": [{"name": "calm", "formula": "not has('angry')"}],
        "effects": [{"name": "rage", "tags": ["angry.very"], "active_when": "calm"}])j");
    EXPECT_THAT(errorOf([&] { rulesOf(design); }),
                AllOf(HasSubstr("calm → has('angry') → rage.active_when → calm"), HasSubstr("input")));
}

TEST(Check, AVariantIsCheckedThoughUnused) {
    for (const std::string set : {R"({"units.tower.stats.atack": 5})", R"({"effects.bleed": null})"}) {
        const Value design = withValue(example("duel"), "variants.odd", parseJson(R"({"set": )" + set + "}"));
        EXPECT_THAT(problemPaths(design), testing::Contains("variants.odd.set")) << set;
    }
}

TEST(Check, AChainOfStatsStopsAtTwoHundred) {
    Value::List stats{parseJson(R"({"name": "s1", "fold": "add"})")};
    const auto growTo = [&](std::size_t count) {
        while (stats.size() < count) {
            const std::string last = entryName(stats.back());
            stats.emplace_back(
                Value::Object{{"name", "s" + std::to_string(stats.size() + 1)}, {"formula", "2 * " + last}});
        }
        return errorOf([&] { rulesOf(designWith("").with("stats", stats)); });
    };
    EXPECT_EQ(growTo(200), "no error");
    EXPECT_THAT(growTo(201), HasSubstr("200"));
}

TEST(Check, TheLongestChainOfTheDeepestFunctionsCompiles) {
    std::string opening;
    for (int depth = 1; depth < 200; ++depth) opening += "abs(";
    Value::List functions{parseJson(R"({"name": "f1", "formula": -7})")};
    while (functions.size() < 200) {
        const std::string formula = opening + entryName(functions.back()) + "()" + std::string(199, ')');
        functions.emplace_back(
            Value::Object{{"name", "f" + std::to_string(functions.size() + 1)}, {"formula", formula}});
    }
    const Value design = withValue(designWith("").with("functions", functions), "scenarios.0.duration", "f200()");
    EXPECT_EQ(rulesOf(design)->duration, 7 * oneSecond);
}

} // namespace
} // namespace buffsmith::test
