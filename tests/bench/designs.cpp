#include "tests/support/designs.h"
#include "engine/common/files.h"
#include "engine/design/json.h"
#include "engine/fight/trace.h"
#include "tests/bench/bench.h"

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

} // namespace

void addDesignBenchmarks() {
    addLibrary();
    addCommand("duel", "run --fights 1", "20");
    addCommand("large", "run --fights 100");
    addCommand("large", "trace --json");
    addCommand("large", "stats --at 20");
}

} // namespace buffsmith::bench
