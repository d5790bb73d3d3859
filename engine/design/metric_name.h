#pragma once

#include "engine/design/name_index.h"

namespace buffsmith {

enum class Measure : std::uint8_t {
    Damage,
    Dps,
    Hits,
    Overkill,
    Absorbed,
    Taken,
    Healing,
    Kills,
    Deaths,
    Leaks,
    Ttk,
    Base,
    // These three are of a part: an origin, an adjustment or an effect.
    From,
    Step,
    Uptime,
    // Of the fight, not of an entry or team.
    Duration
};

/// The measures before `From`, which every entry and team has once.
inline constexpr std::size_t plainMeasureCount = static_cast<std::size_t>(Measure::From);

inline constexpr std::string_view floorStep = "(floor)";
inline constexpr std::string_view goneStep = "(gone)";

std::string_view nameOf(Measure measure);

/// Of an origin, an adjustment or an effect.
inline bool isOfPart(Measure measure) {
    return measure == Measure::From || measure == Measure::Step || measure == Measure::Uptime;
}

/// A metric taken apart: `tower.step.crit`.
struct MetricName {
    /// A scenario entry or a team; empty for `duration`.
    std::string subject;
    Measure measure = Measure::Duration;
    std::string part;

    std::string text() const;
    bool operator==(const MetricName&) const = default;
};

/// The scenario's entries, and then its teams.
std::vector<std::string_view> subjectsOf(const Value& scenario);

/// Throws DesignError, without a path, if the scenario has no such metric.
MetricName parseMetric(std::string_view text, const Value& scenario, const NameIndex& names);

} // namespace buffsmith
