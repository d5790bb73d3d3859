#include "ui/views/results_view.h"

#include <QBoxLayout>

namespace buffsmith {

ResultsView::ResultsView(Workbench& workbench, Runner& runner)
    : m_workbench(workbench), m_runner(runner), m_column(new QVBoxLayout(this)), m_controls(new QHBoxLayout),
      m_chartView(new ChartView) {
    m_column->setContentsMargins(1, 7, 1, 5);
    m_column->setSpacing(4);
    m_controls->setContentsMargins(12, 0, 10, 0);
    m_controls->setSpacing(6);
    m_column->addLayout(m_controls);
    m_column->addWidget(m_chartView, 1);
    connect(&runner, &Runner::resultsChanged, this, &ResultsView::refresh);
    connect(&runner, &Runner::staleChanged, this, [this] { setOutdated(m_isOutdated); });
    setOutdated(false);
}

void ResultsView::refresh() {
    const SharedResults results = m_runner.results();
    m_isBehind = !isVisible();
    if (!results) return m_chartView->setChart(nullptr);
    if (!m_isBehind) showResults(*results);
}

void ResultsView::setOutdated(bool isOutdated) {
    m_isOutdated = isOutdated;
    m_chartView->setStale(isOutdated || m_runner.isStale());
}

void ResultsView::showEvent(QShowEvent*) {
    if (m_isBehind) refresh();
}

} // namespace buffsmith
