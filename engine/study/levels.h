#pragma once

#include <optional>
#include <span>
#include <vector>

namespace buffsmith {

/// A number from `time` until the next level.
struct Level {
    double time = 0;
    double value = 0;
};

/// Within an instant only the last value counts.
void addLevel(std::vector<Level>& levels, double time, double value);
/// The levels from one time to another, both ends included, with just the extremes of each of that many columns.
std::vector<Level> levelsBetween(std::span<const Level> levels, double from, double to, int columns);
/// Absent before the first level.
std::optional<double> levelAt(std::span<const Level> levels, double time);

} // namespace buffsmith
