#pragma once

#include "engine/rules/rule_set.h"

namespace buffsmith {

using Rules = std::shared_ptr<const RuleSet>;

enum class Reach : std::uint8_t {
    /// Only the effects that the scenario can come to apply.
    Scenario,
    /// Every effect, for a caller who applies some by itself.
    EveryEffect
};

/// Picks effects, adjustments, triggers, modifiers and actions to leave out, as if they were muted.
using AlsoMuted = std::function<bool(const Entry&)>;

/// For the first scenario if `scenario` is empty. Throws DesignError if there is none of that name.
Rules compileRules(const CheckedDesign& design, std::string_view scenario = {}, Reach reach = Reach::Scenario,
                   AlsoMuted alsoMuted = {});

} // namespace buffsmith
