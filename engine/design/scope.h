#pragma once

#include "engine/design/entry.h"
#include "engine/formula/expression.h"

namespace buffsmith {

/// What a formula may read, by where it stands. Params, tables and functions are always in reach.
struct Scope {
    enum Reach : std::uint16_t {
        // The first five follow Role. `Self` brings `time` with it.
        Self = 1 << 0,
        Source = 1 << 1,
        Target = 1 << 2,
        Candidate = 1 << 3,
        Caster = 1 << 4,
        Stacks = 1 << 5,
        Remaining = 1 << 6,
        Input = 1 << 7,
        Duration = 1 << 8,
        FoldedValue = 1 << 9,
        Hit = 1 << 10,
        HitDelta = 1 << 11,
        Random = 1 << 12
    };

    int reach = 0;
    /// A function's args, or a fold's variables.
    std::vector<std::string_view> arguments;
    /// The effect whose inputs it reads; null in an adjustment, where that depends on the carrier.
    const Value* effect = nullptr;

    bool reaches(Reach what) const { return (reach & what) != 0; }
    bool reaches(Role role) const { return (reach & (1 << static_cast<int>(role))) != 0; }
};

/// For a formula in the entry's field; or for a `to`, `by` or `except` there, which units it may name.
Scope scopeOf(const Entry& entry, const Field& field);

} // namespace buffsmith
