#pragma once

#include "engine/edit/edited.h"

// Changes to the items of any list, at any depth. Each of a variant's paths keeps meaning the same field, and what
// relied on the first stage or the first scenario goes on meaning that one. They throw DesignError for a wrong path.
namespace buffsmith {

/// An index past the end adds it last.
Edited withItem(const Value& design, std::string_view listPath, std::size_t index, const Value& item);
/// The path is the first one's.
Edited withItems(const Value& design, std::string_view listPath, std::size_t index, const Value::List& items);

/// `index` is its place afterwards.
Edited movedItem(const Value& design, std::string_view path, std::size_t index);

/// `order` gives the present place of each item.
Value inOrder(const Value& design, std::string_view listPath, const std::vector<int>& order);

/// The copy comes next, under a free name.
Edited duplicated(const Value& design, std::string_view path);

/// Variants lose their changes to it, and units and effects no longer carry it or give it a base or a modifier. Its
/// other uses stay, as problems to repair.
Value withoutItem(const Value& design, std::string_view path);
/// The same for any number of entries of the design's own lists.
Value withoutEntries(const Value& design, std::span<const std::string> paths);

/// The unit or effect at `carrierPath`, carrying the adjustment or starting with the effect at `path`. The design is
/// unchanged if it does so already, or cannot.
Value withCarried(const Value& design, std::string_view carrierPath, std::string_view path);

} // namespace buffsmith
