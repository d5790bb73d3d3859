#pragma once

#include "engine/design/entry.h"

// What a field can be given.
namespace buffsmith {

/// The names that the field of the entry may refer to, without the field's own words.
std::vector<std::string> namesFor(const Entry& entry, const Field& field);

/// Whether the value has the shape that the field's editor can show. An absent one has.
bool fitsField(const Value& value, const Field& field);

} // namespace buffsmith
