#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace buffsmith {

/// The count, mean, spread and range of some numbers. Sums are taken from the first one, so equal numbers give exactly
/// that mean and no spread.
class Moments {
public:
    /// Passes over NaN, which stands for a fight without a value.
    void add(double number) {
        if (std::isnan(number)) return;
        if (m_count++ == 0) m_origin = m_least = m_most = number;
        if (std::abs(number) > largestUnscaled) [[unlikely]]
            scaleDown();
        const double offset = m_scale * number - m_scale * m_origin;
        m_sum += offset;
        m_squares += offset * offset;
        m_least = std::min(m_least, number);
        m_most = std::max(m_most, number);
    }

    void add(double number, std::uint64_t times);
    void add(Moments other);

    std::uint64_t count() const { return m_count; }
    // These mean nothing while the count is 0.
    double mean() const { return (m_scale * m_origin + m_sum / static_cast<double>(m_count)) / m_scale; }
    double least() const { return m_least; }
    double most() const { return m_most; }
    double standardDeviation() const;
    /// The half-width of the mean's 95% interval, by Student's t; 0 for one number.
    double interval95() const;

private:
    static constexpr double largestUnscaled = 1e140;

    void scaleDown();

    std::uint64_t m_count = 0;
    double m_origin = 0;
    /// What the offsets are multiplied by before they are summed, since the squares of an idle game's numbers overflow.
    double m_scale = 1;
    double m_sum = 0;
    double m_squares = 0;
    double m_least = 0;
    double m_most = 0;
};

} // namespace buffsmith
