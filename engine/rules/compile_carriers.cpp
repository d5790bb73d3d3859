#include "engine/rules/compiler.h"

#include "engine/common/paper.h"

#include <algorithm>
#include <set>
#include <utility>

namespace buffsmith {

/// Null if the effect is muted. It is compiled later, so that effects can apply one another.
EffectRule* Compiler::reachEffect(int index) {
    const Entry entry = m_root.child("effects", index);
    if (m_effects[index] || isMuted(entry)) return m_effects[index];
    EffectRule& effect = m_rules.effects.emplace_back();
    effect.name = entry.name();
    effect.index = index;
    effect.place = static_cast<int>(m_rules.effects.size()) - 1;
    return m_effects[index] = &effect;
}

void Compiler::compileEffect(EffectRule& effect) {
    const Entry entry = m_root.child("effects", effect.index);
    m_inputs = &entry["inputs"];
    effect.path = entry.path();
    for (const Value::Member& input : entry["inputs"].members())
        effect.inputs.push_back(formula(siteOf(entry, "inputs", input)));
    effect.applyWhen = formula(entry, "apply_when");
    effect.activeWhen = formula(entry, "active_when");
    effect.duration = span(entry, "duration");
    effect.period = span(entry, "period");
    effect.ticksAtStart = entry["tick_at_start"].isTrue();
    effect.endsOnPartialTick = entry["partial_tick"].isTrue() && effect.period;
    effect.endsWithCaster = entry["ends_with_caster"].isTrue();
    compileStacking(entry.child("stacking"), effect);
    effect.onApply = actions(entry, "on_apply");
    effect.onTick = actions(entry, "on_tick");
    effect.onExpire = actions(entry, "on_expire");
    compileCarrier(entry, effect);
    for (const Value& tag : entry["blocks"].items()) m_layout.tagCell(tag.text(), true);
    for (const Value& tag : entry["tags"].items())
        for (const std::string_view matching : tagWithParents(tag.text())) m_effectsByTag[matching].push_back(&effect);
}

void Compiler::compileStacking(const Entry& entry, EffectRule& effect) {
    const std::string& per = entry["per"].text();
    if (per == "caster") effect.per = EffectRule::Per::Caster;
    if (per == "application") effect.per = EffectRule::Per::Application;
    effect.most = paper::floor(fixed(entry, "max").value_or(per == "application" ? HUGE_VAL : 1));
    effect.refresh = span(entry, "refresh");
    effect.restartsPeriod = entry["restart_period"].isTrue() && effect.period;
    effect.expiresOneByOne = entry["expire"].text() == "one";
}

void Compiler::compileCarrier(const Entry& entry, Carrier& carrier) {
    addModifiers(entry, carrier);
    std::set<int> carried;
    for (const Value& name : entry["adjustments"].items()) {
        const int index = m_names.find(Kind::Adjustment, name.text());
        if (!isMuted(m_root.child("adjustments", index)) && carried.insert(index).second)
            carrier.adjustments.push_back(adjustment(index));
    }
    std::ranges::sort(carrier.adjustments, {}, &AdjustmentRule::turn);
    for (const Entry& each : entry.children("triggers"))
        if (!isMuted(each)) carrier.triggers.push_back(trigger(each));
}

void Compiler::addModifiers(const Entry& entry, Carrier& carrier) {
    const auto inherited = std::ssize(carrier.modifiers);
    for (const Entry& each : entry.children("modifiers")) {
        if (isMuted(each)) continue;
        ModifierRule modifier{.list = m_rules.findStat(each["stat"].text()),
                              .source = m_sources(entry.kind == Kind::Effect ? entry.name() : each["source"].text()),
                              .key = each.value->has("key") ? m_keys(each["key"].text()) : noKey,
                              .value = formula(each, "value")};
        const FormulaFacts& facts = *modifier.value.facts;
        modifier.isSettled = facts.reads.empty() && facts.signalsRead.empty();
        if (entry.kind != Kind::Effect) m_layout.feedList(modifier.list, modifier.value);
        const auto last = carrier.modifiers.begin() + inherited;
        const auto replaced = std::find_if(carrier.modifiers.begin(), last, [&](const ModifierRule& old) {
            return old.list == modifier.list && old.source == modifier.source && old.key == modifier.key;
        });
        (replaced == last ? carrier.modifiers.emplace_back() : *replaced) = modifier;
    }
}

const AdjustmentRule* Compiler::adjustment(int index) {
    using Operation = AdjustmentRule::Operation;
    if (m_adjustments[index]) return m_adjustments[index];
    const Entry entry = m_root.child("adjustments", index);
    m_hasReadInput = false;
    AdjustmentRule rule{.gates = gates(entry), .index = index};
    rule.isOnTarget = entry["side"].text() == "target";
    rule.isForHeals = entry["on"].text() == "heal";
    const auto stage = static_cast<std::uint64_t>(std::max(0, m_names.find(Kind::Stage, entry["stage"].text())));
    rule.turn = (2 * stage + (rule.isOnTarget ? 1 : 0)) * m_adjustments.size() + static_cast<std::uint64_t>(index);
    const Field* verb = verbOf(entry.kind, *entry.value);
    if (verb && verb->type == FieldType::Formula) {
        rule.operation = verb->name == "add"   ? Operation::Add
                         : verb->name == "set" ? Operation::Set
                                               : Operation::Multiply;
        rule.operand = formula(entry, verb->name);
        if (entry.value->has("into")) rule.cell = m_scratchValues(entry["into"].text());
    } else if (verb) {
        rule.operation = verb->name == "absorb" ? Operation::Absorb : Operation::Cancel;
        rule.pool = m_rules.findPool(entry["absorb"].text());
    }
    if (entry.value->has("tag")) rule.tag.names = {entry["tag"].text()};
    rule.then = actions(entry, "then");
    if (!rule.then.empty()) rule.gates.given |= Gates::CanRecur;
    const AdjustmentRule* kept = &m_rules.adjustments.emplace_back(std::move(rule));
    if (!m_hasReadInput) m_adjustments[index] = kept;
    return kept;
}

const TriggerRule* Compiler::trigger(const Entry& entry) {
    const std::vector<std::string_view>& events = findField(entry.kind, "on")->words;
    const auto event = static_cast<Event>(std::ranges::find(events, entry["on"].text()) - events.begin());
    TriggerRule rule{gates(entry), event, entry.value->has("ability") ? m_abilities(entry["ability"].text()) : none,
                     actions(entry, "do")};
    // All that a trigger brings about is secondary, so one that ignores such hits cannot come upon itself.
    if (entry["secondary"].isTrue() || event >= Event::Kill) {
        rule.gates.given |= Gates::CanRecur;
    } else {
        rule.gates.tags.tested |= secondaryTag;
    }
    return &m_rules.triggers.emplace_back(std::move(rule));
}

const AbilityRule* Compiler::ability(const Entry& entry) {
    return &m_rules.abilities.emplace_back(AbilityRule{.path = entry.path(),
                                                       .name = m_abilities(entry.name()),
                                                       .target = receivers(entry, "target", "enemy"),
                                                       .when = formula(entry, "when"),
                                                       .first = fixed(entry, "first").value_or(0),
                                                       .actions = actions(entry, "do"),
                                                       .cooldown = span(entry, "cooldown"),
                                                       .busy = span(entry, "busy")});
}

void Compiler::linkEffect(EffectRule& effect) {
    const Value& entry = m_names.entry(Kind::Effect, effect.index);
    for (const bool isBlock : {false, true})
        for (const Value& tag : entry[isBlock ? "blocks" : "tags"].items())
            for (const int list : m_layout.listsOfTag(tag.text(), isBlock)) effect.modifiers.push_back({.list = list});
    for (const Value& tag : entry["tags"].items())
        for (const std::string_view matching : tagWithParents(tag.text()))
            if (!m_layout.listsOfTag(matching, true).empty())
                effect.blockingCells.push_back(m_layout.tagCell(matching, true));
    const bool isPerApplication = effect.per == EffectRule::Per::Application;
    effect.countsStacksByCaster &= isPerApplication;
    effect.expiresInOrder = isPerApplication && effect.duration.root.isConstant() && !effect.expiresOneByOne;
    effect.needsAdmission =
        !effect.inputs.empty() || !effect.blockingCells.empty() || effect.applyWhen || effect.endsWithCaster;
}

} // namespace buffsmith
