#pragma once

#include <QColor>

#include <array>

namespace buffsmith {

/// A colour as it looks with full colour vision, and without the red, the green or the blue cones.
class SeenColor {
public:
    explicit SeenColor(const QColor& color);

    /// For whoever finds them most alike. From black to white is 1.
    double distanceTo(const SeenColor& other) const;

private:
    /// In the Oklab colour space, where equal distances look about equal.
    std::array<std::array<double, 3>, 4> m_looks{};
};

} // namespace buffsmith
