#pragma once

#include "engine/design/value.h"

namespace buffsmith {

/// One field, entry or list that differs between two designs. A value is null on the side that lacks it.
struct Change {
    std::string path;
    Value before;
    Value after;
    /// The list's entries have another order; the values are their names.
    bool isOrder = false;
};

/// The smallest parts that differ, for people to read. Variants and checks are left out: they change no fight.
std::vector<Change> changesBetween(const Value& before, const Value& after);

/// The `set` of a variant that turns `before` into `after`.
Value variantBetween(const Value& before, const Value& after);

/// The baseline, with the design's own variants and checks, and one more variant that holds the edits since.
Value withEditsAsVariant(const Value& baseline, const Value& design, const std::string& name);

/// The design with the value at a path as people write it; with a variant's name, as a change of that variant.
Value withSetting(const Value& design, std::string_view variant, const std::string& path, const Value& value);

/// A changed value in a few words: a number, a formula, or the start of its JSON. Empty for null.
std::string briefValue(const Value& value);

} // namespace buffsmith
