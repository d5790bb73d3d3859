#pragma once

#include "engine/design/path.h"

// Taking paths apart, and putting them together.
namespace buffsmith {

/// `units.tower.modifiers.0` as `units.tower.modifiers` and `0`.
struct PathEnd {
    std::string_view list;
    std::string_view last;
};

PathEnd splitLastStep(std::string_view path);
std::string outerPath(std::string_view path);
std::string pathInside(std::string_view path, std::string_view step);

/// The whole path if it has no more steps than that.
std::string_view firstSteps(std::string_view path, std::size_t count);

/// Whether the path is `outer`, or leads on from it.
bool isWithin(std::string_view path, std::string_view outer);

/// By its name if that finds it, and else by its index.
std::string itemPath(const Value& design, std::string_view listPath, std::size_t index);

/// The same place with every list item given by its index; or as `itemPath` gives it.
std::string pathByIndex(const Value& design, std::string_view path);
std::string pathByName(const Value& design, std::string_view path);

/// A place whose `entry()` is the object at the path, which may be an absent stacking or selector.
Place placeOfEntry(const Value& design, std::string_view path);

} // namespace buffsmith
