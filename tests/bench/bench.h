#pragma once

#include "engine/design/value.h"

#include <benchmark/benchmark.h>

#include <functional>

namespace buffsmith::bench {

/// Timed by the wall clock. A benchmark that sets `state.counters["figure"]` is judged by that instead.
benchmark::internal::Benchmark* add(const std::string& name, std::function<void(benchmark::State&)> run);

/// Gives all that the program printed; throws if it ends with another status.
std::string outputOf(const std::string& program, const std::vector<std::string>& arguments, int status = 0);

/// 2,000 effects and 500 units, all in one scenario.
Value largeDesign();
/// One fight of a million hits.
Value millionHitDesign();

/// A line of the closing table: one benchmark's figure, or its ratio to another's in the same run.
struct Goal {
    std::string what;
    std::string measured;
    std::string against;
    double scale;
    std::string reach;
};

void addGoal(Goal goal);

void addFightBenchmarks();
void addScalingBenchmarks();
void addDesignBenchmarks();
void addWindowBenchmarks();

} // namespace buffsmith::bench
