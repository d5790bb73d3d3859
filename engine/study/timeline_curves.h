#pragma once

#include "engine/study/origin_shares.h"
#include "engine/study/timeline_replay.h"

namespace buffsmith {

/// Turns a timeline's series into curves over the same evenly spaced times, from 0 to its duration.
///
/// A rate spreads each hit as a bell curve. The area under it, drawn with straight lines, is the series' total, and a
/// steady attacker is flat from end to end, whatever else is in the fight. Where fights differ in length, the bell is
/// weighted by those still running, so that no damage is drawn into fights that are over.
class Curves {
public:
    /// `width` is the seconds that a hit is spread over; 0 for just enough to hide the rhythm.
    Curves(const Timeline& timeline, const Rhythm& rhythm, double width = 0);

    /// No less than the timeline can resolve, and no more than its duration.
    double width() const { return m_width; }
    const std::vector<double>& times() const { return m_times; }

    /// One for each of `layers`, which are all the series of one grouping. All 0 in a fight of no length.
    std::vector<std::vector<double>> rates(std::span<const Series> layers) const;
    std::vector<double> cumulative(const Series& series) const;

private:
    /// The time that an origin's hits stand for, which is fitted to the fight's own.
    struct Reach {
        double start;
        double end;
    };

    void fitReaches(const Rhythm& rhythm);
    double overhang(const Series& base, double gap, bool isAtEnd) const;
    std::vector<double> smoothed(const std::vector<double>& raw) const;

    double m_duration;
    double m_spacing;
    double m_width;
    OriginShares m_origins;
    /// For each of the origins. Steps and entries follow those that they come from, so all groupings add up alike.
    std::vector<Reach> m_reaches;
    std::vector<double> m_runningAtMarks;
    std::vector<double> m_times;
    /// The bell's weights, from its middle outwards.
    std::vector<double> m_bell;
};

/// The share of the fights that have not ended.
std::vector<Level> stillRunning(const Batch& batch);

} // namespace buffsmith
