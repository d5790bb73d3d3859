#pragma once

#include "ui/charts/chart.h"
#include "ui/document/results.h"

namespace buffsmith {

/// Totals and shares by origin, by adjustment and by unit, and the uptimes of effects.
class BreakdownChart final : public Chart {
public:
    explicit BreakdownChart(const Results& results);

    void draw(Canvas& canvas) const override;
    /// With every series: none is joined as "other".
    std::vector<Value::List> table() const override;

private:
    QString headingOf(Grouping grouping) const;
    /// Of the subject, and of each other team.
    std::vector<Metric> uptimes() const;

    Results m_results;
    double m_damage;
};

} // namespace buffsmith
