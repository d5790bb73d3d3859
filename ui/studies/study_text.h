#pragma once

#include "engine/study/answer_text.h"
#include "ui/charts/captions.h"
#include "ui/document/qt_text.h"

// Numbers and names in the words that the studies' views, charts and report sections share.
namespace buffsmith {

/// The context in which the studies are translated.
struct StudyText {
    Q_DECLARE_TR_FUNCTIONS(StudyText)
};

/// "375.4 ± 0.5", or a dash if no fight had a value.
QString estimateText(Measure measure, const Summary& summary);
/// The same, with its sign.
QString changeText(Measure measure, const Summary& summary);
/// "+4.1%"; empty if `whole` is 0.
QString relativeText(const Summary& change, const Summary& whole);
QString metricTitle(const RuleSet& rules, const MetricName& metric);
/// The label of the entry of that name in a list of the design, or else the name.
QString titleInList(const Value& design, std::string_view list, std::string_view name);
/// "Bleed › Duration", for a path that leads somewhere in the design.
QString fieldTitle(const Value& design, std::string_view path);
/// "Attack (bow quality)": a modifier has no name, but is known by what it is filed under.
QString modifierTitle(const QString& stat, const Value& modifier);
QString problemsText(const Problems& problems);

} // namespace buffsmith
