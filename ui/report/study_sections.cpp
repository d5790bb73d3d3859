#include "ui/report/study_sections.h"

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
/// footer says how many. Absent if even a few would. One that the designer has set up is worth a longer wait, to give
/// the numbers that its tab shows.
std::optional<Study> affordableStudy(const Results& results, std::size_t readings, const RunControl& control,
                                     bool isChosen = false) {
    const std::uint64_t hitsToSpend = isChosen ? 60'000'000 : 6'000'000;
    constexpr std::uint64_t fewestFights = 8;
    // A reading also has to compile and start. A fight that is too long to trace has more hits than can be spent.
    const bool isTraced = !results.trace().hits.empty() || results.replay->warnings.empty();
    const std::uint64_t hitsInFight = (isTraced ? results.trace().hits.size() : limits::tracedHits) + 100;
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

/// For changes that the chart has no room to list.
void addChangesTable(Report& report, const CompareSides& sides) {
    const std::vector<Change> changes = changesBetween(sides.before->design.value(), sides.after->design.value());
    if (changes.size() <= mostChangesInChart) return;
    std::vector<QStringList> rows;
    rows.reserve(changes.size());
    for (const Change& change : changes) rows.push_back({changeTitle(sides, change), translated(describe(change))});
    report.addTable({StudyText::tr("Field"), sides.beforeTitle + " → " + sides.afterTitle}, rows);
}

std::vector<Dial> firstParams(const RuleSet& rules) {
    std::vector<Dial> dials = dialsOf(rules);
    dials.resize(std::min(mostChartsInSection, rules.design.names().count(Kind::Param)));
    return dials;
}

} // namespace

void addChecksSection(Report& report, const Results& results, const ReviewChoices&, const RunControl& control) {
    if (results.question.design["checks"].items().empty()) return;
    report.addHeading(StudyText::tr("Checks"));
    addStudy(report, Study{results},
             [&](const Study&) { return checksChart(results.question, checksOf(results.question, control)); });
}

void addChangesSection(Report& report, const Results& results, const ReviewChoices& choices,
                       const RunControl& control) {
    const Question& asked = results.question;
    // An empty name stands for the results' own baseline.
    std::vector<std::string> variants;
    if (asked.baseline || !asked.variant.empty() || !choices.comparedVariant.empty()) {
        variants = {choices.comparedVariant};
        report.addHeading(StudyText::tr("Changes"));
    } else {
        for (const Value& variant : asked.design["variants"].items())
            if (variants.size() < mostChartsInSection) variants.push_back(entryName(variant));
        if (!variants.empty()) report.addHeading(StudyText::tr("Variants"));
    }
    for (std::size_t at = 0; at < variants.size(); ++at) {
        addStudy(report, affordableStudy(results, 2, stepControl(control, at, variants.size())),
                 [&](const Study& study) {
                     const CompareSides sides =
                         variants[at].empty() ? *sidesOf(results) : sidesOfVariant(results, variants[at]);
                     addChangesTable(report, sides);
                     return compareChart(study, sides);
                 });
    }
}

void addWorthSection(Report& report, const Results& results, const ReviewChoices& choices, const RunControl& control) {
    const std::vector<Part> parts = partsTakingPart(*results.rules, choices.partKind);
    if (parts.empty()) return;
    report.addHeading(StudyText::tr("Worth"));
    addStudy(report, affordableStudy(results, std::max(2 * parts.size(), parts.size() * parts.size() / 4), control),
             [&](const Study& study) { return worthChart(study, choices.worthMetric, parts); });
}

void addWeightsSection(Report& report, const Results& results, const ReviewChoices& choices,
                       const RunControl& control) {
    if (results.rules->stats.empty()) return;
    report.addHeading(StudyText::tr("Stat weights"));
    addStudy(report, affordableStudy(results, 2 * results.rules->stats.size(), control),
             [&](const Study& study) { return weightsChart(study, choices.worthMetric, choices.weighedUnit); });
}

void addSweepSection(Report& report, const Results& results, const ReviewChoices& choices, const RunControl& control) {
    std::vector<std::vector<Dial>> sweeps;
    for (const Dial& param : firstParams(*results.rules)) sweeps.push_back({param});
    if (!choices.swept.empty()) sweeps = {choices.swept};
    if (!sweeps.empty()) report.addHeading(StudyText::tr("Sweeps"));
    for (std::size_t at = 0; at < sweeps.size(); ++at) {
        std::size_t readings = sweeps.size();
        for (const Dial& dial : sweeps[at]) readings *= dial.points;
        addStudy(report,
                 affordableStudy(results, readings, stepControl(control, at, sweeps.size()), !choices.swept.empty()),
                 [&](const Study& study) { return sweepChart(study, choices.sweepMetric, sweeps[at]); });
    }
}

void addSolveSection(Report& report, const Results& results, const ReviewChoices& choices, const RunControl& control) {
    constexpr std::size_t usualReadings = 40;
    const std::vector<Dial> dials = choices.solved ? std::vector{*choices.solved} : firstParams(*results.rules);
    if (dials.empty()) return;
    report.addHeading(StudyText::tr("Meeting a target"));
    const double target = choices.target.value_or(likelyTarget(results, choices.sweepMetric));
    addStudy(report, affordableStudy(results, usualReadings, control, choices.solved.has_value()),
             [&](const Study& study) {
                 Solution solution;
                 for (std::size_t at = 0; at < dials.size() && solution.outcome == Solution::Outcome::OutOfReach; ++at)
                     solution = solveFor(results.rules, choices.sweepMetric, target, dials[at], study.sampling(),
                                         stepControl(control, at, dials.size()));
                 return solutionChart(study, std::move(solution));
             });
}

void addMatchupsSection(Report& report, const Results& results, const ReviewChoices& choices,
                        const RunControl& control) {
    const std::size_t entries = results.rules->groups.size();
    if (results.rules->healthPool == none || entries < 2) return;
    report.addHeading(StudyText::tr("Matchups"));
    addStudy(report, affordableStudy(results, entries * entries / 2, control),
             [&](const Study& study) { return matchupsChart(study, {}, choices.matchupFigure); });
}

} // namespace buffsmith
