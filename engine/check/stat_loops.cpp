#include "engine/check/stat_loops.h"

namespace buffsmith {

StatLoops::StatLoops(Findings& findings) : m_findings(findings) {
    for (const Value& stat : findings.names().design()["stats"].items()) {
        const int folded = m_graph.add(entryName(stat), false);
        const int read = m_graph.add(entryName(stat), true);
        if (!stat.has("formula")) m_graph.connect(read, folded, {});
    }
}

void StatLoops::note(const Entry& entry) {
    if (entry.kind != Kind::Effect || !entry.value->has("active_when")) return;
    const int activity = activityNode(entry);
    for (const Value& tag : entry["tags"].items())
        for (const std::string_view matching : tagWithParents(tag.text()))
            m_graph.connect(tagNode(matching), activity, {});
    for (const Value& modifier : entry["modifiers"].items())
        if (const int folded = foldedNode(modifier["stat"].text()); folded >= 0) m_graph.connect(folded, activity, {});
}

void StatLoops::note(const FormulaSite& site, const Expression& tree) {
    if (tree.form == Expression::Form::Number) return;
    const int fed = nodeFedBy(site);
    if (fed < 0) return;
    tree.forEach([&](const Expression& term) {
        const int read = term.meaning == Meaning::FoldedValue ? foldedNode(site.entry.name()) : nodeReadBy(term);
        if (read >= 0) m_graph.connect(fed, read, site.path());
    });
}

void StatLoops::report() const {
    m_graph.order(m_findings, "this depends on itself: %1; to freeze a number, make it an effect's input");
}

int StatLoops::foldedNode(std::string_view stat) const {
    return foldedNode(m_findings.names().find(Kind::Stat, stat));
}

int StatLoops::tagNode(std::string_view tag) {
    const auto [found, isNew] = m_tags.try_emplace(std::string(tag));
    if (isNew) found->second = m_graph.add("has('" + found->first + "')", false);
    return found->second;
}

int StatLoops::activityNode(const Entry& effect) {
    const auto [found, isNew] = m_activities.try_emplace(effect.value);
    if (isNew) found->second = m_graph.add(effect.name() + ".active_when", true);
    return found->second;
}

int StatLoops::nodeFedBy(const FormulaSite& site) {
    const Entry& entry = site.entry;
    switch (entry.kind) {
    case Kind::Stat:
        return site.field.name == "base" ? foldedNode(entry.name()) : statNode(static_cast<int>(entry.index));
    case Kind::Unit:
    case Kind::ScenarioUnit: return site.field.name == "stats" ? foldedNode(site.key) : -1;
    case Kind::UnitModifier:
    case Kind::EffectModifier: return foldedNode(entry["stat"].text());
    case Kind::Effect: return site.field.name == "active_when" ? activityNode(entry) : -1;
    default: return -1;
    }
}

int StatLoops::nodeReadBy(const Expression& term) {
    switch (term.meaning) {
    case Meaning::Stat: return statNode(term.index);
    case Meaning::BySource:
    case Meaning::ByKey: {
        const int subtotal = m_graph.add(term.operands[0].name, true);
        m_graph.connect(subtotal, foldedNode(term.index), {});
        return subtotal;
    }
    case Meaning::Has:
    case Meaning::Allies:
    case Meaning::Enemies:
    case Meaning::Synergy: return term.operands.empty() ? -1 : tagNode(term.operands[0].name);
    default: return -1;
    }
}

} // namespace buffsmith
