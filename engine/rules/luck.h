#pragma once

#include <cstdint>
#include <string_view>

/// SplitMix64: a stream is one word of state, which any key can start.
namespace buffsmith::luck {

inline constexpr std::uint64_t stride = 0x9e3779b97f4a7c15;

constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// The same on every platform, which std::hash is not.
constexpr std::uint64_t keyOf(std::string_view name) {
    std::uint64_t key = stride;
    for (const char byte : name) key = mix(key + static_cast<unsigned char>(byte) + stride);
    return key;
}

/// The next number of a stream, in [0, 1).
constexpr double draw(std::uint64_t& state) {
    return static_cast<double>(static_cast<std::int64_t>(mix(state += stride) >> 11)) * 0x1p-53;
}

} // namespace buffsmith::luck
