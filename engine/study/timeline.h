#pragma once

#include "engine/study/batch.h"
#include "engine/study/time_buckets.h"

namespace buffsmith {

enum class Direction : std::uint8_t { Dealt, Taken };
enum class Grouping : std::uint8_t { Origin, Adjustment, Unit };

/// Whose damage is looked at.
struct Focus {
    /// A scenario entry or a team.
    int subject = 0;
    Direction direction = Direction::Dealt;

    /// Of a hit from one member to another.
    bool covers(const RuleSet& rules, int source, int target) const {
        return rules.includes(subject, rules.members[direction == Direction::Dealt ? source : target].group);
    }

    /// Whether the entry is on the receiving end: an enemy of the subject or, for damage taken, part of it.
    bool isVictim(const RuleSet& rules, int group) const;
    /// Damage per second, or for damage taken its total.
    Metric usualMetric() const;
};

bool hasSeveralEntries(const RuleSet& rules, int subject);
/// The entry's team if that has more entries, or else the entry, whose name says more.
int entryOrTeam(const RuleSet& rules, int group);
/// The first entry that has an ability; or its team, if that has more entries.
int likeliestSubject(const RuleSet& rules);

/// One share of the damage over time, as the mean of the fights.
struct Series {
    enum class Of : std::uint8_t { Origin, Step, Entry, Rest };

    Of of = Of::Rest;
    /// A part, or for an entry a group.
    int index = none;
    double total = 0;
    /// At each mark of the timeline.
    std::vector<double> amounts;
};

/// The damage of one focus over time, and every death, summed over fights.
class Timeline {
public:
    Timeline(Rules rules, Focus focus);

    /// A recorder that adds to this timeline, which must stay where it is for as long as that is used. It starts with
    /// marks that reach `likelyDuration`, which saves spacing them out again and again.
    std::unique_ptr<Recorder> recorder(double likelyDuration = 0);

    const Focus& focus() const { return m_focus; }
    /// Of the longest fight.
    double duration() const { return m_duration; }
    double spacing() const { return m_buckets.spacing(); }
    /// Whether `Grouping::Unit` tells attackers apart, or else defenders: the subject's own entries if it has several,
    /// or else those on the other end of its hits.
    bool groupsByAttacker() const { return m_groupsByAttacker; }

    /// They sum to the damage. By adjustment, they are each origin's base amounts and then the steps. Past `most`, the
    /// smallest are joined as the rest.
    std::vector<Series> series(Grouping grouping, std::size_t most) const;
    /// For each mortal entry of victims, the share of its members that died; those with none last. Empty if that is
    /// all.
    std::vector<Series> deaths() const;
    /// At each mark, the share of the fights that could still have a hit there.
    std::vector<double> runningShares() const;
    /// What an adjustment changed the hits of a unit by, for each second of fighting: those that it dealt, or for a
    /// target adjustment took, in focus or not. Both are places in the design's lists. Absent if the unit is not there.
    std::optional<double> stepRate(int unit, int adjustment) const;

private:
    class Sampler;

    // Steps and origins have the rows of their parts.
    std::size_t baseRow(int origin) const { return m_rules->parts.size() + origin; }
    std::size_t entryRow(int group) const { return 2 * m_rules->parts.size() + group; }
    std::size_t deathRow(int group) const { return entryRow(group) + m_rules->groups.size(); }
    std::size_t endRow() const { return deathRow(static_cast<int>(m_rules->groups.size())); }
    TimeBuckets emptyBuckets() const;
    void addMean(std::size_t row, double divisor, Series& series) const;

    Rules m_rules;
    Focus m_focus;
    bool m_groupsByAttacker;
    TimeBuckets m_buckets;
    /// By the group that carries the adjustment, and the adjustment.
    std::map<std::pair<int, int>, double> m_steps;
    double m_fights = 0;
    double m_seconds = 0;
    double m_duration = 0;
};

} // namespace buffsmith
