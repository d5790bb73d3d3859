#include "engine/exchange/code/parity_script.h"

#include "engine/common/text.h"
#include "engine/design/path.h"

#include <fmt/format.h>

namespace buffsmith {
namespace {

void appendParityWord(std::string& out, std::string_view text) {
    for (std::string_view character; !text.empty(); text.remove_prefix(character.size())) {
        character = firstCharacter(text);
        if (character == "." || isName("_" + std::string(character))) {
            out += character;
        } else {
            for (const char byte : character) out += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
        }
    }
}

Value textOrNull(const std::string& text) {
    return text.empty() ? Value() : Value(text);
}

} // namespace

void ParityScript::line(const Value::List& words) {
    for (const Value& word : words) {
        if (word.isNull()) continue;
        if (&word != words.data()) m_text += ' ';
        if (word.isText()) {
            appendParityWord(m_text, word.text());
        } else {
            m_text += exactNumber(word.number(word.isTrue() ? 1 : 0));
        }
    }
    m_text += '\n';
}

const GroupRule& ParityScript::groupOf(int member) const {
    return m_fight.rules().groups[m_fight.rules().members[member].group];
}

void ParityScript::state(std::set<int> members) {
    const RuleSet& rules = m_fight.rules();
    for (int member = 0; !rules.censuses.empty() && member < m_fight.arrivedCount(); ++member)
        if (m_fight.isAlive(member)) members.insert(member);
    for (std::vector unvisited(members.begin(), members.end()); !unvisited.empty();) {
        const int member = unvisited.back();
        unvisited.pop_back();
        for (const HeldEffect& held : m_fight.effects(member))
            if (members.insert(held.caster).second) unvisited.push_back(held.caster);
    }

    line({"state", m_fight.time()});
    for (const int member : members) {
        const GroupRule& group = groupOf(member);
        const std::string& kind = entryName(rules.design.names().entry(Kind::Unit, group.unit));
        const bool isKnown = m_scope.isWhole() && m_scope.names().find(Kind::Unit, kind) >= 0;
        line({"unit", member, rules.teams[group.team], m_fight.isAlive(member), isKnown ? Value(kind) : Value()});
    }
    for (const int member : members) unit(member);
}

void ParityScript::unit(int member) {
    const RuleSet& rules = m_fight.rules();
    for (int pool = 0; pool < std::ssize(rules.pools); ++pool)
        if (m_scope.includes(Kind::Pool, pool))
            line({"pool", member, rules.pools[pool].name, m_fight.pool(member, pool)});
    const std::multimap<std::uint64_t, Value::List> modifiers = basesAndModifiers(member);
    for (const CarrierState& carrier : m_inspector.carriers(member)) {
        if (carrier.effect.effect) instance(member, carrier);
        for (auto [at, end] = modifiers.equal_range(carrier.serial); at != end; ++at) line(at->second);
        for (const CarrierState::Counters& each : carrier.counters)
            if (each.readyAt != 0 || each.tries != 0 || each.pseudoTries != 0 || each.isRunning)
                line({"counters", member, carrier.serial, rules.parts[each.adjustment], each.readyAt, each.tries,
                      each.pseudoTries, each.isRunning});
    }
}

std::multimap<std::uint64_t, Value::List> ParityScript::basesAndModifiers(int member) {
    const RuleSet& rules = m_fight.rules();
    const Value& entries = rules.design.value()["scenarios"].at(rules.design.findScenario(rules.scenario))["units"];
    const Value& ownBases = entries.at(findItem(entries, groupOf(member).name))["stats"];
    std::multimap<std::uint64_t, Value::List> lines;
    for (int stat = 0; stat < std::ssize(rules.stats); ++stat) {
        if (!m_scope.includes(Kind::Stat, stat)) continue;
        StatDetail detail;
        try {
            detail = m_inspector.explain(member, stat);
        } catch (const DesignError&) {
            // It has no value for this unit, so nothing that goes on to be recorded reads it.
            continue;
        }
        const std::string& name = rules.stats[stat].name;
        if (ownBases.has(name)) lines.insert({0, {"base", member, name, *detail.base}});
        std::uint64_t follows = 0;
        for (const ModifierDetail& modifier : detail.modifiers) {
            const Value key = textOrNull(modifier.key);
            if (modifier.effect) {
                follows = modifier.carrier;
            } else if (modifier.path.starts_with("units.")) {
                lines.insert({follows, {"own", member, name, modifier.source, key}});
            } else {
                lines.insert({follows, {"set", member, name, modifier.value, modifier.source, key}});
            }
        }
    }
    return lines;
}

void ParityScript::instance(int member, const CarrierState& carrier) {
    const HeldEffect& held = carrier.effect;
    line({"effect", member, carrier.serial, held.effect->name, held.caster, held.stacks,
          held.remaining ? Value(m_fight.time() + *held.remaining) : Value()});
    const Value::Object& inputs = m_scope.names().entry(Kind::Effect, held.effect->index)["inputs"].members();
    for (std::size_t i = 0; i < inputs.size(); ++i) line({"input", carrier.serial, inputs[i].key, carrier.inputs[i]});
}

void ParityScript::checkStats(int member) {
    const RuleSet& rules = m_fight.rules();
    for (int stat = 0; stat < std::ssize(rules.stats); ++stat) {
        try {
            if (m_scope.includes(Kind::Stat, stat))
                line({"checkStat", member, rules.stats[stat].name, m_fight.stat(member, stat)});
        } catch (const DesignError&) {
            continue;
        }
    }
}

void ParityScript::checkPoolsAndCounters(int member) {
    const RuleSet& rules = m_fight.rules();
    for (int pool = 0; pool < std::ssize(rules.pools); ++pool)
        if (m_scope.includes(Kind::Pool, pool))
            line({"checkPool", member, rules.pools[pool].name, m_fight.pool(member, pool)});
    for (const CarrierState& carrier : m_inspector.carriers(member)) {
        for (const CarrierState::Counters& each : carrier.counters) {
            const Value& rule = m_scope.names().entry(Kind::Adjustment, each.adjustment);
            if (!each.isRunning && (rule.has("cooldown") || rule.has("every") || rule.has("pseudo")))
                line({"checkCounters", member, carrier.serial, entryName(rule), each.readyAt, each.tries,
                      each.pseudoTries});
        }
    }
}

} // namespace buffsmith
