#include "tests/support/designs.h"
#include "engine/common/files.h"
#include "engine/design/json.h"
#include "engine/fight/trace.h"
#include "tests/bench/bench.h"
#include "tests/support/past_limits.h"

#include <sstream>

namespace buffsmith::bench {
namespace {

void addInMilliseconds(const std::string& name, const std::string& what, const std::string& reach,
                       std::function<void(benchmark::State&)> run) {
    add(name, std::move(run));
    addGoal({what + ", in ms", name, "", 1000, reach});
}

void addLibrary() {
    addInMilliseconds("library/open", "Library: parse, check and compile the large design", "",
                      [](benchmark::State& state) {
                          const std::string text = toJson(largeDesign());
                          while (state.KeepRunning()) test::rulesOf(parseJson(text));
                      });
    addInMilliseconds("library/trace", "Library: trace a million hits", "", [](benchmark::State& state) {
        const Rules rules = test::rulesOf(millionHitDesign());
        while (state.KeepRunning()) state.counters["hits"] = static_cast<double>(traceFight(rules, 1, 0).hits.size());
    });
}

/// The design goes after the command; a word that starts with OUT is a path to write to.
void addCommand(const std::string& design, const std::string& line, const std::string& reach = {}) {
    addInMilliseconds(
        "command/" + design + "/" + line, "`" + line + "` on " + design, reach, [=](benchmark::State& state) {
            const test::ScratchFolder folder;
            const std::string file =
                folder.write("design.buff.json", toJson(design == "large" ? largeDesign() : test::example(design)));
            std::istringstream words(line);
            std::vector<std::string> arguments;
            for (std::string word; words >> word;)
                arguments.push_back(word.starts_with("OUT") ? pathToUtf8(folder.path() / word) : word);
            arguments.insert(arguments.begin() + 1, file);
            while (state.KeepRunning()) outputOf(BUFFSMITH_CLI, arguments);
        });
}

void addMemory() {
    add("memory", [](benchmark::State& state) {
        const test::ScratchFolder folder;
        const std::string peak = folder.write("peak", "");
        while (state.KeepRunning())
            outputOf("time", {"-f", "%M", "-o", peak, BUFFSMITH_CLI, "run", pathToUtf8(test::examplePath("duel")),
                              "--fights", "1000000"});
        state.counters["figure"] = parseJson(readFile(pathFromUtf8(peak), 100)).number() / 1000;
    })->Iterations(1);
    addGoal({"A million duels, peak memory in MB", "memory", "", 1, "100"});
}

void addRefusal(const test::PastLimit& design) {
    const std::string name = "refusal/" + design.name;
    add(name, [design](benchmark::State& state) {
        const test::ScratchFolder folder;
        const std::string file = folder.write("design.buff.json", design.json());
        while (state.KeepRunning()) {
            const std::string error = outputOf("prlimit", {"--as=2000000000", BUFFSMITH_CLI, design.command, file}, 2);
            if (error.find(design.limit) == std::string::npos) state.SkipWithError(error.c_str());
        }
    })->Iterations(1);
    addGoal({"Refusing " + design.name + " within 2 GB, in s", name, "", 1, "seconds"});
}

} // namespace

void addDesignBenchmarks() {
    addLibrary();
    addCommand("duel", "run --fights 1", "20");
    addCommand("duel", "worth --metric tower.dps", "3,000");
    addCommand("duel", "sweep --metric tower.dps --vary boss_armor=0:300:50", "2,000");
    for (const std::string line : {"compare --variant weaker_jelly", "weights --metric tower.dps --unit tower",
                                   "solve --metric tower.dps --target 300 --vary boss_armor=0:300", "check",
                                   "chart --kind timeline -o OUT.png", "report -o OUT.html"})
        addCommand("duel", line);
    addCommand("tower_defence", "matchups");
    for (const std::string line : {"run --fights 100", "trace --json", "stats --at 20"}) addCommand("large", line);
    for (const std::string target : {"json", "csv", "xlsx", "lua", "csharp", "dst"})
        addCommand("large", "export --to " + target + " --accept -o OUT", "2,000");
    addMemory();
    std::ranges::for_each(test::designsPastLimits(), addRefusal);
}

} // namespace buffsmith::bench
