#pragma once

#include "engine/study/timeline_replay.h"

namespace buffsmith {

/// Turns a timeline's series into curves over the same evenly spaced times, from 0 to its duration.
///
/// A rate spreads each hit as a bell curve. The area under it, drawn with straight lines, is the series' total, and a
/// steady attacker is flat from end to end.
class Curves {
public:
    /// `width` is the seconds that a hit is spread over; 0 for just enough to hide the rhythm.
    Curves(const Timeline& timeline, const Rhythm& rhythm, double width = 0);

    /// No less than the timeline can resolve, and no more than its duration.
    double width() const { return m_width; }
    const std::vector<double>& times() const { return m_times; }

    /// All 0 in a fight of no length.
    std::vector<double> rate(const Series& series) const;
    std::vector<double> cumulative(const Series& series) const;

private:
    double overhang(std::span<const Series> bases, const Rhythm& rhythm, bool isAtEnd) const;

    double m_duration;
    double m_spacing;
    double m_width;
    /// The span that the hits stand for, which is fitted to the fight's own. All series share it, so that they add up.
    double m_start = 0;
    double m_end = 0;
    std::vector<double> m_times;
    /// The bell's weights, from its middle outwards.
    std::vector<double> m_bell;
};

/// The share of the fights that have not ended.
std::vector<Level> stillRunning(const Batch& batch);

} // namespace buffsmith
