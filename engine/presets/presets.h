#pragma once

#include "engine/common/problem.h"
#include "engine/design/value.h"

#include <cstdint>

namespace buffsmith {

/// A common rule, ready made. Applying it leaves only plain entries, which are then edited like any other.
struct Preset {
    /// The part of a unit's page that offers it.
    enum class Group : std::uint8_t { Source, Target, Trigger, Effect };

    std::string_view name;
    Group group;
    Message title;
    Message help;
    /// JSON members: lists of the design, each entry before its uses, and `unit` for what the unit gains. Names are
    /// marked. `$name` is one that formulas read, and `#name` an adjustment that is a rule of the whole game; for these
    /// the design's own is used if it has one. `@name` is any other, and gets a number if it is taken.
    std::string_view data;
};

std::span<const Preset> presets();
/// Null if there is none.
const Preset* findPreset(std::string_view name);

/// The design with the preset's entries, and the unit at the path carrying them. What the design and the unit have
/// already is kept, so applying it twice changes nothing more. Throws DesignError if it needs the pool `health`, and
/// that name is taken.
Value withPreset(const Value& design, const Preset& preset, std::string_view unitPath);

} // namespace buffsmith
