#include "engine/study/solve.h"

#include "engine/common/paper.h"

namespace buffsmith {
namespace {

/// Every reading is on the same luck, so the metric is one fixed curve: it is scanned, and then halved where it
/// crosses.
class Solver {
public:
    using Outcome = Solution::Outcome;

    Solver(DialGauge& gauge, Solution& solution, const RunControl& control)
        : m_gauge(gauge), m_solution(solution), m_readings(solution.readings), m_control(control) {}

    void solve(bool hasChance) {
        constexpr int mostZooms = 10;
        const Dial& dial = m_solution.dial;
        const std::size_t points = dial.from == dial.to ? 1 : hasChance ? 11 : 101;
        m_expectedReadings = points + 12;
        for (const double value : valuesAlong({{}, dial.from, dial.to, points})) read(value);
        for (int zoom = 0; zoom < mostZooms && crossings().empty(); ++zoom) lookCloser();
        m_solution.best = *closest();
        if (sideOf(m_readings.front()) == 0) return settle(m_readings.front(), Outcome::Met);
        for (const auto& [before, after] : crossings()) {
            const Reading found = narrowed(before, after);
            if (isMet(found)) return settle(found, Outcome::Met);
            if (m_solution.outcome == Outcome::OutOfReach) settle(found, Outcome::SteppedOver);
        }
        if (m_solution.outcome == Outcome::OutOfReach && isMet(m_solution.best)) m_solution.outcome = Outcome::Met;
    }

    void findLevel() {
        const Reading first = m_solution.best;
        if (sideOf(first) != 0) return;
        const auto start = std::ranges::find(m_readings, first.value, &Reading::value);
        const auto end = std::find_if(start, m_readings.end(), [&](const Reading& each) { return sideOf(each) != 0; });
        Reading last = *(end - 1);
        Reading beyond = end == m_readings.end() ? last : *end;
        while (const std::optional<double> value = valueBetween(last, beyond)) {
            const Reading middle = read(*value);
            (sideOf(middle) == 0 ? last : beyond) = middle;
        }
        const std::optional<double> roundest = valueBetween(first, last);
        if (roundest && sideOf(read(*roundest)) == 0) m_solution.level = {first.value, last.value, *roundest};
    }

private:
    void settle(const Reading& reading, Outcome outcome) {
        m_solution.best = reading;
        m_solution.outcome = outcome;
    }

    Reading read(double value) {
        const std::size_t count = m_readings.size();
        const Reading reading{
            value, m_gauge.read(value, stepControl(m_control, count, std::max(m_expectedReadings, count + 2)))};
        const auto way = [&](const Reading& each) { return std::abs(each.value - m_solution.dial.from); };
        m_readings.insert(std::ranges::upper_bound(m_readings, way(reading), {}, way), reading);
        if (reading.summary.n > 0) m_solution.range.add(reading.summary.mean);
        return reading;
    }

    double missOf(const Reading& reading) const {
        return reading.summary.n == 0 ? HUGE_VAL : std::abs(reading.summary.mean - m_solution.target);
    }

    /// -1 below the target, 0 on it, 1 above; absent without a value.
    std::optional<int> sideOf(const Reading& reading) const {
        if (reading.summary.n == 0) return std::nullopt;
        if (paper::equal(reading.summary.mean, m_solution.target)) return 0;
        return reading.summary.mean < m_solution.target ? -1 : 1;
    }

    bool isMet(const Reading& reading) const {
        const double span = m_solution.range.most() - m_solution.range.least();
        const double scale = m_solution.target == 0 ? span : std::abs(m_solution.target);
        return missOf(reading) <= std::max(reading.summary.ci95, (m_gauge.hasChance() ? 1e-4 : 1e-6) * scale);
    }

    std::optional<double> valueBetween(const Reading& one, const Reading& other) const {
        return roundNumberBetween(one.value, other.value, m_gauge.hasChance() ? 6 : 9);
    }

    std::vector<Reading>::iterator closest() const {
        return std::ranges::min_element(m_readings, {}, [&](const Reading& each) { return missOf(each); });
    }

    /// Neighbours between which the metric comes to the target, or passes it.
    std::vector<std::pair<Reading, Reading>> crossings() const {
        std::vector<std::pair<Reading, Reading>> found;
        for (std::size_t i = 1; i < m_readings.size(); ++i) {
            const std::optional<int> before = sideOf(m_readings[i - 1]);
            const std::optional<int> after = sideOf(m_readings[i]);
            if (after && before != after && (before || after == 0))
                found.emplace_back(m_readings[i - 1], m_readings[i]);
        }
        return found;
    }

    /// The target may hide in a peak beside the closest reading, or where the metric starts to have a value.
    void lookCloser() {
        const auto best = static_cast<std::size_t>(closest() - m_readings.begin());
        std::vector<double> values;
        for (std::size_t i = 1; i < m_readings.size(); ++i) {
            const int valued = (m_readings[i - 1].summary.n > 0 ? 1 : 0) + (m_readings[i].summary.n > 0 ? 1 : 0);
            const std::optional<double> value = valueBetween(m_readings[i - 1], m_readings[i]);
            if (value && (valued == 1 || (valued == 2 && (i == best || i - 1 == best)))) values.push_back(*value);
        }
        for (const double value : values) read(value);
    }

    Reading narrowed(Reading before, Reading after) {
        const std::optional<int> startingSide = sideOf(before);
        const auto nearer = [&] {
            if (paper::equal(missOf(before), missOf(after)))
                return rounderOf(after.value, before.value) == after.value ? after : before;
            return missOf(before) < missOf(after) ? before : after;
        };
        // Far inside the interval, more digits would only fit the noise.
        while (missOf(nearer()) >= nearer().summary.ci95 / 10) {
            const std::optional<double> value = valueBetween(before, after);
            if (!value) break;
            const Reading middle = read(*value);
            const std::optional<int> side = sideOf(middle);
            (side == 0 || (side && startingSide && side != startingSide) ? after : before) = middle;
        }
        return nearer();
    }

    DialGauge& m_gauge;
    Solution& m_solution;
    std::vector<Reading>& m_readings;
    const RunControl& m_control;
    std::size_t m_expectedReadings = 0;
};

} // namespace

double likelyTarget(double mean) {
    return roundNumberBetween(1.05 * mean, 1.15 * mean, 3).value_or(1);
}

Solution solveFor(const Rules& rules, std::string_view metric, double target, const Dial& dial,
                  const Sampling& sampling, const RunControl& control) {
    DialGauge gauge(rules, metric, {dial}, sampling);
    Solution solution{gauge.metric(), dial, target};
    Solver solver(gauge, solution, control);
    solver.solve(rules->hasChance);
    solver.findLevel();
    solution.fights = gauge.fights();
    gauge.recount(solution.best.summary);
    for (Reading& reading : solution.readings) gauge.recount(reading.summary);
    return solution;
}

} // namespace buffsmith
