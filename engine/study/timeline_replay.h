#pragma once

#include "engine/fight/trace.h"
#include "engine/study/levels.h"
#include "engine/study/timeline_survey.h"

namespace buffsmith {

/// The stacks of one effect, over all the units that are in focus or trade hits with them.
struct Lane {
    const EffectRule* effect = nullptr;
    std::vector<Level> stacks;
};

/// A stat or pool of one member, by their names.
struct Watch {
    std::string member;
    std::string name;

    bool operator==(const Watch&) const = default;
};

struct Track {
    Watch watch;
    /// From the member's arrival until it leaves or the fight ends.
    std::vector<Level> levels;
};

struct HitFilter {
    std::vector<bool> parts;
    std::vector<bool> members;
};

/// The usual seconds from one hit to the next by the same attacker.
struct Rhythm {
    std::map<int, double> byOrigin;
    /// Of the steady origins that matter; 0 if none repeats.
    double slowest = 0;
};

/// One fight, as seen from a focus.
struct Replay {
    std::uint64_t seed = 1;
    std::uint64_t number = 0;
    Timeline timeline;
    /// Without hits or stacks if the fight has more hits than a trace can hold; `warnings` then says so.
    Trace trace;
    Problems warnings;
    /// The places in the trace of the hits and heals in focus.
    std::vector<std::uint32_t> hits;
    double largestAmount = 0;
    Rhythm rhythm;
    /// In the design's order.
    std::vector<Lane> lanes;
    /// For those of the watches that the scenario has.
    std::vector<Track> tracks;

    /// Of the damage hits between the times: in each of that many equal columns, the largest of each origin.
    std::vector<std::uint32_t> largestHits(double from, double to, int columns) const;
    /// The hits in focus for which every filter holds. One does if it marks the origin, a step taken, or either unit.
    std::vector<std::uint32_t> hitsMatching(std::span<const HitFilter> filters) const;
    /// The place among `places` of the hit nearest to the time: of several, the largest. `none` if there are none.
    int nearestHit(std::span<const std::uint32_t> places, double time) const;
};

/// Fight 0 also gives `surveyor`, a new one of the same rules, seed and focus, its start. Throws DesignError or
/// Cancelled.
Replay replayFight(const Rules& rules, std::uint64_t seed, std::uint64_t number, Focus focus,
                   std::span<const Watch> watches = {}, const std::stop_token& stop = {}, Surveyor* surveyor = nullptr);

} // namespace buffsmith
