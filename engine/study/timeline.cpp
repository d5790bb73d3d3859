#include "engine/study/timeline.h"

#include <bit>
#include <numeric>
#include <utility>

namespace buffsmith {
namespace {

/// Every origin, adjustment and entry has rows of marks, so a scenario with very many of them gets coarser ones.
std::size_t markCountFor(const RuleSet& rules) {
    constexpr std::size_t marksInAll = 500'000;
    const std::size_t rows =
        2 * (rules.parts.size() - rules.firstOriginPart) + rules.adjustments.size() + rules.groups.size();
    return std::clamp<std::size_t>(std::bit_floor(marksInAll / rows), 128, 2048) + 1;
}

} // namespace

bool hasSeveralEntries(const RuleSet& rules, int subject) {
    return std::ranges::count(rules.groups, subject - std::ssize(rules.groups), &GroupRule::team) > 1;
}

int entryOrTeam(const RuleSet& rules, int group) {
    return hasSeveralEntries(rules, rules.teamSubject(group)) ? rules.teamSubject(group) : group;
}

bool Focus::isVictim(const RuleSet& rules, int group) const {
    if (direction == Direction::Taken) return rules.includes(subject, group);
    return rules.teamSubject(group) != (subject < std::ssize(rules.groups) ? rules.teamSubject(subject) : subject);
}

Metric Focus::usualMetric() const {
    return {direction == Direction::Dealt ? Measure::Dps : Measure::Taken, subject};
}

int likeliestSubject(const RuleSet& rules) {
    const auto armed =
        std::ranges::find_if(rules.groups, [](const GroupRule& each) { return !each.abilities.empty(); });
    return entryOrTeam(rules, armed == rules.groups.end() ? 0 : static_cast<int>(armed - rules.groups.begin()));
}

class Timeline::Sampler final : public Recorder {
public:
    Sampler(Timeline& whole, double likelyDuration)
        : m_whole(whole), m_members(whole.m_rules->members), m_model(whole.emptyBuckets()), m_block(m_model),
          m_focusEnd(whole.m_focus.direction == Direction::Dealt ? &Hit::source : &Hit::target),
          m_entryEnd(whole.m_groupsByAttacker ? &Hit::source : &Hit::target), m_steps(whole.m_rules->groups.size()) {
        m_model.reach(fromSeconds(likelyDuration));
        m_block = m_model;
        for (const MemberRule& member : m_members)
            m_isInFocus.push_back(whole.m_rules->includes(whole.m_focus.subject, member.group) ? 1 : 0);
    }

    void stepTaken(const Hit& hit, const Step& step) override {
        if (step.delta == 0 || hit.isHeal()) return;
        if (counts(hit)) m_block.add(step.part, hit.time, step.delta);
        if (!step.rule) return;
        std::vector<double>& steps = m_steps[m_members[step.rule->isOnTarget ? hit.target : hit.source].group];
        if (std::ssize(steps) <= step.part) steps.resize(step.part + 1);
        steps[step.part] += step.delta;
    }

    void hitEnded(const Hit& hit) override {
        if (!counts(hit)) return;
        m_block.add(hit.action->origin, hit.time, hit.amount());
        m_block.add(m_whole.baseRow(hit.action->origin), hit.time, hit.base());
        m_block.add(m_whole.entryRow(m_members[hit.*m_entryEnd].group), hit.time, hit.amount());
    }

    void memberLeft(Time time, int member, bool hasDied) override {
        if (hasDied) m_block.add(m_whole.deathRow(m_members[member].group), time, 1);
    }

    void fightEnded(const Fight& fight) override {
        m_block.add(m_whole.endRow(), fromSeconds(fight.time()), 1);
        ++m_fights;
        m_seconds += fight.time();
        m_duration = std::max(m_duration, fight.time());
    }

    std::function<void()> takeBlock() override {
        return
            [&whole = m_whole, block = std::make_shared<TimeBuckets>(std::exchange(m_block, m_model)),
             steps = std::exchange(m_steps, decltype(m_steps)(m_steps.size())), seconds = std::exchange(m_seconds, 0),
             fights = std::exchange(m_fights, 0), duration = std::exchange(m_duration, 0)] {
                whole.m_buckets.add(std::move(*block));
                for (int group = 0; group < std::ssize(steps); ++group)
                    for (int part = 0; part < std::ssize(steps[group]); ++part)
                        if (steps[group][part] != 0) whole.m_steps[{group, part}] += steps[group][part];
                whole.m_fights += fights;
                whole.m_seconds += seconds;
                whole.m_duration = std::max(whole.m_duration, duration);
            };
    }

private:
    bool counts(const Hit& hit) const { return m_isInFocus[hit.*m_focusEnd] != 0 && !hit.isHeal(); }

