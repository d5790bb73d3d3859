#include "engine/check/idle_stats.h"

#include "engine/design/path.h"
#include "engine/modifier/fold.h"

#include <algorithm>

namespace buffsmith {
namespace {

/// What a table says for "none": 0, or the base that the stat has anyway.
bool isNeutral(const Value& base, const Value& stat) {
    const std::optional<double> number = base.isNumber() ? base.number() : numberFromText(base.text());
    const std::optional<Fold> fold = findFold(stat["fold"].text());
    return number == 0 || (stat.has("base") ? base == stat["base"] : fold && number == defaultBase(*fold));
}

} // namespace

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

    const auto checkBases = [&](const Entry& giver, const Value& unit) {
        for (const auto& [name, base] : giver["stats"].members()) {
            const int stat = names.find(Kind::Stat, name);
            if (stat < 0 || !needsCarrying[stat] || isNeutral(base, names.entry(Kind::Stat, stat))) continue;
            const std::set<std::string_view>& readers = m_stats[stat].adjustments;
            const auto readsIt = [&](const Value& carried) { return readers.contains(carried.text()); };
            if (std::ranges::none_of(unit["adjustments"].items(), readsIt))
                m_findings.warn(giver.pathOf("stats") + "." + name,
                                message("'%1' does nothing here until the unit carries the adjustment '%2'", name,
                                        *readers.begin()));
        }
    };
    for (const Entry& unit : root.children("units")) checkBases(unit, *unit.value);
    for (const Entry& scenario : root.children("scenarios"))
        for (const Entry& entry : scenario.children("units"))
            checkBases(entry, names.entry(Kind::Unit, names.find(Kind::Unit, entry["unit"].text())));
}

} // namespace buffsmith
