#pragma once

#include "engine/rules/clock.h"

#include <vector>

namespace buffsmith {

/// Something that can be due. It must stay where it is while a schedule holds it.
struct Timer {
    /// In the order in which an instant deals with them.
    enum class Kind : std::uint8_t { Instance, Departure, Arrival, Timeline, Ability, Busy, Poll };

    Kind kind = Kind::Poll;
    /// The member or timeline entry that it is for, where it is not part of a larger object.
    int subject = 0;
    Time due = never;
    Time queuedAt = never;
};

/// Timers by time. Putting one off, as each refresh of a buff does, only writes its `due`: it is queued again when its
/// old time comes up.
class Schedule {
public:
    Schedule() { clear(); }

    void set(Timer& timer, Time due) {
        timer.due = due;
        if (due < timer.queuedAt) push(timer);
    }

    /// When the first timer is due; `never` if none is.
    Time earliest() {
        while (!isFirstDue()) requeueFirst();
        return m_heap[1].at;
    }

    /// Takes the first timer, right after `earliest` has found one.
    Timer& take() {
        Timer& timer = *m_heap[1].timer;
        timer.due = timer.queuedAt = never;
        pop();
        return timer;
    }

    void clear() {
        for (std::size_t i = 1; i <= m_size; ++i) m_heap[i].timer->due = m_heap[i].timer->queuedAt = never;
        m_heap.assign(std::max<std::size_t>(m_heap.size(), 16), {never, &m_idle});
        m_heap[0].at = -1;
        m_size = 0;
    }

private:
    struct Slot {
        Time at;
        Timer* timer;
    };

    bool isFirstDue() const {
        const Slot& first = m_heap[1];
        return first.timer->due == first.at && first.timer->queuedAt == first.at;
    }

    void requeueFirst() {
        const Slot first = m_heap[1];
        pop();
        if (first.timer->queuedAt != first.at) return;
        first.timer->queuedAt = never;
        set(*first.timer, first.timer->due);
    }

    void push(Timer& timer) {
        const Time at = timer.queuedAt = timer.due;
        std::size_t hole = ++m_size;
        if (2 * hole + 2 > m_heap.size()) [[unlikely]]
            m_heap.resize(4 * hole, {never, &m_idle});
        Slot* const heap = m_heap.data();
        for (; at < heap[hole / 2].at; hole /= 2) heap[hole] = heap[hole / 2];
        heap[hole] = {at, &timer};
    }

    void pop() {
        Slot* const heap = m_heap.data();
        const Slot last = heap[m_size];
        heap[m_size--] = {never, &m_idle};
        if (m_size == 0) return;
        std::size_t hole = 1;
        for (;;) {
            const std::size_t child = 2 * hole + (heap[2 * hole + 1].at < heap[2 * hole].at ? 1 : 0);
            if (heap[child].at >= last.at) break;
            heap[hole] = heap[child];
            hole = child;
        }
        heap[hole] = last;
    }

    /// A binary heap from index 1. Slot 0 is before all and the spare slots are never due, so no loop checks bounds.
    std::vector<Slot> m_heap;
    std::size_t m_size = 0;
    Timer m_idle;
};

} // namespace buffsmith
