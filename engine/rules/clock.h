#pragma once

#include "engine/common/limits.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace buffsmith {

/// Whole picoseconds, so that steps do not drift.
using Time = std::int64_t;

inline constexpr Time oneSecond = 1'000'000'000'000;
inline constexpr Time never = std::numeric_limits<Time>::max();
/// What is due less than this after an instant begins is part of it.
inline constexpr Time instantLength = oneSecond / 2'000'000;

/// To the nearest nanosecond.
inline double toSeconds(Time time) {
    const Time nanoseconds = (time + 500) / 1000;
    return static_cast<double>(nanoseconds) / 1e9;
}

/// Of a span that is not negative; one past the limit is cut to it.
inline Time fromSeconds(double seconds, double limit = limits::longestSpan) {
    return static_cast<Time>(std::min(seconds, limit) * 1e12 + 0.5); // NOLINT(bugprone-incorrect-roundings)
}

/// A scenario's frames, to which spans are rounded up; with a rate of 0 there are none.
struct FrameGrid {
    double rate = 0;

    Time after(Time start, double seconds) const {
        if (!(rate > 0)) [[likely]]
            return start + fromSeconds(seconds);
        // Time left is read to the nanosecond, and must not gain a frame by that.
        const double frames = std::ceil((std::min(seconds, limits::longestSpan) - 1e-9) * rate);
        const double from = static_cast<double>(start) / 1e12;
        return fromSeconds((std::round(from * rate) + std::max(frames, 0.0)) / rate, from + limits::longestSpan);
    }

    Time span(double seconds) const { return after(0, seconds); }
};

} // namespace buffsmith
