#include "engine/study/hit_explanation.h"

namespace buffsmith {
namespace {

class HitExplainer final : public Observer {
public:
    HitExplainer(Fight& fight, std::size_t hit) : m_inspector(fight), m_hit(hit) {}

    bool isDone() const { return m_isDone; }
    std::vector<StatsRead> take() { return std::move(m_parts); }

    bool wantsGates() const override { return true; }

    void hitBegan(const Hit& hit, const Frame& frame) override {
        if (hit.number != m_hit) return;
        std::vector<const Formula*> formulas{&hit.action->amount};
        for (const ActionRule::Given& given : hit.action->with) formulas.push_back(&given.formula);
        explain(hit.action->origin, formulas, frame);
    }

    void adjustmentReached(const Hit& hit, const AdjustmentRule& rule, const Frame& frame) override {
        if (hit.number == m_hit) explain(rule.index, {&rule.gates.when, &rule.gates.chance, &rule.operand}, frame);
    }

    void adjustmentSkipped(const Hit& hit, const AdjustmentRule&, Gate gate) override {
        if (hit.number != m_hit) return;
        // Nothing after the gate that stopped it was read.
        std::vector<std::pair<int, int>>& direct = m_parts.back().direct;
        const std::size_t gatesRead = gate == Gate::Chance ? 2 : gate == Gate::When || gate == Gate::Every ? 1 : 0;
        direct.resize(m_countsBefore[gatesRead]);
    }

    void hitEnded(const Hit& hit) override { m_isDone |= hit.number == m_hit; }

private:
    void explain(int part, const std::vector<const Formula*>& formulas, const Frame& frame) {
        StatsRead& read = m_parts.emplace_back(StatsRead{part});
        m_countsBefore.clear();
        for (const Formula* formula : formulas) {
            m_countsBefore.push_back(read.direct.size());
            for (const std::pair<int, int>& stat : m_inspector.statsReadBy(*formula, frame))
                if (open(stat, read) && std::ranges::count(read.direct, stat) == 0) read.direct.push_back(stat);
        }
    }

    bool open(std::pair<int, int> stat, StatsRead& read) {
        if (read.details.contains(stat)) return true;
        try {
            read.details.emplace(stat, m_inspector.explain(stat.first, stat.second));
        } catch (const DesignError&) {
            // It has no value now, so it lies in a branch that the formula did not take.
            return false;
        }
        std::erase_if(read.details.at(stat).statsRead, [&](std::pair<int, int> inner) { return !open(inner, read); });
        return true;
    }

    Inspector m_inspector;
    std::size_t m_hit;
    std::vector<StatsRead> m_parts;
    /// How many stats the last part had read before each of its formulas.
    std::vector<std::size_t> m_countsBefore;
    bool m_isDone = false;
};

} // namespace

std::vector<StatsRead> explainHit(const Rules& rules, std::uint64_t seed, std::uint64_t fight, std::size_t hit,
                                  std::stop_token stop) {
    Fight replay(rules);
    HitExplainer explainer(replay, hit);
    replay.setObserver(&explainer);
    replay.setStopToken(std::move(stop));
    replay.start(seed, fight);
    while (!explainer.isDone() && replay.step()) {
    }
    std::vector<StatsRead> parts = explainer.take();
    std::erase_if(parts, [](const StatsRead& read) { return read.direct.empty(); });
    return parts;
}

} // namespace buffsmith
