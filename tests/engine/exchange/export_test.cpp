#include "engine/design/path.h"
#include "tests/app/run_cli.h"
#include "tests/engine/exchange/exports.h"

namespace buffsmith::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Value exportedJson(const Value& design, const ExportOptions& options = {}) {
    return parseJson(exported(design, "json", options).files.at(0).bytes);
}

std::vector<std::string> namesIn(const Value& list) {
    std::vector<std::string> names;
    for (const Value& entry : list.items()) names.push_back(entryName(entry));
    return names;
}

TEST(Export, GivesTheSameBytesEachTimeUnderNamesThatNoDesignChanges) {
    for (const ExportTarget& target : exportTargets()) {
        const Export first = exported(awkwardDesign(), target.name);
        Export second = exported(awkwardDesign(), target.name);
        for (const ExportedFile& file : first.files) {
            EXPECT_TRUE(file.bytes == bytesOf(second, file.name)) << file.name;
            EXPECT_THAT(file.name, testing::MatchesRegex("[A-Za-z_/]+(\\.[a-z]+)+"));
        }
    }
}

TEST(JsonExport, WritesOutDefaultsAndGivesEachFormulaAsTextAndTree) {
    const Value json = exportedJson(example("duel"));
    EXPECT_EQ(valueAt(json, "stats.attack_mult.base.tree.value"), Value(1));
    EXPECT_EQ(valueAt(json, "effects.jelly.stacking.max.text"), Value("1"));
    EXPECT_EQ(valueAt(json, "effects.bleed.stacking.refresh.tree.type"), Value("duration"));
    EXPECT_EQ(valueAt(json, "effects.bleed.on_tick.0.by"), Value("caster"));
    EXPECT_EQ(valueAt(json, "effects.bleed.inputs.power"), parseJson(R"({"text": "10% * caster.attack", "tree":
        {"type": "chain", "operators": ["*"], "operands": [
            {"type": "number", "value": 0.1}, {"type": "stat", "unit": "caster", "name": "attack"}]}})"));
}

TEST(Export, ChosenEffectsComeWithWhatTheyNeedAndNoMore) {
    const Value json = exportedJson(designWith(R"x(
        "params": [{"name": "used", "value": 1}, {"name": "unused", "value": 2}],
        "functions": [{"name": "twice", "args": ["x"], "formula": "2 * x * used"}],
        "stats": [{"name": "power", "fold": "add", "base": "twice(1)"}, {"name": "other", "fold": "add"}],
        "adjustments": [{"name": "writes", "side": "source", "set": 1, "into": "mark"}, {"name": "idle", "side": "source"},
                        {"name": "reads", "side": "target", "add": "hit.mark * power"}],
        "effects": [{"name": "first", "on_expire": [{"apply": "second"}]}, {"name": "apart"},
                    {"name": "second", "adjustments": ["reads"]}])x"),
                                    {{"first"}});
    EXPECT_THAT(namesIn(json["effects"]), ElementsAre("first", "second"));
    EXPECT_THAT(namesIn(json["adjustments"]), ElementsAre("writes", "reads"));
    EXPECT_THAT(namesIn(json["stats"]), ElementsAre("power"));
    EXPECT_THAT(namesIn(json["params"]), ElementsAre("used"));
    EXPECT_THAT(namesIn(json["units"]), ElementsAre());
}

TEST(ExportCommand, AppliesParamsAndNamesWhatIsUnknown) {
    const ScratchFolder folder;
    const std::string out = pathToUtf8(folder.path());
    EXPECT_EQ(runCli({"export", exampleFile("duel"), "--to", "json", "--set", "boss_armor=7", "-o", out}).status, 0);
    EXPECT_EQ(valueAt(readDesignFile(folder.path() / "effects.json"), "params.boss_armor.value"), Value(7));
    EXPECT_THAT(runCli({"export", exampleFile("duel"), "--to", "lau", "-o", out}).err, HasSubstr("did you mean 'lua'"));
    EXPECT_THAT(runCli({"export", exampleFile("duel"), "--to", "lua", "--effect", "blead", "-o", out}).err,
                HasSubstr("did you mean 'bleed'"));
}

TEST(ExportCommand, IsRefusedUntilWhatIsLostIsAccepted) {
    const ScratchFolder folder;
    std::vector<std::string> arguments{"export", exampleFile("duel"), "--to", "dst", "-o", pathToUtf8(folder.path())};
    const CliResult refused = runCli(arguments);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, AllOf(HasSubstr("effects.bleed.inputs.power"), HasSubstr("--accept")));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
    arguments.emplace_back("--accept");
    EXPECT_EQ(runCli(arguments).status, 0);
    EXPECT_TRUE(std::filesystem::exists(folder.path() / "modinfo.lua"));
}

