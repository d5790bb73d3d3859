#pragma once

#include "engine/fight/inspector.h"
#include "ui/document/results.h"

#include <map>

namespace buffsmith {

/// What one entry's stats and formulas come to at the time cursor.
struct CursorValues {
    /// Keeps alive the effects that `stats` points at.
    Rules rules;
    /// The member that they are of.
    std::string member;
    double time = 0;
    /// The unit is not in the fight at the cursor, so these are its values on arriving in an empty one.
    bool isAlone = false;
    /// It has died or left by then.
    bool isGone = false;
    /// The stats whose bases its entry in the scenario replaces.
    Value basesOfScenario;
    /// By name, for a unit. Their paths, and those of `formulas`, count items by index.
    std::map<std::string, StatDetail, std::less<>> stats;
    std::map<std::string, double, std::less<>> formulas;
};

/// Fights up to the time, so it belongs off the UI thread. Throws DesignError or Cancelled.
CursorValues valuesAtCursor(const Results& results, std::string_view entryPath, double time,
                            const std::stop_token& stop);

} // namespace buffsmith
