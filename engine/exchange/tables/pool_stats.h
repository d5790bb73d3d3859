#pragma once

#include "engine/design/value.h"

// A table of units may have a column for a pool, such as Health. It fills the stat that is the pool's maximum.
namespace buffsmith {

/// The stat that the pool's max names or, if that is a plain number, the one to make for it. Empty if neither can be.
std::string statOfMaximum(const Value& design, const Value& pool);

/// The design with that stat made: its base is the pool's max so far, and the pool reads it.
Value withStatOfMaximum(const Value& design, const Value& pool);

} // namespace buffsmith
