#include "engine/check/findings.h"

#include "engine/design/health_names.h"
#include "engine/modifier/fold.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace buffsmith {
namespace {

class MeaningCheck {
public:
    MeaningCheck(const Entry& entry, Findings& findings)
        : m_entry(entry), m_findings(findings), m_names(findings.names()) {}

    void check() {
        switch (m_entry.kind) {
        case Kind::Design: return checkFormat();
        case Kind::Param: return checkParam();
        case Kind::Table: return checkSharedName();
        case Kind::Pool: return checkPool();
        case Kind::Function: return checkFunction();
        case Kind::Fold: return refuseIf(findFold(m_entry.name()).has_value(), "name", builtInWord(m_entry.name()));
        case Kind::Stat: return checkStat();
        case Kind::Adjustment: return checkAdjustment();
        case Kind::Effect: return checkEffect();
        case Kind::Unit: return checkUnit();
        case Kind::EffectModifier:
        case Kind::UnitModifier: return checkTakesModifiers(m_entry["stat"].text(), "stat");
        case Kind::Trigger: return checkTrigger();
        case Kind::Ability: return checkAbility();
        case Kind::Action: return checkAction();
        case Kind::Selector: return checkSelector();
        case Kind::ScenarioUnit: return checkScenarioUnit();
        case Kind::Check: return checkCheck();
        default: return;
        }
    }

private:
    bool has(std::string_view field) const { return m_entry.value->has(field); }
    std::string pathOf(std::string_view field) const { return field.empty() ? m_entry.path() : m_entry.pathOf(field); }
    static Message builtInWord(std::string_view name) { return message("'%1' is a built-in word", name); }

    void refuseIf(bool isWrong, std::string_view field, Message cause) {
        if (isWrong) m_findings.error(pathOf(field), std::move(cause));
    }

    void warnIfIdle(bool isGiven, std::string_view field, std::string_view needed) {
        if (isGiven && !has(needed))
            m_findings.warn(pathOf(field), message("'%1' does nothing without '%2'", field, needed));
    }

    void checkFormat() {
        refuseIf(m_entry["format"].number(1) != 1, "format",
                 message("this version of Buffsmith reads format 1, not %1", exactNumber(m_entry["format"].number())));
    }

    void checkSharedName() {
        const std::string& name = m_entry.name();
        if (isReservedName(name)) return refuseIf(true, "name", builtInWord(name));
        for (const Kind other : {Kind::Param, Kind::Table, Kind::Function, Kind::Stat}) {
            if (other == m_entry.kind) return;
            if (m_names.find(other, name) >= 0 && !name.empty())
                return refuseIf(true, "name", messageAboutKind("a %1 is named '%2' too", infoOf(other).noun, name));
        }
    }

    void checkPool() {
        checkSharedName();
        if (meansHealth(m_entry.name()) && m_names.find(Kind::Pool, "health") < 0)
            m_findings.warn(pathOf("name"), message("damage drains only a pool named 'health', so nobody can die"));
    }

    void checkRange() {
        refuseIf(m_entry["min"].number(-HUGE_VAL) > m_entry["max"].number(HUGE_VAL), "max",
                 message("'%1' is below '%2'", "max", "min"));
    }

    void checkParam() {
        checkSharedName();
        checkRange();
        refuseIf(m_entry["step"].number(1) <= 0, "step", message("must be above 0"));
    }

    void checkFunction() {
        checkSharedName();
        for (const Value& argument : m_entry["args"].items())
            for (const std::string_view word : {"and", "or", "not", "true", "false"})
                if (isWord(argument.text(), word)) refuseIf(true, "args", builtInWord(argument.text()));
    }

    void checkStat() {
        checkSharedName();
        refuseIf(m_entry["fold"].text() == "min" && !has("base"), "base", message("the fold 'min' needs a base"));
        if (has("fold")) return;
        refuseIf(!has("formula"), {}, message("a stat needs a 'fold', a 'formula' or both"));
        for (const std::string_view field : {"base", "same_key"})
            if (has("formula") && has(field)) refuseIf(true, field, takesNoModifiers(m_entry.name()));
    }

    static Message takesNoModifiers(std::string_view stat) {
        return message("'%1' has no fold, so it takes no base or modifiers", stat);
    }

    void checkTakesModifiers(std::string_view stat, std::string_view field) {
        const Value& entry = m_names.entry(Kind::Stat, m_names.find(Kind::Stat, stat));
        if (entry.has("formula") && !entry.has("fold")) refuseIf(true, field, takesNoModifiers(stat));
    }

    void checkScratchName(std::string_view name, std::string_view field) {
        if (findHitField(name)) refuseIf(true, field, builtInWord("hit." + std::string(name)));
    }

    void checkOneVerb(bool isRequired) {
        std::vector<std::string_view> all;
        std::vector<std::string_view> given;
        for (const Field& field : infoOf(m_entry.kind).fields) {
            if (!field.is(Field::Verb)) continue;
            all.push_back(field.name);
            if (has(field.name) && m_entry[field.name] != Value(false)) given.push_back(field.name);
        }
        if (given.size() > 1) refuseIf(true, {}, message("only one of these can be given: %1", joined(given, ", ")));
        if (given.empty() && isRequired) refuseIf(true, {}, message("one of these is needed: %1", joined(all, ", ")));
    }

