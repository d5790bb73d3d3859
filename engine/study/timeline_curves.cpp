#include "engine/study/timeline_curves.h"

#include <numbers>
#include <numeric>

namespace buffsmith {
namespace {

/// A bell curve is as high as a box of this many deviations: √(2π).
constexpr double deviationsInWidth = 2.5066282746310002;
/// At this many gaps of width a steady rhythm ripples by under 0.1%.
constexpr double gapsInWidth = 1.6;

double roundedUpToTwoDigits(double number) {
    const double unit = std::pow(10, std::floor(std::log10(number)) - 1);
    return std::ceil(number / unit - 1e-6) * unit;
}

/// A place between 0 and `last`, as if there were mirrors at both.
double mirrored(double place, double last) {
    return std::abs(std::remainder(place, 2 * last));
}

/// Adds those amounts of `filler` that are more than that many marks from any of `host`.
void fillPauses(Series& host, const Series& filler, std::size_t marks) {
    const std::vector<double> own = host.amounts;
    for (std::size_t mark = 0; mark < own.size(); ++mark) {
        if (filler.amounts[mark] == 0) continue;
        const std::size_t first = mark - std::min(mark, marks);
        const auto around = std::span(own).subspan(first, std::min(mark + marks + 1, own.size()) - first);
        if (std::ranges::all_of(around, [](double amount) { return amount == 0; }))
            host.amounts[mark] += filler.amounts[mark];
    }
}

/// How far the outermost hit reaches past the edge, if it stands for the time to the next. Absent if no two stand
/// apart.
std::optional<double> overhangOfOuterHits(std::vector<double> amounts, double spacing, double duration, bool isAtEnd) {
    constexpr std::size_t fewestMarksApart = 8;
    const double edge = isAtEnd ? static_cast<double>(amounts.size() - 1) * spacing - duration : 0;
    if (isAtEnd) std::ranges::reverse(amounts);
    // A hit lies between two marks.
    std::vector<double> marks;
    for (std::size_t mark = 0; mark + 1 < amounts.size() && marks.size() < 2; ++mark) {
        if (amounts[mark] <= 0) continue;
        const double next = std::max(0.0, amounts[mark + 1]);
        marks.push_back(static_cast<double>(mark) + next / (amounts[mark] + next));
        ++mark;
    }
    if (marks.size() < 2 || marks[1] - marks[0] < fewestMarksApart) return std::nullopt;
    return (marks[1] - marks[0]) / 2 * spacing - (marks[0] * spacing - edge);
}

} // namespace

Curves::Curves(const Timeline& timeline, const Rhythm& rhythm, double width)
    : m_duration(timeline.duration()), m_spacing(timeline.spacing()), m_width(width), m_origins(timeline),
      m_runningAtMarks(timeline.runningShares()) {
    if (m_duration == 0) {
        m_times = {0, 0};
        return;
    }
    if (width <= 0) {
        const double hidingRhythm = rhythm.slowest > 0 ? gapsInWidth * rhythm.slowest : m_duration / 2;
        m_width = roundedUpToTwoDigits(std::max(hidingRhythm, m_duration / 64));
    }
    // Any narrower, and the marks themselves would show as a pattern.
    m_width = std::min(std::max(m_width, roundedUpToTwoDigits(3 * deviationsInWidth * m_spacing)), m_duration);
    const double deviation = m_width / deviationsInWidth;
    const double steps = std::ceil(std::min(std::max(2 * m_duration / deviation, 240.0), m_duration / m_spacing / 2));
    for (int step = 0; step <= steps; ++step) m_times.push_back(m_duration * (step / steps));
    const double stepsInDeviation = deviation / m_times[1];
    for (int step = 0; step <= 4.5 * stepsInDeviation; ++step)
        m_bell.push_back(std::exp(-0.5 * std::pow(step / stepsInDeviation, 2)));
    const double sum = 2 * std::reduce(m_bell.begin(), m_bell.end()) - m_bell.front();
    for (double& weight : m_bell) weight /= sum;
    fitReaches(rhythm);
}

/// Base amounts keep the beat better than final ones, which crits and the like disturb. An origin that is too rare to
/// look steady goes with the largest, since it may take turns with that one, as the last blow of a combo does.
void Curves::fitReaches(const Rhythm& rhythm) {
    const auto gapOf = [&](const Series& base) {
        const auto found = rhythm.byOrigin.find(base.index);
        return found == rhythm.byOrigin.end() ? rhythm.slowest : found->second;
    };
    const auto isRare = [&](const Series& base) { return gapOf(base) > m_width; };
    const auto reachOf = [&](const Series& base) {
        const double gap = std::min(gapOf(base), m_width / gapsInWidth);
        return Reach{-overhang(base, gap, false), m_duration + overhang(base, gap, true)};
    };
    const std::span<const Series> bases = m_origins.bases();
    Series largest = bases.front();
    const auto halfPause = static_cast<std::size_t>(0.75 * gapOf(largest) / m_spacing);
    for (const Series& base : bases.subspan(1))
        if (isRare(base)) fillPauses(largest, base, halfPause);
    m_reaches.push_back(reachOf(largest));
    for (const Series& base : bases.subspan(1)) m_reaches.push_back(isRare(base) ? m_reaches.front() : reachOf(base));
}

/// A hit stands for the gap around it, so a rhythm that has a hit at 0 s really starts half a gap before the fight, and
/// one that has its first a gap later starts half a gap into it. This finds how far beyond the edge that is, by
/// following the slope of the running total out to where it would be nothing.
double Curves::overhang(const Series& base, double gap, bool isAtEnd) const {
    const double deviation = std::max(gapsInWidth * gap / deviationsInWidth, 2 * m_spacing);
    const double depth = std::min(4 * deviation, m_duration / 2);
    double total = 0;
    double slope = 0;
    for (std::size_t mark = 0; mark < base.amounts.size(); ++mark) {
        const double time = static_cast<double>(mark) * m_spacing;
        const double beyond = ((isAtEnd ? m_duration - time : time) - depth) / deviation;
        if (beyond > 5 || base.amounts[mark] == 0) continue;
        const double amount = base.amounts[mark] / m_runningAtMarks[mark];
        total += amount * std::erfc(beyond / std::numbers::sqrt2) / 2;
        slope += amount * std::exp(-beyond * beyond / 2) / (deviation * deviationsInWidth);
    }
    if (slope <= 0) return 0;
    // Hits that grow inwards make the slope say too little, and the first would show as a burst.
    const double least = overhangOfOuterHits(base.amounts, m_spacing, m_duration, isAtEnd).value_or(-gap);
    return std::clamp(std::max(total / slope - depth, least), -gap / 2, gap / 2);
}

std::vector<std::vector<double>> Curves::rates(std::span<const Series> layers) const {
    std::vector all(layers.size(), std::vector<double>(m_times.size()));
    if (m_duration == 0) return all;
    const auto last = static_cast<double>(m_times.size() - 1);
    m_origins.handOut(layers, [&](std::size_t layer, std::size_t origin, std::size_t mark, double amount) {
        const auto [start, end] = m_reaches[origin];
        const double place = mirrored((static_cast<double>(mark) * m_spacing - start) / (end - start) * last, last);
        const double before = std::min(std::floor(place), last - 1);
        all[layer][static_cast<std::size_t>(before)] += amount * (before + 1 - place) / m_times[1];
        all[layer][static_cast<std::size_t>(before) + 1] += amount * (place - before) / m_times[1];
    });
    std::vector<double> running;
    running.reserve(m_times.size());
    for (const double time : m_times) running.push_back(m_runningAtMarks[static_cast<std::size_t>(time / m_spacing)]);
    const std::vector<double> runningAround = smoothed(running);
    for (std::vector<double>& values : all) {
        // The two ends stand for half a step each.
        values.front() *= 2;
        values.back() *= 2;
        std::ranges::transform(values, runningAround, values.begin(), std::divides());
        std::ranges::transform(smoothed(values), running, values.begin(), std::multiplies());
    }
    return all;
}

std::vector<double> Curves::smoothed(const std::vector<double>& raw) const {
    std::vector<double> values(raw.size());
    const auto last = static_cast<double>(raw.size() - 1);
    const std::ptrdiff_t reach = std::ssize(m_bell) - 1;
    std::vector<double> padded;
    for (std::ptrdiff_t step = -reach; step < std::ssize(raw) + reach; ++step)
        padded.push_back(raw[static_cast<std::size_t>(mirrored(static_cast<double>(step), last))]);
    for (std::ptrdiff_t step = 0; step < std::ssize(values); ++step)
        for (std::ptrdiff_t away = -reach; away <= reach; ++away)
            values[step] += m_bell[std::abs(away)] * padded[step + reach + away];
    return values;
}

std::vector<double> Curves::cumulative(const Series& series) const {
    std::vector<double> totals;
    double total = 0;
    std::size_t mark = 0;
    for (const double time : m_times) {
        // A mark holds what lies up to half a spacing on either side of it.
        const double reached = time / m_spacing + 0.5;
        while (mark < series.amounts.size() && static_cast<double>(mark + 1) <= reached)
            total += series.amounts[mark++];
        const double next = mark < series.amounts.size() ? series.amounts[mark] : 0;
        totals.push_back(total + next * (reached - static_cast<double>(mark)));
    }
    totals.front() = 0;
    totals.back() = series.total;
    return totals;
}

std::vector<Level> stillRunning(const Batch& batch) {
    std::vector<Level> shares{{0, 1}};
    if (batch.moments({}).least() == batch.moments({}).most()) return shares;
    std::vector<double> durations = batch.samples({});
    std::ranges::sort(durations);
    for (std::size_t ended = 1; ended <= durations.size(); ++ended)
        if (ended == durations.size() || durations[ended] > durations[ended - 1])
            shares.push_back(
                {durations[ended - 1], 1 - static_cast<double>(ended) / static_cast<double>(durations.size())});
    return shares;
}

} // namespace buffsmith
