#pragma once

#include "engine/check/checked_design.h"

namespace buffsmith {

/// The kinds of entry that a game needs to play the rules; the rest serve the designer's studies.
inline constexpr std::array gameKinds{Kind::Param, Kind::Table, Kind::Function,   Kind::Fold,   Kind::Stat,
                                      Kind::Pool,  Kind::Stage, Kind::Adjustment, Kind::Effect, Kind::Unit};

/// The entries that an export holds: all, or the chosen effects and what they need.
class ExportScope {
public:
    /// Throws DesignError if one of the effects is not in the design.
    ExportScope(CheckedDesign design, std::span<const std::string> effects);
    ExportScope(const ExportScope&) = delete;
    ExportScope& operator=(const ExportScope&) = delete;

    const CheckedDesign& design() const { return m_design; }
    const NameIndex& names() const { return m_design.names(); }
    bool isWhole() const { return m_isWhole; }
    bool includes(Kind kind, int index) const;

    /// Of one of the design's lists, in its order.
    std::vector<Entry> entries(Kind kind) const;

private:
    void need(Kind kind, int index);
    void need(Kind kind, std::string_view name) { need(kind, names().find(kind, name)); }
    void addNeedsOf(const Entry& entry);
    void addNeedsOf(const FormulaSite& site);

    CheckedDesign m_design;
    Entry m_root;
    bool m_isWhole;
    std::array<std::unordered_set<int>, kindCount> m_needed;
    std::vector<Entry> m_unvisited;
    std::unordered_set<std::string> m_scratchValuesRead;
};

} // namespace buffsmith
