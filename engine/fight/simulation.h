#pragma once

#include "engine/fight/fight.h"
#include "engine/fight/index_set.h"
#include "engine/fight/pseudo_chance.h"
#include "engine/fight/recycler.h"
#include "engine/fight/state.h"
#include "engine/fight/work_meter.h"
#include "engine/rules/compile.h"
#include "engine/rules/luck.h"

#include <utility>

namespace buffsmith {

/// The one fight loop, behind `Fight`. Each of its files plays one section of the rules. Once warm, it hardly
/// allocates.
class Simulation final : public World {
public:
    explicit Simulation(Rules rules);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

private:
    friend class Fight;
    friend class Inspector;

    struct Team {
        std::vector<Unit*> living;
        std::size_t aliveOrToCome = 0;
        /// No earlier member is a living enemy.
        std::size_t firstEnemy = 0;
    };

    struct DueInstance {
        Instance* instance;
        std::uint64_t serial;
    };

    struct Census {
        std::vector<Unit*> toRecount;
        int total = 0;
        std::vector<int> byTeam;
        std::vector<int> kindsByTeam;
        std::vector<int> byTeamAndKind;
    };

    /// Adds the time and the fight to the error of a rule that fails.
    template <typename Work>
    auto guarded(const Work& work) {
        try {
            return work();
        } catch (const DesignError& error) {
            Problem problem = error.problems().front();
            if (problem.time) throw;
            problem.time = toSeconds(m_now);
            if (m_rules.hasChance) problem.fight = m_fight;
            throw DesignError(std::move(problem));
        }
    }

    // start.cpp
    void makeRoomToWork();
    void makeUnits();
    void start(std::uint64_t seed, std::uint64_t fight);
    void clearRoster();

    // instants.cpp
    BUFFSMITH_HOT void runUntil(Time last, std::size_t mostInstants);
    void moveClock(Time time);
    void gatherDue();
    void runInstances();
    BUFFSMITH_APART void orderDueInstances();
    BUFFSMITH_APART void gatherMoreDue();
    BUFFSMITH_APART bool runComingsAndGoings();
    BUFFSMITH_APART void runDueOfKind(Timer::Kind kind);
    void runTimeline(Timer& timer);
    BUFFSMITH_APART void end();
    static double seconds(const Formula& formula, const Frame& frame);
    Time after(const Span& span, const Frame& frame) {
        return span.fixed > 0 ? m_now + span.fixed : m_frames.after(m_now, seconds(span, frame));
    }

    // abilities.cpp
    void useAbilities();
    bool tryAbility(AbilityState& ability);
    BUFFSMITH_HOT bool isUsable(AbilityState& ability, Context& context);
    bool aim(const AbilityRule& rule, Context& context);
    void use(AbilityState& ability, Context& context);
    bool setAside(AbilityState& ability, AbilityState::Waits reason);
    BUFFSMITH_APART void wakeAbilities(Unit& unit, AbilityState::Waits reason);

    // roster.cpp
    Unit& arrived(int member);
    void arrive();
    void join(Unit& unit);
    void leave(Unit& unit, bool hasDied);
    void cleanUpAfter(Unit& unit);
    BUFFSMITH_APART void depart(Unit& unit);
    BUFFSMITH_APART void carry(Unit& unit, const Carrier& carrier, Instance* instance, GateState* gates);
    BUFFSMITH_APART void stopCarrying(const Instance& instance);

    // selectors.cpp
    Unit* firstEnemy(Unit& unit) {
        return unit.lastEnemy && unit.lastEnemy->isAlive ? unit.lastEnemy : findFirstEnemy(unit);
    }
    BUFFSMITH_APART Unit* findFirstEnemy(Unit& unit);
    std::span<Unit* const> candidates(const Receivers& receivers, Unit& doer);
    BUFFSMITH_HOT void select(const Receivers& receivers, Context& context, Unit& doer);
    BUFFSMITH_APART bool selectFewAtRandom(const Receivers& receivers, Context& context, Unit& doer);
    void keepLowest(const Receivers& receivers, Context& context, std::span<Unit*> units, std::size_t count);

    // actions.cpp
    void run(const Actions& actions, Context& context);
    BUFFSMITH_HOT void runGated(const Actions& actions, GateState& state, Instance* instance, Context& context);
    BUFFSMITH_HOT void runForEach(const ActionRule& action, Context& context);
    BUFFSMITH_HOT void performOther(const ActionRule& action, Context& context, Unit& doer, Unit& receiver);
    void perform(const ActionRule& action, Context& context, Unit& doer, Unit& receiver);
    void addModifier(Unit& unit, int list, const Modifier& modifier);
    BUFFSMITH_APART void setModifier(const ActionRule& action, Unit& unit, double value);
    BUFFSMITH_APART void removeModifiers(Unit& unit, int list, int source, int key);

