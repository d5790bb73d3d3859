#include "ui/charts/captions.h"

#include "engine/common/text.h"
#include "engine/design/json.h"
#include "engine/study/sampling.h"
#include "ui/charts/palette.h"
#include "ui/document/qt_text.h"

namespace buffsmith {

QString numberText(double number, int digits) {
    return toQt(readableNumber(number, digits)).replace(0, number < 0 ? 1 : 0, number < 0 ? "−" : "");
}

QString signedText(double number, int digits) {
    return (number > 0 ? "+" : "") + numberText(number, digits);
}

QString percentText(double share, int digits) {
    // Rounding must not turn "nearly always" into "always".
    while (share < 1 && digits < 8 && numberText(100 * share, digits) == "100") ++digits;
    return numberText(100 * share, digits) + "%";
}

QString secondsText(double seconds) {
    return ChartText::tr("%1 s").arg(numberText(seconds, seconds < 100 ? 4 : 5));
}

QString secondsSuffix() {
    return ChartText::tr("%1 s").arg("");
}

QString axisSuffix(Measure measure) {
    if (measure == Measure::Uptime) return "%";
    return measure == Measure::Ttk || measure == Measure::Duration ? secondsSuffix() : "";
}

double onAxis(Measure measure, double value) {
    return measure == Measure::Uptime ? 100 * value : value;
}

QString percentilesText(Measure measure, const Percentiles& at) {
    return ChartText::tr("p5 %1 · p95 %2").arg(metricText(measure, at.p5), metricText(measure, at.p95));
}

QString subjectLabel(const RuleSet& rules, int subject) {
    if (subject >= std::ssize(rules.groups)) return toQt(rules.subjectName(subject));
    const Value& entry = scenarioOf(rules)["units"].at(subject);
    const bool isJustItsUnit = entry["label"].text().empty() && entryName(entry) == entry["unit"].text();
    return toQt(entryTitle(isJustItsUnit ? rules.design.names().entry(Kind::Unit, rules.groups[subject].unit) : entry));
}

QString subjectLabel(const RuleSet& rules, std::string_view name) {
    const int subject = rules.findSubject(name);
    return subject == none ? toQt(rules.design.titleOf(Kind::Unit, name)) : subjectLabel(rules, subject);
}

QString memberLabel(const RuleSet& rules, int member) {
    const MemberRule& rule = rules.members[member];
    return subjectLabel(rules, rule.group) + toQt(rule.name.substr(rules.groups[rule.group].name.size()));
}

QString partLabel(const RuleSet& rules, int part) {
    if (part == rules.floorPart) return ChartText::tr("(floor)");
    if (part == rules.gonePart) return ChartText::tr("(gone)");
    if (part == rules.firstOriginPart) return ChartText::tr("timeline");
    if (part > rules.firstOriginPart) return labelOf(rules.design.value(), rules.parts[part]);
    return toQt(
        rules.design.titleOf(part < rules.firstEffectPart ? Kind::Adjustment : Kind::Effect, rules.parts[part]));
}

QString watchLabel(const RuleSet& rules, const Watch& watch) {
    const Kind kind = rules.findStat(watch.name) == none ? Kind::Pool : Kind::Stat;
    return memberLabel(rules, rules.findMember(watch.member)) + " · " + toQt(rules.design.titleOf(kind, watch.name));
}

bool showsPercent(const RuleSet& rules, int stat) {
    return stat != none && rules.design.names().entry(Kind::Stat, stat)["show"].text() == "percent";
}

QString statText(const RuleSet& rules, int stat, double value) {
    return showsPercent(rules, stat) ? percentText(value, 5) : numberText(value, 5);
}

QString measureLabel(const RuleSet& rules, const Metric& metric) {
    return measureLabel(metric.measure, metric.part == none ? "–" : partLabel(rules, metric.part));
}

QString measureLabel(Measure measure, const QString& part) {
    switch (measure) {
    case Measure::Damage: return ChartText::tr("Total damage");
    case Measure::Dps: return ChartText::tr("Damage per second");
    case Measure::Hits: return ChartText::tr("Hits");
    case Measure::Overkill: return ChartText::tr("Overkill");
    case Measure::Absorbed: return ChartText::tr("Damage absorbed");
    case Measure::Taken: return ChartText::tr("Damage taken");
    case Measure::Healing: return ChartText::tr("Healing done");
    case Measure::Kills: return ChartText::tr("Kills");
    case Measure::Deaths: return ChartText::tr("Deaths");
    case Measure::Leaks: return ChartText::tr("Leaks");
    case Measure::Ttk: return ChartText::tr("Time to kill");
    case Measure::Base: return ChartText::tr("Base damage");
    case Measure::From: return ChartText::tr("Damage from %1").arg(part);
    case Measure::Step: return ChartText::tr("Change by %1").arg(part);
    case Measure::Uptime: return ChartText::tr("Uptime of %1").arg(part);
    case Measure::Duration: break;
    }
    return ChartText::tr("Length of the fight");
}

QString metricLabel(const RuleSet& rules, const Metric& metric) {
    if (metric.measure == Measure::Duration) return measureLabel(rules, metric);
    if (metric.measure == Measure::Ttk)
        return ChartText::tr("Time to kill %1").arg(subjectLabel(rules, metric.subject));
    return subjectLabel(rules, metric.subject) + " · " + measureLabel(rules, metric);
}

QString metricText(Measure measure, double value, int digits) {
    if (measure == Measure::Uptime) return percentText(value, std::min(digits, 3));
    return numberText(value, digits) + axisSuffix(measure);
}

QString focusTitle(const RuleSet& rules, const Focus& focus) {
    return (focus.direction == Direction::Dealt ? ChartText::tr("Damage dealt by %1")
                                                : ChartText::tr("Damage taken by %1"))
        .arg(subjectLabel(rules, focus.subject));
}

QString fightsText(std::uint64_t fights) {
    return fights == 1 ? ChartText::tr("1 fight")
                       : ChartText::tr("%1 fights").arg(numberText(static_cast<double>(fights)));
}

QString designTitle(const Value& design) {
    return entryTitle(design).empty() ? ChartText::tr("Untitled design") : toQt(entryTitle(design));
}

QString circumstancesOf(const Results& results, const QString& fights) {
    const CheckedDesign& design = results.rules->design;
    const Question& asked = results.question;
    QStringList parts{ChartText::tr("scenario %1").arg(toQt(design.titleOf(Kind::Scenario, results.rules->scenario))),
                      asked.variant.empty()
                          ? ChartText::tr("no variant")
                          : ChartText::tr("variant %1").arg(toQt(design.titleOf(Kind::Variant, asked.variant)))};
    for (const Override& set : asked.overrides) parts << toQt(set.path + " = " + toJsonLine(set.value));
    parts << ChartText::tr("seed %1").arg(asked.seed) << fights;
    return parts.join(" · ");
}

QString footerOf(const Results& results, const QString& fights) {
    QString title = designTitle(results.rules->design.value());
    // A long one must not push the rest out.
    constexpr qsizetype longestTitle = 80;
    if (title.size() > longestTitle) title = title.left(longestTitle) + "…";
    return title + " · " + circumstancesOf(results, fights);
}

Value cellOf(const QString& text) {
    return text.toStdString();
}

Value::List cellsOf(const QStringList& texts) {
    Value::List cells;
    for (const QString& text : texts) cells.push_back(cellOf(text));
    return cells;
}

} // namespace buffsmith
