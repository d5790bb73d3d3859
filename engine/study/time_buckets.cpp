#include "engine/study/time_buckets.h"

#include <utility>

namespace buffsmith {
namespace {

void dropEverySecondMark(std::vector<double>& marks) {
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
    while (time >= m_end) {
        for (std::vector<double>& marks : m_rows) dropEverySecondMark(marks);
        setShift(m_shift + 1);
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
