#pragma once

#include "engine/formula/compiled.h"
#include "engine/modifier/fold.h"

// The numbers that a unit has, and what follows when one of them changes.
namespace buffsmith {

struct EffectRule;

inline constexpr int none = -1;
/// Signals are what changes outside a unit: this one, and then each census.
inline constexpr int clockSignal = 0;

/// The cells of an effect instance and of a hit.
enum InstanceCell : std::uint8_t { StacksCell, DurationCell, FirstInputCell };
enum HitCell : std::uint8_t { BaseCell, AmountCell, DeltaCell, AbsorbedCell, FirstScratchCell };

/// What must be told when a unit's cell, a list of modifiers or a signal changes.
struct Dependents {
    bool any = false;
    std::vector<int> cells;
    /// Whether any of the rest is set.
    bool goFurther = false;
    std::vector<const EffectRule*> activities;
    bool abilities = false;
    bool pools = false;
    bool instancesCast = false;
    int census = none;
};

struct CellRule {
    enum class Kind : std::uint8_t { Stored, Folded, Computed, Tag };

    Kind kind = Kind::Stored;
    /// The stat or pool that it shows, if it shows one.
    int stat = none;
    int pool = none;
    int list = none;
    /// For a subtotal.
    int onlySource = none;
    int onlyKey = none;
    Formula formula;
    Dependents dependents;
};

struct StatRule {
    std::string name;
    int cell = none;
    /// `none` for a derived stat. A stat's list of modifiers has the stat's own index.
    int foldedCell = none;
    Fold fold = Fold::Add;
    Formula customFold;
    std::optional<Fold> sameKey;
};

struct PoolRule {
    std::string name;
    int cell = none;
    /// The max as it is now, and as the pool last followed it; `none` without a max.
    int maxCell = none;
    int followedMaxCell = none;
    Formula start;
};

/// Counts the living units that have a tag; `tagCell` is `none` to count all.
struct CensusRule {
    int tagCell = none;
};

} // namespace buffsmith
