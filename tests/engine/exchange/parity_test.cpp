#include "engine/design/path.h"
#include "tests/engine/exchange/exports.h"
#include "tests/support/random_design.h"

namespace buffsmith::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using NamedExports = std::vector<std::pair<std::string, Export>>;

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    EXPECT_THAT(text, HasSubstr(old));
    for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += with.size())
        text.replace(at, old.size(), with);
    return text;
}

NamedExports parityExports(std::string_view target, std::initializer_list<const char*> caseFolders, int randomDesigns) {
    NamedExports all{{"awkward", exported(awkwardDesign(), target)},
                     {"chosen", exported(example("duel"), target, {{"sunder", "jelly"}})}};
    for (const auto& [name, design] : knownDesigns(caseFolders)) all.emplace_back(name, exported(design, target));
    for (int seed = 0; seed < randomDesigns; ++seed)
        all.emplace_back("random " + std::to_string(seed), exported(randomDesign(seed), target));
    return all;
}

std::string runLua(const Export& made, const std::string& script = "parity_test.lua") {
    const ScratchFolder folder;
    writeExport(made, folder.path(), false);
    return outputOf(folder.path(), "lua5.1 " + script);
}

/// One line for each. They are compiled together, each in a namespace of its own, since the compiler starts slowly.
std::vector<std::string> runCSharp(const NamedExports& all) {
    const ScratchFolder folder;
    std::string calls;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const std::string space = "Design" + std::to_string(i);
        const std::string paper = space + ".Paper";
        for (const ExportedFile& file : all[i].second.files) {
            std::string code = replaced(file.bytes, "namespace Buffsmith", "namespace " + space);
            if (code.find("Buffsmith.Paper") != std::string::npos)
                code = replaced(std::move(code), "Buffsmith.Paper", paper);
            folder.write(space + file.name, code);
        }
        calls.append("try { System.Console.WriteLine(").append(space).append(".ParityTest.Run()); } ");
        calls += "catch (System.Exception error) { System.Console.WriteLine(error.Message); }\n";
    }
    folder.write("All.cs", "class All { static void Main() {\n" + calls + "} }");
    std::istringstream output(
        outputOf(folder.path(), "mcs -langversion:6 -main:All -out:all.exe *.cs && mono all.exe"));
    std::vector<std::string> lines;
    for (std::string line; std::getline(output, line);) lines.push_back(line);
    EXPECT_EQ(lines.size(), all.size()) << output.str().substr(0, 3000);
    lines.resize(all.size());
    return lines;
}

/// The duel, with one thing wrong in the exported code.
Export tampered(std::string_view target, std::string_view file, std::string_view old, std::string_view with) {
    Export made = exported(example("duel"), target);
    bytesOf(made, file) = replaced(bytesOf(made, file), old, with);
    return made;
}

TEST(Parity, HoldsInLuaForEveryExampleAndCase) {
    for (const auto& [name, made] : parityExports("lua", {"games", "rules"}, 25))
        EXPECT_THAT(runLua(made), StartsWith("Parity holds")) << name;
}

TEST(Parity, HoldsInCSharpForEveryExampleAndCase) {
    const NamedExports all = parityExports("csharp", {"games", "rules"}, 10);
    const std::vector<std::string> lines = runCSharp(all);
    for (std::size_t i = 0; i < all.size(); ++i) EXPECT_THAT(lines[i], StartsWith("Parity holds")) << all[i].first;
}

TEST(Parity, HasHitsToReplayInEveryExampleAndForChosenEffects) {
    for (auto& [name, made] : parityExports("lua", {}, 0))
        EXPECT_THAT(bytesOf(made, "parity_test.lua"), HasSubstr("\nhit damage ")) << name;
}

TEST(Parity, FailsInLuaOnAWrongNumberGateOrOrder) {
    for (const auto& [old, with] : {std::pair("0.2 * c.self", "0.2000001 * c.self"),
                                    {"counters.tries = 0", "counters.tries = 1"},
                                    {">= chance then", "< chance then"},
                                    {"+ rule.place", "- rule.place"}})
        EXPECT_THAT(runLua(tampered("lua", "buffs.lua", old, with)),
                    AllOf(HasSubstr("in the line"), HasSubstr("FAILED")))
            << old;
}

TEST(Parity, FailsInCSharpOnAWrongNumberOrGate) {
    EXPECT_THAT(runCSharp({{"", tampered("csharp", "Adjustments.cs", "0.2 * c.Self", "0.2000001 * c.Self")},
                           {"", tampered("csharp", "Adjustments.cs", "Every(5.0)", "Every(4.0)")}}),
                Each(HasSubstr("in the line")));
}

