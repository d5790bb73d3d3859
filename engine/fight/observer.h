#pragma once

#include "engine/rules/rule_set.h"

namespace buffsmith {

/// What stopped an adjustment or a trigger; `None` if nothing did.
enum class Gate : std::uint8_t { None, Running, Cooldown, When, Every, Chance };

std::string_view nameOf(Gate gate);

/// A hit on its way. Its cells are laid out as `HitCell` and `RuleSet::hitCells` say.
struct Hit : TaggedCells {
    const ActionRule* action = nullptr;
    Time time = 0;
    /// Members.
    int source = none;
    int target = none;
    /// Hits count from 0 in the order they began; one may begin and end inside another.
    std::size_t number = 0;
    bool isCancelled = false;

    bool isHeal() const { return action->verb == ActionRule::Verb::Heal; }
    bool isSecondary() const { return (tags & secondaryTag) != 0; }
    double base() const { return cells[BaseCell]; }
    double amount() const { return cells[AmountCell]; }
};

/// What one adjustment did to a hit.
struct Step {
    /// The adjustment's part; or `(floor)` or `(gone)`, which have no rule.
    int part = none;
    const AdjustmentRule* rule = nullptr;
    double operand = 0;
    double delta = 0;
};

/// Watches a fight, and cannot change it.
class Observer {
public:
    virtual ~Observer() = default;

    /// Without this, it hears nothing of `adjustmentReached`, `adjustmentSkipped` and `numberDrawn`, which saves time.
    virtual bool wantsGates() const { return false; }

    /// The frame is what the action's formulas saw.
    virtual void hitBegan(const Hit&, const Frame&) {}
    /// Before the gates; the frame is what they and the operation will see.
    virtual void adjustmentReached(const Hit&, const AdjustmentRule&, const Frame&) {}
    virtual void adjustmentSkipped(const Hit&, const AdjustmentRule&, Gate) {}
    /// In [0, 1): for a chance, `random()` or `roll()`.
    virtual void numberDrawn(double) {}
    virtual void stepTaken(const Hit&, const Step&) {}
    /// The amount is final, and has not landed yet.
    virtual void hitEnded(const Hit&) {}

    /// The member's stacks over all its instances of the effect have changed by `change`.
    virtual void stacksChanged(Time, int /*member*/, const EffectRule&, double /*change*/) {}
    virtual void memberLeft(Time, int /*member*/, bool /*hasDied*/) {}
};

} // namespace buffsmith
