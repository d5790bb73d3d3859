#include "engine/study/weights.h"

#include "engine/common/text.h"
#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/formula/tokens.h"
#include "engine/study/compare.h"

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
    throw DesignError(
        {}, message("the scenario has no entry or team named '%1'", name),
        nearestName(name, subjectsOf(names.entry(Kind::Scenario, names.find(Kind::Scenario, rules.scenario)))));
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

/// The stat's formula with `raise` applied to its folded value or, if it does not read that, to its result.
std::string raisedFormula(const Value& stat, const std::string& raise) {
    const Value& given = stat["formula"];
    const std::string formula = given.isNull() ? "value" : given.isText() ? given.text() : toJsonLine(given);
    std::string raised;
    bool readsValue = false;
    std::size_t copied = tokenAt(formula, 0).text == "=" ? tokenAt(formula, 0).end() : 0;
    for (Token token = tokenAt(formula, copied); token.type != Token::Type::End; token = tokenAt(formula, copied)) {
        const bool isValue = token.type == Token::Type::Word && isWord(token.text, "value");
        raised += isValue ? " (value " + raise + ")" : formula.substr(copied, token.end() - copied);
        readsValue |= isValue;
        copied = token.end();
    }
    return readsValue ? raised : "(" + raised + ") " + raise;
}

/// Raises a stat of some entries only, through a stat of its own that is 1 on them and 0 on the rest.
class StatRaiser {
public:
    StatRaiser(const Rules& rules, const std::vector<int>& groups, MetricName metric, const Sampling& sampling)
        : m_rules(rules), m_metric(std::move(metric)), m_sampling(sampling) {
        const std::string everything = toJsonLine(rules->design.value());
        while (everything.find(m_mark) != std::string::npos) m_mark += '_';
        m_marking.push_back({"stats." + m_mark, Value::Object{{"fold", "add"}}});
        for (const int group : groups)
            m_marking.push_back(
                {"scenarios." + rules->scenario + ".units." + std::to_string(group) + ".stats." + m_mark, 1});
    }

    void weigh(const Value& stat, StatWeight& weight, const RunControl& control) const {
        const std::string& fold = stat["fold"].text();
        if (fold == "or" || fold == "and") {
            weight.perPoint = weight.perStep = gain(stat, "or " + m_mark, control);
            weight.perPercent = {weight.perPoint.n};
            return;
        }
        // A whole point would take a chance or a resistance far past where it means anything.
        const bool isFraction = fold == "complement" || (weight.value != 0 && std::abs(weight.value) < 1);
        weight.step = stat["show"].text() == "percent" ? 0.01 : isFraction ? 0.1 : 1;
        const auto gainByStep = [&] {
            return gain(stat, "+ " + exactNumber(weight.step) + " * " + m_mark, control.portion(0, 0.5));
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
        weight.perPercent = gain(stat, "* (1 + 1% * " + m_mark + ")", control.portion(0.5, 1));
    }

private:
    Summary gain(const Value& stat, const std::string& raise, const RunControl& control) const {
        std::vector<Override> overrides = m_marking;
        overrides.push_back({"stats." + entryName(stat) + ".formula", raisedFormula(stat, raise)});
        try {
            const Rules raised = compileLike(m_rules->design.changed({}, overrides), *m_rules);
            const Comparison comparison = compareRules(m_rules, raised, m_sampling, control);
            const Difference* difference = comparison.find(m_metric);
            // What is left out was always 0 or, as a time to kill, never had a value.
            return difference ? difference->delta : Summary{m_metric.measure == Measure::Ttk ? 0 : comparison.fights};
        } catch (const DesignError& error) {
            throw withCircumstance(error, message("this happened with more %1", entryName(stat)));
        }
    }

    const Rules& m_rules;
    MetricName m_metric;
    Sampling m_sampling;
    std::string m_mark = "is_raised";
    std::vector<Override> m_marking;
};

} // namespace

Weights measureWeights(const Rules& rules, std::string_view metric, std::string_view unit, const Sampling& sampling,
                       const RunControl& control) {
    Weights weights{metricNamed(*rules, metric), std::string(unit), sampling.fightsOf(*rules)};
    const std::vector<int> groups = groupsNamed(*rules, unit);
    weights.total =
        summarise(sampledBatch(rules, sampling, control.portion(0, 0.05)).moments(rules->findMetric(metric)));
    const std::vector<double> values = statsOnArrival(rules, groups, sampling.seed, control);
    const StatRaiser raiser(rules, groups, weights.metric, sampling);
    for (std::size_t i = 0; i < values.size(); ++i) {
        weights.stats.push_back({rules->stats[i].name, values[i]});
        raiser.weigh(rules->design.value()["stats"].at(i), weights.stats.back(),
                     stepControl(control.portion(0.05, 1), i, values.size()));
    }
    return weights;
}

} // namespace buffsmith
