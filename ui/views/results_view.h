#pragma once

#include "ui/charts/chart_view.h"
#include "ui/document/runner.h"

class QHBoxLayout;
class QVBoxLayout;

namespace buffsmith {

struct ReviewChoices;

/// A tab of the results: a row of controls over a chart, which the panel can copy and save.
class ResultsView : public QWidget {
    Q_OBJECT

public:
    ResultsView(Workbench& workbench, Runner& runner);

    ChartView& chartView() const { return *m_chartView; }
    /// Whether the hits of the chosen fight are shown under it; if not, it gets their room.
    virtual bool goesWithHits() const { return true; }
    /// Notes what its controls say, for the review of these results.
    virtual void noteChoices(const Results&, ReviewChoices&) {}

protected:
    /// Is called when there are new results and the view can be seen, or once it can.
    virtual void showResults(const Results& results) = 0;
    /// Calls it again, after a control has changed.
    void refresh();
    /// While a view works on a study of its own, the chart that it still shows is stale.
    void setOutdated(bool isOutdated);

    Workbench& workbench() const { return m_workbench; }
    Runner& runner() const { return m_runner; }
    QHBoxLayout& controls() const { return *m_controls; }
    /// Holds the controls and then the chart.
    QVBoxLayout& column() const { return *m_column; }

    void showEvent(QShowEvent* event) override;

private:
    Workbench& m_workbench;
    Runner& m_runner;
    QVBoxLayout* m_column;
    QHBoxLayout* m_controls;
    ChartView* m_chartView;
    bool m_isBehind = true;
    bool m_isOutdated = false;
};

} // namespace buffsmith
