#include "engine/study/sampling.h"

#include "engine/common/paper.h"

namespace buffsmith {

Batch sampledBatch(const Rules& rules, const Sampling& sampling, const RunControl& control) {
    Batch batch(rules, sampling.seed);
    batch.runTo(sampling.fightsOf(*rules), control);
    return batch;
}

RunControl stepControl(const RunControl& control, std::size_t index, std::size_t count) {
    const auto share = [&](std::size_t done) { return static_cast<double>(done) / static_cast<double>(count); };
    return control.portion(share(index), share(index + 1));
}

MetricName metricNamed(const RuleSet& rules, std::string_view metric) {
    const NameIndex& names = rules.design.names();
    return parseMetric(metric, names.entry(Kind::Scenario, names.find(Kind::Scenario, rules.scenario)), names);
}

std::optional<double> meanOf(const Summary& summary) {
    return summary.n > 0 ? std::optional(summary.mean) : std::nullopt;
}

double differenceOf(double after, double before) {
    return std::abs(after - before) <= paper::tolerance(after, before) ? 0 : after - before;
}

DesignError withCircumstance(const DesignError& error, Message circumstance) {
    Problems problems = error.problems();
    problems.push_back({{}, std::move(circumstance)});
    return DesignError(std::move(problems));
}

} // namespace buffsmith
