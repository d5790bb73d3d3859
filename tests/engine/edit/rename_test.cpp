#include "engine/edit/rename.h"

#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/edit/uses.h"
#include "engine/study/batch.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace buffsmith {
namespace {

using test::designWith;
using testing::ElementsAre;

Value afterRenaming(const Value& design, std::string_view path, std::string_view name, std::string_view place) {
    return valueAt(renamed(design, path, name).design, place);
}

/// The fields of a design whose entries are alike but for one name, written `@`.
void expectAllFollow(std::string_view members, std::string_view path) {
    const auto spelled = [](std::string_view pattern, std::string_view name) {
        std::string text;
        for (const char letter : pattern) text += letter == '@' ? name : std::string_view(&letter, 1);
        return text;
    };
    const Edited edited = renamed(designWith(spelled(members, "old")), spelled(path, "old"), "新的");
    EXPECT_EQ(edited.design, designWith(spelled(members, "新的")));
    EXPECT_EQ(edited.path, spelled(path, "新的"));
}

TEST(Rename, AStatFollowsIntoFormulasBasesModifiersAndVariants) {
    expectAllFollow(R"json(
        "stats": [{"name": "@", "fold": "add"},
                  {"name": "older", "formula": "= self.@+@ * by_key('@', 'old') + older + hit.old + has('old')"}],
        "units": [{"name": "hero", "stats": {"@": 1}, "modifiers": [{"stat": "@", "source": "old", "value": 1}],
                   "abilities": [{"name": "old", "do": [{"remove_modifier": "@", "to": {"lowest": "candidate.@"}}]}]}],
        "variants": [{"name": "v", "set": {"units.hero.stats.@": "@ * 2", "stats.@.base": 3,
                                           "units.dummy.stats": {"@": 2}, "effects.fresh": {"duration": "@"}}}])json",
                    "stats.@");
}

TEST(Rename, AnEffectFollowsIntoTextsSourcesAndMetrics) {
    expectAllFollow(R"json(
        "effects": [{"name": "@", "tags": ["old"], "on_tick": [{"damage": "stacks_of(\"@\", self) + by_source('a', '@')"},
                                                               {"remove": "@"}]}],
        "units": [{"name": "hero", "effects": ["@"]}],
        "variants": [{"name": "v", "set": {"effects.@.duration": 2, "units.hero.effects.@": null}}],
        "checks": [{"name": "a", "metric": "hero.uptime.@"}, {"name": "b", "metric": "hero.from.@"},
                   {"name": "c", "metric": "hero.step.old"}])json",
                    "effects.@");
}

TEST(Rename, AUnitTakesAlongTheEntriesNamedAfterIt) {
    expectAllFollow(R"json(
        "units": [{"name": "@", "modifiers": [{"stat": "a", "source": "@#2", "value": 1}]}],
        "scenarios": [{"name": "s", "units": [{"unit": "@", "team": "blue"}, {"unit": "@", "name": "twin", "team": "red"}],
                       "timeline": [{"unit": "@", "do": [{"damage": 1, "to": "@", "by": "twin"}]}]}],
        "variants": [{"name": "v", "set": {"scenarios.s.units.@.count": 2}}],
        "checks": [{"name": "c", "metric": "@.dps"}])json",
                    "units.@");
}

TEST(Rename, AnInputFollowsIntoWithAndThroughASharedAdjustment) {
    expectAllFollow(R"json(
        "adjustments": [{"name": "a", "add": "input.@"}],
        "effects": [{"name": "e", "inputs": {"@": 1}, "adjustments": ["a"], "duration": "input.@"},
                    {"name": "f", "inputs": {"@": 2}, "adjustments": ["a"]},
                    {"name": "g", "inputs": {"old": 3}, "duration": "input.old",
                     "on_apply": [{"apply": "e", "with": {"@": "input.old"}}, {"damage": 1, "with": {"old": 1}}]}])json",
                    "effects.e.inputs.@");
}

