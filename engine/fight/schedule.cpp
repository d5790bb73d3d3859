#include "engine/fight/schedule.h"

#include <span>
#include <utility>

namespace buffsmith {

void Schedule::clear() {
    m_later.insert(m_later.end(), m_soon.data(), m_first + 1);
    for (const Slot& slot : m_later) slot.timer->due = slot.timer->queuedAt = never;
    m_later.clear();
    m_first = m_soon.data();
    m_first->at = never;
}

void Schedule::queueLater(Slot slot) {
    if (slot.at < m_soon[0].at && slot.at < m_soon[1].at) {
        // The list is full, and its latest makes room.
        Slot* hole = &m_soon[1];
        const Slot latest = *hole;
        for (; hole != m_first && hole[1].at > slot.at; ++hole) *hole = hole[1];
        *hole = std::exchange(slot, latest);
    }
    m_later.push_back(slot);
    std::ranges::push_heap(m_later, std::greater(), &Slot::at);
    m_soon[0].at = m_later.front().at;
}

/// Takes the heap's first; or all of it, once that leaves the list room to work in.
void Schedule::refill() {
    if (m_later.size() <= m_soon.size() / 2) {
        std::ranges::sort(m_later, std::greater(), &Slot::at);
        m_first = std::ranges::copy(m_later, m_first + 1).out - 1;
        m_later.clear();
    } else {
        *++m_first = m_later.front();
        removeFirstOfLater();
    }
    m_soon[0].at = m_later.empty() ? never : m_later.front().at;
}

/// As std::pop_heap, but the earlier child is picked without a branch, which would be a guess at every level.
void Schedule::removeFirstOfLater() {
    const std::size_t size = m_later.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < size; hole = child, child = 2 * hole + 1) {
        child += static_cast<std::size_t>(m_later[child + 1].at < m_later[child].at);
        m_later[hole] = m_later[child];
    }
    m_later[hole] = m_later.back();
    m_later.pop_back();
    if (hole < size) std::ranges::push_heap(std::span(m_later).first(hole + 1), std::greater(), &Slot::at);
}

void Schedule::findFirstDue() {
    do {
        if (m_first == m_soon.data()) {
            refill();
            continue;
        }
        const Slot outdated = *m_first--;
        if (outdated.timer->queuedAt != outdated.at) continue;
        outdated.timer->queuedAt = never;
        set(*outdated.timer, outdated.timer->due);
    } while (!isFirstDue());
}

} // namespace buffsmith
