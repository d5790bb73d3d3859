#pragma once

#include "engine/check/checked_design.h"
#include "engine/design/metric_name.h"
#include "engine/formula/program.h"
#include "engine/rules/carrier_rules.h"

// One scenario of a design, compiled: names have become indexes, and what is muted or out of reach is gone.
namespace buffsmith {

/// An entry of the scenario.
struct GroupRule : Carrier {
    std::string name;
    /// The place of its unit in the design's list.
    int unit = none;
    int team = none;
    /// Numbers each pair of a team and a kind of unit.
    int teamAndKind = none;
    bool isImmortal = false;
    std::optional<double> lifetime;
    /// By stat.
    std::vector<const Formula*> bases;
    /// Lists of tags that the unit has by itself.
    std::vector<int> tagLists;
    std::vector<const EffectRule*> effects;
    std::vector<const AbilityRule*> abilities;
};

struct MemberRule {
    std::string name;
    int group = none;
    Time arrival = 0;
    std::uint64_t streamKey = 0;
    /// Modifiers filed under this source go when the member does.
    int source = none;
};

struct TimelineRule {
    std::string path;
    Time at = 0;
    std::optional<double> every;
    int group = none;
    Actions actions;
};

/// A metric of one rule set.
struct Metric {
    Measure measure = Measure::Duration;
    /// A group, or past the groups a team.
    int subject = none;
    /// `none` for an origin that is out of reach, which always deals 0.
    int part = none;
};

struct RuleSet {
    explicit RuleSet(CheckedDesign source) : design(std::move(source)) {}

    CheckedDesign design;
    std::string scenario;
    Time duration = 0;
    FrameGrid frames;
    /// Without chance, every fight is the same.
    bool hasChance = false;

    std::vector<StatRule> stats;
    std::vector<PoolRule> pools;
    int healthPool = none;
    std::vector<CellRule> cells;
    std::vector<Dependents> lists;
    std::vector<Dependents> bySignal;
    std::vector<CensusRule> censuses;

    /// Those in reach, in the order they were reached.
    std::deque<EffectRule> effects;
    /// By place in the design's list; null for one that is muted or out of reach.
    std::vector<const EffectRule*> effectsByIndex;
    std::vector<GroupRule> groups;
    std::vector<std::string> teams;
    /// In order of arrival.
    std::vector<MemberRule> members;
    std::vector<TimelineRule> timeline;

    /// What damage and time are tallied by: each adjustment, `(floor)`, `(gone)`, each effect, and then the origins,
    /// of which `timeline` is the first.
    std::vector<std::string> parts;
    int floorPart = none;
    int gonePart = none;
    int firstEffectPart = none;
    int firstOriginPart = none;

    std::vector<std::string> sources;
    std::vector<std::string> keys;
    /// By cell, the names of scratch values; empty for a hit's other cells.
    std::vector<std::string> hitCells;
    /// The tags that hits are tested for: a bit below `tagBits`, or else `tagBits` + a cell.
    std::unordered_map<std::string, int> testedHitTags;
    /// For each place that draws; every unit has its own stream for it.
    std::vector<std::uint64_t> streamKeys;

    Program program;
    std::deque<Formula> baseFormulas;
    std::deque<AdjustmentRule> adjustments;
    std::deque<TriggerRule> triggers;
    std::deque<AbilityRule> abilities;

    // By name; `none` if there is no such thing.
    int findMember(std::string_view name) const;
    int findSubject(std::string_view name) const;
    int findStat(std::string_view name) const { return design.names().find(Kind::Stat, name); }
    int findPool(std::string_view name) const { return design.names().find(Kind::Pool, name); }

    /// Subjects are the groups and then the teams.
    int subjectCount() const { return static_cast<int>(groups.size() + teams.size()); }
    const std::string& subjectName(int subject) const;
    int teamSubject(int group) const { return static_cast<int>(groups.size()) + groups[group].team; }
    bool includes(int subject, int group) const { return subject == group || subject == teamSubject(group); }

    /// `From`, `Step` or `Uptime`.
    Measure measureOf(int part) const;
    /// Throws DesignError if the scenario has no such metric.
    Metric findMetric(std::string_view name) const;
    MetricName nameOf(const Metric& metric) const;

    HitTags hitTags(std::vector<std::string> names) const;
};

} // namespace buffsmith