TEST(Rename, AnArgumentHidesAParamOfItsName) {
    expectAllFollow(R"json("params": [{"name": "@", "value": 1}],
        "functions": [{"name": "f", "args": ["old"], "formula": "old"}, {"name": "g", "formula": "f(@)"}],
        "variants": [{"name": "v", "set": {"@": 2}}])json",
                    "params.@");
    expectAllFollow(R"json("params": [{"name": "old", "value": 1}],
        "functions": [{"name": "f", "args": ["@"], "formula": "@"}, {"name": "g", "formula": "f(old)"}])json",
                    "functions.f.args.@");
}

TEST(Rename, AnAbilityFollowsOnlyWhereItIsMeant) {
    expectAllFollow(R"json(
        "units": [{"name": "hero", "abilities": [{"name": "@", "do": [{"damage": 1}]}], "triggers": [{"name": "t", "ability": "@"}]},
                  {"name": "dummy", "abilities": [{"name": "old", "do": [{"damage": 1}]}], "triggers": [{"name": "t", "ability": "old"}]}],
        "checks": [{"name": "a", "metric": "blue.from.@"}, {"name": "b", "metric": "dummy.from.old"}])json",
                    "units.hero.abilities.@");
}

TEST(Rename, WorksInFormulasThatDoNotParseAndBesideUnknownFields) {
    expectAllFollow(R"json("params": [{"name": "@", "vaule": 1}], "pools": [7, {"max": "(@ + ? @ * 'old"}],
        "variants": [{"name": "v", "set": {"params.@.nonsense": 2, "gone.x": 1}}])json",
                    "params.@");
}

TEST(Rename, OfOneOfTwinsLeavesTheUsesToTheOther) {
    const Value design =
        designWith(R"("params": [{"name": "p"}, {"name": "p"}], "pools": [{"name": "a", "max": "p"}])");
    EXPECT_EQ(afterRenaming(design, "params.1", "q", "params"), parseJson(R"([{"name": "p"}, {"name": "q"}])"));
    EXPECT_EQ(afterRenaming(design, "params.1", "q", "pools.a.max"), Value("p"));
}

TEST(Rename, AUnitNamedLikeAReceiverLeavesItsEntriesTheirName) {
    EXPECT_EQ(afterRenaming(designWith(""), "units.dummy", "enemy", "scenarios.main.units.1"),
              parseJson(R"({"unit": "enemy", "team": "red", "name": "dummy"})"));
}

TEST(Rename, IsRefusedWhereItWouldChangeAMeaning) {
    const Value design =
        designWith(R"json("params": [{"name": "p", "value": 1}], "stats": [{"name": "s", "fold": "add"}],
        "functions": [{"name": "f", "args": ["x"], "formula": "x * p"}], "pools": [{"name": "health"}],
        "effects": [{"name": "e", "duration": "by_source('s', 'ring')"}],
        "variants": [{"name": "v", "set": {"effects.added": {}}}])json");
    for (const auto& [path, name] : {std::pair("params.p", "2x"),
                                     {"params.p", "s"},
                                     {"params.p", "Time"},
                                     {"params.p", "x"},
                                     {"functions.f.args.x", "p"},
                                     {"pools.health", "life"},
                                     {"effects.e", "added"},
                                     {"effects.e", "ring"},
                                     {"scenarios.main.units.hero", "red"},
                                     {"scenarios.main.units.hero", "dummy"},
                                     {"params.absent", "q"}})
        EXPECT_THROW(renamed(design, path, name), DesignError) << path << " to " << name;
}

