#pragma once

#include "engine/rules/rule_set.h"

#include <map>

namespace buffsmith {

/// Numbers texts in the order in which they are first met.
class Numbering {
public:
    explicit Numbering(std::vector<std::string>& names) : m_names(names) {}

    int operator()(std::string_view name) {
        const auto [found, isNew] = m_numbers.try_emplace(std::string(name), static_cast<int>(m_names.size()));
        if (isNew) m_names.emplace_back(name);
        return found->second;
    }

    int find(const std::string& name) const {
        const auto found = m_numbers.find(name);
        return found == m_numbers.end() ? none : found->second;
    }

private:
    std::vector<std::string>& m_names;
    std::unordered_map<std::string, int> m_numbers;
};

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
