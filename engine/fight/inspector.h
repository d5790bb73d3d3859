#pragma once

#include "engine/fight/fight.h"

namespace buffsmith {

struct Unit;

struct ModifierDetail {
    std::string source;
    /// Empty if it has none.
    std::string key;
    double value = 0;
    /// Where its value is written in the design; empty if an action set it.
    std::string path;
    /// Set if an effect holds it.
    std::optional<HeldEffect> effect;
    /// Another one wins over it, by `same_key` or by a fold that keeps one.
    bool isOverruled = false;
    /// The `CarrierState::serial` of what holds it.
    std::uint64_t carrier = 0;

    /// The value of one that does not count is not worked out.
    bool counts() const { return !effect || effect->isActive; }
};

/// The stat's fold from its base over one source's modifiers, or one key's.
struct Subtotal {
    std::string name;
    double value = 0;
    /// Their own sum or product, under the folds `add` and `multiply`.
    std::optional<double> withoutBase;
};

/// A stat of one member, opened down to its sources and keys.
struct StatDetail {
    int member = none;
    int stat = none;
    double value = 0;
    /// Absent for a derived stat. `folded` is the value before the stat's formula.
    std::optional<double> base;
    std::optional<double> folded;
    /// Oldest first.
    std::vector<ModifierDetail> modifiers;
    std::vector<Subtotal> bySource;
    std::vector<Subtotal> byKey;
    /// The stats, as member and stat, that its formula, base and modifiers read.
    std::vector<std::pair<int, int>> statsRead;
};

/// What a unit, or one of its effect instances, keeps from hit to hit.
struct CarrierState {
    /// The gates' counters of one adjustment.
    struct Counters {
        int adjustment = none;
        double readyAt = 0;
        double tries = 0;
        double pseudoTries = 0;
        bool isRunning = false;
    };

    /// Tells instances apart for the whole fight; 0 for the unit, which holds no `effect`.
    std::uint64_t serial = 0;
    HeldEffect effect;
    std::vector<double> inputs;
    std::vector<Counters> counters;
};

/// Explains the numbers of a fight as it stands; an observer may use one too. It changes no result.
class Inspector {
public:
    explicit Inspector(Fight& fight) : m_fight(fight), m_simulation(*fight.m_simulation) {}

    StatDetail explain(int member, int stat);
    /// The unit, and then its effect instances, oldest first.
    std::vector<CarrierState> carriers(int member);

    /// The stats, as member and stat, that the formula names when it sees this frame.
    std::vector<std::pair<int, int>> statsReadBy(const Formula& formula, const Frame& frame) const;
    /// The member in a slot of a frame that the fight gave to an observer.
    static int memberIn(const Frame& frame, Slot slot);

    /// What the formula at the path would give now, if the member bore its rule and faced its first enemy. Absent if it
    /// is out of reach, fails, or needs chance, a hit, or a unit or an effect instance that cannot be told.
    std::optional<double> preview(std::string_view path, int member);

private:
    void addModifiers(Unit& unit, StatDetail& detail);
    void markOverruled(StatDetail& detail) const;
    std::vector<Subtotal> subtotals(const StatDetail& detail, std::string ModifierDetail::* name);

    Fight& m_fight;
    Simulation& m_simulation;
};

} // namespace buffsmith
