#include "engine/study/summary.h"

namespace buffsmith {
namespace {

double percentile(std::vector<double>& values, double share) {
    const double place = share * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(place);
    std::ranges::nth_element(values, below);
    if (below + 1 == values.end()) return *below;
    return std::lerp(*below, *std::min_element(below + 1, values.end()), place - std::floor(place));
}

} // namespace

Summary summarise(const Moments& moments) {
    if (moments.count() == 0) return {};
    return {moments.count(),      moments.mean(),  moments.standardDeviation(),
            moments.interval95(), moments.least(), moments.most()};
}

Summary summarise(std::vector<double> values) {
    Moments moments;
    for (const double value : values) moments.add(value);
    Summary summary = summarise(moments);
    summary.percentiles = percentilesOf(std::move(values));
    return summary;
}

std::optional<Percentiles> percentilesOf(std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty()) return std::nullopt;
    return Percentiles{percentile(values, 0.05), percentile(values, 0.5), percentile(values, 0.95)};
}

} // namespace buffsmith
