#pragma once

#include "engine/design/value.h"
#include "engine/formula/expression.h"

namespace buffsmith {

/// A resolved formula as JSON that needs no parser.
Value formulaTree(const Expression& term);

/// Every `type` that a node of such a tree can have.
std::vector<std::string_view> formulaNodeTypes();

} // namespace buffsmith
