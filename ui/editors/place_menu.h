#pragma once

#include "engine/design/value.h"

#include <functional>

class QMenu;

namespace buffsmith {

/// Is given a path as a variant writes it, and the value that is there; null for an entry that is to be removed.
using PickPlace = std::function<void(const std::string& path, const Value& value)>;

/// Menus within menus, which lead from the path to every place in it that a variant can change.
void addPlaces(QMenu& menu, const Value& design, const std::string& path, const PickPlace& pick);

} // namespace buffsmith
