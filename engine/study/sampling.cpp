#include "engine/study/sampling.h"

#include "engine/common/paper.h"

namespace buffsmith {

void sampleMetrics(const Rules& rules, std::span<const Metric> metrics, const Sampling& sampling,
                   const RunControl& control, const std::function<void(std::span<const double>)>& take) {
    runInBlocks({0, sampling.fightsOf(*rules)}, control, [&] {
        const auto fight = std::make_shared<Fight>(rules);
        fight->setStopToken(control.stop);
        return [&, fight](Block block) {
            std::vector<double> values;
            for (std::uint64_t number = block.begin; number < block.end; ++number) {
                fight->run(sampling.seed, number);
                for (const Metric& metric : metrics) values.push_back(fight->tally().valueOf(metric));
            }
            return [&, values = std::move(values)] {
                for (std::size_t first = 0; first < values.size(); first += metrics.size())
                    take(std::span(values).subspan(first, metrics.size()));
            };
        };
    });
}

std::vector<double> sampledValues(const Rules& rules, const Metric& metric, const Sampling& sampling,
                                  const RunControl& control) {
    std::vector<double> all;
    sampleMetrics(rules, {&metric, 1}, sampling, control,
                  [&](std::span<const double> values) { all.push_back(values[0]); });
    return all;
}

RunControl stepControl(const RunControl& control, std::size_t index, std::size_t count) {
    const auto share = [&](std::size_t done) { return static_cast<double>(done) / static_cast<double>(count); };
    return control.portion(share(index), share(index + 1));
}

const Value& scenarioOf(const RuleSet& rules) {
    const NameIndex& names = rules.design.names();
    return names.entry(Kind::Scenario, names.find(Kind::Scenario, rules.scenario));
}

MetricName metricNamed(const RuleSet& rules, std::string_view metric) {
    return parseMetric(metric, scenarioOf(rules), rules.design.names());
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
