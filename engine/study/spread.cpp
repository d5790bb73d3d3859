#include "engine/study/spread.h"

#include "engine/common/paper.h"

namespace buffsmith {
namespace {

std::vector<double> valuesOfFights(const Batch& batch, const Metric& metric, const RunControl& control) {
    if (!isOfPart(metric.measure)) return batch.samples(metric);
    const Sampling sampling{batch.seed(), std::min(batch.fights(), Batch::mostSamples)};
    std::vector<double> values = sampledValues(batch.rules(), metric, sampling, control);
    // Without chance the one fight stands for all.
    values.resize(sampling.fights, double{values.front()});
    return values;
}

/// Values often come in equal steps, such as one more crit. Bins then hold a whole number of steps each, since others
/// would catch now more and now fewer, and show a pattern that is not there.
void chooseBins(std::span<const double> sorted, Spread& spread) {
    const double range = sorted.back() - sorted.front();
    if (paper::equal(sorted.back(), sorted.front())) {
        spread.binWidth = std::max(std::abs(sorted.front()) / 100, 0.01);
        spread.start = sorted.front() - spread.binWidth / 2;
        return;
    }
    double step = range;
    for (std::size_t at = 1; at < sorted.size(); ++at)
        if (const double gap = sorted[at] - sorted[at - 1]; gap > range * 1e-6) step = std::min(step, gap);
    const double binCount = std::clamp(std::sqrt(static_cast<double>(sorted.size())), 12.0, 48.0);
    spread.binWidth = std::ceil(range / binCount / step - 1e-6) * step;
    spread.start = sorted.front() - step / 2;
}

} // namespace

Spread spreadOf(const Batch& batch, const Metric& metric, const RunControl& control) {
    const std::vector<double> values = valuesOfFights(batch, metric, control);
    Spread spread{metric, values.size(), summarise(values)};
    std::vector<double> sorted = values;
    std::erase_if(sorted, [](double value) { return std::isnan(value); });
    if (sorted.empty()) return spread;
    std::ranges::sort(sorted);
    const auto fightWith = [&](double value) { return std::ranges::find(values, value) - values.begin(); };
    spread.lowestFight = fightWith(sorted.front());
    spread.medianFight = fightWith(sorted[(sorted.size() - 1) / 2]);
    spread.highestFight = fightWith(sorted.back());
    chooseBins(sorted, spread);
    for (const double value : sorted) {
        const auto bin = static_cast<std::size_t>((value - spread.start) / spread.binWidth);
        spread.shares.resize(bin + 1);
        ++spread.shares[bin];
    }
    for (double& share : spread.shares) share /= static_cast<double>(sorted.size());
    return spread;
}

} // namespace buffsmith
