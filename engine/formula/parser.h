#pragma once

#include "engine/formula/expression.h"

namespace buffsmith {

/// Throws DesignError, with the place in the formula but no path, if the text is no formula or is past a limit.
Expression parseFormula(std::string_view formula);

} // namespace buffsmith
