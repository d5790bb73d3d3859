#pragma once

#include "engine/fight/carried_list.h"
#include "engine/fight/chain.h"
#include "engine/fight/observer.h"
#include "engine/fight/schedule.h"
#include "engine/fight/tally.h"

// What changes in a fight.
namespace buffsmith {

struct Unit;
struct Instance;

struct Modifier {
    Link<Modifier> link;
    /// Stale if it must be worked out from its rule.
    double value = stale;
    /// Null for one that an action set.
    const ModifierRule* rule = nullptr;
    /// Null for a unit's own.
    Instance* instance = nullptr;
    int source = none;
    int key = noKey;
};

using Modifiers = Chain<Modifier, &Modifier::link>;

enum class Activity : std::uint8_t { Active, Inactive, Stale };

/// An effect on a unit. It is due at its next tick or its expiry, whichever comes first.
struct Instance : Cells, Timer {
    const EffectRule* rule = nullptr;
    Unit* holder = nullptr;
    Unit* caster = nullptr;
    /// Rises with each new instance; 0 stands for the unit itself.
    std::uint64_t serial = 0;
    Time expiry = never;
    Time nextTick = never;
    Time lastTick = 0;
    /// So that it ticks partly only once in an instant.
    Time partlyTickedAt = never;
    Activity activity = Activity::Active;
    bool isHeld = false;
    /// While any of its lists of actions runs, it is not reused.
    int listsRunning = 0;
    Link<Instance> onHolder;
    Link<Instance> inHolding;
    Link<Instance> byCaster;
    std::vector<double> storage;
    std::vector<Modifier> modifiers;
    std::vector<GateState> gates;

    double stacks() const { return cells[StacksCell]; }
};

/// One unit's instances of one effect.
struct Holding {
    Chain<Instance, &Instance::inHolding> instances;
    std::size_t count;
    Time since;
};

/// A hit with room for its cells.
struct StoredHit : Hit {
    /// An instance that an adjustment's own actions bring about is too late for that adjustment's turn.
    std::uint64_t turnThatActed = 0;
    std::uint64_t firstTooLate = 0;
    std::vector<double> storage;
};

struct AbilityState : Timer {
    /// Why it is not being tried, though off cooldown.
    enum class Waits : std::uint8_t { No, ForChange, ForBusyTime, ForEnemy };

    const AbilityRule* rule = nullptr;
    Unit* unit = nullptr;
    std::size_t place = 0;
    Waits waits = Waits::No;
};

struct Unit : Cells {
    /// For each signal, in `signalMarks`.
    enum Mark : std::uint8_t { Listens = 1, IsCounted = 2, AwaitsRecount = 4 };

    int member = none;
    int team = none;
    const GroupRule* rule = nullptr;
    Tally::Row* tally = nullptr;
    Holding* holdings = nullptr;
    std::uint64_t* streams = nullptr;
    bool isAlive = false;
    /// Dead or departed, and cleaned up after.
    bool isGone = false;
    bool takesDamage = false;
    /// The instances that it cast have read its cells since they were last told of a change.
    bool isFollowed = false;
    bool awaitsPoolUpdate = false;
    bool hasWaitingAbility = false;
    /// Damage hits on it that are firing their triggers, and the last of them that took its health to 0.
    int hitsFiring = 0;
    Hit* killingHit = nullptr;
    StoredHit keptHit;
    /// Rises when what it carries changes, and when it leaves.
    std::uint64_t version = 0;

    Time arrivedAt = 0;
    Time busyUntil = 0;
    /// Stays its first enemy while it lives, since later ones arrive behind it.
    Unit* lastEnemy = nullptr;
    Timer departure;
    Timer busy;

    /// By damage or heal, and then by side.
    std::array<std::array<CarriedList<AdjustmentRule>, 2>, 2> adjustments;
    std::array<CarriedList<TriggerRule>, eventCount> triggers;

    Chain<Instance, &Instance::onHolder> instances{};
    Chain<Instance, &Instance::byCaster> instancesCast{};
    std::span<AbilityState> abilities;
    std::vector<double> storage;
    std::vector<Modifiers> lists;
    std::vector<GateState> gates;
    std::vector<std::uint8_t> signalMarks;

    CarriedList<AdjustmentRule>& adjustmentsLike(const AdjustmentRule& one) {
        return adjustments[one.isForHeals][one.isOnTarget];
    }
    CarriedList<TriggerRule>& triggersOn(Event event) { return triggers[static_cast<std::size_t>(event)]; }
};

/// What a list of actions runs in.
struct Context : Frame {
    /// `secondaryTag` or 0.
    std::uint64_t secondaryBit = 0;
    /// Of a partial tick.
    double scale = 1;

    Context(World* fight, Unit& self, Unit& source, Unit& target) {
        world = fight;
        (*this)[Slot::Self] = &self;
        (*this)[Slot::Source] = &source;
        (*this)[Slot::Target] = &target;
    }

    Unit& unit(Slot slot) const { return *static_cast<Unit*>((*this)[slot]); }

    void enter(Instance& instance) {
        (*this)[Slot::Instance] = &instance;
        (*this)[Slot::Caster] = instance.caster;
    }
};

} // namespace buffsmith
