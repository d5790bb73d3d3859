#pragma once

#include "engine/design/name_index.h"
#include "engine/design/path.h"

#include <QStringList>

// Paths as the editors use them.
namespace buffsmith {

std::string pathInside(std::string_view path, std::string_view step);
std::string outerPath(std::string_view path);
/// Whether the path is `outer`, or leads on from it.
bool isWithin(std::string_view path, std::string_view outer);

/// The same place with list items given by index; or by name where that is unique, as a selection has them.
std::string pathByIndex(const Value& design, std::string_view path);
std::string pathByName(const Value& design, std::string_view path);

/// A place whose `entry()` is the object at the path, which may be an absent stacking or selector.
Place placeOfEntry(const Value& design, std::string_view path);

/// "Effects › bleed › Duration"
QString pathInWords(const Value& design, std::string_view path);

/// The names that the field of the entry may refer to, without the field's own words.
std::vector<std::string> namesFor(const Entry& entry, const Field& field);

/// The tags, sources, keys, teams or scratch values that the design has already, for the field at the path.
QStringList textsInUse(const NameIndex& names, std::string_view path);

/// Whether the value has the shape that the field's editor can show. An absent one has.
bool fitsField(const Value& value, const Field& field);

} // namespace buffsmith
