#include "engine/design/json.h"
#include "engine/words/sentences.h"
#include "ui/charts/breakdown_chart.h"
#include "ui/charts/captions.h"
#include "ui/charts/hit_chart.h"
#include "ui/charts/report.h"
#include "ui/charts/spread_chart.h"
#include "ui/charts/tiles.h"
#include "ui/charts/timeline_chart.h"
#include "ui/document/qt_text.h"
#include "ui/studies/study_sections.h"

namespace buffsmith {
namespace {

using ReportSection = void (*)(Report&, const Results&, const RunControl&);

void addHeadlineSection(Report& report, const Results& results, const RunControl&) {
    if (const std::string& note = results.rules->design.value()["note"].text(); !note.empty())
        report.addText(toQt(note));
    report.addHeading(focusTitle(*results.rules, results.focus()));
    report.addTiles(tilesOf(results));
}

void addChartSection(Report& report, const Results& results, const RunControl& control) {
    report.addChart(std::make_shared<TimelineChart>(results, TimelineOptions()));
    report.addChart(std::make_shared<BreakdownChart>(results));
    const Spread spread = spreadOf(results.batch(), usualMetric(results.focus()), control);
    report.addChart(std::make_shared<SpreadChart>(results, spread));
    if (const std::optional<std::size_t> hit = mostTellingHit(*results.replay))
        report.addChart(std::make_shared<HitChart>(results, *hit));
}

QString sentenceText(const Entry& entry) {
    return toQt(sentenceOf(entry, [](const Message& words) { return translated(words).toStdString(); }).whole);
}

QString writtenValue(const Value& value) {
    return value.isText() ? toQt(value.text()) : toQt(toJsonLine(value));
}

/// A line for each thing that a unit has.
QString unitText(const Entry& unit, const CheckedDesign& design) {
    QStringList lines;
    const auto addList = [&](const QString& pattern, const QStringList& items) {
        if (!items.isEmpty()) lines << pattern.arg(items.join(ChartText::tr(", ")));
    };
    const auto titlesIn = [&](std::string_view list, Kind kind) {
        QStringList titles;
        for (const Value& name : unit[list].items()) titles << toQt(design.titleOf(kind, name.text()));
        return titles;
    };
    QStringList stats;
    for (const auto& [stat, base] : unit["stats"].members())
        stats << toQt(design.titleOf(Kind::Stat, stat)) + " = " + writtenValue(base);
    addList(ChartText::tr("Starts with %1"), stats);
    for (const Entry& modifier : unit.children("modifiers"))
        if (!modifier.isMuted()) lines << sentenceText(modifier);
    addList(ChartText::tr("Carries %1"), titlesIn("adjustments", Kind::Adjustment) + titlesIn("effects", Kind::Effect));
    for (const std::string_view list : {"abilities", "triggers"})
        for (const Entry& rule : unit.children(list))
            if (!rule.isMuted()) lines << toQt(entryTitle(*rule.value)) + " — " + sentenceText(rule);
    return lines.join('\n');
}

void addRuleSection(Report& report, const Results& results, const RunControl&) {
    const CheckedDesign& design = results.rules->design;
    const Entry root = Entry::root(design.value());
    report.addHeading(ChartText::tr("The rules"));
    const auto addList = [&](const QString& heading, std::string_view list, const auto& textOf) {
        std::vector<QStringList> rows;
        for (const Entry& entry : root.children(list))
            if (const QString text = textOf(entry); !entry.isMuted() && !text.isEmpty())
                rows.push_back({toQt(entryTitle(*entry.value)), text});
        if (!rows.empty()) report.addTable({heading, {}}, rows, "ll");
    };
    addList(ChartText::tr("Scenario"), "scenarios", [&](const Entry& scenario) {
        if (scenario.name() != results.rules->scenario) return QString();
        QStringList lines{ChartText::tr("Lasts up to %1").arg(secondsText(toSeconds(results.rules->duration)))};
        for (const std::string_view list : {"units", "timeline"})
            for (const Entry& part : scenario.children(list))
                if (!part.isMuted())
                    lines << (part.kind == Kind::ScenarioUnit
                                  ? subjectLabel(*results.rules, static_cast<int>(part.index)) + ": "
                                  : "") +
                                 sentenceText(part);
        return lines.join('\n');
    });
    addList(ChartText::tr("Units"), "units", [&](const Entry& unit) { return unitText(unit, design); });
    addList(ChartText::tr("Adjustments"), "adjustments", sentenceText);
    addList(ChartText::tr("Effects"), "effects", sentenceText);
    addList(ChartText::tr("Stats with a formula"), "stats",
            [](const Entry& stat) { return stat["formula"].isNull() ? QString() : writtenValue(stat["formula"]); });
    addList(ChartText::tr("Parameters"), "params", [](const Entry& param) { return writtenValue(param["value"]); });
}

} // namespace

Report reviewOf(const Results& results, const RunControl& control) {
    const std::vector<ReportSection> sections{
        addHeadlineSection, addChartSection, addChangesSection, addChecksSection,   addWorthSection,
        addWeightsSection,  addSweepSection, addSolveSection,   addMatchupsSection, addRuleSection,
    };
    const QString title = toQt(entryTitle(results.rules->design.value()));
    Report report(title.isEmpty() ? ChartText::tr("Untitled design") : title,
                  footerOf(results, fightsText(results.batch().fights())));
    const auto count = static_cast<double>(sections.size());
    double done = 0;
    for (const ReportSection add : sections) {
        add(report, results, control.portion(done / count, (done + 1) / count));
        ++done;
    }
    return report;
}

} // namespace buffsmith
