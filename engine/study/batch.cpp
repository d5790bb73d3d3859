#include "engine/study/batch.h"

#include <bit>

namespace buffsmith {
namespace {

std::size_t columnOf(const Metric& metric) {
    if (metric.measure == Measure::Duration) return 0;
    return 1 + static_cast<std::size_t>(metric.subject) * plainMeasureCount + static_cast<std::size_t>(metric.measure);
}

bool isPlain(const Metric& metric) {
    return metric.measure < Measure::From || metric.measure == Measure::Duration;
}

} // namespace

struct Batch::BlockResult {
    Block block;
    std::vector<Moments> plain;
    /// Fight after fight, each plain metric.
    std::vector<double> samples;
    std::vector<Metric> partsUsed;
    std::vector<Moments> parts;
    std::vector<std::uint64_t> fightsLived;
    std::function<void()> mergeRecording;

    BlockResult(const Batch& batch, Block fights)
        : block(fights), plain(batch.m_plainMetrics.size()), fightsLived(batch.m_rules->subjectCount()) {
        if (block.begin < mostSamples) samples.reserve((block.end - block.begin) * plain.size());
    }

    void collect(const Batch& batch, const Tally& tally, std::uint64_t number) {
        for (std::size_t i = 0; i < plain.size(); ++i) {
            const double value = tally.valueOf(batch.m_plainMetrics[i]);
            plain[i].add(value);
            if (number < mostSamples) samples.push_back(value);
        }
        for (int subject = 0; subject < std::ssize(fightsLived); ++subject)
            if (!std::isnan(tally.valueOf({Measure::Uptime, subject}))) ++fightsLived[subject];
        // Zeros are left out, since whether a part is listed yet depends on what this thread has run before.
        parts.resize(tally.partsUsed().size());
        for (std::size_t i = 0; i < parts.size(); ++i)
            if (const double value = tally.valueOf(tally.partsUsed()[i]); value != 0) parts[i].add(value);
        if (number + 1 == block.end) partsUsed = tally.partsUsed();
    }
};

class Batch::Worker {
public:
    Worker(const Batch& batch, const RunControl& control)
        : m_batch(batch), m_fight(batch.m_rules), m_recorder(batch.m_makeRecorder ? batch.m_makeRecorder() : nullptr) {
        m_fight.setObserver(m_recorder.get());
        m_fight.setStopToken(control.stop);
    }

    BlockResult run(Block block) {
        BlockResult result(m_batch, block);
        for (std::uint64_t number = block.begin; number < block.end; ++number) {
            m_fight.run(m_batch.m_seed, number);
            result.collect(m_batch, m_fight.tally(), number);
            if (m_recorder) m_recorder->fightEnded(m_fight);
        }
        if (m_recorder) result.mergeRecording = m_recorder->takeBlock();
        return result;
    }

private:
    const Batch& m_batch;
    Fight m_fight;
    std::unique_ptr<Recorder> m_recorder;
};

void Batch::Column::keep(double value) {
    if (repeatsOfFirst == 0) first = value;
    if (rest.empty() && std::bit_cast<std::uint64_t>(value) == std::bit_cast<std::uint64_t>(first)) {
        ++repeatsOfFirst;
    } else {
        rest.push_back(value);
    }
}

Batch::Batch(Rules rules, std::uint64_t seed, MakeRecorder makeRecorder)
    : m_rules(std::move(rules)), m_seed(seed), m_makeRecorder(std::move(makeRecorder)), m_plainMetrics(1),
      m_fightsLived(m_rules->subjectCount()) {
    for (int subject = 0; subject < m_rules->subjectCount(); ++subject)
        for (std::size_t measure = 0; measure < plainMeasureCount; ++measure)
            m_plainMetrics.push_back({static_cast<Measure>(measure), subject});
    m_columns.resize(m_plainMetrics.size());
}

void Batch::runTo(std::uint64_t fights, const RunControl& control) {
    runInBlocks({m_fights, m_rules->hasChance ? fights : std::min<std::uint64_t>(fights, 1)}, control, [&] {
        return [this, worker = std::make_shared<Worker>(*this, control)](Block block) {
            return [this, result = worker->run(block)] { merge(result); };
        };
    });
    if (m_fights < fights) repeatTheOneFight(fights);
}

void Batch::addFought(const Tally& tally) {
    BlockResult result(*this, {m_fights, m_fights + 1});
    result.collect(*this, tally, m_fights);
    merge(result);
}

void Batch::merge(const BlockResult& result) {
    for (std::size_t i = 0; i < m_columns.size(); ++i) {
        m_columns[i].moments.add(result.plain[i]);
        for (std::size_t at = i; at < result.samples.size(); at += m_columns.size())
            m_columns[i].keep(result.samples[at]);
    }
    for (std::size_t i = 0; i < result.parts.size(); ++i)
        if (result.parts[i].count() > 0)
            m_parts[{result.partsUsed[i].subject, result.partsUsed[i].part}].add(result.parts[i]);
    for (std::size_t subject = 0; subject < m_fightsLived.size(); ++subject)
        m_fightsLived[subject] += result.fightsLived[subject];
    if (result.mergeRecording) result.mergeRecording();
    m_fights = result.block.end;
}

void Batch::repeatTheOneFight(std::uint64_t fights) {
    const std::uint64_t more = fights - m_fights;
    for (Column& column : m_columns) {
        column.moments.add(column.first, more);
        column.repeatsOfFirst = std::min(fights, mostSamples);
    }
    for (auto& [key, moments] : m_parts) moments.add(moments.mean(), more);
    for (std::uint64_t& lived : m_fightsLived) lived = lived > 0 ? fights : 0;
    m_fights = fights;
}

std::vector<Metric> Batch::metrics() const {
    std::vector<Metric> all = m_plainMetrics;
    for (const auto& [key, moments] : m_parts) all.push_back({m_rules->measureOf(key.second), key.first, key.second});
    std::ranges::stable_sort(all, {}, [](const Metric& metric) { return std::pair(metric.subject, metric.measure); });
    return all;
}

Moments Batch::moments(const Metric& metric) const {
    if (isPlain(metric)) return m_columns[columnOf(metric)].moments;
    const auto found = m_parts.find({metric.subject, metric.part});
    Moments all = found == m_parts.end() ? Moments() : found->second;
    all.add(0, (metric.measure == Measure::Uptime ? m_fightsLived[metric.subject] : m_fights) - all.count());
    return all;
}

Summary Batch::summary(const Metric& metric) const {
    Summary summary = summarise(moments(metric));
    if (!isPlain(metric) || summary.n == 0) return summary;
    if (summary.min != summary.max) summary.percentiles = percentilesOf(samples(metric));
    // Also for a value so rare that no kept fight had one.
    if (!summary.percentiles) summary.percentiles = {summary.min, summary.mean, summary.max};
    return summary;
}

std::vector<double> Batch::samples(const Metric& metric) const {
    if (!isPlain(metric)) return {};
    const Column& column = m_columns[columnOf(metric)];
    std::vector<double> values(column.repeatsOfFirst, column.first);
    values.insert(values.end(), column.rest.begin(), column.rest.end());
    return values;
}

} // namespace buffsmith
