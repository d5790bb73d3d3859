#pragma once

#include "engine/study/solve.h"
#include "ui/studies/study.h"

namespace buffsmith {

/// A curve over one dial, or a heat map over two. It runs the sweep, and throws DesignError or Cancelled.
SharedChart sweepChart(const Study& study, std::string_view metric, const std::vector<Dial>& dials);

SharedChart solutionChart(const Study& study, Solution solution);

} // namespace buffsmith
