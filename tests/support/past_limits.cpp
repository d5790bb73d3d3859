#include "tests/support/past_limits.h"

#include "engine/design/json.h"
#include "engine/design/path.h"
#include "tests/support/designs.h"

namespace buffsmith::test {
namespace {

using Json = std::function<std::string()>;

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    all.reserve(text.size() * times);
    for (; times > 0; --times) all += text;
    return all;
}

/// A hero with the one ability `spam`, against some dummies.
Json spamming(const std::string& ability, double seconds, int dummies = 1, const std::string& rules = {}) {
    return [=] {
        const Value design =
            designWith(rules + R"("units": [{"name": "hero", "abilities": [{"name": "spam", )" + ability + "}]}]");
        return toJson(
            withValue(withValue(design, "scenarios.0.duration", seconds), "scenarios.0.units.1.count", dummies));
    };
}

Json withFormula(const std::string& start, std::size_t times, const std::string& end) {
    return [=] {
        return toJson(designWith(R"("stats": [{"name": "huge", "formula": ")" + repeated(start, times) + "1" +
                                 repeated(end, times) + "\"}]"));
    };
}

/// Entries `n0`, `n1`, …, each of whose formulas is the pattern with the name of the next for `#`.
Json chainOf(const std::string& list, int length, const std::string& pattern) {
    return [=] {
        Value::List entries;
        for (int i = 0; i < length; ++i) {
            std::string formula = i + 1 < length ? "" : "1";
            for (const char each : i + 1 < length ? pattern : "")
                formula += each == '#' ? "n" + std::to_string(i + 1) : std::string(1, each);
            entries.emplace_back(Value::Object{{"name", "n" + std::to_string(i)}, {"formula", formula}});
        }
        return toJson(designWith("").with(list, entries));
    };
}

std::string pilingEffect(const std::string& fields) {
    return R"("effects": [{"name": "pile", "stacking": {"per": "application"})" + fields + "}],";
}

} // namespace

std::vector<PastLimit> designsPastLimits() {
    const std::string damage = R"("do": [{"damage": 1}])";
    const std::string piling = R"("cooldown": 0.001, "do": [{"apply": "pile", "to": "self"}, {"damage": "power"}])";
    const std::string power = R"("stats": [{"name": "power", "fold": "add"}],)";
    return {
        {"FileSize", "design.buff.json", "32 MiB", [] { return std::string(limits::fileBytes + 1, ' '); }},
        {"FullFileOfNonsense", "units.0.name", "missing",
         [] { return R"({"format": 1, "units": [)" + repeated("{},", limits::fileBytes / 3 - 10) + "{}]}"; }},
        {"JsonDepth", "JSON", "200", [] { return std::string(1'000'000, '['); }},
        {"FormulaDepth", "stats.huge.formula", "200", withFormula("(", 1'000'000, ")")},
        {"FormulaLength", "stats.huge.formula", "100,000", withFormula("1+", 10'000'000, "")},
        {"FunctionsWrittenOut", "functions.n", "100,000", chainOf("functions", 100, "#() + #()")},
        {"ChainOfFunctions", "functions.n", "200", chainOf("functions", 50'000, "#()")},
        {"ChainOfStats", "stats.n", "200", chainOf("stats", 50'000, "#")},
        {"Units", "scenarios.main.units.dummy.count", "10,000", spamming(R"("cooldown": 1)", 1, 2'000'000'000)},
        {"ScenarioLength", "scenarios.main.duration", "100,000", spamming(R"("cooldown": 1)", 100'001)},
        {"NegativeTime", "spam.cooldown", "negative", spamming(R"("cooldown": "2 - 2 * time")", 10)},
        {"ShortPeriod", "effects.pile.period", "1 ms",
         spamming(piling, 1, 1, power + pilingEffect(R"(, "period": "time")"))},
        {"TracedHits", "spam", "5,000,000", spamming(R"("cooldown": 0.001, )" + damage, 6000), "trace"},
        {"TracedAdjustments", "spam", "50,000,000",
         spamming(piling, 60, 1,
                  power + R"("adjustments": [{"name": "edge", "side": "source", "add": 1}],)" +
                      pilingEffect(R"(, "adjustments": ["edge"])")),
         "trace"},
        {"Instances", "effects.pile", "100,000", spamming(piling, 1000, 1, power + pilingEffect(""))},
        {"NestedActions", "effects.pile.on_apply.0", "64",
         spamming(piling, 1, 1, power + pilingEffect(R"(, "on_apply": [{"apply": "pile"}, {"apply": "pile"}])"))},
        {"ActionsInAnInstant", "spam", "1,000,000", spamming(R"("cooldown": 0, )" + damage, 1)},
        {"ActionsInAFight", "spam", "100,000,000", spamming(R"("cooldown": 0.0001, )" + damage, 100'000)},
        {"StepsInAnInstant", "spam", "500,000,000",
         spamming(R"("cooldown": 0, "target": {"lowest": "candidate.power"}, )" + damage, 1, 9999, power)},
        {"StepsInAFight", "spam", "2,000,000,000",
         spamming(piling, 1000, 1, power + pilingEffect(R"(, "modifiers": [{"stat": "power", "value": 1}])"))},
    };
}

} // namespace buffsmith::test