    // hits.cpp
    void dealDamage(const ActionRule& action, Context& outer, Unit& source, Unit& target);
    void dealHeal(const ActionRule& action, Context& outer, Unit& source, Unit& target);
    template <bool IsHeal, bool MayBeObserved>
    BUFFSMITH_HOT void resolveHit(const ActionRule& action, Context& outer, Unit& source, Unit& target);
    BUFFSMITH_APART static void prepareExtras(StoredHit& hit, const ActionRule& action, const Context& outer);
    template <bool IsHeal, bool MayBeObserved>
    void adjust(StoredHit& hit, Context& context);
    BUFFSMITH_APART bool passesObservedGates(const Carried<AdjustmentRule>& carried, const Hit& hit, Context& context);
    Step operate(const AdjustmentRule& rule, Hit& hit, Context& context);
    Step operateAs(AdjustmentRule::Operation operation, int onCell, const AdjustmentRule& rule, Hit& hit,
                   Context& context);
    BUFFSMITH_APART double takenAway(const AdjustmentRule& rule, Hit& hit, Context& context);
    BUFFSMITH_APART bool runSequel(Carried<AdjustmentRule> carried, double delta, StoredHit& hit, Context& context,
                                   Tally::Row* tally);
    BUFFSMITH_APART void takeLastStep(Hit& hit, Tally::Row* tally, int part);
    void landHeal(Hit& hit, Context& context, Unit& source, Unit& target);
    void landDamage(StoredHit& hit, int origin, Context& context, Unit& source, Unit& target);
    BUFFSMITH_APART static void keepKillingHit(Unit& target, StoredHit& hit);
    BUFFSMITH_HOT void die(Unit& unit, Hit& killingHit);

    // gates.h
    inline Gate tryGates(const Gates& gates, GateState& state, Context& context);
    inline Gate tryGivenGates(int given, const Gates& gates, GateState& state, Context& context);
    inline void fire(Event event, Unit& carrier, Context& context, std::uint64_t tags, int ability = none);

    // effects.cpp
    void apply(const EffectRule& effect, Unit& caster, Unit& holder, double stacks, const ActionRule* action,
               const Context& outer);
    BUFFSMITH_HOT void addStacks(Instance& instance, Unit& caster, double moreStacks);
    Instance* instanceToRenew(const EffectRule& effect, Unit& caster, Unit& holder);
    bool admit(const EffectRule& effect, const ActionRule* action, const Context& context, const Context& outer);
    BUFFSMITH_HOT void applyAnew(const EffectRule& effect, double stacks, double duration, Context& context,
                                 std::uint64_t secondaryBit);
    Instance& makeInstance(const EffectRule& effect, Unit& caster, Unit& holder);
    void hold(Instance& instance, Context& context);
    void renew(Instance& instance, double moreStacks, double duration, Context& context);
    void startPeriod(Instance& instance, Time from, const Context& context);
    BUFFSMITH_HOT void runList(const Actions& actions, Instance& instance, std::uint64_t secondaryBit,
                               double scale = 1);
    void tick(Instance& instance);
    BUFFSMITH_APART void tickPartly(Instance& instance);
    BUFFSMITH_APART void expire(Instance& instance);
    BUFFSMITH_APART void removeStacks(const EffectRule& effect, Unit& holder, const Unit* caster, double stacks);
    void dropStacks(Instance& instance, double stacks);
    BUFFSMITH_HOT void remove(Instance& instance);
    void noteStacks(Instance& instance, double change);
    void endList(Instance& instance);
    void reschedule(Instance& instance) { m_schedule.set(instance, std::min(instance.nextTick, instance.expiry)); }
    template <typename Visit>
    void forEachInstance(const Unit& holder, const EffectRule& effect, const Unit* caster, const Visit& visit);

    // cells.cpp
    BUFFSMITH_HOT double refresh(Cells& unit, int cell) override;
    double read(Unit& unit, int cell) { return std::isnan(unit.cells[cell]) ? refresh(unit, cell) : unit.cells[cell]; }
    double fold(Unit& unit, const CellRule& cell);
    BUFFSMITH_APART double foldTerms(const StatRule& stat, double base, std::span<Term> terms);
    double valueOf(Unit& unit, Modifier& modifier);
    double watchedValue(const Formula& formula, Unit& unit, Instance* instance);
    void listen(Unit& unit, const FormulaFacts& facts);
    bool isActive(Instance& instance) {
        if (instance.activity == Activity::Stale) [[unlikely]]
            judgeActivity(instance);
        return instance.activity == Activity::Active;
    }
    BUFFSMITH_APART void judgeActivity(Instance& instance);
    void tell(Unit& unit, const Dependents& dependents) {
        if (dependents.any) tellEach(unit, dependents);
    }
    BUFFSMITH_APART void tellEach(Unit& unit, const Dependents& dependents);
    BUFFSMITH_APART void tellFurther(Unit& unit, const Dependents& dependents);
    BUFFSMITH_APART void tellListeners(int signal);
    BUFFSMITH_APART void instanceChanged(Instance& instance);

    // pools.cpp
    void fillPools(Unit& unit);
    /// Gives what the pool really changed by.
    double changePool(Unit& unit, const PoolRule& pool, double amount);
    BUFFSMITH_APART void followMaxima();
    void updatePools() {
        if (!m_poolsToUpdate.empty()) [[unlikely]]
            followMaxima();
    }

