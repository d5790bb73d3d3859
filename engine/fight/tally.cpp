#include "engine/fight/tally.h"

namespace buffsmith {
namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

double ratio(double sum, double count) {
    return count > 0 ? sum / count : noValue;
}

} // namespace

Tally::Tally(const RuleSet& rules)
    : m_rules(rules), m_parts(rules.subjectCount() * rules.parts.size()),
      m_isUsed(rules.subjectCount() * rules.parts.size()) {
    for (int subject = 0; subject < rules.subjectCount(); ++subject)
        m_rows.push_back({{}, &m_parts[subject * rules.parts.size()], subject});
}

void Tally::noteUse(int subject, int part) {
    bool& isUsed = m_isUsed[subject * m_rules.parts.size() + part];
    if (!isUsed) m_partsUsed.push_back({m_rules.measureOf(part), subject, part});
    isUsed = true;
}

void Tally::clear() {
    for (Row& row : m_rows) row.totals = {};
    for (const Metric& used : m_partsUsed) m_rows[used.subject].parts[used.part] = 0;
}

void Tally::close(double duration) {
    m_duration = duration;
    const int groupCount = static_cast<int>(m_rules.groups.size());
    for (int group = 0; group < groupCount; ++group) {
        Totals& team = m_rows[m_rules.teamSubject(group)].totals;
        for (const auto member : {&Totals::damage, &Totals::base, &Totals::hits, &Totals::taken, &Totals::overkill,
                                  &Totals::absorbed, &Totals::healing, &Totals::kills, &Totals::deaths, &Totals::leaks,
                                  &Totals::timeToDeaths, &Totals::livingTime})
            team.*member += m_rows[group].totals.*member;
        if (!isFinite(team.damage) || !isFinite(team.base) || !isFinite(team.taken) || !isFinite(team.absorbed) ||
            !isFinite(team.healing))
            throw DesignError("scenarios." + m_rules.scenario + ".units." + m_rules.groups[group].name,
                              message("its hits add up to more than a number can hold"));
    }
    // Teams are summed in the order of their entries, whatever earlier fights have used first.
    if (m_entryParts.size() + m_teamPartCount != m_partsUsed.size()) {
        m_entryParts.clear();
        std::ranges::copy_if(m_partsUsed, std::back_inserter(m_entryParts),
                             [&](const Metric& used) { return used.subject < groupCount; });
        std::ranges::sort(m_entryParts, {}, &Metric::subject);
    }
    for (const Metric& used : m_entryParts)
        add(m_rows[m_rules.teamSubject(used.subject)], used.part, m_rows[used.subject].parts[used.part]);
    m_teamPartCount = m_partsUsed.size() - m_entryParts.size();
}

double Tally::valueOf(const Metric& metric) const {
    if (metric.measure == Measure::Duration) return m_duration;
    const Row& row = m_rows[metric.subject];
    const Totals& totals = row.totals;
    const double part = metric.part == none ? 0 : row.parts[metric.part];
    switch (metric.measure) {
    case Measure::Damage: return totals.damage;
    case Measure::Dps: return ratio(totals.damage, m_duration);
    case Measure::Hits: return totals.hits;
    case Measure::Overkill: return totals.overkill;
    case Measure::Absorbed: return totals.absorbed;
    case Measure::Taken: return totals.taken;
    case Measure::Healing: return totals.healing;
    case Measure::Kills: return totals.kills;
    case Measure::Deaths: return totals.deaths;
    case Measure::Leaks: return totals.leaks;
    case Measure::Ttk: return ratio(totals.timeToDeaths, totals.deaths);
    case Measure::Base: return totals.base;
    case Measure::Uptime: return ratio(part, totals.livingTime);
    default: return part;
    }
}

} // namespace buffsmith