TEST(ExportCommand, RefusesOptionsThatWouldDoNothing) {
    const ScratchFolder folder;
    for (const std::vector<std::string>& options :
         {std::vector<std::string>{"--to", "lua", "--scenario", "nope"},
          {"--to", "lua", "--headers", "luban"},
          {"--to", "lua", "--map", "attack_mult=damage"},
          {"--to", "dst", "--accept", "--map", "armor=damage", "--map", "armor=speed"}}) {
        std::vector<std::string> arguments{"export", exampleFile("duel"), "-o", pathToUtf8(folder.path())};
        arguments.insert(arguments.end(), options.begin(), options.end());
        EXPECT_EQ(runCli(arguments).status, 2) << options.back();
    }
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(ExportCommand, ReplacesAllItsFilesOrNoneAndNeverTheDesign) {
    const ScratchFolder folder;
    const std::string out = pathToUtf8(folder.path());
    const std::string design = folder.write("effects.json", toJson(example("duel")));
    EXPECT_THAT(runCli({"export", design, "--to", "json", "-o", out}).err, HasSubstr("would write over"));
    folder.write("buffs.lua", "old");
    std::filesystem::create_directory(folder.path() / "parity_test.lua");
    EXPECT_THAT(runCli({"export", design, "--to", "lua", "-o", out}).err, HasSubstr("parity_test.lua"));
    EXPECT_EQ(readFile(folder.path() / "buffs.lua", 1 << 20), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 3);
}

TEST(ExportCommand, NamesATableLeftFromAnEarlierExport) {
    const ScratchFolder folder;
    const std::string out = pathToUtf8(folder.path());
    EXPECT_EQ(runCli({"export", exampleFile("duel"), "--to", "csv", "-o", out}).err, "");
    EXPECT_THAT(runCli({"export", exampleFile("duel"), "--to", "csv", "--set", "checks=null", "-o", out}).err,
                HasSubstr("checks.csv"));
}

TEST(SchemaCommand, DescribesEveryFieldAndNoOther) {
    const Value schema = runCli({"schema"}).json();
    EXPECT_EQ(schema["required"], parseJson(R"(["format"])"));
    EXPECT_EQ(valueAt(schema, "definitions.adjustment.properties.side.enum"), parseJson(R"(["source", "target"])"));
    EXPECT_EQ(valueAt(schema, "definitions.effect.additionalProperties"), Value(false));
    EXPECT_EQ(valueAt(schema, "definitions.action.properties").members().size(), infoOf(Kind::Action).fields.size());
}

TEST(DstExport, ListsAllThatTheGameCannotCarry) {
    const Value design = designWith(R"x(
        "stats": [{"name": "dealt", "fold": "multiply", "same_key": "max"}, {"name": "luck", "fold": "add"}],
        "adjustments": [{"name": "boost", "side": "source", "multiply": "dealt"}],
        "effects": [
            {"name": "a", "duration": 0.25, "tags": ["food"], "stacking": {"per": "caster"},
             "modifiers": [{"stat": "dealt", "value": 2}, {"stat": "luck", "value": 1}, {"stat": "dealt", "key": "k", "value": "luck"}]},
            {"name": "b", "duration": "luck"},
            {"name": "c", "period": 1, "on_tick": [{"damage": 1}, {"apply": "a"}]}])x");
    EXPECT_THAT(pathsOf(exported(design, "dst").losses),
                ElementsAre("effects.a.duration", "effects.a.tags", "effects.a.stacking.per", "stats.dealt.same_key",
                            "effects.a.modifiers.1", "effects.a.modifiers.2.value", "effects.b.duration",
                            "effects.c.on_tick.0", "effects.c.on_tick.1"));
}

TEST(DstExport, TheTimeLeftRunsFromTheWholeDurationToNothing) {
    const Value design = designWith(R"("effects": [{"name": "fade", "duration": 3, "period": 1,
        "on_apply": [{"damage": "remaining"}], "on_tick": [{"damage": "remaining"}], "on_expire": [{"damage": "remaining"}]}])");
    const ScratchFolder folder;
    writeExport(exported(design, "dst"), folder.path(), false);
    std::filesystem::copy(sourcePath("tests/engine/exchange/dst_game.lua"), folder.path());
    folder.write("play.lua", R"(
        dofile("dst_game.lua") dofile("scripts/prefabs/buffsmith_buffs.lua")
        local target = NewTarget()
        function target.components.health:DoDelta(amount) io.write(math.floor(math.abs(amount) + 0.5), " ") end
        target:AddDebuff("buffsmith_fade", "buffsmith_fade") Advance(4))");
    EXPECT_EQ(outputOf(folder.path(), "lua5.1 play.lua"), "3 2 1 0 0 ");
}

TEST(DstExport, BuffsStackExtendTickAndExpireAsTheRulesSay) {
    const Value design = designWith(R"x(
        "stats": [{"name": "might", "fold": "multiply"}],
        "effects": [
            {"name": "rage", "duration": "input.seconds", "inputs": {"seconds": 4}, "stacking": {"max": 2, "expire": "one"},
             "modifiers": [{"stat": "might", "value": "1 + 25% * stacks"}]},
            {"name": "poison", "duration": 10, "period": 1, "stacking": {"refresh": "remaining + duration"},
             "on_tick": [{"damage": 2}], "on_expire": [{"heal": 5}]}])x");
    const ScratchFolder folder;
    writeExport(exported(design, "dst", {.gameLists = {{"might", "damage"}}}), folder.path(), false);
    std::filesystem::copy(sourcePath("tests/engine/exchange/dst_game.lua"), folder.path());
    folder.write("play.lua", R"(
        dofile("dst_game.lua") dofile("modinfo.lua") dofile("modmain.lua")
        dofile("scripts/prefabs/" .. PrefabFiles[1] .. ".lua")
        local target = NewTarget()
        local function give(name, inputs) target:AddDebuff("buffsmith_" .. name, "buffsmith_" .. name, inputs) end
        local function show(seconds)
            Advance(seconds)
            io.write(target.components.combat.externaldamagemultipliers:Get(), "/", target.components.health.currenthealth, " ")
        end
        give("rage") give("poison") show(2)
        give("rage") give("rage", {seconds = 3}) give("poison") show(2) show(1) show(3) show(30))");
    // Two stacks until 5 s and one until 8 s; 20 ticks of 2, and a heal of 5 at the end.
    EXPECT_EQ(outputOf(folder.path(), "lua5.1 play.lua"), "1.25/96 1.5/92 1.25/90 1/84 1/65 ");
}

} // namespace
} // namespace buffsmith::test
