#include "engine/rules/cell_layout.h"

#include "engine/common/text.h"

#include <algorithm>

namespace buffsmith {
namespace {

template <typename Item>
void keepEachOnce(std::vector<Item>& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
}

void tidy(Dependents& dependents) {
    keepEachOnce(dependents.cells);
    keepEachOnce(dependents.activities);
    dependents.goFurther = !dependents.activities.empty() || dependents.abilities || dependents.pools ||
                           dependents.instancesCast || dependents.census != none;
    dependents.any = dependents.goFurther || !dependents.cells.empty();
}

} // namespace

CellLayout::CellLayout(RuleSet& rules) : m_rules(rules) {
    using CellKind = CellRule::Kind;
    rules.bySignal.emplace_back();
    for (const Value& entry : rules.design.value()["stats"].items()) {
        const int index = static_cast<int>(rules.stats.size());
        StatRule& stat = rules.stats.emplace_back(StatRule{entryName(entry)});
        if (entry.has("fold")) stat.cell = stat.foldedCell = addCell({CellKind::Folded, index, none, index});
        if (entry.has("formula")) stat.cell = addCell({CellKind::Computed, index});
    }
    rules.lists.resize(rules.stats.size());
    m_listFeeds.resize(rules.stats.size());
    for (const Value& entry : rules.design.value()["pools"].items()) {
        const int cell = addCell({.pool = static_cast<int>(rules.pools.size())});
        PoolRule& pool = rules.pools.emplace_back(PoolRule{entryName(entry), cell});
        if (!entry.has("max")) continue;
        pool.maxCell = addCell({.kind = CellKind::Computed, .dependents = {.pools = true}});
        pool.followedMaxCell = addCell({});
    }
}

int CellLayout::addCell(CellRule cell) {
    m_rules.cells.push_back(std::move(cell));
    return static_cast<int>(m_rules.cells.size()) - 1;
}

int CellLayout::subtotalCell(int stat, int source, int key) {
    const auto [found, isNew] = m_subtotals.try_emplace({stat, source, key});
    if (isNew) found->second = addCell({CellRule::Kind::Folded, stat, none, stat, source, key});
    return found->second;
}

int CellLayout::stacksCell(EffectRule& effect) {
    if (effect.stacksCell == none) effect.stacksCell = addCell({});
    return effect.stacksCell;
}

int CellLayout::tagCell(std::string_view tag, bool isBlock) {
    const auto [found, isNew] = m_tags.try_emplace({std::string(tag), isBlock});
    if (isNew) {
        found->second = addCell({.kind = CellRule::Kind::Tag, .list = static_cast<int>(m_rules.lists.size())});
        m_rules.lists.emplace_back();
        m_listFeeds.emplace_back();
    }
    return found->second;
}

std::vector<int> CellLayout::listsOfTag(std::string_view tag, bool isBlock) const {
    std::vector<int> lists;
    for (const std::string_view matching : isBlock ? std::vector{tag} : tagWithParents(tag))
        if (const auto found = m_tags.find({std::string(matching), isBlock}); found != m_tags.end())
            lists.push_back(m_rules.cells[found->second].list);
    return lists;
}

int CellLayout::cacheCell(const FormulaFacts& facts) {
    constexpr int mostCachesOfCell = 8;
    for (const FormulaFacts::Read& read : facts.reads)
        if (m_rules.cells[read.cell].pool != none || ++m_cachesOfCell[read.cell] > mostCachesOfCell) return none;
    return addCell({CellRule::Kind::Computed});
}

int CellLayout::census(std::string_view tag) {
    const int cell = tag.empty() ? none : tagCell(tag, false);
    const auto [found, isNew] = m_censuses.try_emplace(cell, static_cast<int>(m_rules.censuses.size()));
    if (isNew) {
        m_rules.censuses.push_back({cell});
        m_rules.bySignal.emplace_back();
        if (cell != none) m_rules.cells[cell].dependents.census = found->second;
    }
    return found->second;
}

void CellLayout::feedList(int list, const Formula& formula) {
    if (formula && !formula.root.isConstant()) m_listFeeds[list].push_back(formula);
}

void CellLayout::compute(int cell, const Formula& formula) {
    m_rules.cells[cell].formula = formula;
}

std::span<const Formula> CellLayout::feedsOf(const CellRule& cell) const {
    if (cell.list != none) return m_listFeeds[cell.list];
    return {&cell.formula, cell.formula ? 1U : 0U};
}

/// Gives `tell` the dependents of all that the formula reads on its own unit, and of its signals.
template <typename Tell>
void CellLayout::forEachCause(const Formula& formula, const Tell& tell) {
    for (const FormulaFacts::Read& read : formula.facts->reads) {
        Dependents& dependents = m_rules.cells[read.cell].dependents;
        if (read.slot == Slot::Caster) {
            dependents.instancesCast = true;
        } else {
            tell(dependents);
        }
    }
    for (const int signal : formula.facts->signalsRead) tell(m_rules.bySignal[signal]);
}

void CellLayout::link() {
    for (EffectRule& effect : m_rules.effects) linkEffect(effect);
    for (int cell = 0; cell < std::ssize(m_rules.cells); ++cell) {
        if (const int list = m_rules.cells[cell].list; list != none) m_rules.lists[list].cells.push_back(cell);
        for (const Formula& feed : feedsOf(m_rules.cells[cell]))
            forEachCause(feed, [&](Dependents& dependents) { dependents.cells.push_back(cell); });
    }
    for (AbilityRule& ability : m_rules.abilities) linkAbility(ability);
    for (CellRule& cell : m_rules.cells) tidy(cell.dependents);
    std::ranges::for_each(m_rules.lists, tidy);
    std::ranges::for_each(m_rules.bySignal, tidy);
}

void CellLayout::linkEffect(EffectRule& effect) {
    const auto follow = [&](const Formula& formula) {
        if (!formula) return;
        effect.followsInstance |= formula.facts->uses(Slot::Instance);
        effect.followsCaster |= formula.facts->uses(Slot::Caster);
    };
    follow(effect.activeWhen);
    if (effect.activeWhen)
        forEachCause(effect.activeWhen, [&](Dependents& dependents) { dependents.activities.push_back(&effect); });
    for (const ModifierRule& modifier : effect.modifiers) {
        follow(modifier.value);
        feedList(modifier.list, modifier.value);
        feedList(modifier.list, effect.activeWhen);
    }
}

void CellLayout::linkAbility(AbilityRule& ability) {
    ability.isPlain = ability.target.isPlainEnemy && !ability.when && !ability.busy;
    if (!ability.when) return;
    ability.whenReadsTarget = ability.when.facts->uses(Slot::Target);
    ability.whenReadsClock = readsClock(ability.when);
    if (!ability.whenReadsTarget && !ability.whenReadsClock)
        forEachCause(ability.when, [](Dependents& dependents) { dependents.abilities = true; });
}

bool CellLayout::readsClock(const Formula& formula) {
    const auto isClocked = [&](int signal) {
        if (signal == clockSignal) return true;
        const int tagCell = m_rules.censuses[signal - 1].tagCell;
        return tagCell != none && readsClock(tagCell);
    };
    return std::ranges::any_of(formula.facts->signalsRead, isClocked) ||
           std::ranges::any_of(formula.facts->reads, [&](const auto& read) { return readsClock(read.cell); });
}

bool CellLayout::readsClock(int cell) {
    if (const auto known = m_readsClock.find(cell); known != m_readsClock.end()) return known->second;
    const bool reads =
        std::ranges::any_of(feedsOf(m_rules.cells[cell]), [&](const Formula& feed) { return readsClock(feed); });
    return m_readsClock[cell] = reads;
}

} // namespace buffsmith
