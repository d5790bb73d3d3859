#include "engine/study/timeline_replay.h"

#include "engine/fight/tracer.h"

namespace buffsmith {
namespace {

class TrackReader {
public:
    TrackReader(const RuleSet& rules, const Watch& watch)
        : m_track{watch}, m_member(rules.findMember(watch.member)), m_stat(rules.findStat(watch.name)),
          m_pool(rules.findPool(watch.name)) {}

    bool exists() const { return m_member != none && (m_stat != none || m_pool != none); }
    Track take() { return std::move(m_track); }

    void read(Fight& fight) {
        if (m_hasEnded || m_member >= fight.arrivedCount()) return;
        const double value = m_stat != none ? fight.stat(m_member, m_stat) : fight.pool(m_member, m_pool);
        addLevel(m_track.levels, fight.time(), value);
        m_hasEnded = fight.isOver() || !fight.isAlive(m_member);
        if (m_hasEnded && m_track.levels.back().time < fight.time()) m_track.levels.push_back({fight.time(), value});
    }

private:
    Track m_track;
    int m_member;
    int m_stat;
    int m_pool;
    bool m_hasEnded = false;
};

/// Passes a fight on to the timeline's recorder and, unless it turns out to be very long, traces it too.
class ReplayObserver final : public Observer {
public:
    ReplayObserver(Recorder& recorder, Trace& trace) : m_recorder(recorder), m_trace(trace), m_tracer(trace) {}

    bool hasTracedAll() const { return m_tracer.has_value(); }
    bool wantsGates() const override { return true; }

    void hitBegan(const Hit& hit, const Frame& frame) override {
        if (hasRoom()) m_tracer->hitBegan(hit, frame);
    }

    void adjustmentSkipped(const Hit& hit, const AdjustmentRule& rule, Gate gate) override {
        if (m_tracer) m_tracer->adjustmentSkipped(hit, rule, gate);
    }

    void stepTaken(const Hit& hit, const Step& step) override {
        m_recorder.stepTaken(hit, step);
        if (m_tracer) m_tracer->stepTaken(hit, step);
    }

    void hitEnded(const Hit& hit) override {
        m_recorder.hitEnded(hit);
        if (m_tracer) m_tracer->hitEnded(hit);
    }

    void stacksChanged(Time time, int member, const EffectRule& effect, double change) override {
        if (hasRoom()) m_tracer->stacksChanged(time, member, effect, change);
    }

    void memberLeft(Time time, int member, bool hasDied) override {
        m_recorder.memberLeft(time, member, hasDied);
        if (m_tracer) m_tracer->memberLeft(time, member, hasDied);
    }

private:
    /// A longer trace is left to `traceFight`, which sizes it before it takes any memory.
    bool hasRoom() {
        constexpr std::size_t mostItems = 500'000;
        if (m_trace.hits.size() + m_trace.steps.size() + m_trace.stackChanges.size() > mostItems) m_tracer.reset();
        return m_tracer.has_value();
    }

