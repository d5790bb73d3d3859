#pragma once

#include "engine/rules/compile.h"

namespace buffsmith {

enum class PartKind : std::uint8_t { Source, Effect, Adjustment, Trigger };

/// Something that can be muted as one. A source or a trigger is all of that name, on whatever units and effects.
struct Part {
    PartKind kind = PartKind::Source;
    std::string name;

    /// `effects.bleed`
    std::string text() const;
    auto operator<=>(const Part&) const = default;
};

/// The part whose muting would mute the entry: a modifier or `set_modifier` for a source.
std::optional<Part> partOf(const Entry& entry);

/// Visits the entry, and once each all that it holds, carries or applies, passing over what is muted.
void forEachInReach(const Entry& start, const NameIndex& names, const std::function<void(const Entry&)>& visit);

/// The same from the scenario, and then each stat and pool: all that its fights can depend on but params and functions.
void forEachInScenario(const RuleSet& rules, const std::function<void(const Entry&)>& visit);

/// Those that the scenario's units can come to use, by kind and name: all, or those of one kind.
std::vector<Part> partsTakingPart(const RuleSet& rules, std::optional<PartKind> kind = std::nullopt);

/// From lists such as `effects.jelly,sources.bow`: any parts of the design, taking part or not. With no list, all that
/// take part. Throws DesignError with the nearest.
std::vector<Part> partsNamed(const RuleSet& rules, const std::vector<std::string>& lists);

} // namespace buffsmith
