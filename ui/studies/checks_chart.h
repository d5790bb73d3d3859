#pragma once

#include "engine/study/checks.h"
#include "ui/charts/chart.h"
#include "ui/document/results.h"

namespace buffsmith {

/// "2 of 3 checks pass"
QString checksSummary(const std::vector<CheckResult>& checks);
/// "375.4 ± 0.5, wanted 350 to 400"
QString checkValueText(const CheckResult& check);

/// Each check on its own scenario and variant, with the question's variant and overrides on top. Throws DesignError or
/// Cancelled.
std::vector<CheckResult> checksOf(const Question& question, const RunControl& control);
SharedChart checksChart(const Question& question, std::vector<CheckResult> checks);

} // namespace buffsmith
