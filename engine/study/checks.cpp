#include "engine/study/checks.h"

#include "engine/common/paper.h"
#include "engine/common/text.h"

namespace buffsmith {
namespace {

void judge(CheckResult& result) {
    const Summary& summary = result.summary;
    if (summary.n == 0) return;
    const Percentiles at = summary.percentiles.value_or(Percentiles{summary.min, summary.mean, summary.max});
    const std::string& of = result.check["of"].text();
    const double value = of == "p5" ? at.p5 : of == "p50" ? at.p50 : of == "p95" ? at.p95 : summary.mean;
    const double least = result.check["min"].number(-HUGE_VAL);
    const double most = result.check["max"].number(HUGE_VAL);
    result.value = value;
    result.hasPassed = !paper::less(value, least) && !paper::less(most, value);
    result.isClose = result.isOfMean() && std::min(std::abs(value - least), std::abs(value - most)) < summary.ci95;
}

void measureChecks(const Rules& rules, const Sampling& sampling, const std::vector<CheckResult*>& results,
                   const RunControl& control) {
    std::vector<Metric> metrics;
    metrics.reserve(results.size());
    for (const CheckResult* result : results) metrics.push_back(rules->findMetric(result->check["metric"].text()));
    std::vector<Moments> moments(metrics.size());
    std::vector<std::vector<double>> samples(metrics.size());
    sampleMetrics(rules, metrics, sampling, control, [&](std::span<const double> values) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            moments[i].add(values[i]);
            if (samples[i].size() < Batch::mostSamples) samples[i].push_back(values[i]);
        }
    });
    for (std::size_t i = 0; i < results.size(); ++i) {
        results[i]->measure = metrics[i].measure;
        results[i]->fights = sampling.fightsOf(*rules);
        results[i]->summary = summarise(moments[i]);
        results[i]->summary.percentiles = percentilesOf(std::move(samples[i]));
        judge(*results[i]);
    }
}

} // namespace

std::vector<CheckResult> runChecks(const CheckedDesign& design, const CheckSettings& settings,
                                   const RunControl& control) {
    const Value checks = design.checksWith(settings.variant, settings.overrides);
    std::vector<CheckResult> results;
    for (const Value& check : checks.items()) results.push_back({check});
    std::map<std::tuple<std::string, std::string, std::uint64_t>, std::vector<CheckResult*>> byFights;
    for (CheckResult& result : results) {
        const Value& check = result.check;
        const double fights = check["fights"].number(findField(Kind::Check, "fights")->byDefault.number());
        byFights[{check["variant"].text(), check.has("scenario") ? check["scenario"].text() : settings.scenario,
                  settings.fights.value_or(static_cast<std::uint64_t>(std::clamp(fights, 1.0, 1e9)))}]
            .push_back(&result);
    }
    std::size_t done = 0;
    for (const auto& [key, sharing] : byFights) {
        const auto& [variant, scenario, fights] = key;
        const CheckedDesign own = design.changed(variant == settings.variant ? "" : variant);
        measureChecks(compileRules(own.changed(settings.variant, settings.overrides), scenario),
                      {settings.seed, fights}, sharing, stepControl(control, done++, byFights.size()));
    }
    return results;
}

int digitsToShow(const CheckResult& result, int least) {
    if (!result.value || result.hasPassed) return least;
    const double bound =
        std::clamp(*result.value, result.check["min"].number(-HUGE_VAL), result.check["max"].number(HUGE_VAL));
    int digits = least;
    while (digits < 15 && readableNumber(*result.value, digits) == readableNumber(bound, digits)) ++digits;
    return digits;
}

Message boundsOf(const Value& check) {
    const std::string least = readableNumber(check["min"].number(), 12);
    const std::string most = readableNumber(check["max"].number(), 12);
    if (!check.has("max")) return message("at least %1", least);
    return check.has("min") ? message("%1 to %2", least, most) : message("at most %1", most);
}

} // namespace buffsmith
