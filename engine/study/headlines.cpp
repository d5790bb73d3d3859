#include "engine/study/headlines.h"

#include "engine/study/sampling.h"

namespace buffsmith {
namespace {

std::vector<double> samplesFor(const Batch& batch, const Metric& metric, bool isPerSecond) {
    std::vector<double> samples = batch.samples(metric);
    if (!isPerSecond) return samples;
    const std::vector<double> durations = batch.samples({});
    for (std::size_t fight = 0; fight < samples.size(); ++fight)
        samples[fight] = durations[fight] > 0 ? samples[fight] / durations[fight] : std::nan("");
    return samples;
}

Summary summaryFor(const Batch& batch, const Metric& metric, bool isPerSecond) {
    if (!isPerSecond) return batch.summary(metric);
    if (!isOfPart(metric.measure)) return summarise(samplesFor(batch, metric, true));
    const Summary total = batch.summary(metric);
    const double seconds = batch.moments({}).mean();
    return seconds > 0 ? Summary{total.n, total.mean / seconds, total.sd / seconds, total.ci95 / seconds} : Summary();
}

std::optional<Headline::Shift> shiftOf(const Headline& headline, const Batch& after, const Batch& before) {
    Metric old;
    try {
        old = before.rules()->findMetric(after.rules()->nameOf(headline.metric).text());
    } catch (const DesignError&) {
        return std::nullopt;
    }
    const auto unpaired = [&]() -> std::optional<Headline::Shift> {
        const Summary was = summaryFor(before, old, headline.isPerSecond);
        if (was.n == 0 || headline.summary.n == 0) return std::nullopt;
        return Headline::Shift{was.mean, headline.summary.mean - was.mean, std::hypot(was.ci95, headline.summary.ci95)};
    };
    // Parts keep no value for each fight, so their noise is judged unpaired, which errs on the safe side.
    if (isOfPart(headline.metric.measure)) return unpaired();
    const std::vector<double> now = samplesFor(after, headline.metric, headline.isPerSecond);
    const std::vector<double> then = samplesFor(before, old, headline.isPerSecond);
    Moments deltas;
    Moments olds;
    for (std::size_t fight = 0; fight < std::min(now.size(), then.size()); ++fight) {
        // Pairs would leave out the kills that only one side has, and so not be the change between the two means.
        if (std::isnan(now[fight]) != std::isnan(then[fight])) return unpaired();
        deltas.add(now[fight] - then[fight]);
        olds.add(then[fight]);
    }
    if (deltas.count() == 0) return std::nullopt;
    return Headline::Shift{olds.mean(), deltas.mean(), deltas.interval95()};
}

/// That die or leak; absent if the rules have no such units.
std::optional<double> shareOfUnits(const Batch& batch, const std::string& name, Measure counted) {
    const RuleSet& rules = *batch.rules();
    const int subject = rules.findSubject(name);
    const auto isOne = [&](const MemberRule& member) {
        return subject != none && rules.includes(subject, member.group);
    };
    const auto count = static_cast<double>(std::ranges::count_if(rules.members, isOne));
    return count > 0 ? std::optional(batch.moments({counted, subject}).mean() / count) : std::nullopt;
}

class HeadlinePicker {
public:
    HeadlinePicker(const Survey& survey, const Survey* baseline)
        : m_batch(survey.batch), m_baseline(baseline), m_rules(*survey.batch.rules()),
          m_focus(survey.timeline.focus()) {}

    std::vector<Headline> pick() {
        const bool isDealt = m_focus.direction == Direction::Dealt;
        m_picked = {{{isDealt ? Measure::Dps : Measure::Taken, m_focus.subject}, !isDealt},
                    {{isDealt ? Measure::Damage : Measure::Taken, m_focus.subject}}};
        addFatesOfVictims();
        if (isDealt) addIfItBefallsAny({Measure::Deaths, m_focus.subject});
        if (isDealt) addLargestStep(-1);
        addLiveliestUptime();
        if (isDealt) addLargestStep(1);
        m_picked.push_back({{isDealt ? Measure::Hits : Measure::Healing, m_focus.subject}});
        m_picked.emplace_back();
        m_picked.resize(4);
        return m_picked;
    }

private:
    double mean(const Metric& metric) const { return m_batch.moments(metric).mean(); }

