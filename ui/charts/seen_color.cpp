#include "ui/charts/seen_color.h"

#include <algorithm>
#include <cmath>

namespace buffsmith {
namespace {

using Channels = std::array<double, 3>;
using ChannelMixer = std::array<Channels, 3>;

/// On linear RGB, after Machado, Oliveira and Fernandes (2009).
constexpr std::array<ChannelMixer, 4> visions{
    {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
     {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
     {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
     {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}}}};
/// The two steps of Ottosson's Oklab (2020).
constexpr ChannelMixer rgbToCones{{{0.4122, 0.5363, 0.0514}, {0.2119, 0.6807, 0.1074}, {0.0883, 0.2817, 0.6300}}};
constexpr ChannelMixer conesToLab{{{0.2105, 0.7936, -0.0041}, {1.9780, -2.4286, 0.4506}, {0.0259, 0.7828, -0.8087}}};

Channels through(const ChannelMixer& mixer, const Channels& in) {
    const auto mix = [&](const Channels& row) { return row[0] * in[0] + row[1] * in[1] + row[2] * in[2]; };
    return {mix(mixer[0]), mix(mixer[1]), mix(mixer[2])};
}

double linearLight(double srgb) {
    return srgb <= 0.04045 ? srgb / 12.92 : std::pow((srgb + 0.055) / 1.055, 2.4);
}

} // namespace

SeenColor::SeenColor(const QColor& color) {
    const Channels light{linearLight(color.redF()), linearLight(color.greenF()), linearLight(color.blueF())};
    std::ranges::transform(visions, m_looks.begin(), [&](const ChannelMixer& vision) {
        Channels seen = through(vision, light);
        for (double& channel : seen) channel = std::clamp(channel, 0.0, 1.0);
        Channels cones = through(rgbToCones, seen);
        for (double& cone : cones) cone = std::cbrt(cone);
        return through(conesToLab, cones);
    });
}

double SeenColor::distanceTo(const SeenColor& other) const {
    double least = HUGE_VAL;
    for (std::size_t vision = 0; vision < m_looks.size(); ++vision) {
        const Channels& own = m_looks[vision];
        const Channels& theirs = other.m_looks[vision];
        least = std::min(least, std::hypot(own[0] - theirs[0], own[1] - theirs[1], own[2] - theirs[2]));
    }
    return least;
}

} // namespace buffsmith
