#include "tests/support/random_design.h"

#include "engine/design/json.h"

#include <functional>
#include <random>

namespace buffsmith::test {
namespace {

using Text = std::string;

class DesignDice {
public:
    explicit DesignDice(std::uint64_t seed) : m_random(seed) {}

    Value design() {
        return Value::Object{
            {"format", 1},
            {"stats", list(5, [&](int i) { return stat(i); })},
            {"pools", parseJson(R"([{"name": "health", "max": "300 + s1"}, {"name": "ward", "start": 40}])")},
            {"stages", Value::List{"early", "late"}},
            {"adjustments", list(6, [&](int i) { return adjustment(i); })},
            {"effects", list(6, [&](int i) { return effect(i); })},
            {"units", list(3, [&](int i) { return unit(i); })},
            {"scenarios", Value::List{scenario()}}};
    }

private:
    int below(int count) { return static_cast<int>(m_random() % static_cast<std::uint64_t>(count)); }
    bool often() { return below(2) == 0; }
    bool rarely() { return below(5) == 0; }
    static Text named(const char* prefix, int number) { return prefix + std::to_string(number); }
    Text any(const char* prefix, int count) { return named(prefix, below(count)); }

    Value oneOf(const Value::List& choices) { return choices[below(static_cast<int>(choices.size()))]; }

    static Value list(int count, const std::function<Value(int)>& make) {
        Value::List items;
        items.reserve(count);
        for (int i = 0; i < count; ++i) items.push_back(make(i));
        return items;
    }

    /// Leaves out the members that are null.
    static Value object(Value::Object members) {
        std::erase_if(members, [](const Value::Member& member) { return member.value.isNull(); });
        return members;
    }

    Value sometimes(const Value& value) { return often() ? value : Value(); }
    Value seldom(const Value& value) { return rarely() ? value : Value(); }

    Value someOf(const char* prefix, int count) {
        Value::List names;
        for (int i = 0; i < count; ++i)
            if (below(3) == 0) names.emplace_back(named(prefix, i));
        return names;
    }

    /// Reads only lower stats, so that there is no loop; `s0` does not read tags, which may depend on it.
    Value modifierValue(int stat, bool isInEffect) {
        Value::List choices{2, 0.5, "1 + time / 20", "1 + health / 400", "1 + stacks_of('" + any("e", 6) + "') / 4"};
        if (isInEffect) choices.insert(choices.end(), {"1 + stacks / 2", "1 + caster.ward / 50"});
        if (stat == 0) return oneOf(choices);
        choices.insert(choices.end(), {"min(3, " + any("s", stat) + ")", "1 + has('mark')", "1 + allies('mark.deep')"});
        if (isInEffect) choices.emplace_back("min(3, caster." + any("s", stat) + ")");
        return oneOf(choices);
    }

    Value modifiers(bool isInEffect, int lowestStat) {
        return list(below(3), [&](int i) {
            const int stat = lowestStat + below(5 - lowestStat);
            return object({{"stat", named("s", stat)},
                           {"source", isInEffect ? Value() : Value(any("gear", 2))},
                           {"key", named("k", i)},
                           {"value", modifierValue(stat, isInEffect)}});
        });
    }

    Value stat(int index) {
        return object({{"name", named("s", index)},
                       {"fold", oneOf({"add", "multiply", "max", "override", "add_factors"})},
                       {"base", 1 + below(4)},
                       {"same_key", seldom(oneOf({"max", "add", "override"}))},
                       {"formula", "min(value, 40)"}});
    }

    Value condition() {
        return oneOf(
            {"s2 > 2", "target.health < 200", "not has('mark')", "target.stacks_of('" + any("e", 6) + "') > 0"});
    }

    Value action() {
        const Value to = oneOf({"target", "target", "self", "source", "enemies", parseJson(R"({"random": true})"),
                                parseJson(R"({"side": "allies", "lowest": "candidate.health", "count": 2})")});
        const Value verb = oneOf(
            {object(
                 {{"damage", oneOf({"3 * " + any("s", 5), "roll(1, 12)"})}, {"tags", sometimes(Value::List{"blade"})}}),
             object({{"damage", 4}}), object({{"heal", any("s", 5)}}),
             object({{"apply", any("e", 6)}, {"stacks", seldom(2)}}), object({{"apply", any("e", 6)}}),
             object({{"remove", any("e", 6)}, {"stacks", sometimes(1)}}), object({{"change", "ward"}, {"amount", 6}})});
        return verb.with("to", to).with("chance", oneOf({1, 1, "60%"}));
    }