    // queries.cpp
    BUFFSMITH_HOT double answer(const Query& query, const Frame& frame) override;
    double stacksCastBy(const Unit& caster, const EffectRule& effect, const Unit& holder);
    BUFFSMITH_APART void countByCaster(const Instance& instance, double change);
    double mostTimeLeft(const Unit& holder, const EffectRule& effect, const Unit* caster);
    double timeLeft(const Instance& instance) const;
    HeldEffect describe(Instance& instance);
    void askForRecount(Unit& unit, int census);
    BUFFSMITH_APART const Census& counted(int census);
    BUFFSMITH_APART void startStream(Unit& unit, int stream);
    double draw(Unit& unit, int stream) {
        if (unit.streams[stream] == 0) [[unlikely]]
            startStream(unit, stream);
        const double drawn = luck::draw(unit.streams[stream]);
        if (m_observesGates) [[unlikely]]
            m_observer->numberDrawn(drawn);
        return drawn;
    }

    Rules m_ruleOwner;
    const RuleSet& m_rules;
    const FrameGrid m_frames;
    const PoolRule* m_health;

    Time m_now = 0;
    /// What is due before this is part of the present instant.
    Time m_instantEnd = 0;
    bool m_isOver = false;
    bool m_isDecided = false;
    bool m_needsPoll = false;
    bool m_observesGates = false;
    /// Scratch values, tags that are cells, or something absorbed.
    bool m_hitsHaveExtras = false;
    int m_depth = 0;
    std::uint64_t m_fight = 0;
    std::uint64_t m_luckKey = 0;
    std::uint64_t m_nextSerial = 1;
    std::size_t m_hitCount = 0;
    std::size_t m_instanceCount = 0;
    Observer* m_observer = nullptr;
    const FormulaFacts m_callersFormula{"timeline"};
    std::deque<Actions> m_callersActions;
    WorkMeter m_meter;
    Tally m_tally;

    Schedule m_schedule;
    Timer m_arrival{Timer::Kind::Arrival};
    Timer m_poll;
    Timer m_end{Timer::Kind::End};
    std::vector<Timer> m_timeline;
    std::vector<DueInstance> m_dueInstances;
    std::vector<Timer*> m_dueOthers;
    std::vector<AbilityState> m_abilities;
    IndexSet m_readyAbilities;
    std::vector<Unit*> m_withoutEnemies;

    /// In order of arrival, as is every list of units.
    std::vector<Unit> m_units;
    std::size_t m_arrivedCount = 0;
    std::vector<Unit*> m_living;
    std::vector<std::vector<Unit*>> m_livingByGroup;
    std::vector<Team> m_teams;
    std::size_t m_teamsLeft = 0;
    std::vector<Census> m_censuses;
    std::vector<std::vector<Unit*>> m_listeners;
    std::vector<Unit*> m_poolsToUpdate;

    std::vector<double> m_startingCells;
    ZeroedArray<Holding> m_holdings;
    /// A stream is 0 until its first draw.
    ZeroedArray<std::uint64_t> m_streams;
    std::vector<std::uint64_t*> m_streamsStarted;
    std::vector<Recycler<Instance>> m_instances;
    /// By effect, holder and caster.
    std::map<std::array<int, 3>, double> m_stacksByCaster;
    Recycler<Modifier> m_modifiers;
    PseudoChances m_pseudoChances;
    KeyReducer m_keyReducer;

    // Room to work in. Nested work takes the next depth, or goes on top.
    std::vector<StoredHit> m_hits{limits::actionDepth + 1};
    /// The inputs of the application at hand, laid out as an instance's cells.
    std::vector<double> m_applicationCells;
    Cells m_application;
    std::vector<Unit*> m_chosen;
    std::vector<std::pair<double, Unit*>> m_ranked;
    std::vector<Term> m_terms;
};

/// Visits, oldest first and until `visit` gives false, the holder's instances of the effect; with a `caster`, only its.
/// The visit may remove the instance.
template <typename Visit>
void Simulation::forEachInstance(const Unit& holder, const EffectRule& effect, const Unit* caster, const Visit& visit) {
    Instance* held = holder.holdings[effect.place].instances.first;
    if (caster && effect.per == EffectRule::Per::Caster) {
        // There is one at most, and it is in both lists: a crowd of casters or of holders makes only one of them long.
        for (Instance* cast = caster->instancesCast.first; held && cast && held->caster != caster;
             cast = cast->byCaster.next) {
            m_meter.countInstanceVisit();
            held = cast->holder == &holder && cast->rule == &effect ? cast : held->inHolding.next;
        }
        if (held && held->caster == caster) visit(*held);
        return;
    }
    while (held) {
        Instance& instance = *std::exchange(held, held->inHolding.next);
        m_meter.countInstanceVisit();
        if ((!caster || instance.caster == caster) && !visit(instance)) return;
    }
}

} // namespace buffsmith
