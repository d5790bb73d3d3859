#pragma once

#include "engine/design/value.h"

namespace buffsmith {

/// One change of a variant. Its path speaks of the design as the changes before it have left it.
struct VariantStep {
    Value::Member written;
    /// With a param's bare name written out.
    std::string path;
    Value before;
    Value after;
    bool leadsSomewhere = false;
};

/// A step that leads nowhere changes nothing.
std::vector<VariantStep> stepsOf(const Value& design, const Value& variant);

} // namespace buffsmith