    Value actions() {
        return list(1 + below(2), [&](int) { return action(); });
    }

    Value gated(Value::Object members) {
        members.insert(members.end(), {{"when", sometimes(oneOf({"hit.has('blade')", condition()}))},
                                       {"every", seldom(2 + below(2))},
                                       {"chance", seldom("40%")}});
        return object(std::move(members));
    }

    Value adjustment(int index) {
        const Value operation =
            oneOf({object({{"add", oneOf({-9, any("s", 5)})}}), object({{"multiply", "1 + s3 / 50"}}),
                   object({{"multiply", 0.5}}), object({{"absorb", "ward"}}), object({{"cancel", true}}),
                   object({{"set", "hit.base + 1"}})});
        const Value then = seldom(actions());
        return gated({{"name", named("a", index)},
                      {"side", oneOf({"source", "target"})},
                      {"on", seldom("heal")},
                      {"stage", sometimes("late")},
                      operation.members().front(),
                      {"then", then},
                      {"cooldown", then.isNull() && !operation.has("cancel") ? Value() : Value(2)}});
    }

    Value triggers() {
        return list(below(3), [&](int i) {
            return gated({{"name", named("t", i)},
                          {"on", oneOf({"hit_dealt", "hit_dealt", "hit_taken", "heal_taken", "kill", "death"})},
                          {"secondary", seldom(true)},
                          {"cooldown", 0.75},
                          {"do", actions()}});
        });
    }

    Value effect(int index) {
        const Value activeWhen =
            seldom(oneOf({"s0 > 1.5", "health > 150", "stacks > 1", "time < 9", "caster.ward > 10"}));
        const Value period = sometimes(oneOf({0.7, 1}));
        return object({{"name", named("e", index)},
                       {"duration", oneOf({1.5, 4, "roll(1, 5)"})},
                       {"stacking", object({{"per", oneOf({"target", "caster", "application"})},
                                            {"max", 1 + below(3)},
                                            {"refresh", seldom("remaining + duration")},
                                            {"expire", seldom("one")}})},
                       {"tags", sometimes(Value::List{oneOf({"mark", "mark.deep"})})},
                       {"active_when", activeWhen},
                       {"modifiers", modifiers(true, activeWhen.isNull() ? 0 : 1)},
                       {"adjustments", someOf("a", 6)},
                       {"triggers", seldom(triggers())},
                       {"period", period},
                       {"partial_tick", period.isNull() ? period : seldom(true)},
                       {"on_tick", period.isNull() ? period : actions()},
                       {"on_expire", seldom(actions())},
                       {"ends_with_caster", seldom(true)}});
    }

    Value unit(int index) {
        const auto ability = [&](int i) {
            return object({{"name", named("move", i)},
                           {"when", i == 0 ? Value() : condition()},
                           {oneOf({"cooldown", "busy"}).text(), oneOf({1, "0.4 + 1 / (1 + abs(s4))"})},
                           {"do", Value::List{parseJson(R"({"damage": "8 + s2", "tags": ["blade"]})"), action()}}});
        };
        return object({{"name", named("u", index)},
                       {"modifiers", modifiers(false, 0)},
                       {"adjustments", someOf("a", 6)},
                       {"triggers", triggers()},
                       {"effects", someOf("e", 6)},
                       {"abilities", list(1 + below(2), ability)}});
    }

    Value scenario() {
        const auto entry = [&](int i) {
            return object({{"unit", named("u", i)},
                           {"team", i == 0 ? "blue" : "red"},
                           {"count", 1 + below(3)},
                           {"spacing", sometimes(1.5)},
                           {"lifetime", seldom(8)}});
        };
        const Value event = object({{"at", below(4)}, {"every", 3}, {"unit", any("u", 3)}, {"do", actions()}});
        return object({{"name", "main"},
                       {"duration", 15},
                       {"frame_rate", seldom(30)},
                       {"units", list(3, entry)},
                       {"timeline", Value::List{event}}});
    }

    std::mt19937_64 m_random;
};

} // namespace

Value randomDesign(std::uint64_t seed) {
    return DesignDice(seed).design();
}

} // namespace buffsmith::test
