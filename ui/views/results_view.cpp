#include "ui/views/results_view.h"

#include "ui/editors/parts.h"

#include <QBoxLayout>

namespace buffsmith {
namespace {

/// Empty if there are results, or they are about to come.
QString whyNoResults(const Runner& runner) {
    if (runner.results() || !runner.isStale()) return {};
    return hasErrors(runner.problems()) ? ResultsView::tr("Results show here once the problems are put right.")
                                        : ResultsView::tr("No fight has finished yet.");
}

} // namespace

ResultsView::ResultsView(Workbench& workbench, Runner& runner)
    : m_workbench(workbench), m_runner(runner), m_column(new QVBoxLayout(this)), m_controls(new QHBoxLayout),
      m_chartView(new ChartView) {
    m_column->setContentsMargins(1, 7, 1, 5);
    m_column->setSpacing(4);
    m_controls->setContentsMargins(12, 0, 10, 0);
    m_controls->setSpacing(6);
    m_column->addLayout(m_controls);
    QLabel* absence = newParagraph();
    absence->setContentsMargins(14, 8, 14, 8);
    m_column->addWidget(absence);
    m_column->addWidget(m_chartView, 1);
    for (const auto signal : {&Runner::resultsChanged, &Runner::problemsChanged, &Runner::staleChanged})
        connect(&runner, signal, absence, [absence, &runner] { showText(absence, whyNoResults(runner)); });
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
