#include "engine/fight/simulation.h"

namespace buffsmith {

double Simulation::answer(const Query& query, const Frame& frame) {
    const auto unitIn = [&](Slot slot) { return static_cast<Unit*>(frame[slot]); };
    switch (query.kind) {
    case Query::Kind::Time: return toSeconds(m_now);
    case Query::Kind::Random: return draw(*unitIn(Slot::Self), query.subject);
    case Query::Kind::Remaining: return timeLeft(*static_cast<Instance*>(frame[Slot::Instance]));
    case Query::Kind::Allies: return counted(query.subject).byTeam[unitIn(query.unit)->team];
    case Query::Kind::Synergy: return counted(query.subject).kindsByTeam[unitIn(query.unit)->team];
    case Query::Kind::Enemies: {
        const Census& census = counted(query.subject);
        return census.total - census.byTeam[unitIn(query.unit)->team];
    }
    case Query::Kind::RemainingOf:
    case Query::Kind::StacksBy: break;
    }
    const EffectRule& effect = m_rules.effects[query.subject];
    const Unit* const caster = query.hasCaster ? unitIn(query.caster) : nullptr;
    return query.kind == Query::Kind::StacksBy ? stacksCastBy(*caster, effect, *unitIn(query.unit))
                                               : mostTimeLeft(*unitIn(query.unit), effect, caster);
}

double Simulation::stacksCastBy(const Unit& caster, const EffectRule& effect, const Unit& holder) {
    if (effect.countsStacksByCaster) {
        const auto found = m_stacksByCaster.find({effect.place, holder.member, caster.member});
        return found == m_stacksByCaster.end() ? 0 : found->second;
    }
    double stacks = 0;
    forEachInstance(holder, effect, &caster, [&](const Instance& instance) {
        stacks += instance.stacks();
        return true;
    });
    return stacks;
}

void Simulation::countByCaster(const Instance& instance, double change) {
    const auto counted =
        m_stacksByCaster.try_emplace({instance.rule->place, instance.holder->member, instance.caster->member}).first;
    counted->second += change;
    if (counted->second <= 0) m_stacksByCaster.erase(counted);
}

double Simulation::mostTimeLeft(const Unit& holder, const EffectRule& effect, const Unit* caster) {
    if (effect.expiresInOrder) {
        const Instance* newest = holder.holdings[effect.place].instances.last;
        for (; newest && caster && newest->caster != caster; newest = newest->inHolding.previous)
            m_meter.countInstanceVisit();
        return newest ? timeLeft(*newest) : 0;
    }
    double most = 0;
    forEachInstance(holder, effect, caster, [&](const Instance& instance) {
        most = std::max(most, timeLeft(instance));
        return true;
    });
    return most;
}

void Simulation::startStream(Unit& unit, int stream) {
    unit.streams[stream] = luck::mix(m_luckKey + m_rules.members[unit.member].streamKey) + m_rules.streamKeys[stream];
    m_streamsStarted.push_back(&unit.streams[stream]);
}

double Simulation::timeLeft(const Instance& instance) const {
    if (instance.expiry == never) return limits::longestSpan;
    return instance.expiry < m_instantEnd ? 0 : toSeconds(instance.expiry - m_now);
}

HeldEffect Simulation::describe(Instance& instance) {
    return {instance.rule, instance.caster->member, instance.stacks(),
            instance.expiry == never ? std::nullopt : std::optional(timeLeft(instance)), isActive(instance)};
}

void Simulation::askForRecount(Unit& unit, int census) {
    std::uint8_t& marks = unit.signalMarks[census + 1];
    if ((marks & Unit::AwaitsRecount) == 0) m_censuses[census].toRecount.push_back(&unit);
    marks |= Unit::AwaitsRecount;
    tellListeners(census + 1);
}

/// Recounts only the units that have come, gone or may have changed their tag.
const Simulation::Census& Simulation::counted(int index) {
    Census& census = m_censuses[index];
    const int tagCell = m_rules.censuses[index].tagCell;
    for (Unit* unit : census.toRecount) {
        std::uint8_t& marks = unit->signalMarks[index + 1];
        const bool counts = unit->isAlive && (tagCell == none || read(*unit, tagCell) != 0);
        const int change = (counts ? 1 : 0) - ((marks & Unit::IsCounted) != 0 ? 1 : 0);
        marks = (marks & Unit::Listens) | (counts ? Unit::IsCounted : 0);
        census.total += change;
        census.byTeam[unit->team] += change;
        int& ofKind = census.byTeamAndKind[unit->rule->teamAndKind];
        census.kindsByTeam[unit->team] += (ofKind + change > 0 ? 1 : 0) - (ofKind > 0 ? 1 : 0);
        ofKind += change;
    }
    census.toRecount.clear();
    return census;
}

} // namespace buffsmith
