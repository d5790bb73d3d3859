#pragma once

#include "ui/report/review.h"

// The studies' sections of the review report. The metrics and the unit of `choices` are not empty.
namespace buffsmith {

void addChecksSection(Report& report, const Results& results, const ReviewChoices& choices, const RunControl& control);
/// What the Compare tab shows; without a baseline or a chosen variant, from the design to each of its first variants.
void addChangesSection(Report& report, const Results& results, const ReviewChoices& choices, const RunControl& control);
void addWorthSection(Report& report, const Results& results, const ReviewChoices& choices, const RunControl& control);
void addWeightsSection(Report& report, const Results& results, const ReviewChoices& choices, const RunControl& control);
void addSweepSection(Report& report, const Results& results, const ReviewChoices& choices, const RunControl& control);
void addSolveSection(Report& report, const Results& results, const ReviewChoices& choices, const RunControl& control);
void addMatchupsSection(Report& report, const Results& results, const ReviewChoices& choices,
                        const RunControl& control);

} // namespace buffsmith
