#include "engine/common/files.h"
#include "engine/design/json.h"
#include "engine/modifier/modifier_list.h"
#include "engine/study/batch.h"
#include "tests/bench/bench.h"
#include "tests/support/designs.h"

namespace buffsmith::bench {
namespace {

/// A baseline times itself, so its start-up does not count against it.
void addBaseline(const std::string& name, const std::string& program, const std::vector<std::string>& arguments,
                 const std::string& rate) {
    add(name, [=](benchmark::State& state) {
        while (state.KeepRunning())
            state.counters["figure"] = 1 / parseJson(outputOf(program, arguments))[rate].number();
    })->Iterations(1);
}

std::string baselineScript(const std::string& name) {
    return pathToUtf8(test::sourcePath("tests/bench/baselines/" + name + ".lua"));
}

void addDuel() {
    constexpr int fights = 10'000;
    addBaseline("duel/luajit", "luajit", {baselineScript("duel_scripted"), "5000"}, "fights_per_second");
    addBaseline("duel/hardcoded", BUFFSMITH_HARDCODED, {"50000"}, "fights_per_second");
    for (const int threads : {1, 2}) {
        add("duel/threads:" + std::to_string(threads), [threads](benchmark::State& state) {
            const Rules rules = test::rulesOf(test::example("duel"));
            while (state.KeepRunning()) Batch(rules, 1).runTo(fights, {threads});
        });
    }
    addGoal({"The duel on one thread, in ms for 10,000 fights", "duel/threads:1", "", 1000, ""});
    addGoal({"… times as fast as LuaJIT", "duel/luajit", "duel/threads:1", fights, "3 at least; 4"});
    addGoal({"… times as fast as with every rule compiled in", "duel/hardcoded", "duel/threads:1", fights, ""});
    addGoal({"Two threads, times one", "duel/threads:1", "duel/threads:2", 1, "1.8"});
}

void addTimePerAction(const std::string& example) {
    add("action/" + example, [example](benchmark::State& state) {
        Fight fight(test::rulesOf(test::example(example)));
        double actions = 0;
        for (std::uint64_t number = 0; state.KeepRunning(); ++number) {
            fight.run(1, number);
            actions += static_cast<double>(fight.actionsRun());
        }
        state.counters["figure"] = {actions, benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
    });
    if (example != "duel")
        addGoal({"An action of `" + example + "`, times one of the duel", "action/" + example, "action/duel", 1, "3"});
}

void addModifierList() {
    addBaseline("list/luajit", "luajit", {baselineScript("modifier_list"), "2000000"}, "rounds_per_second");
    add("list/engine", [](benchmark::State& state) {
        ModifierList list(Fold::Multiply);
        for (int source = 0; source < 16; ++source) list.set(source, 0, 1.01);
        for (unsigned round = 0; state.KeepRunning(); ++round) {
            const auto source = static_cast<int>((round * 7 + (round >> 4)) & 15);
            list.remove(source, 0);
            list.set(source, 0, 1.01);
            benchmark::DoNotOptimize(list.value());
        }
    })->Unit(benchmark::kNanosecond);
    addGoal({"`ModifierList`: remove, set and read, times as fast as LuaJIT", "list/luajit", "list/engine", 1, "5"});
}

} // namespace

void addFightBenchmarks() {
    addDuel();
    for (const std::string& example : test::exampleNames()) addTimePerAction(example);
    addModifierList();
}

} // namespace buffsmith::bench
