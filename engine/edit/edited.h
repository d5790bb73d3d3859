#pragma once

#include "engine/design/value.h"

namespace buffsmith {

/// A design after an edit, and the path at which the thing that was edited now stands.
struct Edited {
    Value design;
    std::string path;
};

} // namespace buffsmith
