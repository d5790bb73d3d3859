#pragma once

#include "engine/formula/compiled.h"

/// The functions that a compiled formula's nodes run.
namespace buffsmith::nodes {

using Run = double (*)(const Node&, const Frame&);

/// Of `a` and `b`, specialised for their shapes.
Run binary(Operator op, Operand::Shape a, Operand::Shape b);
/// Of `more`.
Run builtIn(Meaning function);

double chain(const Node& node, const Frame& frame);
double identity(const Node& node, const Frame& frame);
double deny(const Node& node, const Frame& frame);
double lookUp(const Node& node, const Frame& frame);
double call(const Node& node, const Frame& frame);
double ask(const Node& node, const Frame& frame);
double hitHas(const Node& node, const Frame& frame);

} // namespace buffsmith::nodes
