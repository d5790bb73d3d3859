#include "engine/study/compare.h"

#include <array>
#include <set>
#include <utility>

namespace buffsmith {
namespace {

using RulesPair = std::array<Rules, 2>;
/// Before, after, and after less before.
using PairedMoments = std::array<Moments, 3>;

/// A metric of either side. Subjects are numbered over both sides.
struct PairKey {
    int subject = none;
    Measure measure = Measure::Duration;
    std::string part;

    auto operator<=>(const PairKey&) const = default;
};

class PairedNames {
public:
    explicit PairedNames(const RulesPair& rules) : m_rules(rules) {
        for (std::size_t side = 0; side < 2; ++side) {
            for (int subject = 0; subject < rules[side]->subjectCount(); ++subject) {
                const std::string& name = rules[side]->subjectName(subject);
                const auto [found, isNew] = m_numbers.try_emplace(name, count());
                if (isNew) m_subjects.push_back({name});
                m_subjects[found->second].places[side] = subject;
            }
            for (const GroupRule& group : rules[side]->groups)
                ++m_subjects[m_numbers.at(rules[side]->teams[group.team])].entries[side];
            for (int part = 0; part < std::ssize(rules[side]->parts); ++part)
                m_parts[side][{rules[side]->measureOf(part), rules[side]->parts[part]}] = part;
        }
    }

    int count() const { return static_cast<int>(m_subjects.size()); }

    bool isTeamOfOne(int subject) const { return subject != none && m_subjects[subject].entries == std::array{1, 1}; }

    PairKey keyOf(std::size_t side, const Metric& metric) const {
        return {m_numbers.at(m_rules[side]->subjectName(metric.subject)), metric.measure,
                m_rules[side]->parts[metric.part]};
    }

    MetricName nameOf(const PairKey& key) const {
        return {key.subject == none ? "" : m_subjects[key.subject].name, key.measure, key.part};
    }

    /// Absent if that side has no such subject. A part that it lacks is always 0 there.
    std::optional<Metric> metricOn(std::size_t side, const PairKey& key) const {
        if (key.subject == none) return Metric();
        const int subject = m_subjects[key.subject].places[side];
        if (subject == none) return std::nullopt;
        const auto part = m_parts[side].find({key.measure, key.part});
        return Metric{key.measure, subject, part == m_parts[side].end() ? none : part->second};
    }

private:
    struct Subject {
        std::string name;
        std::array<int, 2> places{none, none};
        /// Of a team.
        std::array<int, 2> entries{};
    };

    const RulesPair& m_rules;
    std::vector<Subject> m_subjects;
    std::unordered_map<std::string_view, int> m_numbers;
    std::array<std::map<std::pair<Measure, std::string_view>, int>, 2> m_parts;
};

/// The metric of no part: 0 in just those fights in which a part of that kind has a value.
PairKey blankOf(int subject, Measure measure) {
    return {subject, measure == Measure::Uptime ? measure : Measure::From};
}

class PairWorker {
public:
    using Result = std::vector<std::pair<PairKey, PairedMoments>>;

    PairWorker(const RulesPair& rules, const PairedNames& names, std::uint64_t seed, const RunControl& control)
        : m_names(names), m_seed(seed), m_fights{Fight(rules[0]), Fight(rules[1])} {
        for (Fight& fight : m_fights) fight.setStopToken(control.stop);
        follow({});
        for (int subject = 0; subject < names.count(); ++subject) {
            for (std::size_t measure = 0; measure < plainMeasureCount; ++measure)
                follow({subject, static_cast<Measure>(measure)});
            for (const Measure measure : {Measure::From, Measure::Uptime}) follow(blankOf(subject, measure));
        }
    }

    Result run(Block block) {
        for (std::uint64_t number = block.begin; number < block.end; ++number) {
            for (std::size_t side = 0; side < 2; ++side) fightOn(side, number);
            for (Column& column : m_columns) collect(column);
        }
        Result result;
        for (Column& column : m_columns) result.emplace_back(column.key, std::exchange(column.moments, {}));
        return result;
    }

private:
    struct Column {
        PairKey key;
        std::array<std::optional<Metric>, 2> metrics;
        PairedMoments moments;
    };

