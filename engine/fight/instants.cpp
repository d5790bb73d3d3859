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
