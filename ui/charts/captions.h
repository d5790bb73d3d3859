#pragma once

#include "ui/document/results.h"

#include <QCoreApplication>

// Numbers and names in the words that charts, tiles and the report share.
namespace buffsmith {

/// The context in which charts are translated.
struct ChartText {
    Q_DECLARE_TR_FUNCTIONS(ChartText)
};

QString numberText(double number, int digits = 4);
/// With a plus or a minus.
QString signedText(double number, int digits = 4);
QString percentText(double share, int digits = 3);
QString secondsText(double seconds);
/// For the numbers on an axis.
QString secondsSuffix();
QString axisSuffix(Measure measure);
/// An uptime is plotted in percent.
double onAxis(Measure measure, double value);
QString percentilesText(Measure measure, const Percentiles& at);

QString subjectLabel(const RuleSet& rules, int subject);
/// Of an entry or team, or else of a unit of the design.
QString subjectLabel(const RuleSet& rules, std::string_view name);
QString memberLabel(const RuleSet& rules, int member);
/// Of an adjustment, effect or origin.
QString partLabel(const RuleSet& rules, int part);
/// "tower · attack"
QString watchLabel(const RuleSet& rules, const Watch& watch);

// `stat` may be `none`.
bool showsPercent(const RuleSet& rules, int stat);
QString statText(const RuleSet& rules, int stat, double value);

/// "Damage per second", "Uptime of bleed".
QString measureLabel(const RuleSet& rules, const Metric& metric);
QString measureLabel(Measure measure, const QString& part);
/// The same, after whose it is.
QString metricLabel(const RuleSet& rules, const Metric& metric);
/// With its unit.
QString metricText(Measure measure, double value, int digits = 4);

/// "Damage dealt by tower"
QString focusTitle(const RuleSet& rules, const Focus& focus);
QString fightsText(std::uint64_t fights);
QString designTitle(const Value& design);
/// "scenario · variant · seed 1 · ", and then `fights`.
QString circumstancesOf(const Results& results, const QString& fights);
/// The same, after the design's title.
QString footerOf(const Results& results, const QString& fights);

// For a chart's table.
Value cellOf(const QString& text);
Value::List cellsOf(const QStringList& texts);

} // namespace buffsmith
