#pragma once

#include "ui/report/chart_kinds.h"

namespace buffsmith {

/// Adds a kind for each study. Without its options, each shows what its view starts with.
std::vector<ChartKind> withStudyKinds(std::vector<ChartKind> kinds);

} // namespace buffsmith
