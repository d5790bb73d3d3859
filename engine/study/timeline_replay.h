#pragma once

#include "engine/fight/trace.h"
#include "engine/study/timeline.h"

namespace buffsmith {

/// A number from `time` until the next level.
struct Level {
    double time = 0;
    double value = 0;
};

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
    /// The longest usual gap between the hits of an origin that matters; 0 if none repeats.
    double rhythm = 0;
    /// In the design's order.
    std::vector<Lane> lanes;
    /// For those of the watches that the scenario has.
    std::vector<Track> tracks;
};

/// Throws DesignError or Cancelled.
Replay replayFight(const Rules& rules, std::uint64_t seed, std::uint64_t number, Focus focus,
                   std::span<const Watch> watches = {}, const std::stop_token& stop = {});

} // namespace buffsmith
