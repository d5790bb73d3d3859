#pragma once

#include "engine/common/problem.h"
#include "engine/design/name_index.h"

namespace buffsmith {

/// Every error and warning in a design, its variants included; at most about a thousand.
Problems findProblems(const Value& design);

/// A value for a path, as in a variant: a param's name alone means its value.
struct Override {
    std::string path;
    Value value;
};

/// A design without errors, which is what rule sets and exports are made from. Cheap to copy.
class CheckedDesign {
public:
    /// Variants and checks speak of the design as it was written, and not of one that has been changed since.
    enum class Extent : std::uint8_t { Rules, Everything };

    /// Throws DesignError with every problem, warnings too, if any is an error.
    explicit CheckedDesign(const Value& design, Extent extent = Extent::Everything);

    /// With the variant (none if empty) and then the overrides; only its rules are checked again. Throws DesignError.
    CheckedDesign changed(std::string_view variant, std::span<const Override> overrides = {}) const;
    /// The list of checks of that design. Throws DesignError if one that was added or altered is at fault.
    Value checksWith(std::string_view variant, std::span<const Override> overrides) const;

    const Value& value() const { return m_names->design(); }
    const NameIndex& names() const { return *m_names; }
    const Problems& warnings() const { return m_warnings; }

    /// The label of the design's entry of that kind and name, or else the name.
    std::string titleOf(Kind kind, std::string_view name) const;

    /// The first if `name` is empty. Throws DesignError if there is none.
    std::size_t findScenario(std::string_view name) const;

private:
    std::shared_ptr<const NameIndex> m_names;
    Problems m_warnings;
};

} // namespace buffsmith
