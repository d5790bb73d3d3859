#include "engine/fight/trace.h"

#include "engine/fight/tracer.h"

namespace buffsmith {
namespace {

/// Sizes a trace before it is kept, so that one past a limit is refused before it takes any memory.
struct TraceSizer final : Observer {
    std::size_t hits = 0;
    std::size_t steps = 0;
    std::size_t stackChanges = 0;

    bool wantsGates() const override { return true; }
    void adjustmentSkipped(const Hit& hit, const AdjustmentRule&, Gate) override { count(steps, hit.action->path); }
    void stepTaken(const Hit& hit, const Step&) override { count(steps, hit.action->path); }
    void stacksChanged(Time, int, const EffectRule& effect, double) override { count(stackChanges, effect.path); }

    void hitBegan(const Hit& hit, const Frame&) override {
        if (++hits > limits::tracedHits)
            throw DesignError(hit.action->path, message("past the limit of 5,000,000 hits in a trace"));
    }

    void count(std::size_t& details, const std::string& rule) const {
        ++details;
        if (steps + stackChanges > limits::tracedDetails)
            throw DesignError(rule,
                              message("past the limit of 50,000,000 adjustments and changes of stacks in a trace"));
    }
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
    trace.stackChanges.reserve(size.stackChanges);
    Tracer tracer(trace);
    fight.setObserver(&tracer);
    fight.run(seed, number);
    trace.duration = fight.time();
    return trace;
}

} // namespace buffsmith
