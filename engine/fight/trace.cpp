#include "engine/fight/trace.h"

namespace buffsmith {
namespace {

/// Sizes a trace before it is kept, so that one past the limit is refused before it takes any memory.
struct TraceSizer final : Observer {
    std::size_t hits = 0;
    std::size_t steps = 0;

    bool wantsGates() const override { return true; }
    void adjustmentSkipped(const Hit&, const AdjustmentRule&, Gate) override { ++steps; }
    void stepTaken(const Hit&, const Step&) override { ++steps; }

    void hitBegan(const Hit& hit, const Frame&) override {
        if (++hits > limits::tracedHits)
            throw DesignError(hit.action->path, message("past the limit of 5,000,000 hits in a trace"));
    }
};

class Tracer final : public Observer {
public:
    explicit Tracer(Trace& trace) : m_trace(trace) {}

    bool wantsGates() const override { return true; }

    void hitBegan(const Hit& hit, const Frame&) override {

        m_trace.hits.push_back({hit.action, toSeconds(hit.time), hit.base(), 0, hit.source, hit.target});
        m_starts.push_back(std::ssize(m_openSteps));
    }

    void adjustmentSkipped(const Hit&, const AdjustmentRule& rule, Gate gate) override {
        m_openSteps.push_back({{rule.index, &rule}, gate});
    }

    void stepTaken(const Hit&, const Step& step) override { m_openSteps.push_back({step}); }

    void hitEnded(const Hit& hit) override {
        TracedHit& traced = m_trace.hits[hit.number];
        traced.amount = hit.amount();
        traced.isCancelled = hit.isCancelled;
        traced.isSecondary = hit.isSecondary();
        const auto first = m_openSteps.begin() + m_starts.back();
        traced.firstStep = m_trace.steps.size();
        traced.stepCount = static_cast<std::uint32_t>(m_openSteps.end() - first);
        m_trace.steps.insert(m_trace.steps.end(), first, m_openSteps.end());
        m_openSteps.erase(first, m_openSteps.end());
        m_starts.pop_back();

        traced.firstValue = m_trace.values.size();
        for (const ActionRule::Given& given : hit.action->with) keepValue(traced, hit, given.cell);
        for (const TracedStep& step : m_trace.stepsOf(traced))
            if (step.rule && !step.wasSkipped() && step.rule->cell != AmountCell)
                keepValue(traced, hit, step.rule->cell);
    }

    void stacksChanged(Time time, int member, const EffectRule& effect, double change) override {
        m_trace.stackChanges.push_back({toSeconds(time), member, &effect, change});
    }

    void memberLeft(Time time, int member, bool hasDied) override {
        m_trace.leavings.push_back({toSeconds(time), member, hasDied});
    }

private:
    void keepValue(TracedHit& traced, const Hit& hit, int cell) {
        const std::span<const ScratchValue> kept = m_trace.valuesOf(traced);
        if (std::ranges::find(kept, cell, &ScratchValue::cell) != kept.end()) return;
        m_trace.values.push_back({cell, hit.cells[cell]});
        ++traced.valueCount;
    }

    Trace& m_trace;
    /// The steps of the hits that have begun and not ended, and where each one's start.
    std::vector<TracedStep> m_openSteps;
    std::vector<std::ptrdiff_t> m_starts;
};

} // namespace

std::vector<std::string_view> Trace::tagsOf(const TracedHit& hit) const {
    std::vector<std::string_view> tags;
    const auto add = [&](const HitTags& given) {
        for (const std::string& tag : given.names)
            if (std::ranges::find(tags, tag) == tags.end()) tags.emplace_back(tag);
    };
    add(hit.action->tags);
    for (const TracedStep& step : stepsOf(hit))
        if (step.rule && !step.wasSkipped()) add(step.rule->tag);
    return tags;
}

Trace traceFight(const Rules& rules, std::uint64_t seed, std::uint64_t number, std::stop_token stop) {
    Fight fight(rules);
    fight.setStopToken(std::move(stop));
    TraceSizer size;
    fight.setObserver(&size);
    fight.run(seed, number);

    Trace trace{rules};
    trace.hits.reserve(size.hits);
    trace.steps.reserve(size.steps);
    Tracer tracer(trace);
    fight.setObserver(&tracer);
    fight.run(seed, number);
    trace.duration = fight.time();
    return trace;
}

} // namespace buffsmith
