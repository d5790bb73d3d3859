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

/// Halves the span, and goes on into each half that still changes by more than half as much as the whole.
std::optional<Breakpoint> breakpointBetween(const SweepPoint& first, const SweepPoint& second, DialGauge& gauge,
                                            const RunControl& control) {
    constexpr int digits = 9;
    constexpr int mostReadings = 100;
    const double least = changeBetween(first.summary, second.summary) / 2;
    // If the digits run out any sooner, a slope could pass for a jump.
    const double widest = std::abs(second.values[0] - first.values[0]) / 1000;
    std::vector spans{std::pair(first, second)};
    for (int readings = 0; !spans.empty() && readings < mostReadings;) {
        const auto [before, after] = spans.back();
        spans.pop_back();
        if (!paper::less(least, changeBetween(before.summary, after.summary))) continue;
        const std::optional<double> value = roundNumberBetween(before.values[0], after.values[0], digits);
        if (!value && std::abs(after.values[0] - before.values[0]) <= widest)
            return Breakpoint{rounderOf(after.values[0], before.values[0]), meanOf(before.summary),
                              meanOf(after.summary)};
        if (!value) continue;
        try {
            const SweepPoint middle{{*value}, gauge.read(*value, control)};
            spans.insert(spans.end(), {{middle, after}, {before, middle}});
            ++readings;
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
