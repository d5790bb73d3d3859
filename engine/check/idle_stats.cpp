#include "engine/check/idle_stats.h"

#include <algorithm>

namespace buffsmith {

void IdleStats::note(const FormulaSite& site, const Expression& tree) {
    const Entry& entry = site.entry;
    tree.forEach([&](const Expression& term) {
        const bool isOfStat =
            term.meaning == Meaning::Stat || term.meaning == Meaning::BySource || term.meaning == Meaning::ByKey;
        if (!isOfStat || term.index < 0) return;
        const bool isOfCarrier = term.role == Role::Self || nameOf(term.role) == entry["side"].text();
        if (entry.kind == Kind::Adjustment && isOfCarrier) {
            m_stats[term.index].adjustments.insert(entry.name());
        } else {
            m_stats[term.index].hasOthers = true;
        }
    });
}

void IdleStats::report() const {
    const NameIndex& names = m_findings.names();
    const Entry root = Entry::root(names.design());
    // Any unit may come to hold an effect.
    std::set<std::string_view> ofEffects;
    for (const Value& effect : root["effects"].items())
        for (const Value& name : effect["adjustments"].items()) ofEffects.insert(name.text());
    std::vector<bool> needsCarrying;
    needsCarrying.reserve(m_stats.size());
    for (const Readers& readers : m_stats)
        needsCarrying.push_back(
            !readers.hasOthers && !readers.adjustments.empty() &&
            std::ranges::none_of(readers.adjustments, [&](auto name) { return ofEffects.contains(name); }));

    for (const Entry& unit : root.children("units")) {
        for (const auto& [name, base] : unit["stats"].members()) {
            const int stat = names.find(Kind::Stat, name);
            if (stat < 0 || !needsCarrying[stat] || base == Value(0)) continue;
            const std::set<std::string_view>& readers = m_stats[stat].adjustments;
            const auto readsIt = [&](const Value& carried) { return readers.contains(carried.text()); };
            if (std::ranges::none_of(unit["adjustments"].items(), readsIt))
                m_findings.warn(unit.pathOf("stats") + "." + name,
                                message("'%1' does nothing here until the unit carries the adjustment '%2'", name,
                                        *readers.begin()));
        }
    }
}

} // namespace buffsmith
