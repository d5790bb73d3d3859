#pragma once

#include "engine/check/checked_design.h"
#include "engine/design/metric_name.h"
#include "engine/formula/program.h"
#include "engine/modifier/fold.h"
#include "engine/rules/clock.h"

// One scenario of a design, compiled: names have become indexes, and what is muted or out of reach is gone.
namespace buffsmith {

inline constexpr int none = -1;
/// Signals are what changes outside a unit: this one, and then each census.
inline constexpr int clockSignal = 0;

/// The cells of an effect instance and of a hit.
enum InstanceCell : std::uint8_t { StacksCell, DurationCell, FirstInputCell };
enum HitCell : std::uint8_t { BaseCell, AmountCell, DeltaCell, AbsorbedCell, FirstScratchCell };

enum class Event : std::uint8_t { HitDealt, HitTaken, HealDealt, HealTaken, Kill, Death, AbilityUsed };
inline constexpr std::size_t eventCount = 7;

/// Of a hit's 64 tag bits the last says that it is secondary. Tested tags past the others are cells.
inline constexpr int tagBits = 63;
inline constexpr std::uint64_t secondaryTag = std::uint64_t{1} << tagBits;

/// The tags given to a hit: as written, and as the bits and cells of those that something tests.
struct HitTags {
    std::uint64_t bits = 0;
    std::vector<int> cells;
    std::vector<std::string> names;
};

/// A formula for a number of seconds.
struct Span : Formula {
    /// The same in picoseconds, where that is known ahead and needs no rounding to frames; else 0.
    Time fixed = 0;
};

/// The tags that a hit must have, and those that it must not.
struct TagTest {
    std::uint64_t tested = 0;
    std::uint64_t wanted = 0;

    bool passes(std::uint64_t tags) const { return (tags & tested) == wanted; }
};

struct Gates {
    enum Given : std::uint8_t {
        HasWhen = 1,
        HasEvery = 2,
        HasChance = 4,
        IsPseudo = 8,
        HasCooldown = 16,
        CanRecur = 32
    };

    int given = 0;
    /// What `when` starts by testing; `when` holds the rest.
    TagTest tags;
    Formula when;
    std::int64_t every = 1;
    Formula chance;

    int stream = none;
    Span cooldown;
};

struct Receivers {
    enum class Kind : std::uint8_t { Role, Group, Allies, Enemies };

    Kind kind = Kind::Role;
    Slot role = Slot::Self;
    int group = none;
    Formula where;
    std::optional<Slot> except;
    Formula lowest;
    bool isRandom = false;
    int stream = none;
    std::size_t count = 1;
    /// Just the first enemy.
    bool isPlainEnemy = false;
};

struct EffectRule;

struct ActionRule {
    enum class Verb : std::uint8_t { Damage, Heal, Apply, Remove, Change, Depart, SetModifier, RemoveModifier };

    struct Given {
        int cell;
        Formula formula;
    };

    Verb verb = Verb::Damage;
    /// From one role to another, with no `when` or `chance`.
    bool isPlain = false;
    Slot doer = Slot::Self;
    Slot receiver = Slot::Target;
    /// The part that its damage is credited to.
    int origin = none;
    /// The effect that it applies, if all it does to an instance is to add a stack and start a fixed duration anew.
    const EffectRule* renews = nullptr;
    /// The damage, heal, stacks, amount or value.
    Formula amount;
    HitTags tags;
    /// Scratch values, or inputs in the order of their cells.
    std::vector<Given> with;
    /// One to apply; any number to remove, since a dispel is a removal of all that have the tag.
    std::vector<const EffectRule*> effects;
    bool isOwnOnly = false;
    /// A pool, or a stat's list of modifiers.
    int subject = none;
    int source = none;
    int key = noKey;
    /// For one that is not plain; `doerGroup` is the scenario entry that `by` names, if it names one.
    int doerGroup = none;
    Receivers to;
    Formula when;
    Formula chance;
    int stream = none;
    std::string path;
};

using Actions = std::vector<ActionRule>;

struct AdjustmentRule {
    enum class Operation : std::uint8_t { Add, Multiply, Set, Absorb, Cancel, None };

