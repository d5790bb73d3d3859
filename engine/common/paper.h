#pragma once

#include <algorithm>
#include <cmath>

/// Comparisons and rounding under which decimals behave as on paper: floor(100 * 1.15) is 115.
namespace buffsmith::paper {

inline constexpr double dust = 1e-12;

inline double tolerance(double a, double b) {
    // The cap keeps an overflowed value different from every other.
    return std::min(dust * std::max(1.0, std::max(std::abs(a), std::abs(b))), 1e300);
}

inline bool less(double a, double b) {
    return a < b && b - a > tolerance(a, b);
}

inline bool equal(double a, double b) {
    return a == b || std::abs(a - b) <= tolerance(a, b);
}

inline double floor(double x) {
    const double below = std::floor(x);
    return x - below >= 0.5 && equal(x, below + 1) ? below + 1 : below;
}

inline double ceil(double x) {
    return -floor(-x);
}

/// Halves go away from zero.
inline double round(double x) {
    const double size = std::abs(x);
    const double nearest = std::round(size);
    const bool isHalf = !equal(size, nearest) && equal(size, nearest + 0.5);
    return std::copysign(isHalf ? nearest + 1 : nearest, x);
}

/// Takes the sign of the divisor.
inline double mod(double x, double divisor) {
    const double whole = divisor * floor(x / divisor);
    return std::isfinite(whole) && equal(x, whole) ? 0 : x - whole;
}

} // namespace buffsmith::paper