    void addFatesOfVictims() {
        int group = 0;
        while (group < std::ssize(m_rules.groups) && !m_focus.isVictim(m_rules, group)) ++group;
        if (group == std::ssize(m_rules.groups)) return;
        const int victims = m_focus.direction == Direction::Taken ? m_focus.subject : entryOrTeam(m_rules, group);
        const auto canDie = [&](const MemberRule& member) {
            return m_rules.includes(victims, member.group) && !m_rules.groups[member.group].isImmortal;
        };
        if (m_rules.healthPool != none && std::ranges::any_of(m_rules.members, canDie))
            m_picked.push_back(fateOf({Measure::Ttk, victims}, Measure::Deaths));
        addIfItBefallsAny({Measure::Leaks, victims});
    }

    /// Also if it did in the baseline only, since that is the news.
    void addIfItBefallsAny(const Metric& metric) {
        const Headline fate = fateOf(metric, metric.measure);
        if (fate.share > 0 || fate.shareBefore > 0) m_picked.push_back(fate);
    }

    Headline fateOf(const Metric& metric, Measure counted) const {
        const std::string& subject = m_rules.subjectName(metric.subject);
        return {.metric = metric,
                .share = shareOfUnits(m_batch, subject, counted),
                .shareBefore = m_baseline ? shareOfUnits(m_baseline->batch, subject, counted) : std::nullopt};
    }

    /// Of the metrics of that measure, the one with the highest score above 0.
    std::optional<Metric> best(Measure measure, const std::function<double(const Metric&)>& scoreOf) const {
        std::optional<Metric> found;
        double highest = 0;
        for (const Metric& metric : m_metrics) {
            const double score = metric.measure == measure ? scoreOf(metric) : 0;
            if (!(score > highest)) continue;
            highest = score;
            found = metric;
        }
        return found;
    }

    void addLargestStep(double sign) {
        const std::optional<Metric> step = best(Measure::Step, [&](const Metric& metric) {
            return metric.subject == m_focus.subject ? sign * mean(metric) : 0;
        });
        if (!step) return;
        const Moments durations = m_batch.moments({});
        double raw = mean({Measure::Base, m_focus.subject});
        for (const Metric& metric : m_metrics)
            if (metric.measure == Measure::Step && metric.subject == m_focus.subject)
                raw += std::max(0.0, mean(metric));
        m_picked.push_back({.metric = *step,
                            .isPerSecond = durations.least() == durations.most() && durations.most() > 0,
                            .share = raw > 0 ? std::optional(std::abs(mean(*step)) / raw) : std::nullopt});
    }

    void addLiveliestUptime() {
        const std::optional<Metric> uptime = best(Measure::Uptime, [&](const Metric& metric) {
            const double share = mean(metric);
            return share * (1 - share) * (metric.subject == m_focus.subject ? 4 : 1) - 1e-9;
        });
        if (uptime) m_picked.push_back({*uptime});
    }

    const Batch& m_batch;
    const Survey* m_baseline;
    const RuleSet& m_rules;
    Focus m_focus;
    std::vector<Metric> m_metrics = m_batch.metrics();
    std::vector<Headline> m_picked;
};

} // namespace

std::vector<Headline> headlinesOf(const Survey& survey, const Survey* baseline) {
    std::vector<Headline> headlines = HeadlinePicker(survey, baseline).pick();
    for (Headline& headline : headlines) {
        headline.summary = summaryFor(survey.batch, headline.metric, headline.isPerSecond);
        if (baseline) headline.shift = shiftOf(headline, survey.batch, baseline->batch);
    }
    return headlines;
}

} // namespace buffsmith