    Timeline& m_whole;
    const std::vector<MemberRule>& m_members;
    /// Each block starts as this does.
    TimeBuckets m_model;
    TimeBuckets m_block;
    int Hit::* m_focusEnd;
    int Hit::* m_entryEnd;
    std::vector<std::uint8_t> m_isInFocus;
    std::vector<std::vector<double>> m_steps;
    double m_fights = 0;
    double m_seconds = 0;
    double m_duration = 0;
};

Timeline::Timeline(Rules rules, Focus focus)
    : m_rules(std::move(rules)), m_focus(focus),
      m_groupsByAttacker(hasSeveralEntries(*m_rules, focus.subject) == (focus.direction == Direction::Dealt)),
      m_buckets(emptyBuckets()) {}

TimeBuckets Timeline::emptyBuckets() const {
    return {endRow() + 1, markCountFor(*m_rules)};
}

std::unique_ptr<Recorder> Timeline::recorder(double likelyDuration) {
    return std::make_unique<Sampler>(*this, likelyDuration);
}

void Timeline::addMean(std::size_t row, double divisor, Series& series) const {
    const std::span<const double> marks = m_buckets.row(row);
    series.amounts.resize(marks.size());
    for (std::size_t mark = 0; mark < marks.size(); ++mark) series.amounts[mark] += marks[mark] / divisor;
    series.total += std::reduce(marks.begin(), marks.end()) / divisor;
}

std::vector<Series> Timeline::series(Grouping grouping, std::size_t most) const {
    struct Candidate {
        Series::Of of;
        int index;
        std::size_t row;
        double size;
    };

    std::vector<Candidate> candidates;
    const auto consider = [&](Series::Of of, int index, std::size_t row) {
        double size = 0;
        for (const double amount : m_buckets.row(row)) size += std::abs(amount);
        if (size > 0) candidates.push_back({of, index, row, size});
    };
    const RuleSet& rules = *m_rules;
    if (grouping == Grouping::Unit) {
        for (int group = 0; group < std::ssize(rules.groups); ++group)
            consider(Series::Of::Entry, group, entryRow(group));
    } else {
        for (int origin = rules.firstOriginPart; origin < std::ssize(rules.parts); ++origin)
            consider(Series::Of::Origin, origin, grouping == Grouping::Origin ? origin : baseRow(origin));
    }
    if (grouping == Grouping::Adjustment)
        for (int step = 0; step < rules.firstEffectPart; ++step) consider(Series::Of::Step, step, step);

    // The rules' order is kept, so that series do not trade places while a number is dragged.
    std::vector<std::size_t> bySize(candidates.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    std::ranges::stable_sort(bySize, std::greater(), [&](std::size_t at) { return candidates[at].size; });
    const std::size_t keptCount = candidates.size() > most ? most - 1 : candidates.size();
    std::sort(bySize.begin(), bySize.begin() + static_cast<std::ptrdiff_t>(keptCount));
    std::vector<Series> all(std::min(candidates.size(), most));
    for (std::size_t place = 0; place < bySize.size(); ++place) {
        const Candidate& candidate = candidates[bySize[place]];
        if (place < keptCount) all[place] = {candidate.of, candidate.index};
        addMean(candidate.row, m_fights, all[std::min(place, keptCount)]);
    }
    return all;
}

std::optional<double> Timeline::stepRate(int unit, int adjustment) const {
    std::optional<double> rate;
    for (int group = 0; group < std::ssize(m_rules->groups); ++group) {
        if (m_rules->groups[group].unit != unit || m_seconds == 0) continue;
        const auto found = m_steps.find({group, adjustment});
        rate = rate.value_or(0) + (found == m_steps.end() ? 0 : found->second / m_seconds);
    }
    return rate;
}

std::vector<Series> Timeline::deaths() const {
    std::vector<double> memberCounts(m_rules->groups.size());
    for (const MemberRule& member : m_rules->members) ++memberCounts[member.group];
    std::vector<Series> all;
    for (int group = 0; group < std::ssize(memberCounts); ++group) {
        if (memberCounts[group] == 0 || m_rules->groups[group].isImmortal || !m_focus.isVictim(*m_rules, group))
            continue;
        addMean(deathRow(group), m_fights * memberCounts[group], all.emplace_back(Series{Series::Of::Entry, group}));
    }
    const auto unharmed = std::ranges::stable_partition(all, [](const Series& each) { return each.total > 0; });
    if (unharmed.size() == all.size()) all.clear();
    return all;
}

std::vector<double> Timeline::runningShares() const {
    const std::span<const double> ends = m_buckets.row(endRow());
    std::vector<double> shares(ends.size(), 1);
    // A fight's last hit lies on the same two marks as its end.
    for (std::size_t mark = 2; mark < ends.size(); ++mark) shares[mark] = shares[mark - 1] - ends[mark - 2] / m_fights;
    return shares;
}

} // namespace buffsmith
