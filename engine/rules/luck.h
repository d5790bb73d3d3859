#pragma once

#include <cstdint>
#include <string_view>

/// SplitMix64, used by counter: draw n of a stream is a function of its key and n alone.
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

/// In [0, 1).
constexpr double draw(std::uint64_t key, std::uint64_t count) {
    return static_cast<double>(static_cast<std::int64_t>(mix(key + count * stride) >> 11)) * 0x1p-53;
}

} // namespace buffsmith::luck
