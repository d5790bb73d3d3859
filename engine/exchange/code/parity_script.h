#pragma once

#include "engine/exchange/export_scope.h"
#include "engine/fight/inspector.h"

#include <map>
#include <set>

namespace buffsmith {

/// Writes what a fight holds at this moment as lines of a parity recording.
class ParityScript {
public:
    /// `scope` says which units, stats and pools the exported code knows.
    ParityScript(Fight& fight, const ExportScope& scope) : m_fight(fight), m_inspector(fight), m_scope(scope) {}

    /// Each word is a text, a number or a flag; nulls are left out.
    void line(const Value::List& words);
    /// Of these members, and of all others that their formulas can read.
    void state(std::set<int> members);
    void checkStats(int member);
    /// Of all that a hit's adjustments can change by themselves.
    void checkPoolsAndCounters(int member);

    const std::string& text() const { return m_text; }
    void cutTo(std::size_t size) { m_text.resize(size); }

private:
    const GroupRule& groupOf(int member) const;
    void unit(int member);
    /// The lines that file the unit's own modifiers, by the serial of the instance whose modifiers they follow.
    std::multimap<std::uint64_t, Value::List> basesAndModifiers(int member);
    void instance(int member, const CarrierState& carrier);

    Fight& m_fight;
    Inspector m_inspector;
    const ExportScope& m_scope;
    std::string m_text;
};

} // namespace buffsmith
