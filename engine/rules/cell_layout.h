#pragma once

#include "engine/rules/rule_set.h"

#include <map>

namespace buffsmith {

/// Lays out a unit's cells as formulas ask for them, and works out what goes stale when one changes.
class CellLayout {
public:
    explicit CellLayout(RuleSet& rules);

    int subtotalCell(int stat, int source, int key);
    int stacksCell(EffectRule& effect);
    /// Whether the unit has a tag; or, with `isBlock`, blocks the effects that have it.
    int tagCell(std::string_view tag, bool isBlock);
    /// The lists that giving (or blocking) the tag adds to: those of the matching cells that exist.
    std::vector<int> listsOfTag(std::string_view tag, bool isBlock) const;
    /// A cell to keep the formula's value in; `none` if what it reads changes too often, or has enough to tell already.
    int cacheCell(const FormulaFacts& facts);
    /// Of all units if the tag is empty.
    int census(std::string_view tag);

    /// Notes what a list of modifiers, or a computed cell, is worked out from.
    void feedList(int list, const Formula& formula);
    void compute(int cell, const Formula& formula);

    /// Fills in all dependents, once every formula is compiled.
    void link();

private:
    int addCell(CellRule cell);
    template <typename Tell>
    void forEachCause(const Formula& formula, const Tell& tell);
    void linkEffect(EffectRule& effect);
    void linkAbility(AbilityRule& ability);
    std::span<const Formula> feedsOf(const CellRule& cell) const;
    bool readsClock(const Formula& formula);
    bool readsClock(int cell);

    RuleSet& m_rules;
    std::vector<std::vector<Formula>> m_listFeeds;
    std::map<std::tuple<int, int, int>, int> m_subtotals;
    std::map<std::pair<std::string, bool>, int> m_tags;
    std::map<int, int> m_censuses;
    std::unordered_map<int, int> m_cachesOfCell;
    std::unordered_map<int, bool> m_readsClock;
};

} // namespace buffsmith
