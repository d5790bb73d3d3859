#pragma once

#include "engine/design/value.h"
#include "ui/theme/theme.h"

namespace buffsmith {

/// The colour of an ability, trigger, effect, adjustment, unit or scenario entry, the same wherever it is shown.
QColor colorOf(const Value& design, std::string_view name, const Theme& theme);

/// For series that only their colours tell apart: one that is too like an earlier one, to colour-blind readers or to
/// any others, gives way to a free colour.
std::vector<QColor> toldApart(std::vector<QColor> colors, const Theme& theme);

/// The label of such a thing, or else its name.
QString labelOf(const Value& design, std::string_view name);

/// For what is not in the design, such as the curves of a sweep: the first ten are safe for colour-blind readers.
QColor seriesColor(std::size_t place, const Theme& theme);

/// For the smallest series, joined as "other".
QColor restColor(const Theme& theme);

/// That share of the way from one colour to the other.
QColor mixed(const QColor& from, const QColor& to, double share);

} // namespace buffsmith
