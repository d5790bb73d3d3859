#include "engine/study/sweep.h"

#include "engine/common/paper.h"
#include "engine/common/text.h"

namespace buffsmith {
namespace {

/// From a value to none is the largest change of all.
double changeBetween(const Summary& one, const Summary& other) {
    if ((one.n == 0) != (other.n == 0)) return std::numeric_limits<double>::max();
    return std::abs(differenceOf(other.mean, one.mean));
}

/// Closes in on the side that changes more, and gives up once that holds no more than half of the whole change.
std::optional<Breakpoint> breakpointBetween(SweepPoint before, SweepPoint after, DialGauge& gauge,
                                            const RunControl& control) {
    constexpr int digits = 9;
    const double whole = changeBetween(before.summary, after.summary);
    while (paper::less(whole / 2, changeBetween(before.summary, after.summary))) {
        const std::optional<double> value = roundNumberBetween(before.values[0], after.values[0], digits);
        if (!value)
            return Breakpoint{rounderOf(after.values[0], before.values[0]), meanOf(before.summary),
                              meanOf(after.summary)};
        try {
            const Summary middle = gauge.read(*value, control);
            const bool isEarlier = changeBetween(before.summary, middle) > changeBetween(middle, after.summary);
            (isEarlier ? after : before) = {{*value}, middle};
        } catch (const DesignError&) {
            // The design need only work at the points that were asked for.
            break;
        }
    }
    return std::nullopt;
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
    for (SweepPoint& point : points) gauge.recount(point.summary);
    return sweep;
}

} // namespace buffsmith
