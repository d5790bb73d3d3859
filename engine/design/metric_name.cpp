#include "engine/design/metric_name.h"

#include "engine/common/problem.h"
#include "engine/common/text.h"
#include "engine/design/path.h"

#include <algorithm>

namespace buffsmith {
namespace {

constexpr auto measureNames =
    std::to_array<std::string_view>({"damage", "dps", "hits", "overkill", "absorbed", "taken", "healing", "kills",
                                     "deaths", "leaks", "ttk", "base", "from", "step", "uptime", "duration"});

std::vector<std::string_view> partsOf(Measure measure, const NameIndex& names) {
    if (measure == Measure::From) return {names.origins().begin(), names.origins().end()};
    if (measure == Measure::Uptime) return names.names(Kind::Effect);
    std::vector<std::string_view> steps = names.names(Kind::Adjustment);
    steps.insert(steps.end(), {floorStep, goneStep});
    return steps;
}

std::size_t placeAmong(std::span<const std::string_view> valid, std::string_view typed, const char* pattern) {
    const auto found = std::ranges::find(valid, typed);
    if (found == valid.end()) throw DesignError({}, message(pattern, typed), nearestName(typed, valid));
    return static_cast<std::size_t>(found - valid.begin());
}

} // namespace

std::string_view nameOf(Measure measure) {
    return measureNames[static_cast<std::size_t>(measure)];
}

std::string MetricName::text() const {
    if (measure == Measure::Duration) return "duration";
    return subject + "." + std::string(nameOf(measure)) + (part.empty() ? "" : "." + part);
}

std::vector<std::string_view> subjectsOf(const Value& scenario) {
    std::vector<std::string_view> subjects;
    for (const Value& entry : scenario["units"].items()) subjects.push_back(entryName(entry));
    NameIndex::Names teams;
    for (const Value& entry : scenario["units"].items())
        if (teams.insert(entry["team"].text()).second) subjects.push_back(entry["team"].text());
    return subjects;
}

MetricName parseMetric(std::string_view text, const Value& scenario, const NameIndex& names) {
    if (text == "duration") return {};
    const std::vector<std::string_view> steps = splitPath(text);
    const auto malformed = [&] {
        return DesignError({}, message("'%1' is no metric; write duration, NAME.dps or NAME.from.ORIGIN", text));
    };
    if (steps.size() < 2) throw malformed();
    placeAmong(subjectsOf(scenario), steps[0], "the scenario has no entry or team named '%1'");
    const std::size_t measure =
        placeAmong(std::span(measureNames).first(measureNames.size() - 1), steps[1], "there is no measure named '%1'");
    MetricName metric{std::string(steps[0]), static_cast<Measure>(measure)};
    if (steps.size() != (measure < plainMeasureCount ? 2 : 3)) throw malformed();
    if (steps.size() == 3) {
        placeAmong(partsOf(metric.measure, names), steps[2], "unknown name '%1'");
        metric.part = steps[2];
    }
    return metric;
}

} // namespace buffsmith
