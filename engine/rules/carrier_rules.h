#pragma once

#include "engine/rules/action_rules.h"
#include "engine/rules/clock.h"

// What units and effects bring to a fight.
namespace buffsmith {

enum class Event : std::uint8_t { HitDealt, HitTaken, HealDealt, HealTaken, Kill, Death, AbilityUsed };
inline constexpr std::size_t eventCount = 7;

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
    /// Each application is an instance, and something asks for the stacks that one unit cast.
    bool countsStacksByCaster = false;
    /// Each application is an instance that lasts as long as any other, so the newest has the most time left.
    bool expiresInOrder = false;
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

} // namespace buffsmith
