#include "ui/report/review.h"

#include "ui/charts/breakdown_chart.h"
#include "ui/charts/captions.h"
#include "ui/charts/hit_chart.h"
#include "ui/charts/spread_chart.h"
#include "ui/charts/tiles.h"
#include "ui/document/qt_text.h"
#include "ui/report/rule_section.h"
#include "ui/report/study_sections.h"
#include "ui/studies/study_text.h"

namespace buffsmith {
namespace {

void addDamageSection(Report& report, const Results& results, const ReviewChoices& choices, const RunControl& control) {
    report.addHeading(focusTitle(*results.rules, results.focus()));
    report.addTiles(tilesOf(results));
    report.addChart(std::make_shared<TimelineChart>(results, choices.timeline));
    report.addChart(std::make_shared<BreakdownChart>(results));
    const Spread spread = spreadOf(results.batch(), results.rules->findMetric(choices.spreadMetric), control);
    report.addChart(std::make_shared<SpreadChart>(results, spread));
    if (const std::optional<std::size_t> hit = choices.hit ? choices.hit : mostTellingHit(*results.replay))
        report.addChart(std::make_shared<HitChart>(results, *hit));
}

/// Each is a rule that does not do what it seems to, which a reader of the numbers must know.
void addWarnings(Report& report, const CheckedDesign& design) {
    std::vector<QStringList> rows;
    for (const Problem& warning : design.warnings())
        rows.push_back({fieldTitle(design.value(), warning.path), translated(warning.cause)});
    if (!rows.empty()) report.addTable({ChartText::tr("Warnings"), {}}, rows);
}

} // namespace

Report reviewOf(const Results& results, ReviewChoices choices, const RunControl& control) {
    for (std::string* metric : {&choices.spreadMetric, &choices.worthMetric, &choices.sweepMetric})
        if (metric->empty()) *metric = results.usualMetric();
    if (choices.weighedUnit.empty()) choices.weighedUnit = results.subjectName();

    const Value& design = results.rules->design.value();
    Report report(designTitle(design), circumstancesOf(results, fightsText(results.batch().fights())));
    if (!design["note"].text().empty()) report.addText(toQt(design["note"].text()));
    addWarnings(report, results.rules->design);
    constexpr std::array sections{addDamageSection,  addChangesSection, addChecksSection, addWorthSection,
                                  addWeightsSection, addSweepSection,   addSolveSection,  addMatchupsSection};
    for (std::size_t at = 0; at < sections.size(); ++at)
        sections[at](report, results, choices, stepControl(control, at, sections.size()));
    addRuleSection(report, *results.rules);
    return report;
}

} // namespace buffsmith
