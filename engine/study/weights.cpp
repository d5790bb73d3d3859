#include "engine/study/weights.h"

#include "engine/common/text.h"
#include "engine/study/raised_stat.h"

namespace buffsmith {
namespace {

std::vector<int> groupsNamed(const RuleSet& rules, std::string_view name) {
    const NameIndex& names = rules.design.names();
    const int subject = rules.findSubject(name);
    std::vector<int> groups;
    for (int group = 0; group < std::ssize(rules.groups); ++group)
        if (subject == none ? rules.groups[group].unit == names.find(Kind::Unit, name) : rules.includes(subject, group))
            groups.push_back(group);
    if (!groups.empty()) return groups;
    throw DesignError({}, message("the scenario has no entry or team named '%1'", name),
                      nearestName(name, subjectsOf(scenarioOf(rules))));
}

/// Of the first member of the groups; all 0 if none arrives.
std::vector<double> statsOnArrival(const Rules& rules, const std::vector<int>& groups, std::uint64_t seed,
                                   const RunControl& control) {
    std::vector<double> values(rules->stats.size());
    const auto first = std::ranges::find_first_of(rules->members, groups, {}, &MemberRule::group);
    const int member = static_cast<int>(first - rules->members.begin());
    Fight fight(rules);
    fight.setStopToken(control.stop);
    fight.start(seed, 0);
    while (fight.arrivedCount() <= member)
        if (!fight.step()) return values;
    for (int stat = 0; stat < std::ssize(values); ++stat) {
        try {
            values[stat] = fight.stat(member, stat);
        } catch (const DesignError&) {
            // A stat that is only meant for other units need not have a value on this one.
            fight.start(seed, 0);
            while (fight.arrivedCount() <= member) fight.step();
        }
    }
    return values;
}

class StatWeigher {
public:
    StatWeigher(const Rules& rules, const std::vector<int>& groups, std::string_view metric, const Sampling& sampling,
                const RunControl& control)
        : m_rules(*rules), m_metric(metric), m_sampling(sampling), m_raiser(*rules, groups),
          m_unraised(sampledValues(rules, rules->findMetric(metric), sampling, control)) {}

    Summary total() const { return summarise(m_unraised); }

    StatWeight weigh(int stat, double value, const RunControl& control) const {
        const Value& entry = m_rules.design.names().entry(Kind::Stat, stat);
        StatWeight weight{entryName(entry), value};
        const std::string& fold = entry["fold"].text();
        if (fold == "or" || fold == "and") {
            weight.perPoint = weight.perStep = gain(stat, "or {}", control);
            weight.perPercent = {weight.perPoint.n};
            return weight;
        }
        // A whole point would take a chance or a resistance far past where it means anything.
        const bool isFraction = fold == "complement" || (value != 0 && std::abs(value) < 1);
        weight.step = entry["show"].text() == "percent" ? 0.01 : isFraction ? 0.1 : 1;
        const auto gainByStep = [&] {
            return gain(stat, "+ " + exactNumber(weight.step) + " * {}", control.portion(0, 0.5));
        };
        try {
            weight.perStep = gainByStep();
        } catch (const DesignError&) {
            // As in 1 / (1 - haste), at a haste of 0.
            weight.step /= 100;
            weight.perStep = gainByStep();
        }
        Summary& each = weight.perPoint = weight.perStep;
        for (double* number : {&each.mean, &each.sd, &each.ci95, &each.min, &each.max}) *number /= weight.step;
        weight.perPercent = gain(stat, "* (1 + 1% * {})", control.portion(0.5, 1));
        return weight;
    }

private:
    Summary gain(int stat, const std::string& raise, const RunControl& control) const {
        std::vector<double> values = m_unraised;
        try {
            if (m_raiser.isRead(stat)) {
                const Rules raised = m_raiser.raised(stat, raise);
                values = sampledValues(raised, raised->findMetric(m_metric), m_sampling, control);
            }
        } catch (const DesignError& error) {
            throw withCircumstance(error, message("this happened with more %1", m_rules.stats[stat].name));
        }
        Moments gains;
        for (std::size_t fight = 0; fight < m_unraised.size(); ++fight)
            gains.add(differenceOf(values.at(fight), m_unraised[fight]));
        return summarise(gains);
    }

    const RuleSet& m_rules;
    std::string_view m_metric;
    Sampling m_sampling;
    StatRaiser m_raiser;
    /// The metric in each fight.
    std::vector<double> m_unraised;
};

} // namespace

Weights measureWeights(const Rules& rules, std::string_view metric, std::string_view unit, const Sampling& sampling,
                       const RunControl& control) {
    Weights weights{metricNamed(*rules, metric), std::string(unit), sampling.fightsOf(*rules)};
    const std::vector<int> groups = groupsNamed(*rules, unit);
    // Each stat is fought twice.
    const double firstShare = 1 / (1 + 2 * static_cast<double>(rules->stats.size()));
    const StatWeigher weigher(rules, groups, metric, sampling, control.portion(0, firstShare));
    weights.total = weigher.total();
    const std::vector<double> values = statsOnArrival(rules, groups, sampling.seed, control);
    for (int stat = 0; stat < std::ssize(values); ++stat)
        weights.stats.push_back(
            weigher.weigh(stat, values[stat], stepControl(control.portion(firstShare, 1), stat, values.size())));
    return weights;
}

} // namespace buffsmith