    Gates gates;
    Operation operation = Operation::None;
    Formula operand;
    /// The hit's cell that it works on.
    int cell = AmountCell;
    int pool = none;
    HitTags tag;
    Actions then;
    /// Its place in the design's list, which is its part too.
    int index = none;
    /// Its turn in a hit.
    std::uint64_t turn = 0;
    bool isOnTarget = false;
    bool isForHeals = false;
    /// It has actions, cancels the hit, or gives it a tag that is a cell.
    bool hasSequel = false;
    /// It multiplies the amount, as most do.
    bool scalesAmount = false;
};

struct TriggerRule {
    Gates gates;
    Event event = Event::HitDealt;

    int ability = none;
    Actions actions;
};

struct ModifierRule {
    int list = none;
    int source = none;
    int key = noKey;
    Formula value;
    /// Its value changes only when its instance does.
    bool isSettled = false;
};

/// What a unit or an effect brings along. An effect's tags are modifiers too, of lists that fold by `or`.
struct Carrier {
    std::vector<ModifierRule> modifiers;
    std::vector<const AdjustmentRule*> adjustments;
    std::vector<const TriggerRule*> triggers;
};

struct EffectRule : Carrier {
    enum class Per : std::uint8_t { Target, Caster, Application };

    std::string name;
    std::string path;
    /// Its place in the design's list, and among the effects in reach.
    int index = none;
    int place = none;

    std::vector<int> blockingCells;
    std::vector<Formula> inputs;
    Formula applyWhen;
    Formula activeWhen;
    Span duration;
    Span period;
    Span refresh;
    Per per = Per::Target;
    /// Stacks, or with `Per::Application` instances.
    double most = 1;
    bool restartsPeriod = false;
    bool expiresOneByOne = false;
    bool ticksAtStart = false;
    bool endsOnPartialTick = false;
    bool endsWithCaster = false;
    /// It has inputs, or something may refuse it.
    bool needsAdmission = false;

    Actions onApply;
    Actions onTick;
    Actions onExpire;

    /// The holder's cell that counts its stacks, if anything reads that.
    int stacksCell = none;
    /// Something asks for its time left or its caster, and so must hear of every application.
    bool isAskedAbout = false;
    /// What its modifiers and `active_when` read.
    bool followsInstance = false;
    bool followsCaster = false;
};

struct AbilityRule {
    std::string path;
    int name = none;
    Receivers target;
    Formula when;
    /// At the first enemy, with no `when` or `busy`.
    bool isPlain = false;
    bool whenReadsTarget = false;
    bool whenReadsClock = false;
    double first = 0;
    Actions actions;
    Span cooldown;
    Span busy;
};

/// What must be told when a unit's cell, a list of modifiers or a signal changes.
struct Dependents {
    bool any = false;
    std::vector<int> cells;
    /// Whether any of the rest is set.
    bool goFurther = false;
    std::vector<const EffectRule*> activities;
    bool abilities = false;
    bool pools = false;
    bool instancesCast = false;
    int census = none;
};

struct CellRule {
    enum class Kind : std::uint8_t { Stored, Folded, Computed, Tag };

    Kind kind = Kind::Stored;
    /// The stat or pool that it shows, if it shows one.
    int stat = none;
    int pool = none;
    int list = none;
    /// For a subtotal.
    int onlySource = none;
    int onlyKey = none;
    Formula formula;
    Dependents dependents;
};

struct StatRule {
    std::string name;
    int cell = none;
    /// `none` for a derived stat. A stat's list of modifiers has the stat's own index.
    int foldedCell = none;
    Fold fold = Fold::Add;
    Formula customFold;
    std::optional<Fold> sameKey;
};

struct PoolRule {
    std::string name;
    int cell = none;
    /// The max as it is now, and as the pool last followed it; `none` without a max.
    int maxCell = none;
    int followedMaxCell = none;
    Formula start;
};

/// Counts the living units that have a tag; `tagCell` is `none` to count all.
struct CensusRule {
    int tagCell = none;
};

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

    // By name; `none` or null if there is no such thing in reach.
    int findMember(std::string_view name) const;
    int findSubject(std::string_view name) const;
    int findStat(std::string_view name) const { return design.names().find(Kind::Stat, name); }
    int findPool(std::string_view name) const { return design.names().find(Kind::Pool, name); }
    const EffectRule* findEffect(std::string_view name) const;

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
