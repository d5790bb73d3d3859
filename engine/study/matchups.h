#pragma once

#include "engine/study/sampling.h"

namespace buffsmith {

struct Matchup {
    std::string attacker;
    std::string defender;
    /// These two are over the fights in which the defender died.
    Summary ttk;
    Summary hits;
    Summary killChance;
    Summary dps;
};

/// Entries or teams of the scenario, or units of the design.
struct MatchupSides {
    /// Empty for each entry that deals damage of its own accord.
    std::vector<std::string> attackers;
    /// Empty for each entry of another team than the attacker's, less the immortal ones if any is not.
    std::vector<std::string> defenders;
};

struct Matchups {
    static constexpr std::size_t mostCells = 10'000;

    std::uint64_t fights = 1;
    std::vector<std::string> attackers;
    std::vector<std::string> defenders;
    /// Attacker by attacker. A pair of one team has none, unless the defenders were named.
    std::vector<Matchup> cells;
};

/// One of each attacker meets one of each defender at 0 s, alone, for the scenario's duration. Both keep their entry's
/// stats and lifetime, and its timeline as from its arrival; the defender fights back. Throws DesignError or Cancelled.
Matchups measureMatchups(const Rules& rules, const MatchupSides& sides, const Sampling& sampling,
                         const RunControl& control = {});

} // namespace buffsmith
