#include "engine/rules/compiler.h"

#include "engine/common/paper.h"
#include "engine/rules/luck.h"

#include <algorithm>

namespace buffsmith {

Rules compileRules(const CheckedDesign& design, std::string_view scenario, Reach reach, AlsoMuted alsoMuted) {
    auto rules = std::make_shared<RuleSet>(design);
    Compiler(*rules, std::move(alsoMuted)).compile(design.findScenario(scenario), reach);
    return rules;
}

Compiler::Compiler(RuleSet& rules, AlsoMuted alsoMuted)
    : m_rules(rules), m_alsoMuted(std::move(alsoMuted)), m_names(rules.design.names()),
      m_root(Entry::root(m_names.design())), m_formulas(m_names, rules.program), m_layout(rules),
      m_origins(rules.parts), m_sources(rules.sources), m_keys(rules.keys), m_scratchValues(rules.hitCells),
      m_teams(rules.teams), m_abilities(m_abilityNames), m_effects(m_names.count(Kind::Effect)),
      m_adjustments(m_names.count(Kind::Adjustment)) {
    const auto addPart = [&](std::string_view name) {
        rules.parts.emplace_back(name);
        return static_cast<int>(rules.parts.size()) - 1;
    };
    std::ranges::for_each(m_names.names(Kind::Adjustment), addPart);
    rules.floorPart = addPart(floorStep);
    rules.gonePart = addPart(goneStep);
    rules.firstEffectPart = rules.gonePart + 1;
    std::ranges::for_each(m_names.names(Kind::Effect), addPart);
    rules.firstOriginPart = static_cast<int>(rules.parts.size());
    m_origins("timeline");
    rules.hitCells.resize(FirstScratchCell);
}

void Compiler::compile(std::size_t scenarioIndex, Reach reach) {
    const Entry scenario = m_root.child("scenarios", scenarioIndex);
    m_rules.scenario = scenario.name();
    m_rules.frames = {fixed(scenario, "frame_rate").value_or(0)};
    m_rules.duration = m_rules.frames.span(*fixed(scenario, "duration"));
    compileStats();
    compilePools();
    for (const Entry& entry : scenario.children("units")) compileGroup(entry);
    compileTimeline(scenario);
    if (reach == Reach::EveryEffect)
        for (int index = 0; index < std::ssize(m_effects); ++index) reachEffect(index);
    // Compiling one effect may reach more.
    for (std::size_t done = 0; done < m_rules.effects.size();) compileEffect(m_rules.effects[done++]);
    orderMembers();
    link();
}

void Compiler::compileStats() {
    for (const Entry& entry : m_root.children("stats")) {
        StatRule& stat = m_rules.stats[entry.index];
        double base = 0;
        if (const auto fold = findFold(entry["fold"].text())) {
            stat.fold = *fold;
            base = defaultBase(*fold);
        } else if (const int custom = m_names.find(Kind::Fold, entry["fold"].text()); custom != none) {
            stat.customFold = m_formulas.bodyOf(Kind::Fold, custom);
            base = m_names.entry(Kind::Fold, custom)["base"].number();
        }
        stat.sameKey = findFold(entry["same_key"].text());
        const Value& given = entry["base"];
        m_defaultBases.push_back(&m_rules.baseFormulas.emplace_back(
            formula({entry, *findField(entry.kind, "base"), {}, given.isNull() ? Value(base) : given})));
        m_layout.feedList(static_cast<int>(entry.index), *m_defaultBases.back());
        if (entry.value->has("formula")) m_layout.compute(stat.cell, formula(entry, "formula"));
    }
}

void Compiler::compilePools() {
    m_rules.healthPool = m_rules.findPool("health");
    for (const Entry& entry : m_root.children("pools")) {
        PoolRule& pool = m_rules.pools[entry.index];
        pool.start = formula(entry, "start");
        if (pool.maxCell != none) m_layout.compute(pool.maxCell, formula(entry, "max"));
    }
}

/// What every entry of this unit starts from.
const GroupRule& Compiler::unitKind(int index) {
    const auto [found, isNew] = m_unitKinds.try_emplace(index);
    GroupRule& kind = found->second;
    if (!isNew) return kind;
    const Entry entry = m_root.child("units", index);
    kind.unit = index;
    kind.bases = m_defaultBases;
    addBasesAndEffects(entry, kind);
    compileCarrier(entry, kind);
    for (const Entry& each : entry.children("abilities"))
        if (!each.isMuted()) kind.abilities.push_back(ability(each));
    return kind;
}

void Compiler::addBasesAndEffects(const Entry& entry, GroupRule& group) {
    for (const Value::Member& base : entry["stats"].members()) {
        const int stat = m_rules.findStat(base.key);
        group.bases[stat] = &m_rules.baseFormulas.emplace_back(formula(siteOf(entry, "stats", base)));
        m_layout.feedList(stat, *group.bases[stat]);
    }
    for (const Value& name : entry["effects"].items())
        if (const EffectRule* effect = reachEffect(name)) group.effects.push_back(effect);
}

void Compiler::compileGroup(const Entry& entry) {
    GroupRule group = unitKind(m_names.find(Kind::Unit, entry["unit"].text()));
    group.name = entry.name();
    group.team = m_teams(entry["team"].text());
    group.teamAndKind =
        m_teamsAndKinds.try_emplace({group.team, group.unit}, static_cast<int>(m_teamsAndKinds.size())).first->second;
    group.isImmortal = entry["immortal"].isTrue();
    group.lifetime = fixed(entry, "lifetime");
    addBasesAndEffects(entry, group);
    addModifiers(entry, group);
    m_groups[entry.name()] = static_cast<int>(entry.index);
    m_rules.groups.push_back(std::move(group));
    addMembers(entry, static_cast<int>(entry.index));
}

void Compiler::addMembers(const Entry& entry, int group) {
    const FrameGrid& frames = m_rules.frames;
    const int count = static_cast<int>(paper::floor(fixed(entry, "count").value_or(1)));
    const double spacing = fixed(entry, "spacing").value_or(0);
    Time arrival = frames.span(fixed(entry, "at").value_or(0));
    for (int number = 1; number <= count; ++number) {
        // The first member keeps its luck when the count rises above one.
        const std::string numbered = entry.name() + "#" + std::to_string(number);
        m_rules.members.push_back({count > 1 ? numbered : entry.name(), group, arrival, luck::keyOf(numbered)});
        arrival = std::min(frames.after(arrival, spacing), fromSeconds(limits::longestSpan));
    }
}

void Compiler::orderMembers() {
    std::vector<MemberRule>& members = m_rules.members;
    std::ranges::stable_sort(members, {}, &MemberRule::arrival);
    Time instant = -instantLength;
    for (MemberRule& member : members) {
        if (member.arrival >= instant + instantLength) instant = member.arrival;
        member.arrival = instant;
        member.source = m_sources.find(member.name);
    }
    std::ranges::stable_sort(members, {}, [](const MemberRule& each) { return std::pair(each.arrival, each.group); });
}

void Compiler::compileTimeline(const Entry& scenario) {
    for (const Entry& entry : scenario.children("timeline"))
        if (!entry.isMuted())
            m_rules.timeline.push_back({entry.path(), m_rules.frames.span(fixed(entry, "at").value_or(0)),
                                        fixed(entry, "every"), m_groups.at(entry["unit"].text()),
                                        actions(entry, "do")});
}

/// What depends on all that is tested and reached, and so must wait until everything is compiled.
void Compiler::link() {
    for (EffectRule& effect : m_rules.effects) linkEffect(effect);
    std::vector<std::uint64_t> turns;
    turns.reserve(m_rules.adjustments.size());
    for (const AdjustmentRule& rule : m_rules.adjustments) turns.push_back(rule.turn);
    std::ranges::sort(turns);
    for (AdjustmentRule& rule : m_rules.adjustments) {
        rule.turn = static_cast<std::uint64_t>(std::ranges::lower_bound(turns, rule.turn) - turns.begin());
        rule.tag = m_rules.hitTags(std::move(rule.tag.names));
        rule.hasSequel =
            !rule.then.empty() || !rule.tag.cells.empty() || rule.operation == AdjustmentRule::Operation::Cancel;
        rule.scalesAmount = rule.operation == AdjustmentRule::Operation::Multiply && rule.cell == AmountCell;
        linkActions(rule.then);
    }
    for (EffectRule& effect : m_rules.effects)
        for (Actions* list : {&effect.onApply, &effect.onTick, &effect.onExpire}) linkActions(*list);
    for (TriggerRule& rule : m_rules.triggers) linkActions(rule.actions);
    for (AbilityRule& rule : m_rules.abilities) linkActions(rule.actions);
    for (TimelineRule& rule : m_rules.timeline) linkActions(rule.actions);
    for (GroupRule& group : m_rules.groups)
        for (const Value& tag : m_names.entry(Kind::Unit, group.unit)["tags"].items())
            std::ranges::copy(m_layout.listsOfTag(tag.text(), false), std::back_inserter(group.tagLists));
    m_rules.effectsByIndex.assign(m_effects.begin(), m_effects.end());
    m_rules.streamKeys = m_streams.keys();
    m_layout.link();
}

} // namespace buffsmith
