#pragma once

#include "engine/study/matchups.h"
#include "ui/studies/study.h"

namespace buffsmith {

enum class MatchupFigure : std::uint8_t { Ttk, Hits, KillChance, Dps };

QString titleOf(MatchupFigure figure);

/// It runs the matchups, and throws DesignError or Cancelled. Without a figure it shades by time to kill or, if most
/// pairs end without a kill, by damage per second.
SharedChart matchupsChart(const Study& study, const MatchupSides& sides, std::optional<MatchupFigure> figure);

} // namespace buffsmith
