#include "engine/rules/compiler.h"

#include "engine/common/paper.h"

#include <algorithm>

namespace buffsmith {
namespace {

template <typename Whole>
Whole wholeNumber(double number) {
    return static_cast<Whole>(std::min(paper::floor(number), 1e15));
}

bool renewsPlainly(const EffectRule& effect) {
    return !effect.needsAdmission && !effect.isAskedAbout && effect.per == EffectRule::Per::Target &&
           effect.duration.fixed > 0 && !effect.refresh && !effect.restartsPeriod && effect.onApply.empty();
}

} // namespace

Actions Compiler::actions(const Entry& holder, std::string_view field) {
    Actions list;
    for (const Entry& entry : holder.children(field)) {
        ActionRule action{.path = entry.path()};
        if (isMuted(entry) || !compileVerb(entry, action)) continue;
        action.to = receivers(entry, "to", defaultReceiver(entry));
        action.receiver = action.to.role;
        const Receivers by = receivers(entry, "by", defaultDoer(entry));
        action.doer = by.role;
        action.doerGroup = by.group;
        action.when = formula(entry, "when");
        action.chance = chance(entry, action.stream);
        action.isPlain = action.to.kind == Receivers::Kind::Role && by.group == none && !action.when && !action.chance;
        list.push_back(std::move(action));
    }
    return list;
}

/// False if the action can do nothing, because its effect is muted.
bool Compiler::compileVerb(const Entry& entry, ActionRule& action) {
    using Verb = ActionRule::Verb;
    const std::string_view verb = verbOf(entry.kind, *entry.value)->name;
    if (verb == "apply") return compileApply(entry, action);
    if (verb == "damage" || verb == "heal") {
        compileHit(entry, verb, action);
    } else if (verb == "remove") {
        action.verb = Verb::Remove;
        action.removed = {reachEffect(entry[verb])};
        action.amount = formula(entry, "stacks");
        action.isOwnOnly = entry["own"].isTrue();
        return action.removed[0] != nullptr;
    } else if (verb == "dispel") {
        action.verb = Verb::Remove;
        action.tags.names = {entry[verb].text()};
    } else if (verb == "change") {
        action.verb = Verb::Change;
        action.subject = m_rules.findPool(entry[verb].text());
        action.amount = formula(entry, "amount");
    } else if (verb == "depart") {
        action.verb = Verb::Depart;
    } else {
        action.verb = verb == "set_modifier" ? Verb::SetModifier : Verb::RemoveModifier;
        action.subject = m_rules.findStat(entry[verb].text());
        action.source = m_sources(entry["source"].text());
        action.key = entry.value->has("key") ? m_keys(entry["key"].text()) : noKey;
        action.amount = formula(entry, "value");
    }
    return true;
}

void Compiler::compileHit(const Entry& entry, std::string_view verb, ActionRule& action) {
    action.verb = verb == "damage" ? ActionRule::Verb::Damage : ActionRule::Verb::Heal;
    action.amount = formula(entry, verb);
    action.origin = m_origins(entry.parent->kind == Kind::TimelineEntry ? "timeline" : entry.parent->name());
    for (const Value& tag : entry["tags"].items()) action.tags.names.push_back(tag.text());
    for (const Value::Member& given : entry["with"].members())
        action.with.push_back({m_scratchValues(given.key), formula(siteOf(entry, "with", given))});
}

bool Compiler::compileApply(const Entry& entry, ActionRule& action) {
    const EffectRule* effect = reachEffect(entry["apply"]);
    if (!effect) return false;
    action.verb = ActionRule::Verb::Apply;
    action.effect = effect;
    action.amount = formula(entry, "stacks");
    int cell = FirstInputCell;
    for (const Value::Member& input : m_names.entry(Kind::Effect, effect->index)["inputs"].members()) {
        if (const Value& given = entry["with"][input.key]; !given.isNull())
            action.with.push_back({cell, formula(siteOf(entry, "with", {input.key, given}))});
        ++cell;
    }
    return true;
}

Receivers Compiler::receivers(const Entry& entry, std::string_view field, std::string_view byDefault) {
    using Whom = Receivers::Kind;
    if (!entry[field].isObject()) {
        const std::string_view word = entry.value->has(field) ? entry[field].text() : byDefault;
        if (word == "enemy") return {.kind = Whom::Enemies, .isPlainEnemy = true};
        if (word == "enemies") return {.kind = Whom::Enemies, .count = SIZE_MAX};
        if (word == "allies") return {.kind = Whom::Allies, .count = SIZE_MAX};
        if (findField(entry.kind, field)->allowsWord(word)) return {.role = slotOf(*findRole(word))};
        return {.kind = Whom::Group, .group = m_groups.at(word), .count = SIZE_MAX};
    }
    const Entry selector = entry.child(field);
    Receivers chosen{.kind = selector["side"].text() == "allies" ? Whom::Allies : Whom::Enemies,
                     .where = formula(selector, "where"),
                     .lowest = formula(selector, "lowest"),
                     .isRandom = selector["random"].isTrue(),
                     .count = wholeNumber<std::size_t>(fixed(selector, "count").value_or(1))};
    if (const auto role = findRole(selector["except"].text())) chosen.except = slotOf(*role);
    if (chosen.isRandom) {
        chosen.stream = m_streams.streamAt(selector, "random");
        m_rules.hasChance = true;
    }
    return chosen;
}

Formula Compiler::chance(const Entry& entry, int& stream) {
    const Formula probability = formula(entry, "chance");
    if (!probability) return {};
    stream = m_streams.streamAt(entry, "chance gate");
    const Operand& root = probability.root;
    if (!root.isConstant() || (root.offset > 0 && root.offset < 1)) m_rules.hasChance = true;
    return probability;
}

Gates Compiler::gates(const Entry& entry) {
    Gates all;
    all.when = gateCondition(entry, all);
    all.every = wholeNumber<std::int64_t>(fixed(entry, "every").value_or(1));
    all.chance = chance(entry, all.stream);
    all.cooldown = span(entry, "cooldown");
    all.given = (all.when ? Gates::HasWhen : 0) | (all.every > 1 ? Gates::HasEvery : 0) |
                (all.chance ? Gates::HasChance : 0) | (entry["pseudo"].isTrue() ? Gates::IsPseudo : 0) |
                (all.cooldown ? Gates::HasCooldown : 0);
    return all;
}

void Compiler::linkActions(Actions& list) {
    for (ActionRule& action : list) {
        action.onlyRenews = action.effect && !action.amount && renewsPlainly(*action.effect);
        const bool isDispel = action.verb == ActionRule::Verb::Remove && !action.tags.names.empty();
        if (!isDispel) {
            action.tags = m_rules.hitTags(std::move(action.tags.names));
        } else if (const auto tagged = m_effectsByTag.find(action.tags.names[0]); tagged != m_effectsByTag.end()) {
            action.removed = tagged->second;
        }
    }
}

} // namespace buffsmith
