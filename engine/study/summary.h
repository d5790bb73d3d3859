#pragma once

#include "engine/study/moments.h"

#include <optional>
#include <span>
#include <vector>

namespace buffsmith {

struct Percentiles {
    double p5 = 0;
    double p50 = 0;
    double p95 = 0;
};

/// One metric over many fights. `n` counts those in which it had a value; with none, the rest means nothing.
struct Summary {
    std::uint64_t n = 0;
    double mean = 0;
    double sd = 0;
    double ci95 = 0;
    double min = 0;
    double max = 0;
    std::optional<Percentiles> percentiles;
};

Summary summarise(const Moments& moments);
/// With percentiles. NaN stands for a fight without a value.
Summary summarise(std::vector<double> values);

/// Interpolated, passing over NaN; absent if nothing else is there.
std::optional<Percentiles> percentilesOf(std::vector<double> values);

} // namespace buffsmith
