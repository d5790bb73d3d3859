#pragma once

#include "engine/common/inlining.h"
#include "engine/rules/clock.h"

#include <array>
#include <vector>

namespace buffsmith {

/// Something that can be due. It must stay where it is while a schedule holds it.
struct Timer {
    enum class Kind : std::uint8_t { Instance, Departure, Arrival, Timeline, Ability, Busy, Poll, End };

    Kind kind = Kind::Poll;
    /// The member or timeline entry that it is for, where it is not part of a larger object.
    int subject = 0;
    Time due = never;
    Time queuedAt = never;
};

/// Timers by time: the soonest few in a sorted list, and any more in a heap. Putting one off, as each refresh of a buff
/// does, only writes its `due`; it is queued again when its old time comes up.
class Schedule {
public:
    Schedule() { m_soon[0] = {never, &m_idle}; }
    Schedule(const Schedule&) = delete;
    Schedule& operator=(const Schedule&) = delete;

    void set(Timer& timer, Time due) {
        timer.due = due;
        if (due < timer.queuedAt) queue(timer);
    }

    /// When the first timer is due; `never` if none is.
    Time earliest() {
        if (!isFirstDue()) [[unlikely]]
            findFirstDue();
        return m_first->at;
    }

    /// Quicker than `earliest` where the answer is no.
    bool hasDueBefore(Time time) { return m_first->at < time && earliest() < time; }

    /// Takes the first timer, right after one was found.
    Timer& take() {
        Timer& timer = *m_first->timer;
        --m_first;
        timer.due = timer.queuedAt = never;
        return timer;
    }

    void clear();

private:
    struct Slot {
        Time at;
        Timer* timer;
    };

    bool isFirstDue() const { return m_first->timer->due == m_first->at && m_first->timer->queuedAt == m_first->at; }

    void queue(Timer& timer) {
        const Time at = timer.queuedAt = timer.due;
        if (at >= m_soon[0].at || m_first == &m_soon.back()) [[unlikely]]
            return queueLater({at, &timer});
        Slot* hole = ++m_first;
        for (; hole[-1].at < at; --hole) *hole = hole[-1];
        *hole = {at, &timer};
    }

    BUFFSMITH_APART void queueLater(Slot slot);
    BUFFSMITH_APART void findFirstDue();
    void refill();
    void removeFirstOfLater();

    /// Latest first. Slot 0 stands for the heap: it has the time of the heap's first, and a timer that is never due.
    std::array<Slot, 64> m_soon{};
    Slot* m_first = m_soon.data();
    std::vector<Slot> m_later;
    Timer m_idle;
};

} // namespace buffsmith
