#pragma once

#include "engine/design/resolve.h"
#include "engine/fight/fight.h"
#include "engine/modifier/modifier_list.h"

namespace buffsmith::test {

/// Works out a random design's stats from the design and the fight's plain state, remembering nothing.
class FreshStats {
public:
    explicit FreshStats(Fight& fight)
        : m_fight(fight), m_rules(fight.rules()), m_names(m_rules.design.names()),
          m_root(Entry::root(m_names.design())) {}

    double stat(int member, int index) {
        const Entry entry = m_root.child("stats", index);
        ModifierList list(*findFold(entry["fold"].text()), entry["base"].number(), findFold(entry["same_key"].text()));
        const auto addFrom = [&](const Entry& carrier, const Reader& reader) {
            for (const Entry& modifier : carrier.children("modifiers"))
                if (modifier["stat"].text() == entry.name())
                    list.set(static_cast<int>(list.size()), modifier["key"].text().back(),
                             valueOf(modifier, "value", reader));
        };
        addFrom(m_root.child("units", m_rules.groups[m_rules.members[member].group].unit), {member});
        for (const HeldEffect& held : m_fight.effects(member)) {
            const Entry effect = m_root.child("effects", held.effect->index);
            const auto isOfThisStat = [&](const Value& modifier) { return modifier["stat"].text() == entry.name(); };
            if (std::ranges::any_of(effect["modifiers"].items(), isOfThisStat) && isActive(member, held))
                addFrom(effect, {member, held});
        }
        return valueOf(entry, "formula", {member, {}, list.value()});
    }

private:
    struct Reader {
        int self = none;
        HeldEffect held;
        double folded = 0;
    };

    bool isActive(int member, const HeldEffect& held) {
        const Entry effect = m_root.child("effects", held.effect->index);
        return !effect.value->has("active_when") || valueOf(effect, "active_when", {member, held}) != 0;
    }

    bool hasTag(int member, std::string_view tag) {
        return std::ranges::any_of(m_fight.effects(member), [&](const HeldEffect& held) {
            return tagMatches(tag, m_names.entry(Kind::Effect, held.effect->index)["tags"].at(0).text()) &&
                   isActive(member, held);
        });
    }

    double alliesWith(int member, std::string_view tag) {
        const auto teamOf = [&](int each) { return m_rules.groups[m_rules.members[each].group].team; };
        double count = 0;
        for (int other = 0; other < m_fight.arrivedCount(); ++other)
            if (m_fight.isAlive(other) && teamOf(other) == teamOf(member) && hasTag(other, tag)) ++count;
        return count;
    }

    double valueOf(const Entry& entry, std::string_view field, const Reader& reader) {
        return valueOf(resolveFormula(siteOf(entry, field), m_names), reader);
    }

    double valueOf(const Expression& term, const Reader& reader) {
        const int unit = term.role == Role::Caster ? reader.held.caster : reader.self;
        const auto operand = [&](std::size_t place) { return valueOf(term.operands[place], reader); };
        switch (term.meaning) {
        case Meaning::Time: return m_fight.time();
        case Meaning::Stat: return stat(unit, term.index);
        case Meaning::Pool: return m_fight.pool(unit, term.index);
        case Meaning::FoldedValue: return reader.folded;
        case Meaning::Stacks: return reader.held.stacks;
        case Meaning::StacksOf: return m_fight.stacks(unit, term.operands[0].name);
        case Meaning::Has: return hasTag(unit, term.operands[0].name) ? 1 : 0;
        case Meaning::Allies: return alliesWith(unit, term.operands[0].name);
        case Meaning::Min: return std::min(operand(0), operand(1));
        default: break;
        }
        if (term.form == Expression::Form::Number) return term.number;
        switch (term.operators.at(0)) {
        case Operator::Add: return operand(0) + operand(1);
        case Operator::Divide: return operand(0) / operand(1);
        case Operator::Less: return operand(0) < operand(1) - 1e-10 ? 1 : 0;
        case Operator::Greater: return operand(0) > operand(1) + 1e-10 ? 1 : 0;
        default: throw std::logic_error("random designs have no such operator in a stat");
        }
    }

    Fight& m_fight;
    const RuleSet& m_rules;
    const NameIndex& m_names;
    Entry m_root;
};

} // namespace buffsmith::test
