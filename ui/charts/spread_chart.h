#pragma once

#include "engine/study/spread.h"
#include "ui/charts/chart.h"
#include "ui/document/results.h"

namespace buffsmith {

/// A histogram of one metric with its percentiles, and the chance to kill by time if anything dies.
class SpreadChart final : public Chart {
public:
    SpreadChart(const Results& results, Spread spread);

    void draw(Canvas& canvas) const override;
    std::vector<Value::List> table() const override;

    const Spread& spread() const { return m_spread; }

private:
    void drawHistogram(Canvas& canvas) const;
    void drawKills(Canvas& canvas) const;
    QString binText(std::size_t bin) const;

    Results m_results;
    Spread m_spread;
    std::vector<Series> m_deaths;
};

} // namespace buffsmith