    void checkAdjustment() {
        checkOneVerb(false);
        checkScratchName(m_entry["into"].text(), "into");
        warnIfIdle(m_entry["pseudo"].isTrue(), "pseudo", "chance");
    }

    void checkCarrier() {
        std::set<std::array<std::string_view, 3>> filed;
        for (const Entry& modifier : m_entry.children("modifiers")) {
            const std::string& stat = modifier["stat"].text();
            if (!filed.insert({stat, modifier["source"].text(), modifier["key"].text()}).second && !stat.empty())
                m_findings.error(
                    modifier.path(),
                    message("'%1' has a modifier with this source and key already; give one another key", stat));
        }
        std::set<std::string_view> carried;
        for (const Value& adjustment : m_entry["adjustments"].items())
            if (!carried.insert(adjustment.text()).second)
                m_findings.warn(pathOf("adjustments"),
                                message("'%1' is listed twice, but runs once", adjustment.text()));
    }

    void checkEffect() {
        checkCarrier();
        warnIfIdle(!m_entry["on_tick"].items().empty() && !m_entry["tick_at_start"].isTrue(), "on_tick", "period");
        warnIfIdle(m_entry["partial_tick"].isTrue(), "partial_tick", "period");
        warnIfIdle(!m_entry["on_expire"].items().empty(), "on_expire", "duration");
        for (const Value& tag : m_entry["blocks"].items()) warnIfNoEffectHas(tag, "blocks");
    }

    void warnIfNoEffectHas(const Value& tag, std::string_view field) {
        if (tag.text().empty() || m_names.effectTags().contains(tag.text())) return;
        m_findings.unknown(
            pathOf(field), message("no effect has the tag '%1'", tag.text()), tag.text(),
            [&] { return m_names.effectTags(); }, true);
    }

    void checkUnit() {
        checkCarrier();
        for (const Value::Member& base : m_entry["stats"].members()) checkTakesModifiers(base.key, "stats." + base.key);
    }

    void checkTrigger() {
        refuseIf(has("ability") && m_entry["on"].text() != "ability_used", "ability",
                 message("'%1' goes only with: %2", "ability", "ability_used"));
        warnIfIdle(m_entry["pseudo"].isTrue(), "pseudo", "chance");
    }

    void checkAbility() {
        refuseIf(!has("cooldown") && !has("busy"), {},
                 message("an ability needs a 'cooldown' or a 'busy' time, or it would be used without end"));
    }

    void checkAction() {
        checkOneVerb(true);
        refuseIf(verbOf(Kind::Action, *m_entry.value) && !has("to") && defaultReceiver(m_entry).empty(), "to",
                 message("'to' is missing; say who receives this, such as self, source or target"));
        for (const std::string_view verb : {"set_modifier", "remove_modifier"})
            if (has(verb)) checkTakesModifiers(m_entry[verb].text(), verb);
        warnIfNoEffectHas(m_entry["dispel"], "dispel");
        for (const Value::Member& given : m_entry["with"].members())
            has("apply") ? checkInput(given.key) : checkScratchName(given.key, "with." + given.key);
    }

    void checkInput(const std::string& name) {
        const Value& effect = m_names.entry(Kind::Effect, m_names.find(Kind::Effect, m_entry["apply"].text()));
        if (effect.isNull() || effect["inputs"].has(name)) return;
        m_findings.unknown(pathOf("with." + name), message("there is no input named '%1'", name), name,
                           [&] { return namesInReach({.reach = Scope::Input, .effect = &effect}, m_names, "input"); });
    }

    void checkSelector() {
        refuseIf(has("lowest") && m_entry["random"].isTrue(), {},
                 message("only one of these can be given: %1", "lowest, random"));
        refuseIf(has("count") && m_entry.parent->kind == Kind::Ability, "count",
                 message("an ability has one target; put the count in an action's 'to'"));
    }

    void checkScenarioUnit() {
        checkUnit();
        const std::string& team = m_entry["team"].text();
        refuseIf(findField(Kind::Action, "to")->allowsWord(m_entry.name()), has("name") ? "name" : "unit",
                 message("'%1' already means a receiver; give this entry another name", m_entry.name()));
        refuseIf(!team.empty() && m_findings.scenarioEntries(m_entry).contains(team), "team",
                 message("a team and an entry are both named '%1'", team));
    }

    void checkCheck() {
        checkRange();
        refuseIf(!has("min") && !has("max"), {}, message("one of these is needed: %1", "min, max"));
        const double fights = m_entry["fights"].number(1);
        refuseIf(fights < 1 || fights > 1e9 || fights != std::floor(fights), "fights",
                 message("must be a whole number from 1 to 1,000,000,000"));
    }

    const Entry& m_entry;
    Findings& m_findings;
    const NameIndex& m_names;
};

} // namespace

void checkMeaning(const Entry& entry, Findings& findings) {
    MeaningCheck(entry, findings).check();
}

} // namespace buffsmith
