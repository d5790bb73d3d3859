#pragma once

#include "engine/study/batch.h"

namespace buffsmith {

struct Precision {
    /// The most that a 95% interval's half-width may be, as a share of its mean.
    double share = 0.01;
    /// Empty for `duration`, and every `damage`, `dps` and `ttk` that most fights have.
    std::vector<Metric> metrics;
    std::uint64_t mostFights = 0;
};

/// Runs the batch on until its intervals are that narrow; false if `mostFights` were not enough. Rules without chance
/// are fought once. Throws DesignError or Cancelled.
bool runToPrecision(Batch& batch, const Precision& precision, const RunControl& control = {});

} // namespace buffsmith
