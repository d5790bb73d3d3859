#include "engine/fight/simulation.h"

#include "engine/common/paper.h"
#include "engine/common/text.h"

namespace buffsmith {
namespace {

[[noreturn]] BUFFSMITH_APART void failOnNegativeTime(const Formula& formula, double seconds) {
    throw DesignError(formula.facts->path,
                      message("a time cannot be negative, but this is %1 s", exactNumber(seconds)));
}

} // namespace

Simulation::Simulation(Rules rules)
    : m_ruleOwner(std::move(rules)), m_rules(*m_ruleOwner), m_frames(m_rules.frames),
      m_health(m_rules.healthPool == none ? nullptr : &m_rules.pools[m_rules.healthPool]), m_tally(m_rules),
      m_units(m_rules.members.size()), m_livingByGroup(m_rules.groups.size()), m_teams(m_rules.teams.size()),
      m_censuses(m_rules.censuses.size()), m_listeners(m_rules.bySignal.size()),
      m_holdings(m_units.size() * m_rules.effects.size()), m_streams(m_units.size() * m_rules.streamKeys.size()),
      m_instances(m_rules.effects.size()) {
    for (const CellRule& cell : m_rules.cells)
        m_startingCells.push_back(cell.kind == CellRule::Kind::Stored ? 0 : stale);
    for (int entry = 0; entry < std::ssize(m_rules.timeline); ++entry)
        m_timeline.push_back({Timer::Kind::Timeline, entry});
    m_hitsHaveExtras = m_rules.hitCells.size() > FirstScratchCell ||
                       std::ranges::any_of(m_rules.adjustments, [](const auto& rule) { return rule.pool != none; });
    std::size_t mostInputs = 0;
    for (const EffectRule& effect : m_rules.effects) mostInputs = std::max(mostInputs, effect.inputs.size());
    m_applicationCells.resize(FirstInputCell + mostInputs);
    m_application.cells = m_applicationCells.data();
    for (StoredHit& hit : m_hits) {
        hit.storage.resize(m_rules.hitCells.size());
        hit.cells = hit.storage.data();
    }
    for (int member = 0; member < std::ssize(m_units); ++member) {
        Unit& unit = m_units[member];
        const int group = m_rules.members[member].group;
        unit.member = member;
        unit.rule = &m_rules.groups[group];
        unit.team = unit.rule->team;
        unit.tally = &m_tally.row(group);
        unit.takesDamage = m_health && !unit.rule->isImmortal;
        unit.holdings = &m_holdings[member * m_rules.effects.size()];
        unit.streams = &m_streams[member * m_rules.streamKeys.size()];
        unit.departure = {Timer::Kind::Departure, member};
        unit.busy = {Timer::Kind::Busy, member};
        for (const AbilityRule* ability : unit.rule->abilities)
            m_abilities.push_back({{Timer::Kind::Ability}, ability, &unit, m_abilities.size()});
    }
    std::span<AbilityState> rest = m_abilities;
    for (Unit& unit : m_units) {
        unit.abilities = rest.first(unit.rule->abilities.size());
        rest = rest.subspan(unit.abilities.size());
    }
}

void Simulation::start(std::uint64_t seed, std::uint64_t fight) {
    m_meter.startFight();
    m_schedule.clear();
    m_tally.clear();
    for (Unit& unit : std::span(m_units).first(m_arrivedCount)) {
        for (const Instance& instance : unit.instances) unit.holdings[instance.rule->place] = {};
        unit.isAlive = false;
    }
    for (Recycler<Instance>& instances : m_instances) instances.takeAllBack();
    m_modifiers.takeAllBack();
    for (std::uint64_t* stream : m_streamsStarted) *stream = 0;
    m_streamsStarted.clear();
    for (auto* lists : {&m_livingByGroup, &m_listeners})
        for (std::vector<Unit*>& units : *lists) units.clear();
    for (auto* units : {&m_living, &m_withoutEnemies, &m_poolsToUpdate, &m_chosen}) units->clear();
    for (Census& census : m_censuses) {
        census.toRecount.clear();
        census.total = 0;
        census.byTeam.assign(m_teams.size(), 0);
        census.kindsByTeam.assign(m_teams.size(), 0);
        census.byTeamAndKind.assign(m_rules.groups.size(), 0);
    }
    for (Team& team : m_teams) {
        team.living.clear();
        team.aliveOrToCome = team.firstEnemy = 0;
    }
    m_teamsLeft = 0;
    for (const Unit& unit : m_units)
        if (m_teams[unit.team].aliveOrToCome++ == 0) ++m_teamsLeft;
    m_readyAbilities.reset(m_abilities.size());
    m_dueInstances.clear();
    m_dueOthers.clear();
    m_terms.clear();
    m_callersActions.clear();

    m_now = 0;
    m_instantEnd = instantLength;
    m_isOver = m_isDecided = false;
    m_depth = 0;
    m_fight = fight;
    m_luckKey = luck::mix(luck::mix(seed + luck::stride) + fight);
    m_nextSerial = 1;
    m_hitCount = m_instanceCount = m_arrivedCount = 0;
    m_schedule.set(m_end, m_rules.duration);
    if (!m_units.empty()) m_schedule.set(m_arrival, m_rules.members.front().arrival);
    for (Timer& timer : m_timeline) m_schedule.set(timer, m_rules.timeline[timer.subject].at);
}

void Simulation::runUntil(Time last, std::size_t mostInstants) {
    if (m_isOver) return;
    for (; mostInstants > 0; --mostInstants) {
        const Time next = m_schedule.earliest();
        if (next > last) return;
        moveClock(next);
        m_meter.startInstant();
        gatherDue();
        if (!m_dueInstances.empty()) runInstances();
        if (!m_dueOthers.empty() && !runComingsAndGoings()) return end();
        useAbilities();
        if (m_isDecided) return end();
    }
}

void Simulation::moveClock(Time time) {
    m_now = time;
    m_instantEnd = time + instantLength;
    if (!m_listeners[clockSignal].empty()) [[unlikely]]
        tellListeners(clockSignal);
}

/// Right after a timer was found due.
void Simulation::gatherDue() {
    do {
        Timer& timer = m_schedule.take();
        if (timer.kind == Timer::Kind::Ability) {
            m_readyAbilities.insert(static_cast<AbilityState&>(timer).place);
        } else if (timer.kind == Timer::Kind::Instance) {
            auto& instance = static_cast<Instance&>(timer);
            m_dueInstances.push_back({&instance, instance.serial});
        } else if (timer.kind == Timer::Kind::Busy) {
            wakeAbilities(m_units[timer.subject], AbilityState::Waits::ForBusyTime);
        } else if (timer.kind != Timer::Kind::Poll) {
            m_dueOthers.push_back(&timer);
        }
    } while (m_schedule.hasDueBefore(m_instantEnd));
}

void Simulation::runInstances() {
    const auto forEachDue = [&](const auto& visit) {
        // An instance may have been removed, and even reused, by what ran before it.
        for (const auto& [instance, serial] : m_dueInstances)
            if (instance->isHeld && instance->serial == serial) visit(*instance);
    };
    if (m_dueInstances.size() > 1) orderDueInstances();
    forEachDue([&](Instance& instance) { tick(instance); });
    // A tick may have refreshed an effect to no time left.
    if (m_schedule.hasDueBefore(m_instantEnd)) [[unlikely]]
        gatherMoreDue();
    forEachDue([&](Instance& instance) { instance.expiry < m_instantEnd ? expire(instance) : reschedule(instance); });
    m_dueInstances.clear();
}

void Simulation::orderDueInstances() {
    std::ranges::sort(m_dueInstances, {},
                      [](const DueInstance& due) { return std::pair(due.instance->holder, due.serial); });
}

void Simulation::gatherMoreDue() {
    gatherDue();
    orderDueInstances();
}

/// False if the fight stops at this instant.
bool Simulation::runComingsAndGoings() {
    std::ranges::sort(m_dueOthers, {}, &Timer::subject);
    runDueOfKind(Timer::Kind::Departure);
    if (m_rules.duration < m_instantEnd) {
        moveClock(m_rules.duration);
        return false;
    }
    runDueOfKind(Timer::Kind::Arrival);
    runDueOfKind(Timer::Kind::Timeline);
    m_dueOthers.clear();
    return true;
}

void Simulation::runDueOfKind(Timer::Kind kind) {
    for (Timer* timer : m_dueOthers) {
        if (timer->kind != kind) continue;
        if (kind == Timer::Kind::Departure && m_units[timer->subject].isAlive) depart(m_units[timer->subject]);
        if (kind == Timer::Kind::Arrival) arrive();
        if (kind == Timer::Kind::Timeline) runTimeline(*timer);
    }
}

void Simulation::runTimeline(Timer& timer) {
    const TimelineRule& entry = m_rules.timeline[timer.subject];
    if (entry.every) m_schedule.set(timer, m_frames.after(m_now, *entry.every));
    m_meter.countInFightOnly(entry.path);
    m_chosen = m_livingByGroup[entry.group];
    // NOLINTNEXTLINE(modernize-loop-convert): the actions put their receivers on top, which may move the list.
    for (std::size_t i = 0, count = m_chosen.size(); i < count; ++i) {
        Unit& unit = *m_chosen[i];
        Context context(this, unit, unit, unit);
        if (unit.isAlive && !entry.actions.empty()) run(entry.actions, context);
    }
    m_chosen.clear();
}

void Simulation::end() {
    m_isOver = true;
    for (Unit* unit : m_living) {
        unit->tally->totals.livingTime += toSeconds(m_now - unit->arrivedAt);
        for (const Instance& instance : unit->instances)
            if (!instance.inHolding.previous)
                m_tally.add(*unit->tally, m_rules.firstEffectPart + instance.rule->index,
                            toSeconds(m_now - unit->holdings[instance.rule->place].since));
    }
    m_tally.close(toSeconds(m_now));
}

double Simulation::seconds(const Formula& formula, const Frame& frame) {
    const double value = formula(frame);
    if (value >= 0) [[likely]]
        return value;
    if (paper::less(value, 0)) failOnNegativeTime(formula, value);
    return 0;
}

} // namespace buffsmith
