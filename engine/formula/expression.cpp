#include "engine/formula/expression.h"

#include "engine/common/text.h"

#include <algorithm>
#include <array>

namespace buffsmith {

std::span<const BuiltIn> builtIns() {
    static constexpr auto all = std::to_array<BuiltIn>({
        {"if", Meaning::If, 3, 3, false, "if(condition, then, otherwise)"},
        {"min", Meaning::Min, 2, SIZE_MAX, false, "min(a, b, …)"},
        {"max", Meaning::Max, 2, SIZE_MAX, false, "max(a, b, …)"},
        {"clamp", Meaning::Clamp, 3, 3, false, "clamp(x, low, high)"},
        {"abs", Meaning::Abs, 1, 1, false, "abs(x)"},
        {"sqrt", Meaning::Sqrt, 1, 1, false, "sqrt(x)"},
        {"exp", Meaning::Exp, 1, 1, false, "exp(x)"},
        {"ln", Meaning::Ln, 1, 1, false, "ln(x)"},
        {"mod", Meaning::Mod, 2, 2, false, "mod(x, divisor)"},
        {"floor", Meaning::Floor, 1, 1, false, "floor(x)"},
        {"ceil", Meaning::Ceil, 1, 1, false, "ceil(x)"},
        {"round", Meaning::Round, 1, 1, false, "round(x)"},
        {"random", Meaning::Random, 0, 0, false, "random()"},
        {"roll", Meaning::Roll, 2, 2, false, "roll(low, high)"},
        {"has", Meaning::Has, 1, 1, true, "has('tag')"},
        {"stacks_of", Meaning::StacksOf, 1, 2, true, "stacks_of('effect') or stacks_of('effect', self)"},
        {"remaining_of", Meaning::RemainingOf, 1, 2, true, "remaining_of('effect') or remaining_of('effect', self)"},
        {"by_source", Meaning::BySource, 2, 2, true, "by_source('stat', 'source')"},
        {"by_key", Meaning::ByKey, 2, 2, true, "by_key('stat', 'key')"},
        {"allies", Meaning::Allies, 0, 1, true, "allies() or allies('tag')"},
        {"enemies", Meaning::Enemies, 0, 1, true, "enemies() or enemies('tag')"},
        {"synergy", Meaning::Synergy, 0, 1, true, "synergy('tag')"},
    });
    return all;
}

const BuiltIn* findBuiltIn(std::string_view name) {
    const auto found = std::ranges::find_if(builtIns(), [&](const BuiltIn& each) { return isWord(name, each.name); });
    return found == builtIns().end() ? nullptr : &*found;
}

bool isReservedName(std::string_view name) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"and", "or", "not", "true", "false", "time", "self", "source", "target", "caster", "candidate", "hit", "input",
         "stacks", "remaining", "value", "duration"});
    return findBuiltIn(name) || std::ranges::any_of(words, [&](std::string_view word) { return isWord(name, word); });
}

std::string_view symbolOf(Operator op) {
    static constexpr auto symbols =
        std::to_array<std::string_view>({"or", "and", "<", "<=", ">", ">=", "==", "!=", "+", "-", "*", "/", "^"});
    return symbols[static_cast<std::size_t>(op)];
}

std::string_view nameOf(Role role) {
    static constexpr auto names = std::to_array<std::string_view>({"self", "source", "target", "candidate", "caster"});
    return names[static_cast<std::size_t>(role)];
}

} // namespace buffsmith
