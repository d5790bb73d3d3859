#include "engine/fight/work_meter.h"

#include "engine/common/problem.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace buffsmith {
namespace {

// Primes, so that the looks do not fall in step with a loop of rules.
constexpr std::int64_t workBetweenLooks = 4093;
constexpr std::int64_t stepsBetweenLooks = 262'139;

} // namespace

void WorkMeter::startFight() {
    if (m_stop.stop_requested()) throw Cancelled();
    m_work = m_usesAndInstants = m_instant = m_instantStart = m_stepsAtLastLook = 0;
    m_instantLookedAt = m_stepsBeforeInstant = 0;
    m_nextLook = workBetweenLooks;
    m_stepsToNextLook = stepsBetweenLooks;
    m_sightings.clear();
}

void WorkMeter::look(const std::string& rule) {
    if (m_stop.stop_requested()) throw Cancelled();
    m_stepsAtLastLook += stepsBetweenLooks - std::exchange(m_stepsToNextLook, stepsBetweenLooks);
    if (std::exchange(m_instantLookedAt, m_instant) != m_instant) m_stepsBeforeInstant = m_stepsAtLastLook;
    if (!rule.empty()) {
        Sightings& seen = m_sightings[rule];
        seen = {seen.inFight + 1, seen.instant == m_instant ? seen.inInstant + 1 : 1, m_instant};
    }
    refuseIfPastLimit();
    // The start of an instant is no rule, so it passes its look on to the next one.
    if (rule.empty()) return;
    m_nextLook =
        std::min({m_work + workBetweenLooks, m_instantStart + limits::workInInstant + 1, limits::workInFight + 1});
}

void WorkMeter::refuseIfPastLimit() const {
    const auto busiest = [&](const auto& sightingsOf) {
        const auto most = std::ranges::max_element(
            m_sightings, {}, [&](const auto& each) { return std::invoke(sightingsOf, each.second); });
        return most == m_sightings.end() ? std::string() : std::string(most->first);
    };
    const auto inInstant = [&](const Sightings& seen) { return seen.instant == m_instant ? seen.inInstant : 0; };
    if (m_work > m_instantStart + limits::workInInstant)
        throw DesignError(busiest(inInstant),
                          message("this is the busiest rule in an instant that is past the limit of 1,000,000 actions "
                                  "and ability uses"));
    if (m_work > limits::workInFight)
        throw DesignError(busiest(&Sightings::inFight),
                          message("this is the busiest rule in a fight that is past the limit of 100,000,000 actions, "
                                  "ability uses and instants"));
    if (m_stepsAtLastLook > m_stepsBeforeInstant + limits::stepsInInstant)
        throw DesignError(busiest(inInstant),
                          message("this is the busiest rule in an instant that is past the limit of 500,000,000 steps "
                                  "through units, effect instances and modifiers"));
    if (m_stepsAtLastLook > limits::stepsInFight)
        throw DesignError(busiest(&Sightings::inFight),
                          message("this is the busiest rule in a fight that is past the limit of 2,000,000,000 steps "
                                  "through units, effect instances and modifiers"));
}

} // namespace buffsmith
