#pragma once

#include "engine/fight/fight.h"

namespace buffsmith {

/// An adjustment that ran on a hit, or that a gate stopped.
struct TracedStep : Step {
    Gate gate = Gate::None;

    bool wasSkipped() const { return gate != Gate::None; }
};

struct TracedHit {
    const ActionRule* action = nullptr;
    double time = 0;
    double base = 0;
    double amount = 0;
    /// Members.
    int source = none;
    int target = none;
    bool isCancelled = false;
    bool isSecondary = false;
    std::uint32_t stepCount = 0;
    std::size_t firstStep = 0;
    std::size_t firstValue = 0;
    std::uint32_t valueCount = 0;

    bool isHeal() const { return action->verb == ActionRule::Verb::Heal; }
    /// A part of the rule set.
    int origin() const { return action->origin; }
};

struct ScratchValue {
    /// Named by `RuleSet::hitCells`.
    int cell = none;
    double value = 0;
};

struct StackChange {
    double time = 0;
    int member = none;
    const EffectRule* effect = nullptr;
    double change = 0;
};

struct Leaving {
    double time = 0;
    int member = none;
    bool hasDied = false;
};

/// Everything that happened in one fight.
struct Trace {
    Rules rules;
    double duration = 0;
    /// In the order they began.
    std::vector<TracedHit> hits;
    std::vector<StackChange> stackChanges;
    std::vector<Leaving> leavings;
    std::vector<TracedStep> steps;
    std::vector<ScratchValue> values;

    /// Those that ran and those that were skipped, in order.
    std::span<const TracedStep> stepsOf(const TracedHit& hit) const {
        return std::span(steps).subspan(hit.firstStep, hit.stepCount);
    }

    /// Those that were written, as they ended.
    std::span<const ScratchValue> valuesOf(const TracedHit& hit) const {
        return std::span(values).subspan(hit.firstValue, hit.valueCount);
    }

    std::vector<std::string_view> tagsOf(const TracedHit& hit) const;
};

/// Exactly fight `number` of a batch with that seed. Throws DesignError or Cancelled.
Trace traceFight(const Rules& rules, std::uint64_t seed, std::uint64_t number, std::stop_token stop = {});

} // namespace buffsmith
