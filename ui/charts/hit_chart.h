#pragma once

#include "ui/charts/chart.h"
#include "ui/document/results.h"

namespace buffsmith {

/// One hit as a waterfall from its base to its final amount, and what was skipped on the way.
class HitChart final : public Chart {
public:
    /// `hit` is a place in the chosen fight's trace.
    HitChart(const Results& results, std::size_t hit);

    void draw(Canvas& canvas) const override;
    std::vector<Value::List> table() const override;

    /// "Skipped: crit (chance), …"
    QString skippedText() const;

private:
    Results m_results;
    const TracedHit& m_hit;
};

/// Of the damage hits in focus that were not all but stopped, the one that the most adjustments changed.
std::optional<std::size_t> mostTellingHit(const Replay& replay);

} // namespace buffsmith
