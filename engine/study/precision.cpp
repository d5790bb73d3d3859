#include "engine/study/precision.h"

namespace buffsmith {
namespace {

std::vector<Metric> headlineMetricsOf(const Batch& batch) {
    std::vector<Metric> metrics{Metric()};
    for (int subject = 0; subject < batch.rules()->subjectCount(); ++subject)
        for (const Measure measure : {Measure::Damage, Measure::Dps, Measure::Ttk})
            if (2 * batch.moments({measure, subject}).count() > batch.fights()) metrics.push_back({measure, subject});
    return metrics;
}

/// As far as the fights so far tell.
double fightsNeeded(const Batch& batch, const Precision& precision) {
    // With chance, a metric that has not varied yet may hang on something rare.
    constexpr double fightsToTrustNoSpread = 10'000;
    double needed = 0;
    for (const Metric& metric : precision.metrics.empty() ? headlineMetricsOf(batch) : precision.metrics) {
        const Summary summary = summarise(batch.moments(metric));
        if (summary.ci95 > 0) {
            const double excess = summary.ci95 / (precision.share * std::abs(summary.mean));
            needed = std::max(needed, static_cast<double>(batch.fights()) * excess * excess);
        } else if (!precision.metrics.empty()) {
            needed = std::max(needed, fightsToTrustNoSpread);
        }
    }
    return needed > 0 ? needed : fightsToTrustNoSpread;
}

} // namespace

bool runToPrecision(Batch& batch, const Precision& precision, const RunControl& control) {
    constexpr double firstFights = 200;
    if (!batch.rules()->hasChance) {
        batch.runTo(1, control);
        return true;
    }
    const auto most = static_cast<double>(precision.mostFights);
    batch.runTo(static_cast<std::uint64_t>(std::min(firstFights, most)), {control.threads, control.stop});
    while (true) {
        const auto done = static_cast<double>(batch.fights());
        const double needed = fightsNeeded(batch, precision);
        if (needed <= done || done >= most) return needed <= done;
        const double goal = std::min(std::ceil(1.02 * needed), most);
        // An early guess is rough, so it is not followed far.
        const double next = std::min(goal, 8 * done);
        batch.runTo(static_cast<std::uint64_t>(next), control.portion(done / goal, next / goal));
    }
}

} // namespace buffsmith
