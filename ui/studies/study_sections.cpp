#include "ui/studies/study_sections.h"

#include "ui/studies/checks_chart.h"
#include "ui/studies/compare_chart.h"
#include "ui/studies/matchups_chart.h"
#include "ui/studies/study_text.h"
#include "ui/studies/sweep_chart.h"
#include "ui/studies/worth_chart.h"

namespace buffsmith {
namespace {

constexpr std::size_t mostChartsInSection = 3;

/// Takes fewer fights than the report's own where `readings` of them would keep the designer waiting; each chart's
/// footer says how many. Absent if even a few would.
std::optional<Study> affordableStudy(const Results& results, std::size_t readings, const RunControl& control) {
    constexpr std::uint64_t hitsToSpend = 6'000'000;
    constexpr std::uint64_t fewestFights = 8;
    // A reading also has to compile and start.
    const std::uint64_t hitsInFight = results.trace().hits.size() + 100;
    const std::uint64_t affordable = hitsToSpend / (hitsInFight * std::max<std::size_t>(readings, 1));
    if (affordable == 0) return std::nullopt;
    return Study{results, std::min({std::max(affordable, fewestFights), results.batch().fights(), Sampling().fights}),
                 control};
}

/// A study that fails, say because muting a part breaks a rule, does not cost the rest of the report.
void addStudy(Report& report, const std::optional<Study>& study, const std::function<SharedChart(const Study&)>& make) {
    if (!study) return report.addText(StudyText::tr("Left out: this would take too long for a report."));
    try {
        report.addChart(make(*study));
    } catch (const DesignError& error) {
        report.addText(StudyText::tr("Left out: %1").arg(problemsText(error.problems())));
    }
}

void addChangesTable(Report& report, const CompareSides& sides) {
    std::vector<QStringList> rows;
    for (const Change& change : changesBetween(sides.before->design.value(), sides.after->design.value()))
        rows.push_back({changeTitle(sides, change), translated(describe(change)), toQt(change.path)});
    if (!rows.empty())
        report.addTable({StudyText::tr("Field"), sides.beforeTitle + " → " + sides.afterTitle, StudyText::tr("Path")},
                        rows, "lll");
}

std::vector<Dial> firstParams(const RuleSet& rules) {
    std::vector<Dial> dials = dialsOf(rules);
    dials.resize(std::min(mostChartsInSection, rules.design.names().count(Kind::Param)));
    return dials;
}

} // namespace

void addChecksSection(Report& report, const Results& results, const RunControl& control) {
    if (results.question.design["checks"].items().empty()) return;
    report.addHeading(StudyText::tr("Checks"));
    addStudy(report, Study{results},
             [&](const Study&) { return checksChart(results.question, checksOf(results.question, control)); });
}

void addChangesSection(Report& report, const Results& results, const RunControl& control) {
    const bool hasOwnSides = results.question.baseline || !results.question.variant.empty();
    const Value::List& variants = results.question.design["variants"].items();
    const std::size_t count = hasOwnSides ? 1 : std::min(mostChartsInSection, variants.size());
    if (count > 0) report.addHeading(hasOwnSides ? StudyText::tr("Changes") : StudyText::tr("Variants"));
    for (std::size_t at = 0; at < count; ++at) {
        addStudy(report, affordableStudy(results, 2, stepControl(control, at, count)), [&](const Study& study) {
            const CompareSides sides =
                hasOwnSides ? *sidesOf(results) : sidesOfVariant(results, entryName(variants[at]));
            addChangesTable(report, sides);
            return compareChart(study, sides);
        });
    }
}

void addWorthSection(Report& report, const Results& results, const RunControl& control) {
    const std::vector<Part> parts = partsTakingPart(*results.rules);
    if (parts.empty()) return;
    report.addHeading(StudyText::tr("Worth"));
    addStudy(report, affordableStudy(results, std::max(2 * parts.size(), parts.size() * parts.size() / 4), control),
             [&](const Study& study) { return worthChart(study, likelyMetric(results), parts); });
}

void addWeightsSection(Report& report, const Results& results, const RunControl& control) {
    if (results.rules->stats.empty()) return;
    report.addHeading(StudyText::tr("Stat weights"));
    addStudy(report, affordableStudy(results, 4 * results.rules->stats.size(), control), [&](const Study& study) {
        return weightsChart(study, likelyMetric(results), results.rules->subjectName(results.focus().subject));
    });
}

void addSweepSection(Report& report, const Results& results, const RunControl& control) {
    const std::vector<Dial> dials = firstParams(*results.rules);
    if (!dials.empty()) report.addHeading(StudyText::tr("Sweeps"));
    for (std::size_t at = 0; at < dials.size(); ++at)
        addStudy(report,
                 affordableStudy(results, dials.size() * dials[at].points, stepControl(control, at, dials.size())),
                 [&](const Study& study) { return sweepChart(study, likelyMetric(results), {dials[at]}); });
}

void addSolveSection(Report& report, const Results& results, const RunControl& control) {
    const std::vector<Dial> dials = firstParams(*results.rules);
    if (dials.empty()) return;
    report.addHeading(StudyText::tr("What a tenth more would take"));
    const std::string metric = likelyMetric(results);
    addStudy(report, affordableStudy(results, 40, control), [&](const Study& study) {
        Solution solution;
        for (std::size_t at = 0; at < dials.size() && solution.outcome == Solution::Outcome::OutOfReach; ++at)
            solution = solveFor(results.rules, metric, likelyTarget(results, metric), dials[at], study.sampling(),
                                stepControl(control, at, dials.size()));
        return solutionChart(study, std::move(solution));
    });
}

void addMatchupsSection(Report& report, const Results& results, const RunControl& control) {
    const std::size_t entries = results.rules->groups.size();
    if (results.rules->healthPool == none || entries < 2) return;
    report.addHeading(StudyText::tr("Matchups"));
    addStudy(report, affordableStudy(results, entries * entries / 2, control),
             [](const Study& study) { return matchupsChart(study, {}, std::nullopt); });
}

} // namespace buffsmith
