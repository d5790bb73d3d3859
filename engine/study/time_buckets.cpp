#include "engine/study/time_buckets.h"

#include <algorithm>

namespace buffsmith {
namespace {

/// Each odd mark is shared between its neighbours. There is an odd number of marks.
void dropEverySecondMark(std::span<double> marks) {
    const std::size_t last = marks.size() / 2;
    marks[0] += marks[1] / 2;
    for (std::size_t mark = 1; mark < last; ++mark)
        marks[mark] = marks[2 * mark] + (marks[2 * mark - 1] + marks[2 * mark + 1]) / 2;
    marks[last] = marks[2 * last] + marks[2 * last - 1] / 2;
    std::ranges::fill(marks.subspan(last + 1), 0);
}

} // namespace

void TimeBuckets::add(TimeBuckets other) {
    reach(other.m_end - 1);
    other.reach(m_end - 1);
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        if (m_rows[row].empty()) m_rows[row].swap(other.m_rows[row]);
        for (std::size_t mark = 0; mark < other.m_rows[row].size(); ++mark)
            m_rows[row][mark] += other.m_rows[row][mark];
    }
}

void TimeBuckets::reach(Time time) {
    // Early in a fight the spacing doubles many times over, and each time fewer marks are in use.
    for (std::size_t used = m_markCount; time >= m_end; used = std::max<std::size_t>(3, used / 2 + 1)) {
        setShift(m_shift + 1);
        for (std::vector<double>& marks : m_rows)
            if (!marks.empty()) dropEverySecondMark(std::span(marks).first(used));
    }
}

void TimeBuckets::makeRoom(std::size_t row, Time time) {
    reach(time);
    m_rows[row].resize(m_markCount);
}

void TimeBuckets::setShift(int shift) {
    m_shift = shift;
    m_spacing = Time{1} << shift;
    m_end = m_spacing * static_cast<Time>(m_markCount - 1);
    m_perSpacing = 1 / static_cast<double>(m_spacing);
}

} // namespace buffsmith
