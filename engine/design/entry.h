#pragma once

#include "engine/design/fields.h"

#include <functional>

namespace buffsmith {

/// An object in a design, with the way to it. It points at its parent and into the design, and outlives neither.
struct Entry {
    Kind kind = Kind::Design;
    const Value* value = nullptr;
    const Entry* parent = nullptr;
    /// The parent's field that holds it, and its place there if that is a list.
    const Field* field = nullptr;
    std::size_t index = 0;

    static Entry root(const Value& design) { return {Kind::Design, &design}; }

    const Value& operator[](std::string_view key) const { return (*value)[key]; }
    const std::string& name() const { return entryName(*value); }
    bool isMuted() const { return (*value)["off"].isTrue(); }

    std::string path() const;
    std::string pathOf(std::string_view fieldName) const;

    /// This entry, or the nearest one around it, that is of the kind; null if there is none.
    const Entry* enclosing(Kind wanted) const;

    /// The object in a field, or at a place in its list.
    Entry child(std::string_view fieldName, std::size_t place = 0) const;
    std::vector<Entry> children(std::string_view fieldName) const;
};

/// Visits the entry and then every entry inside it, in the file's order, passing over what has the wrong shape.
void forEachEntry(const Entry& entry, const std::function<void(const Entry&)>& visit);

/// One formula of an entry. `key` is its name in a formula map, and empty elsewhere.
struct FormulaSite {
    const Entry& entry;
    const Field& field;
    std::string_view key;
    const Value& formula;

    std::string path() const;
};

/// The formula in one of the entry's fields; or, in a formula map, that of one member.
FormulaSite siteOf(const Entry& entry, std::string_view field);
FormulaSite siteOf(const Entry& entry, std::string_view field, const Value::Member& member);

/// Visits the entry's own formulas, not those of entries inside it.
void forEachFormula(const Entry& entry, const std::function<void(const FormulaSite&)>& visit);

/// What an action's absent `to` and `by` mean; `to` is empty where it must be given.
std::string_view defaultReceiver(const Entry& action);
std::string_view defaultDoer(const Entry& action);

} // namespace buffsmith
