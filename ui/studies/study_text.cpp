#include "ui/studies/study_text.h"

#include "engine/design/path.h"

#include <QStringList>

namespace buffsmith {
namespace {

/// Empty where the field says enough.
QString stepTitle(const Value& design, const Entry& entry) {
    if (entry.kind == Kind::UnitModifier || entry.kind == Kind::EffectModifier)
        return modifierTitle(titleInList(design, "stats", entry["stat"].text()), *entry.value);
    if (entry.kind == Kind::ScenarioUnit && !entry.value->has("label"))
        return titleInList(design, "units", entry.name());
    if (!entry.name().empty()) return toQt(entryTitle(*entry.value));
    if (entry.kind == Kind::TimelineEntry || (*entry.parent)[entry.field->name].items().size() > 1)
        return translated(entry.field->label) + " " + QString::number(entry.index + 1);
    return {};
}

} // namespace

QString estimateText(Measure measure, const Summary& summary) {
    if (summary.n == 0) return "–";
    const QString mean = metricText(measure, summary.mean, tellingDigits(summary, 4));
    return MeasureText().interval(summary).empty() ? mean : mean + " ± " + metricText(measure, summary.ci95, 2);
}

QString changeText(Measure measure, const Summary& summary) {
    return (summary.mean > 0 ? "+" : "") + estimateText(measure, summary);
}

QString relativeText(const Summary& change, const Summary& whole) {
    return toQt(relativeChange(change, whole)).replace('-', "−");
}

QString metricTitle(const RuleSet& rules, const MetricName& metric) {
    return metricLabel(rules, rules.findMetric(metric.text()));
}

QString titleInList(const Value& design, std::string_view list, std::string_view name) {
    const int found = findItem(design[list], name);
    return toQt(found < 0 ? name : entryTitle(design[list].at(found)));
}

QString modifierTitle(const QString& stat, const Value& modifier) {
    const QString filed = toQt(modifier["source"].text() + " " + modifier["key"].text()).trimmed();
    return filed.isEmpty() ? stat : stat + " (" + filed + ")";
}

QString fieldTitle(const Value& design, std::string_view path) {
    const std::string whole = expandPath(design, path);
    const Place place(design, whole);
    QStringList words;
    for (const Entry* entry = &place.entry(); entry->parent; entry = entry->parent)
        words.prepend(stepTitle(design, *entry));
    const Field* field = place.field();
    if (place.isInsideField()) {
        const std::string_view last = splitPath(whole).back();
        words << (field->kind == Kind::Stat ? titleInList(design, "stats", last)
                                            : translated(field->label) + " " + toQt(last));
    } else if (field && (field->name != "value" || place.entry().kind == Kind::Action)) {
        words << translated(field->label);
    }
    words.removeAll(QString());
    return words.join(" › ");
}

QString problemsText(const Problems& problems) {
    QStringList lines;
    for (const Problem& problem : problems)
        if (!problem.isWarning)
            lines << (problem.path.empty() ? "" : toQt(problem.path) + ": ") + translated(problem.cause);
    return lines.join("; ");
}

} // namespace buffsmith
