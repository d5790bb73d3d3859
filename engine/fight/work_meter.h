#pragma once

#include "engine/common/inlining.h"
#include "engine/common/limits.h"

#include <bit>
#include <map>
#include <stop_token>
#include <string>

namespace buffsmith {

/// Stops a runaway fight, and one that is cancelled. Most of the time it only counts; now and then it looks at the
/// limits and notes which rule is at work, so that it can name the busiest. A rule's path must outlive the fight.
class WorkMeter {
public:
    void setStopToken(std::stop_token stop) { m_stop = std::move(stop); }
    void startFight();

    void startInstant() {
        m_instantStart = m_instant = m_work + 1;
        countUse(m_noRule);
    }

    void countAction(const std::string& rule) {
        ++m_work;
        lookIfDue(rule);
    }

    void countUse(const std::string& ability) {
        ++m_usesAndInstants;
        countAction(ability);
    }

    /// Counts against the fight's limit only: further receivers of one action, and ticks that run none.
    void countInFightOnly(const std::string& rule) {
        ++m_instantStart;
        countAction(rule);
    }

    /// One action can go through thousands of units, modifiers or carried rules; each of those is a step.
    void countSteps(std::size_t steps) {
        m_stepsToNextLook -= static_cast<std::int64_t>(steps);
        if (m_stepsToNextLook < 0) [[unlikely]]
            m_nextLook = 0;
    }

    // These count as the steps that take about as long.
    void countInstanceVisit() { countSteps(4); }
    void countSort(std::size_t items) { countSteps(items * std::bit_width(items)); }
    void countMoves(std::size_t items) { countSteps(items / 8); }

    /// An ability that was tried, and not used.
    void countWait(const std::string& ability) {
        countSteps(2);
        lookIfDue(ability);
    }

    std::int64_t actionsRun() const { return m_work - m_usesAndInstants; }

private:
    struct Sightings {
        int inFight = 0;
        int inInstant = 0;
        std::int64_t instant = 0;
    };

    void lookIfDue(const std::string& rule) {
        if (m_work >= m_nextLook) [[unlikely]]
            look(rule);
    }

    BUFFSMITH_APART void look(const std::string& rule);
    void refuseIfPastLimit() const;

    std::int64_t m_work = 0;
    /// The work done when this instant began, and the same moved on by what does not count against it.
    std::int64_t m_instant = 0;
    std::int64_t m_instantStart = 0;
    std::int64_t m_nextLook = 0;
    std::int64_t m_usesAndInstants = 0;
    std::int64_t m_stepsToNextLook = 0;
    std::int64_t m_stepsAtLastLook = 0;
    /// The instant of the last look, and the steps at the first look in it.
    std::int64_t m_instantLookedAt = 0;
    std::int64_t m_stepsBeforeInstant = 0;
    std::stop_token m_stop;
    std::string m_noRule;
    std::map<std::string_view, Sightings> m_sightings;
};

} // namespace buffsmith
