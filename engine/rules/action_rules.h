#pragma once

#include "engine/rules/cell_rules.h"

namespace buffsmith {

/// Of a hit's 64 tag bits the last says that it is secondary. Tested tags past the others are cells.
inline constexpr int tagBits = 63;
inline constexpr std::uint64_t secondaryTag = std::uint64_t{1} << tagBits;

/// The tags given to a hit: as written, and as the bits and cells of those that something tests.
struct HitTags {
    std::uint64_t bits = 0;
    std::vector<int> cells;
    std::vector<std::string> names;
};

struct Receivers {
    enum class Kind : std::uint8_t { Role, Group, Allies, Enemies };

    Kind kind = Kind::Role;
    Slot role = Slot::Self;
    int group = none;
    Formula where;
    std::optional<Slot> except;
    Formula lowest;
    bool isRandom = false;
    int stream = none;
    std::size_t count = 1;
    /// Just the first enemy.
    bool isPlainEnemy = false;
};

struct ActionRule {
    enum class Verb : std::uint8_t { Damage, Heal, Apply, Remove, Change, Depart, SetModifier, RemoveModifier };

    struct Given {
        int cell;
        Formula formula;
    };

    Verb verb = Verb::Damage;
    /// From one role to another, with no `when` or `chance`.
    bool isPlain = false;
    /// All that it does to an instance of its effect is to add a stack and start a fixed duration anew.
    bool onlyRenews = false;
    Slot doer = Slot::Self;
    Slot receiver = Slot::Target;
    /// The part that its damage is credited to.
    int origin = none;
    /// The effect that it applies.
    const EffectRule* effect = nullptr;
    /// The damage, heal, stacks, amount or value.
    Formula amount;
    HitTags tags;
    /// Scratch values, or inputs in the order of their cells.
    std::vector<Given> with;
    /// A dispel is a removal of all the effects that have its tag.
    std::vector<const EffectRule*> removed;
    bool isOwnOnly = false;
    /// A pool, or a stat's list of modifiers.
    int subject = none;
    int source = none;
    int key = noKey;
    /// For one that is not plain; `doerGroup` is the scenario entry that `by` names, if it names one.
    int doerGroup = none;
    Receivers to;
    Formula when;
    Formula chance;
    int stream = none;
    std::string path;
};

using Actions = std::vector<ActionRule>;

} // namespace buffsmith
