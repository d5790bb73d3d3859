#pragma once

#include "engine/fight/trace.h"

namespace buffsmith {

/// Adds the fight that it observes to a trace, however long that gets.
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

} // namespace buffsmith
