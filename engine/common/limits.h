#pragma once

#include <cstddef>
#include <cstdint>

/// Past one of these comes a quick error that names it.
namespace buffsmith::limits {

inline constexpr std::size_t fileBytes = std::size_t{32} << 20;
inline constexpr int depth = 200;
inline constexpr std::size_t operations = 100'000;
inline constexpr std::size_t units = 10'000;
inline constexpr double scenarioSeconds = 100'000;
inline constexpr std::size_t tracedHits = 5'000'000;
inline constexpr std::size_t tracedDetails = 50'000'000;
inline constexpr std::size_t instances = 100'000;
inline constexpr int actionDepth = 64;
inline constexpr std::int64_t workInInstant = 1'000'000;
inline constexpr std::int64_t workInFight = 100'000'000;
inline constexpr std::int64_t stepsInInstant = 500'000'000;
inline constexpr std::int64_t stepsInFight = 2'000'000'000;
inline constexpr double shortestPeriod = 0.001;
inline constexpr double longestSpan = 1'000'000;

} // namespace buffsmith::limits
