#pragma once

#include "engine/rules/clock.h"

#include <span>
#include <vector>

namespace buffsmith {

/// Rows of amounts over time. An amount is shared between the two nearest marks, which keeps its size and its centre,
/// so a steady rhythm does not beat against the marks. Their spacing doubles as needed to reach the latest time.
class TimeBuckets {
public:
    /// `markCount` is one more than a power of two.
    TimeBuckets(std::size_t rowCount, std::size_t markCount) : m_rows(rowCount), m_markCount(markCount) {}

    void add(std::size_t row, Time time, double amount) {
        if (time >= m_end || m_rows[row].empty()) [[unlikely]]
            makeRoom(row, time);
        const double later = amount * (static_cast<double>(time & (m_spacing - 1)) * m_perSpacing);
        double* const marks = &m_rows[row][time >> m_shift];
        marks[0] += amount - later;
        marks[1] += later;
    }

    void add(TimeBuckets other);
    void reach(Time time);

    /// Seconds from one mark to the next; the first is at 0.
    double spacing() const { return static_cast<double>(m_spacing) / oneSecond; }
    /// Empty if nothing was added to it.
    std::span<const double> row(std::size_t row) const { return m_rows[row]; }

private:
    void makeRoom(std::size_t row, Time time);
    void setShift(int shift);

    std::vector<std::vector<double>> m_rows;
    std::size_t m_markCount;
    /// The spacing is a power of two of picoseconds, so that finding a mark takes no division.
    int m_shift = 24;
    Time m_spacing = Time{1} << m_shift;
    Time m_end = m_spacing * static_cast<Time>(m_markCount - 1);
    double m_perSpacing = 1 / static_cast<double>(m_spacing);
};

} // namespace buffsmith
