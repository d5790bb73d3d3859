#pragma once

#include "engine/study/sampling.h"
#include "ui/charts/chart.h"
#include "ui/document/results.h"

namespace buffsmith {

/// What any study is made from, whether the window, the report or the command line asks for its chart.
struct Study {
    Results results;
    std::uint64_t fights = Sampling().fights;
    RunControl control;

    const Rules& rules() const { return results.rules; }
    Sampling sampling() const { return {results.question.seed, fights}; }
    QString footer(std::uint64_t fought) const;
};

/// A round number a little above the metric's mean.
double likelyTarget(const Results& results, std::string_view metric);

} // namespace buffsmith
