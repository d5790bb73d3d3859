#pragma once

#include "engine/rules/rule_set.h"
#include "ui/report/report.h"

namespace buffsmith {

/// The scenario and the design's rules, as sentences.
void addRuleSection(Report& report, const RuleSet& rules);

} // namespace buffsmith
