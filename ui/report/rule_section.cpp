#include "ui/report/rule_section.h"

#include "engine/design/json.h"
#include "engine/words/sentences.h"
#include "ui/charts/captions.h"
#include "ui/document/qt_text.h"

namespace buffsmith {
namespace {

QString sentenceText(const Entry& entry) {
    return toQt(sentenceOf(entry, [](const Message& words) { return translated(words).toStdString(); }).whole);
}

QString writtenValue(const Value& value) {
    return toQt(asTyped(value));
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

QString scenarioText(const Entry& scenario, const RuleSet& rules) {
    QStringList lines{ChartText::tr("Lasts up to %1").arg(secondsText(toSeconds(rules.duration)))};
    for (const Entry& entry : scenario.children("units"))
        lines << subjectLabel(rules, static_cast<int>(entry.index)) + ": " + sentenceText(entry);
    for (const Entry& timed : scenario.children("timeline"))
        if (!timed.isMuted()) lines << sentenceText(timed);
    return lines.join('\n');
}

QString functionText(const Entry& function) {
    QStringList args;
    for (const Value& arg : function["args"].items()) args << toQt(arg.text());
    return toQt(function.name()) + "(" + args.join(", ") + ") = " + writtenValue(function["formula"]);
}

/// Such as "Fold: add · Base: 100".
QString fieldsText(const Entry& entry, std::initializer_list<std::string_view> fields) {
    QStringList parts;
    for (const std::string_view field : fields)
        if (entry.value->has(field))
            parts << translated(findField(entry.kind, field)->label) + ": " + writtenValue(entry[field]);
    return parts.join(" · ");
}

QString poolText(const Entry& pool) {
    const QString text = fieldsText(pool, {"max", "start"});
    return text.isEmpty() ? ChartText::tr("Starts empty, and has no limit") : text;
}

/// The adjustments that run in it, in their order.
QString stageText(const Entry& stage) {
    QStringList titles;
    for (const Entry& adjustment : stage.parent->children("adjustments")) {
        const bool isInIt = adjustment.value->has("stage") ? adjustment["stage"] == *stage.value : stage.index == 0;
        if (isInIt && !adjustment.isMuted()) titles << toQt(entryTitle(*adjustment.value));
    }
    return titles.join(ChartText::tr(", "));
}

QString tableText(const Entry& table) {
    QStringList points;
    for (const Value& point : table["points"].items())
        points << writtenValue(point.at(0)) + " → " + writtenValue(point.at(1));
    return points.join(" · ");
}

} // namespace

void addRuleSection(Report& report, const RuleSet& rules) {
    const CheckedDesign& design = rules.design;
    const Entry root = Entry::root(design.value());
    report.addHeading(ChartText::tr("The rules"));
    const auto addList = [&](const QString& heading, std::string_view list, const auto& textOf) {
        std::vector<QStringList> rows;
        for (const Entry& entry : root.children(list))
            if (const QString text = textOf(entry); !entry.isMuted() && !text.isEmpty())
                rows.push_back({toQt(entryTitle(*entry.value)), text});
        if (!rows.empty()) report.addTable({heading, {}}, rows);
    };
    addList(ChartText::tr("Scenario"), "scenarios", [&](const Entry& scenario) {
        return scenario.name() == rules.scenario ? scenarioText(scenario, rules) : QString();
    });
    addList(ChartText::tr("Units"), "units", [&](const Entry& unit) { return unitText(unit, design); });
    addList(ChartText::tr("Adjustments"), "adjustments", sentenceText);
    addList(ChartText::tr("Stages, in order"), "stages", stageText);
    addList(ChartText::tr("Effects"), "effects", sentenceText);
    addList(ChartText::tr("Pools"), "pools", poolText);
    addList(ChartText::tr("Stats"), "stats",
            [](const Entry& stat) { return fieldsText(stat, {"fold", "base", "same_key", "formula"}); });
    addList(ChartText::tr("Folds"), "folds", [](const Entry& fold) { return fieldsText(fold, {"formula", "base"}); });
    addList(ChartText::tr("Functions"), "functions", functionText);
    addList(ChartText::tr("Tables"), "tables", tableText);
    addList(ChartText::tr("Parameters"), "params", [](const Entry& param) { return writtenValue(param["value"]); });
}

} // namespace buffsmith
