#pragma once

#include "engine/check/findings.h"

#include <set>

namespace buffsmith {

/// Finds a unit whose stat does nothing for want of an adjustment, as with armour but no rule for it.
class IdleStats {
public:
    explicit IdleStats(Findings& findings) : m_findings(findings), m_stats(findings.names().count(Kind::Stat)) {}

    void note(const FormulaSite& site, const Expression& tree);
    void report() const;

private:
    struct Readers {
        /// Those that read it on their own carrier.
        std::set<std::string_view> adjustments;
        bool hasOthers = false;
    };

    Findings& m_findings;
    std::vector<Readers> m_stats;
};

} // namespace buffsmith
