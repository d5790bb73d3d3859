#pragma once

#include "engine/design/entry.h"

#include <optional>

// Finds every place where a design spells a name. It looks nothing up, so it works in a design that has problems.
namespace buffsmith {

/// Names in different groups have nothing to do with each other.
enum class NameGroup : std::uint8_t {
    None,
    /// Params, tables, functions, stats and pools.
    Shared,
    Fold,
    Stage,
    Adjustment,
    Effect,
    Unit,
    Scenario,
    Variant,
    Check,
    Trigger,
    Ability,
    /// Scenario entries and teams.
    Subject,
    /// What a metric credits damage to.
    Origin,
    /// What modifiers are filed under.
    Source,
    Input,
    Scratch,
    Argument
};

NameGroup groupOf(Kind kind);
/// The kinds of the design's own lists whose names are in the group.
std::vector<Kind> listedKindsOf(NameGroup group);

/// Whether the name has a meaning of its own in the group, so that nothing there can be given it.
bool isBuiltInName(NameGroup group, std::string_view name);

struct Mention {
    enum class Use : std::uint8_t { Defines, Refers, InFormula };

    NameGroup group;
    std::string_view name;
    const Entry& entry;
    Use use = Use::Refers;
    /// Of an origin: the entry or team whose damage is meant.
    std::string_view subject;

    /// For a name that is not the whole design's: the path of the unit, effect, function or scenario that has it.
    std::string owner() const;
    /// The kinds of the design's own lists whose entry of this name it may speak of.
    std::vector<Kind> listedKinds() const;
};

/// Gives a mention's new spelling, or nothing to leave it.
using Respell = std::function<std::optional<std::string>(const Mention&)>;

/// Follows into variants, both their paths and their values; so one place may be offered more than once.
Value respelled(const Value& design, const Respell& respell);
/// Of one entry; a variant's changes are left alone.
Value respelled(const Entry& entry, const Respell& respell);
std::string respelledFormula(std::string_view formula, const Entry& entry, const Respell& respell);

} // namespace buffsmith
