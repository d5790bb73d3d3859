#include "engine/study/moments.h"

#include <boost/math/distributions/students_t.hpp>

namespace buffsmith {

void Moments::add(double number, std::uint64_t times) {
    Moments same;
    same.add(number);
    same.m_count *= times;
    add(same);
}

void Moments::add(Moments other) {
    if (other.m_count == 0) return;
    if (m_count == 0) {
        *this = other;
        return;
    }
    if (m_scale != other.m_scale) (m_scale == 1 ? *this : other).scaleDown();
    const double shift = m_scale * other.m_origin - m_scale * m_origin;
    const auto count = static_cast<double>(other.m_count);
    m_count += other.m_count;
    m_sum += other.m_sum + count * shift;
    m_squares += other.m_squares + shift * (2 * other.m_sum + count * shift);
    m_least = std::min(m_least, other.m_least);
    m_most = std::max(m_most, other.m_most);
}

void Moments::scaleDown() {
    if (m_scale != 1) return;
    m_scale = 0x1p-560;
    m_sum *= m_scale;
    m_squares = m_squares * m_scale * m_scale;
}

double Moments::standardDeviation() const {
    const auto count = static_cast<double>(m_count);
    return m_count < 2 ? 0 : std::sqrt(std::max(0.0, m_squares - m_sum * m_sum / count) / (count - 1)) / m_scale;
}

double Moments::interval95() const {
    const double deviation = standardDeviation();
    if (deviation == 0) return 0;
    const auto count = static_cast<double>(m_count);
    using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    const boost::math::students_t_distribution<double, InDoubles> distribution(count - 1);
    return quantile(distribution, 0.975) * (deviation / std::sqrt(count));
}

} // namespace buffsmith