    void follow(const PairKey& key) {
        if (m_followed.insert(key).second)
            m_columns.push_back({key, {m_names.metricOn(0, key), m_names.metricOn(1, key)}});
    }

    void fightOn(std::size_t side, std::uint64_t number) {
        Fight& fight = m_fights[side];
        if (fight.rules().hasChance || !fight.isOver()) fight.run(m_seed, number);
        const std::vector<Metric>& used = fight.tally().partsUsed();
        while (m_partsSeen[side] < used.size()) follow(m_names.keyOf(side, used[m_partsSeen[side]++]));
    }

    void collect(Column& column) const {
        const auto valueOn = [&](std::size_t side) {
            return column.metrics[side] ? m_fights[side].tally().valueOf(*column.metrics[side]) : std::nan("");
        };
        const double before = valueOn(0);
        const double after = valueOn(1);
        const std::array values{before, after, differenceOf(after, before)};
        // A part's zeros are filled in at the end, since when a thread first meets it depends on what that has run.
        for (std::size_t i = 0; i < values.size(); ++i)
            if (column.key.part.empty() || values[i] != 0) column.moments[i].add(values[i]);
    }

    const PairedNames& m_names;
    std::uint64_t m_seed;
    std::array<Fight, 2> m_fights;
    std::array<std::size_t, 2> m_partsSeen{};
    std::set<PairKey> m_followed;
    std::vector<Column> m_columns;
};

Verdict verdictOn(const Summary& delta, bool hasChance) {
    if (delta.n == 0) return Verdict::Unpaired;
    if (delta.min == 0 && delta.max == 0) return Verdict::Same;
    const bool isTooFew = hasChance && delta.n < 2;
    return isTooFew || std::abs(delta.mean) <= delta.ci95 ? Verdict::WithinNoise : Verdict::Real;
}

} // namespace

const Difference* Comparison::find(const MetricName& metric) const {
    const auto found = std::ranges::find(metrics, metric, &Difference::metric);
    return found == metrics.end() ? nullptr : &*found;
}

std::vector<const Difference*> Comparison::thoseThatDiffer() const {
    std::vector<const Difference*> found;
    for (const Difference& each : metrics) {
        const bool isSame = each.verdict == Verdict::Same && each.before.n == each.after.n;
        const bool isBlank = each.metric.measure != Measure::Ttk && each.before.mean == 0 && each.after.mean == 0;
        if (!isSame && !isBlank && !each.isRepeat) found.push_back(&each);
    }
    return found;
}

Comparison compareRules(const Rules& before, const Rules& after, const Sampling& sampling, const RunControl& control) {
    const RulesPair rules{before, after};
    const PairedNames names(rules);
    Comparison comparison{std::max(sampling.fightsOf(*before), sampling.fightsOf(*after))};
    std::map<PairKey, PairedMoments> sums;
    runInBlocks({0, comparison.fights}, control, [&] {
        return [&, worker = std::make_shared<PairWorker>(rules, names, sampling.seed, control)](Block block) {
            return [&, result = worker->run(block)] {
                for (const auto& [key, moments] : result)
                    for (std::size_t i = 0; i < moments.size(); ++i)
                        if (key.part.empty() || moments[i].count() > 0) sums[key][i].add(moments[i]);
            };
        };
    });
    for (auto& [key, moments] : sums) {

        const bool hasValue = moments[0].count() > 0 || moments[1].count() > 0;
        if ((isOfPart(key.measure) && key.part.empty()) || !hasValue) continue;
        for (std::size_t i = 0; isOfPart(key.measure) && i < moments.size(); ++i)
            moments[i].add(0, sums.at(blankOf(key.subject, key.measure))[i].count() - moments[i].count());
        const Summary delta = summarise(moments[2]);
        comparison.metrics.push_back({names.nameOf(key), summarise(moments[0]), summarise(moments[1]), delta,
                                      verdictOn(delta, before->hasChance || after->hasChance),
                                      names.isTeamOfOne(key.subject)});
    }
    return comparison;
}

Rules compileLike(const CheckedDesign& design, const RuleSet& like) {
    return compileRules(design, design.names().find(Kind::Scenario, like.scenario) == none ? "" : like.scenario);
}

} // namespace buffsmith
