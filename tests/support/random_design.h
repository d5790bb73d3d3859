#pragma once

#include "engine/design/value.h"

#include <cstdint>

namespace buffsmith::test {

/// A valid design that mixes most of the rules: stats `s0` to `s4`, effects `e0` to `e5`, adjustments `a0` to `a5`,
/// units `u0` to `u2`, and the teams `blue` and `red`. The same seed gives the same one.
Value randomDesign(std::uint64_t seed);

} // namespace buffsmith::test
