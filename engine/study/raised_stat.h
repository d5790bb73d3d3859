#pragma once

#include "engine/formula/expression.h"
#include "engine/rules/compile.h"

namespace buffsmith {

/// Makes rules in which one stat is a little higher on some of the scenario's entries.
///
/// Their formulas tell those entries from the rest by a new stat, the mark, which is 1 on them and 0 elsewhere.
class StatRaiser {
public:
    StatRaiser(const RuleSet& rules, std::span<const int> groups);

    /// Whether any formula of the scenario reads the stat, or a subtotal of it.
    bool isRead(int stat) const { return m_uses[stat].isReadWhole || !m_uses[stat].subtotalReaders.empty(); }
    /// The stat is raised after its fold and before its formula. If the scenario reads only its subtotals, by source or
    /// key, each of those is raised. `raise` is written after the value, with `{}` for the mark: `+ 0.1 * {}`. Throws
    /// DesignError.
    Rules raised(int stat, const std::string& raise) const;

private:
    /// A formula that calls `by_source` or `by_key`.
    struct SubtotalReader {
        std::string path;
        std::string formula;
        Expression tree;
    };

    struct StatUse {
        bool isReadWhole = false;
        std::vector<SubtotalReader> subtotalReaders;
    };

    void noteUses(const FormulaSite& site);

    const RuleSet& m_rules;
    std::string m_mark = "is_raised";
    Value m_marked;
    /// By stat.
    std::vector<StatUse> m_uses;
};

} // namespace buffsmith
