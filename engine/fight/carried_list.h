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
    const Carried<Rule>* first() const { return m_items.data(); }
    const Carried<Rule>* firstAfter(std::uint64_t order) const { return &*placeAfter(order); }

    /// False only if none of them is for a hit with these tags.
    bool mayTake(std::uint64_t tags) const { return m_sharedTest.passes(tags); }

    void clear() {
        m_items.assign(1, {});
        m_sharedTest = passesNone;
    }

    void insert(std::uint64_t order, const Rule& rule, Instance* instance, GateState& gates) {
        const TagTest& test = rule.gates.tags;
        if (m_items.size() == 1) m_sharedTest = test;
        m_sharedTest.tested &= test.tested & ~(test.wanted ^ m_sharedTest.wanted);
        m_sharedTest.wanted &= m_sharedTest.tested;
        m_items.insert(placeAfter(order), {order, test, &rule, instance, &gates});
    }

    void erase(std::uint64_t order) {
        m_items.erase(placeAfter(order) - 1);
        if (m_items.size() == 1) m_sharedTest = passesNone;
    }

private:
    static constexpr TagTest passesNone{0, 1};

    auto placeAfter(std::uint64_t order) const {
        return std::ranges::upper_bound(m_items, order, {}, &Carried<Rule>::order);
    }

    TagTest m_sharedTest = passesNone;
    std::vector<Carried<Rule>> m_items{1};
};

} // namespace buffsmith
