#include "engine/study/sweep.h"

#include "engine/common/paper.h"
#include "engine/common/text.h"

namespace buffsmith {
namespace {

bool isSameLevel(const Summary& one, const Summary& other) {
    return (one.n == 0) == (other.n == 0) && paper::equal(one.mean, other.mean);
}

/// Gives up at the first value between the points that is on neither's level.
std::optional<Breakpoint> breakpointBetween(const SweepPoint& first, const SweepPoint& second, DialGauge& gauge,
                                            const RunControl& control) {
    constexpr int digits = 9;
    if (isSameLevel(first.summary, second.summary)) return std::nullopt;
    double before = first.values[0];
    double after = second.values[0];
    while (const std::optional<double> value = roundNumberBetween(before, after, digits)) {
        const Summary summary = gauge.read(*value, control);
        if (!isSameLevel(summary, first.summary) && !isSameLevel(summary, second.summary)) return std::nullopt;
        (isSameLevel(summary, first.summary) ? before : after) = *value;
    }
    return Breakpoint{rounderOf(after, before), meanOf(first.summary), meanOf(second.summary)};
}

std::vector<SweepPoint> gridOf(const std::vector<Dial>& dials) {
    if (dials.empty() || dials.size() > 2) throw DesignError({}, message("a sweep varies one number or two"));
    std::vector<SweepPoint> points(1);
    for (const Dial& dial : dials) {
        if (dial.points > Dial::mostPoints / points.size())
            throw DesignError(dial.path, message("a sweep has at most %1 points", readableNumber(Dial::mostPoints)));
        const std::vector<double> values = valuesAlong(dial);
        std::vector<SweepPoint> wider;
        for (const SweepPoint& point : points)
            for (const double value : values) wider.emplace_back(point).values.push_back(value);
        points = std::move(wider);
    }
    return points;
}

} // namespace

Sweep sweepDials(const Rules& rules, std::string_view metric, const std::vector<Dial>& dials, const Sampling& sampling,
                 const RunControl& control) {
    DialGauge gauge(rules, metric, dials, sampling);
    Sweep sweep{gauge.metric(), dials, 0, gridOf(dials)};
    std::vector<SweepPoint>& points = sweep.points;
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i].summary = gauge.read(points[i].values, stepControl(control, i, points.size()));
        if (dials.size() > 1 || i == 0 || gauge.hasChance()) continue;
        if (const auto found = breakpointBetween(points[i - 1], points[i], gauge, {control.threads, control.stop}))
            sweep.breakpoints.push_back(*found);
    }
    sweep.fights = gauge.fights();
    return sweep;
}

} // namespace buffsmith