TEST(Rename, ANewHealthPoolMayBecomeAnotherUntilItIsChangedOrRead) {
    const Value design = designWith(R"("pools": [{"name": "health", "max": 1000}])");
    EXPECT_EQ(renamed(design, "pools.health", "mana").path, "pools.mana");
    EXPECT_THROW(renamed(design, "pools.health", "HP"), DesignError);
    EXPECT_THROW(renamed(withValue(design, "pools.health.max", 500), "pools.health", "mana"), DesignError);
    const Value reading = design.with("stats", parseJson(R"([{"name": "rage", "formula": "1000 - health"}])"));
    EXPECT_THROW(renamed(reading, "pools.health", "mana"), DesignError);
}

TEST(Uses, AreTheFieldsOutsideTheEntryThatSpeakOfIt) {
    const Value design = designWith(R"json(
        "effects": [{"name": "e", "duration": "stacks_of('e')"}, {"name": "idle", "on_apply": [{"apply": "e"}]}],
        "units": [{"name": "hero", "effects": ["e"]}], "variants": [{"name": "v", "set": {"effects.e.duration": 1}}])json");
    EXPECT_THAT(
        usesOf(design, std::vector<std::string>{"effects.e"}),
        ElementsAre("effects.idle.on_apply.0.apply", "units.hero.effects.0", "variants.v.set.effects.e.duration"));
    EXPECT_THAT(usesOf(design, std::vector<std::string>{"effects.idle"}), ElementsAre());
}

/// Every metric of the first scenario, with each variant and with none; nothing if the design leaves any to chance.
std::vector<double> certainResults(const Value& design) {
    const CheckedDesign checked(design);
    std::vector<double> results;
    for (int variant = -1; variant < std::ssize(design["variants"].items()); ++variant) {
        Batch batch(compileRules(checked.changed(entryName(design["variants"].at(variant))), {}), 1);
        if (batch.rules()->hasChance) return {};
        batch.runTo(1, {1});
        for (const Metric& metric : batch.metrics()) results.push_back(batch.summary(metric).mean);
    }
    std::ranges::sort(results);
    return results;
}

/// By index, so that they outlast the renaming of what is around them.
std::vector<std::string> renamablePaths(const Value& design) {
    std::vector<std::string> paths;
    const std::function<std::string(const Entry&)> pathOf = [&](const Entry& entry) {
        const std::string outer = entry.parent->parent ? pathOf(*entry.parent) + "." : "";
        return outer + std::string(entry.field->name) + "." + std::to_string(entry.index);
    };
    forEachEntry(Entry::root(design), [&](const Entry& entry) {
        if (entry.parent && findField(entry.kind, "name")) paths.push_back(pathOf(entry));
        for (const Value::Member& input : entry["inputs"].members())
            paths.push_back(pathOf(entry) + ".inputs." + input.key);
        for (const Value& argument : entry["args"].items()) paths.push_back(pathOf(entry) + ".args." + argument.text());
    });
    for (const Value& stage : design["stages"].items()) paths.push_back("stages." + stage.text());
    return paths;
}

TEST(Rename, OfEverythingChangesNoResultOfACaseWithoutChance) {
    int compared = 0;
    for (const char* folder : {"tests/cases/rules", "tests/cases/games"})
        for (const auto& file : std::filesystem::directory_iterator(test::sourcePath(folder))) {
            SCOPED_TRACE(file.path().filename().string());
            const Value design = readDesignFile(file.path())["design"];
            if (!design.has("scenarios")) continue;
            Value changed = design;
            int count = 0;
            for (const std::string& path : renamablePaths(design)) {
                // Damage drains the pool of this name. An input may have gone along with another's.
                if (entryName(valueAt(changed, path)) == "health" || valueAt(changed, path).isNull()) continue;
                changed = renamed(changed, path, "renamed_" + std::to_string(++count)).design;
            }
            EXPECT_EQ(findProblems(changed).size(), findProblems(design).size()) << toJson(changed);
            const std::vector<double> results = certainResults(design);
            EXPECT_EQ(certainResults(changed), results);
            compared += results.empty() ? 0 : 1;
        }
    EXPECT_GT(compared, 50);
}

} // namespace
} // namespace buffsmith
