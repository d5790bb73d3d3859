#pragma once

#include "ui/charts/report.h"

// The studies' sections of the review report, each with the settings that its view starts with.
namespace buffsmith {

void addChecksSection(Report& report, const Results& results, const RunControl& control);
/// Against the baseline or, without one, from the design to the chosen variant; with neither, to each variant.
void addChangesSection(Report& report, const Results& results, const RunControl& control);
void addWorthSection(Report& report, const Results& results, const RunControl& control);
void addWeightsSection(Report& report, const Results& results, const RunControl& control);
void addSweepSection(Report& report, const Results& results, const RunControl& control);
void addSolveSection(Report& report, const Results& results, const RunControl& control);
void addMatchupsSection(Report& report, const Results& results, const RunControl& control);

} // namespace buffsmith
