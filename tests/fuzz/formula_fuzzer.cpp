#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/fight/trace.h"
#include "engine/formula/parser.h"

using namespace buffsmith;

/// Puts the bytes where a formula can read nearly everything, and where it can read next to nothing.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Value design = parseJson(R"j({"format": 1,
        "params": [{"name": "p", "value": 2}], "tables": [{"name": "t", "points": [[0, 1], [2, 5]]}],
        "functions": [{"name": "f", "args": ["x"], "formula": "x / p"}],
        "stats": [{"name": "s", "fold": "add", "base": 3}], "pools": [{"name": "health", "max": 50}],
        "adjustments": [{"name": "a", "side": "target", "then": [{"change": "health", "amount": 1, "to": "self"}]}],
        "effects": [{"name": "e", "tags": ["g"], "inputs": {"i": 1}, "adjustments": ["a"]}],
        "units": [{"name": "u", "effects": ["e"],
                   "abilities": [{"name": "b", "cooldown": 1, "do": [{"damage": "f(s)", "with": {"w": 1}}]}]}],
        "scenarios": [{"name": "c", "duration": 2,
                       "units": [{"unit": "u", "team": "m"}, {"unit": "u", "team": "n", "name": "v"}]}]})j");
    const std::string_view formula(reinterpret_cast<const char*>(data), size);
    try {
        parseFormula(formula);
    } catch (const DesignError&) {
        return 0;
    }
    for (const char* path :
         {"adjustments.a.then.0.amount", "adjustments.a.when", "stats.s.formula", "functions.f.formula"}) {
        try {
            traceFight(compileRules(CheckedDesign(withValue(design, path, formula))), 1, 0);
        } catch (const DesignError&) {
            continue;
        }
    }
    return 0;
}
