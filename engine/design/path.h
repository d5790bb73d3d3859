#pragma once

#include "engine/design/entry.h"

#include <deque>
#include <optional>

// A path names one place in a design: `effects.bleed.duration`, `units.tower.modifiers.0.value`. An item of any list
// can be given by its index, and one that has a name by that too. The empty path is the design.
namespace buffsmith {

std::vector<std::string_view> splitPath(std::string_view path);

/// The place in the list of the item with this name or index; -1 if there is none.
int findItem(const Value& list, std::string_view nameOrIndex);

/// Null if nothing is there.
const Value& valueAt(const Value& design, std::string_view path);

/// The design with the value put at the path; null removes what is there. A new name, or the index past the last, adds
/// an item. Throws DesignError if the path leads nowhere. The value itself is not checked.
Value withValue(const Value& design, std::string_view path, const Value& value);

/// For paths that people write, in variants and options: a param's name alone means its value.
std::string expandPath(const Value& design, std::string_view path);

/// What a path leads to. It points into the design, and does not outlive it.
class Place {
public:
    /// Throws DesignError if the path leads nowhere. Its last step may be absent from the design.
    Place(const Value& design, std::string_view path);
    Place(const Place&) = delete;
    Place& operator=(const Place&) = delete;

    /// The innermost entry on the path.
    const Entry& entry() const { return m_entries.back(); }
    /// The field of that entry which the path goes on to; null if the path ends at the entry.
    const Field* field() const { return m_field; }
    /// Whether the path goes on inside that field: to a name in a map, a tag, a point.
    bool isInsideField() const { return m_isInsideField; }

private:
    std::deque<Entry> m_entries;
    const Field* m_field = nullptr;
    bool m_isInsideField = false;
};

/// A finite number with an optional sign, or a percentage.
std::optional<double> numberFromText(std::string_view text);

/// What someone means by typing `text` for the place: a number, a formula, a name, or JSON for anything larger.
Value valueFromText(const Place& place, std::string_view text);

/// Throws DesignError if there is no such variant, or one of its paths leads nowhere.
Value withVariant(const Value& design, std::string_view name);

} // namespace buffsmith
