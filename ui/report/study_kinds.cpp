#include "ui/report/study_kinds.h"

#include "ui/document/qt_text.h"
#include "ui/studies/checks_chart.h"
#include "ui/studies/compare_chart.h"
#include "ui/studies/matchups_chart.h"
#include "ui/studies/sweep_chart.h"
#include "ui/studies/worth_chart.h"

#include <QStringList>

namespace buffsmith {
namespace {

Study studyAsked(const ChartRequest& request) {
    return {request.results, request.results.batch().fights(), request.control};
}

std::string metricAsked(const ChartRequest& request) {
    return request.has("--metric") ? request.text("--metric") : request.results.usualMetric();
}

std::vector<std::string> namesAsked(const ChartRequest& request, const std::string& option) {
    std::vector<std::string> names;
    for (const std::string& text : request.texts(option))
        for (const QString& name : toQt(text).split(',')) names.push_back(name.toStdString());
    return names;
}

std::vector<Dial> dialsAsked(const ChartRequest& request, bool hasPoints) {
    std::vector<Dial> dials;
    if (!request.has("--vary")) {
        dials = dialsOf(*request.results.rules);
        dials.resize(std::min<std::size_t>(dials.size(), 1));
        return dials;
    }
    for (const std::string& text : request.texts("--vary")) dials.push_back(parseDial(text, hasPoints));
    return dials;
}

SharedChart makeCompareChart(const ChartRequest& request) {
    const std::optional<CompareSides> sides = sidesOf(request.results);
    if (!sides)
        throw DesignError({}, message("say what to compare with: --variant NAME, --baseline FILE or --set PATH=VALUE"));
    return compareChart(studyAsked(request), *sides);
}

SharedChart makeWorthChart(const ChartRequest& request) {
    const RuleSet& rules = *request.results.rules;
    return worthChart(studyAsked(request), metricAsked(request), partsNamed(rules, request.texts("--of")));
}

SharedChart makeWeightsChart(const ChartRequest& request) {
    const Results& results = request.results;
    return weightsChart(studyAsked(request), metricAsked(request), results.subjectName());
}

SharedChart makeSweepChart(const ChartRequest& request) {
    return sweepChart(studyAsked(request), metricAsked(request), dialsAsked(request, true));
}

SharedChart makeMatchupsChart(const ChartRequest& request) {
    const auto figure = static_cast<MatchupFigure>(request.choice("--shade", {"ttk", "hits", "kill_chance", "dps"}));
    return matchupsChart(studyAsked(request), {namesAsked(request, "--attackers"), namesAsked(request, "--defenders")},
                         request.has("--shade") ? std::optional(figure) : std::nullopt);
}

SharedChart makeSolutionChart(const ChartRequest& request) {
    const Study study = studyAsked(request);
    const std::string metric = metricAsked(request);
    const std::vector<Dial> dials = dialsAsked(request, false);
    if (dials.size() != 1) throw DesignError("--vary", message("solving varies one number"));
    const double target = request.has("--target") ? request.number("--target") : likelyTarget(request.results, metric);
    return solutionChart(study, solveFor(study.rules(), metric, target, dials[0], study.sampling(), study.control));
}

SharedChart makeChecksChart(const ChartRequest& request) {
    return checksChart(request.results.question, checksOf(request.results.question, request.control));
}

} // namespace

std::vector<ChartKind> withStudyKinds(std::vector<ChartKind> kinds) {
    const ChartOption metric{"--metric", "M", "What to measure (default: the damage per second of --unit)"};
    const ChartOption vary{"--vary", "PATH=FROM:TO:POINTS",
                           "Once or twice; to solve, once and without POINTS (default: the first param)"};
    kinds.insert(kinds.end(),
                 {{"compare", {}, makeCompareChart},
                  {"worth", {metric, {"--of", "A,B,…", "The parts (default: all that take part)"}}, makeWorthChart},
                  {"weights", {metric}, makeWeightsChart},
                  {"sweep", {metric, vary}, makeSweepChart},
                  {"matchups",
                   {{"--attackers", "A,B,…", "Entries, teams or units (default: each entry that deals damage)"},
                    {"--defenders", "A,B,…", "Entries, teams or units (default: each entry of another team)"},
                    {"--shade", "FIGURE", "ttk, hits, kill_chance or dps"}},
                   makeMatchupsChart},
                  {"solve",
                   {metric, vary, {"--target", "X", "What the metric's mean should be (default: a tenth more)"}},
                   makeSolutionChart},
                  {"checks", {}, makeChecksChart}});
    return kinds;
}

} // namespace buffsmith
