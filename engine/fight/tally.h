#pragma once

#include "engine/fight/zeroed_array.h"
#include "engine/rules/rule_set.h"

#include <bit>

namespace buffsmith {

/// What one fight adds up to, for each scenario entry and team.
class Tally {
public:
    struct Totals {
        double damage = 0;
        double base = 0;
        double hits = 0;
        double taken = 0;
        double overkill = 0;
        double absorbed = 0;
        double healing = 0;
        double kills = 0;
        double deaths = 0;
        double leaks = 0;
        double timeToDeaths = 0;
        double livingTime = 0;
    };

    /// One entry's or team's share.
    struct Row {
        Totals totals;
        double* parts = nullptr;
        int subject = none;
    };

    explicit Tally(const RuleSet& rules);

    Row& row(int group) { return m_rows[group]; }

    void add(Row& row, int part, double amount) {
        double& sum = row.parts[part];
        if (std::bit_cast<std::uint64_t>(sum) == 0) [[unlikely]]
            noteUse(row.subject, part);
        sum += amount;
    }

    void clear();
    /// Sums the teams, once the fight is over.
    void close(double duration);

    /// Of a fight that is over; NaN where the metric has no value in it.
    double valueOf(const Metric& metric) const;
    /// The `from`, `step` and `uptime` metrics that any fight so far has added to. The list only grows.
    const std::vector<Metric>& partsUsed() const { return m_partsUsed; }

private:
    BUFFSMITH_APART void noteUse(int subject, int part);

    const RuleSet& m_rules;
    ZeroedArray<double> m_parts;
    ZeroedArray<bool> m_isUsed;
    std::vector<Row> m_rows;
    std::vector<Metric> m_partsUsed;
    std::vector<Metric> m_entryParts;
    std::size_t m_teamPartCount = 0;
    double m_duration = 0;
};

} // namespace buffsmith
