#pragma once

#include "engine/rules/rule_set.h"

namespace buffsmith {

struct Instance;

/// One carrier's counters for one adjustment or trigger.
struct GateState {
    /// `never` while its own actions are running.
    Time readyAt = 0;
    std::int64_t tries = 0;
    double pseudoTries = 0;
};

inline constexpr int serialBits = 40;

/// An adjustment or a trigger on one carrier. An adjustment's order is its turn and then its carrier's serial; a
/// trigger's is that serial and then its place in the list.
template <typename Rule>
struct Carried {
    static constexpr std::uint64_t pastAll = UINT64_MAX;

    std::uint64_t order = pastAll;
    TagTest tags;
    const Rule* rule = nullptr;
    Instance* instance = nullptr;
    GateState* gates = nullptr;
};

/// In running order, and ended by one whose order is past all.
template <typename Rule>
class CarriedList {
public:
    std::size_t size() const { return m_size; }
    const Carried<Rule>* first() const { return m_items.data(); }
    const Carried<Rule>* firstAfter(std::uint64_t order) const { return &*placeAfter(order); }

    /// False only if none of them is for a hit with these tags.
    bool mayTake(std::uint64_t tags) const { return m_sharedTest.passes(tags); }

    void clear() {
        m_items.assign(1, {});
        m_size = 0;
        m_sharedTest = passesNone;
    }

    /// This and `erase` give the number of others that had to move.
    std::size_t insert(std::uint64_t order, const Rule& rule, Instance* instance, GateState& gates) {
        const TagTest& test = rule.gates.tags;
        if (m_size++ == 0) m_sharedTest = test;
        m_sharedTest.tested &= test.tested & ~(test.wanted ^ m_sharedTest.wanted);
        m_sharedTest.wanted &= m_sharedTest.tested;
        return countAfter(m_items.insert(placeAfter(order), {order, test, &rule, instance, &gates})) - 1;
    }

    std::size_t erase(std::uint64_t order) {
        if (--m_size == 0) m_sharedTest = passesNone;
        return countAfter(m_items.erase(placeAfter(order) - 1));
    }

private:
    static constexpr TagTest passesNone{0, 1};

    auto placeAfter(std::uint64_t order) const {
        return std::ranges::upper_bound(m_items, order, {}, &Carried<Rule>::order);
    }

    std::size_t countAfter(auto place) const { return static_cast<std::size_t>(m_items.end() - place) - 1; }

    TagTest m_sharedTest = passesNone;
    std::size_t m_size = 0;
    std::vector<Carried<Rule>> m_items{1};
};

} // namespace buffsmith
