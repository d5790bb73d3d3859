#pragma once

#include "engine/fight/fight.h"
#include "engine/study/blocks.h"
#include "engine/study/summary.h"

#include <map>

namespace buffsmith {

/// Watches one thread's share of a batch, for what the metrics do not hold.
class Recorder : public Observer {
public:
    virtual void fightEnded(const Fight&) {}
    /// Gives what adds the fights since the last call to the whole. Those run one at a time, in the fights' order.
    virtual std::function<void()> takeBlock() = 0;
};

using MakeRecorder = std::function<std::unique_ptr<Recorder>()>;

/// Every metric of one rule set over fights 0, 1, 2, … of a seed. It can be run further, to sharpen.
class Batch {
public:
    /// Percentiles are of this many fights at most.
    static constexpr std::uint64_t mostSamples = 100'000;

    Batch(Rules rules, std::uint64_t seed, MakeRecorder makeRecorder = {});

    /// Runs until it holds that many fights. Rules without chance are fought once, and that fight counts for all; a
    /// recorder sees just that one. After DesignError or Cancelled it holds the fights merged so far.
    void runTo(std::uint64_t fights, const RunControl& control = {});
    /// Takes its next fight from a caller who has fought just that one. A recorder does not see it.
    void addFought(const Tally& tally);

    const Rules& rules() const { return m_rules; }
    std::uint64_t seed() const { return m_seed; }
    std::uint64_t fights() const { return m_fights; }

    /// `duration`, and for each entry and team its plain metrics and those of its parts that were not always 0.
    std::vector<Metric> metrics() const;
    /// Metrics of parts have no percentiles.
    Summary summary(const Metric& metric) const;
    /// As `summary`, but quick, and without percentiles.
    Moments moments(const Metric& metric) const;
    /// Of a plain metric: its value in each of the first fights, NaN where it had none.
    std::vector<double> samples(const Metric& metric) const;

private:
    /// Most metrics never vary, and so take no room.
    struct Column {
        Moments moments;
        double first = 0;
        std::size_t repeatsOfFirst = 0;
        std::vector<double> rest;

        void keep(double value);
    };

    struct BlockResult;
    class Worker;

    void merge(const BlockResult& result);
    void repeatTheOneFight(std::uint64_t fights);

    Rules m_rules;
    std::uint64_t m_seed;
    MakeRecorder m_makeRecorder;
    std::uint64_t m_fights = 0;
    std::vector<Metric> m_plainMetrics;
    std::vector<Column> m_columns;
    /// By subject and part, over the fights in which it was not 0.
    std::map<std::pair<int, int>, Moments> m_parts;
    /// By subject, the fights in which it lived for some time, so that its uptimes had a value.
    std::vector<std::uint64_t> m_fightsLived;
};

} // namespace buffsmith