TEST(LuaExport, AGameBuildsUnitsAndResolvesHitsWithIt) {
    Export made = exported(example("duel"), "lua");
    made.files.push_back({"game.lua", R"(
        local Buffs = require("buffs")
        local world = Buffs.newWorld({draw = function() return 0.1 end})
        local tower, boss = world:addUnit("tower", "a"), world:addUnit("boss", "b")
        local jelly = Buffs.newInstance("jelly", tower)
        tower:addEffect(jelly)
        tower:removeModifier("attack_mult", "bow", "enchant")
        print(world:resolve({source = tower, target = boss, base = tower:stat("attack"), tags = {"physical"}}).amount)
        tower:removeEffect(jelly)
        print(tower:stat("attack")))"});
    // 100 × 1.1 × 1.5, doubled by the crit, against 80 armour.
    EXPECT_EQ(runLua(made, "game.lua"), "183.33333333333\n110\n");
}

TEST(CodeExport, ANewUnitsPoolsAreAtTheirStart) {
    const Value design = designWith(R"(
        "stats": [{"name": "bulk", "fold": "add", "base": 200}],
        "pools": [{"name": "health", "max": "bulk"}, {"name": "shield", "start": "health / 10"}],
        "adjustments": [{"name": "ward", "side": "target", "absorb": "shield"}],
        "units": [{"name": "hero"}, {"name": "dummy", "adjustments": ["ward"]}])");
    Export lua = exported(design, "lua");
    lua.files.push_back({"game.lua", R"(
        local world = require("buffs").newWorld({})
        local hero, dummy = world:addUnit("hero", "a"), world:addUnit("dummy", "b")
        dummy:setModifier("bulk", "level", nil, 100)
        dummy:changePool("health", -200)
        print(world:resolve({source = hero, target = dummy, base = 50}).amount .. " " .. dummy:pool("health")))"});
    EXPECT_EQ(runLua(lua, "game.lua"), "20 100\n");

    const ScratchFolder folder;
    writeExport(exported(design, "csharp"), folder.path(), false);
    folder.write("Game.cs", R"(class Game { static void Main() {
        var dummy = new Buffsmith.World().AddUnit("dummy", "b");
        dummy.SetModifier("bulk", "level", null, 100);
        dummy.ChangePool("health", -200);
        System.Console.Write(dummy.Pool("shield") + " " + dummy.Pool("health")); } })");
    EXPECT_EQ(outputOf(folder.path(), "mcs -main:Game -out:game.exe *.cs && mono game.exe"), "30 100");
}

TEST(LuaExport, TextComesOutAsItWentIn) {
    const std::string note = awkwardDesign()["note"].text() + std::string("\0"
                                                                          "1\\",
                                                                          3);
    Export made = exported(withValue(awkwardDesign(), "effects.0.note", note), "lua");
    made.files.push_back({"show.lua", R"(io.write(require("buffs").effects["流血"].note))"});
    EXPECT_EQ(runLua(made, "show.lua"), note);
}

TEST(LuaExport, LoadsWithThousandsOfEffects) {
    Value::List effects;
    Value::List params;
    for (int i = 0; i < 2000; ++i) {
        const std::string name = "e" + std::to_string(i);
        params.emplace_back(Value::Object{{"name", name}, {"value", i}});
        effects.emplace_back(Value::Object{{"name", name}, {"duration", name + " + 0.5"}});
    }
    Export made = exported(designWith("").with("params", params).with("effects", effects), "lua");
    made.files.push_back({"last.lua", R"(print(require("buffs").effects.e1999.duration()))"});
    EXPECT_EQ(runLua(made, "last.lua"), "1999.5\n");
}

TEST(LuaExport, ListsAFormulaTooDeepForLuaAndLoadsTheDeepestThatItTakes) {
    const auto nested = [](int depth) {
        std::string formula = "time";
        for (int i = 0; i < depth; ++i) formula.insert(0, "abs(").append(")");
        return exported(designWith(R"("stats": [{"name": "deep", "formula": ")" + formula + "\"}]"), "lua");
    };
    EXPECT_THAT(runLua(nested(75)), AllOf(StartsWith("Parity holds"), Not(HasSubstr(" 0 numbers"))));
    EXPECT_THAT(pathsOf(nested(76).losses), testing::ElementsAre("stats.deep.formula"));
}

} // namespace
} // namespace buffsmith::test
