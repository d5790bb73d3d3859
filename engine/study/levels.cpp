#include "engine/study/levels.h"

#include <algorithm>

namespace buffsmith {

void addLevel(std::vector<Level>& levels, double time, double value) {
    if (!levels.empty() && levels.back().time == time) levels.pop_back();
    if (levels.empty() || levels.back().value != value) levels.push_back({time, value});
}

std::vector<Level> levelsBetween(std::span<const Level> levels, double from, double to, int columns) {
    std::vector<Level> kept;
    if (const std::optional<double> first = levelAt(levels, from)) kept.push_back({from, *first});
    auto next = std::ranges::upper_bound(levels, from, {}, &Level::time);
    const auto end = std::ranges::upper_bound(levels, to, {}, &Level::time);
    while (next < end) {
        const auto stop = std::ranges::upper_bound(next, end, next->time + (to - from) / columns, {}, &Level::time);
        const auto [least, most] = std::ranges::minmax_element(next, stop, {}, &Level::value);
        for (const auto& level : {std::min(least, most), std::max(least, most), stop - 1})
            if (kept.empty() || level->time > kept.back().time) kept.push_back(*level);
        next = stop;
    }
    if (!kept.empty() && kept.back().time < to) kept.push_back({to, kept.back().value});
    return kept;
}

std::optional<double> levelAt(std::span<const Level> levels, double time) {
    const auto after = std::ranges::upper_bound(levels, time, {}, &Level::time);
    return after == levels.begin() ? std::nullopt : std::optional(after[-1].value);
}

} // namespace buffsmith
