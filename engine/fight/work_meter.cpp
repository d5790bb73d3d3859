#include "engine/fight/work_meter.h"

#include "engine/common/problem.h"

#include <algorithm>

namespace buffsmith {
namespace {

/// A prime, so that the looks do not fall in step with a loop of rules.
constexpr std::int64_t workBetweenLooks = 4093;

} // namespace

void WorkMeter::startFight() {
    if (m_stop.stop_requested()) throw Cancelled();
    m_work = m_usesAndInstants = m_instant = m_instantStart = 0;
    m_nextLook = workBetweenLooks;
    m_sightings.clear();
}

void WorkMeter::look(const std::string& rule) {
    if (m_stop.stop_requested()) throw Cancelled();
    if (!rule.empty()) {
        Sightings& seen = m_sightings[rule];
        seen = {seen.inFight + 1, seen.instant == m_instant ? seen.inInstant + 1 : 1, m_instant};
    }
    const auto busiest = [&](const auto& sightingsOf) {
        const auto most =
            std::ranges::max_element(m_sightings, {}, [&](const auto& each) { return sightingsOf(each.second); });
        return most == m_sightings.end() ? std::string() : std::string(most->first);
    };
    const std::int64_t instantLimit = m_instantStart + limits::workInInstant;
    if (m_work > instantLimit)
        throw DesignError(
            busiest([&](const Sightings& seen) { return seen.instant == m_instant ? seen.inInstant : 0; }),
            message("this is the busiest rule in an instant that is past the limit of 1,000,000 actions "
                    "and ability uses"));
    if (m_work > limits::workInFight)
        throw DesignError(busiest([](const Sightings& seen) { return seen.inFight; }),
                          message("this is the busiest rule in a fight that is past the limit of 100,000,000 actions, "
                                  "ability uses and instants"));
    m_nextLook = std::min({m_work + workBetweenLooks, instantLimit + 1, limits::workInFight + 1});
}

} // namespace buffsmith