    Recorder& m_recorder;
    const Trace& m_trace;
    std::optional<Tracer> m_tracer;
};

/// Runs the fight to its end.
void readTracks(Fight& fight, std::span<const Watch> watches, Replay& replay) {
    std::vector<TrackReader> readers;
    for (const Watch& watch : watches)
        if (const TrackReader reader(fight.rules(), watch); reader.exists()) readers.push_back(reader);
    while (!readers.empty() && fight.step()) {
        std::erase_if(readers, [&](TrackReader& reader) {
            // A stat that no rule reads may fail where the fight does not.
            try {
                reader.read(fight);
                return false;
            } catch (const DesignError& error) {
                replay.warnings.push_back(error.problems().front());
                return true;
            }
        });
    }
    if (!fight.isOver()) fight.finish();
    for (TrackReader& reader : readers) replay.tracks.push_back(reader.take());
}

void traceAgain(Replay& replay, const std::stop_token& stop) {
    replay.trace = {replay.trace.rules, replay.trace.duration};
    try {
        replay.trace = traceFight(replay.trace.rules, replay.seed, replay.number, stop);
    } catch (const DesignError& error) {
        // The fight has just run to its end, so this is the trace's own limit.
        replay.warnings.push_back(error.problems().front());
    }
}

Rhythm rhythmOf(const Replay& replay) {
    struct Origin {
        double damage = 0;
        std::vector<double> gaps;
        std::unordered_map<int, double> lastTimeBySource;
    };

    std::map<int, Origin> origins;
    double damage = 0;
    double largestDamage = 0;
    for (const std::uint32_t place : replay.hits) {
        const TracedHit& hit = replay.trace.hits[place];
        if (hit.isHeal()) continue;
        Origin& origin = origins[hit.origin()];
        damage += hit.amount;
        origin.damage += hit.amount;
        largestDamage = std::max(largestDamage, origin.damage);
        double& last = origin.lastTimeBySource.try_emplace(hit.source, hit.time).first->second;
        if (hit.time > last) origin.gaps.push_back(hit.time - last);
        last = hit.time;
    }
    Rhythm rhythm;
    for (auto& [part, origin] : origins) {
        if (origin.gaps.empty()) continue;
        const auto usual = origin.gaps.begin() + (std::ssize(origin.gaps) - 1) * 3 / 4;
        std::ranges::nth_element(origin.gaps, usual);
        // A rare burst beside a steady attack is a pattern worth seeing.
        const bool isSteady = *usual <= std::max(2.0, replay.trace.duration / 40) && origin.damage >= damage / 50;
        if (isSteady || origin.damage == largestDamage) rhythm.slowest = std::max(rhythm.slowest, *usual);
        rhythm.byOrigin[part] = *usual;
    }
    return rhythm;
}

std::vector<Lane> lanesOf(const Replay& replay) {
    const RuleSet& rules = *replay.trace.rules;
    std::vector<bool> isInvolved;
    isInvolved.reserve(rules.members.size());
    for (const MemberRule& member : rules.members)
        isInvolved.push_back(rules.includes(replay.timeline.focus().subject, member.group));
    for (const std::uint32_t place : replay.hits)
        isInvolved[replay.trace.hits[place].source] = isInvolved[replay.trace.hits[place].target] = true;
    std::map<int, Lane> byEffect;
    for (const StackChange& change : replay.trace.stackChanges) {
        if (!isInvolved[change.member]) continue;
        std::vector<Level>& stacks =
            byEffect.try_emplace(change.effect->index, Lane{change.effect}).first->second.stacks;
        addLevel(stacks, change.time, (stacks.empty() ? 0 : stacks.back().value) + change.change);
    }
    std::vector<Lane> lanes;
    for (auto& [index, lane] : byEffect)
        if (lane.stacks.size() > 1 || lane.stacks.front().value > 0) lanes.push_back(std::move(lane));
    return lanes;
}

} // namespace

Replay replayFight(const Rules& rules, std::uint64_t seed, std::uint64_t number, Focus focus,
                   std::span<const Watch> watches, const std::stop_token& stop, Surveyor* surveyor) {
    Replay replay{seed, number, Timeline(rules, focus), {rules}};
    const std::unique_ptr<Recorder> recorder = replay.timeline.recorder();
    ReplayObserver observer(*recorder, replay.trace);
    Fight fight(rules);
    fight.setObserver(&observer);
    fight.setStopToken(stop);
    fight.start(seed, number);
    readTracks(fight, watches, replay);
    recorder->fightEnded(fight);
    recorder->takeBlock()();
    replay.trace.duration = fight.time();
    if (surveyor && number == 0) surveyor->startWith(fight.tally(), replay.timeline);
    if (!observer.hasTracedAll()) traceAgain(replay, stop);
    for (Problem& warning : replay.warnings) warning.isWarning = true;
    for (std::uint32_t place = 0; place < replay.trace.hits.size(); ++place)
        if (focus.covers(*rules, replay.trace.hits[place].source, replay.trace.hits[place].target))
            replay.hits.push_back(place);
    for (const std::uint32_t place : replay.hits)
        replay.largestAmount = std::max(replay.largestAmount, replay.trace.hits[place].amount);
    replay.rhythm = rhythmOf(replay);
    replay.lanes = lanesOf(replay);
    return replay;
}

std::vector<std::uint32_t> Replay::largestHits(double from, double to, int columns) const {
    const auto timeOf = [&](std::uint32_t place) { return trace.hits[place].time; };
    std::vector<std::uint32_t> kept;
    // By origin, the column of its last kept hit and where that is.
    std::vector<std::pair<int, std::size_t>> lastKept(trace.rules->parts.size(), {none, 0});
    const double perSecond = columns / (to - from);
    for (auto place = std::ranges::lower_bound(hits, from, {}, timeOf); place != hits.end(); ++place) {
        const TracedHit& hit = trace.hits[*place];
        if (hit.time > to) break;
        if (hit.isHeal()) continue;
        const int column = static_cast<int>((hit.time - from) * perSecond);
        auto& [lastColumn, at] = lastKept[hit.origin()];
        if (lastColumn != column) {
            lastColumn = column;
            at = kept.size();
            kept.push_back(*place);
        } else if (hit.amount > trace.hits[kept[at]].amount) {
            kept[at] = *place;
        }
    }
    return kept;
}

std::vector<std::uint32_t> Replay::hitsMatching(std::span<const HitFilter> filters) const {
    std::vector<std::uint32_t> found = hits;
    for (const HitFilter& filter : filters) {
        std::erase_if(found, [&](std::uint32_t place) {
            const TracedHit& hit = trace.hits[place];
            return !filter.parts[hit.origin()] && !filter.members[hit.source] && !filter.members[hit.target] &&
                   std::ranges::none_of(trace.stepsOf(hit), [&](const TracedStep& step) {
                       return !step.wasSkipped() && filter.parts[step.part];
                   });
        });
    }
    return found;
}

int Replay::nearestHit(std::span<const std::uint32_t> places, double time) const {
    if (places.empty()) return none;
    const auto timeOf = [&](std::uint32_t place) { return trace.hits[place].time; };
    auto closest = std::ranges::lower_bound(places, time, {}, timeOf);
    if (closest == places.end() || (closest != places.begin() && time - timeOf(closest[-1]) < timeOf(*closest) - time))
        --closest;
    const auto largest = std::ranges::max_element(std::ranges::equal_range(places, timeOf(*closest), {}, timeOf), {},
                                                  [&](std::uint32_t place) { return trace.hits[place].amount; });
    return static_cast<int>(largest - places.begin());
}

} // namespace buffsmith
