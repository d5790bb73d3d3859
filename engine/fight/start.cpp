#include "engine/fight/simulation.h"

namespace buffsmith {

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
    makeRoomToWork();
    makeUnits();
}

void Simulation::makeRoomToWork() {
    m_hitsHaveExtras = m_rules.hitCells.size() > FirstScratchCell ||
                       std::ranges::any_of(m_rules.adjustments, [](const auto& rule) { return rule.pool != none; });
    for (StoredHit& hit : m_hits) {
        hit.storage.resize(m_rules.hitCells.size());
        hit.cells = hit.storage.data();
    }
    std::size_t mostInputs = 0;
    for (const EffectRule& effect : m_rules.effects) mostInputs = std::max(mostInputs, effect.inputs.size());
    m_applicationCells.resize(FirstInputCell + mostInputs);
    m_application.cells = m_applicationCells.data();
}

void Simulation::makeUnits() {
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
    m_tally.clear();
    clearRoster();
    // A fight that failed leaves its work half done.
    m_dueInstances.clear();
    m_dueOthers.clear();
    m_chosen.clear();
    m_terms.clear();
    m_callersActions.clear();
    m_depth = 0;

    m_fight = fight;
    m_luckKey = luck::mix(luck::mix(seed + luck::stride) + fight);
    for (std::uint64_t* stream : m_streamsStarted) *stream = 0;
    m_streamsStarted.clear();

    m_now = 0;
    m_instantEnd = instantLength;
    m_isOver = m_isDecided = false;
    m_hitCount = 0;
    m_schedule.clear();
    m_schedule.set(m_end, m_rules.duration);
    if (!m_units.empty()) m_schedule.set(m_arrival, m_rules.members.front().arrival);
    for (Timer& timer : m_timeline) m_schedule.set(timer, m_rules.timeline[timer.subject].at);
}

/// Nobody has arrived; the rest of a unit is set when it joins.
void Simulation::clearRoster() {
    for (Unit& unit : std::span(m_units).first(m_arrivedCount)) {
        for (const Instance& instance : unit.instances) unit.holdings[instance.rule->place] = {};
        unit.isAlive = false;
    }
    m_arrivedCount = m_instanceCount = 0;
    m_nextSerial = 1;
    for (Recycler<Instance>& instances : m_instances) instances.takeAllBack();
    m_stacksByCaster.clear();
    m_modifiers.takeAllBack();
    m_readyAbilities.reset(m_abilities.size());
    for (auto* lists : {&m_livingByGroup, &m_listeners})
        for (std::vector<Unit*>& units : *lists) units.clear();
    for (auto* units : {&m_living, &m_withoutEnemies, &m_poolsToUpdate}) units->clear();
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
}

} // namespace buffsmith
