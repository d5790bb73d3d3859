#include "engine/study/time_buckets.h"

#include <utility>

namespace buffsmith {
namespace {

void dropEverySecondMark(std::span<double> marks) {
    for (std::size_t mark = 1; mark < marks.size(); ++mark) {
        const double half = std::exchange(marks[mark], 0) / 2;
        marks[mark / 2] += half;
        marks[(mark + 1) / 2] += half;
    }
}

} // namespace

TimeBuckets TimeBuckets::emptied() const {
    TimeBuckets empty(m_rows.size(), m_markCount);
    empty.setShift(m_shift);
    return empty;
}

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
    int doublings = 0;
    for (; time >= m_end; ++doublings) setShift(m_shift + 1);
    if (doublings == 0) return;
    for (std::vector<double>& marks : m_rows) {
        // Early in a fight the spacing doubles many times over, and few marks are in use.
        std::size_t used = marks.size();
        while (used > 0 && marks[used - 1] == 0) --used;
        for (int i = 0; i < doublings && used > 1; ++i, used = used / 2 + 1)
            dropEverySecondMark(std::span(marks).first(used));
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
