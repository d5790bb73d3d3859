#include "ui/views/spread_view.h"

#include "ui/charts/captions.h"
#include "ui/charts/spread_chart.h"
#include "ui/report/review.h"
#include "ui/theme/style.h"
#include "ui/views/choices.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace buffsmith {
namespace {

std::vector<Metric> offeredMetrics(const Results& results) {
    const Focus& focus = results.focus();
    std::vector<Metric> metrics = results.batch().metrics();
    std::erase_if(metrics, [&](const Metric& metric) {
        if (metric.measure == Measure::Ttk) return results.batch().moments(metric).count() == 0;
        if (metric.subject == none || metric.subject == focus.subject) return false;
        // Of the others, just what befalls them; the rest is offered once they are the subject.
        return metric.measure != Measure::Leaks && metric.measure != Measure::Uptime;
    });
    std::ranges::stable_partition(metrics, [&](const Metric& metric) { return metric.subject == focus.subject; });
    return metrics;
}

} // namespace

SpreadView::SpreadView(Workbench& workbench, Runner& runner)
    : ResultsView(workbench, runner), m_metrics(newChoice(tr("Metric"), {}, 32)) {
    controls().addWidget(m_metrics);
    controls().addStretch();
    controls().addWidget(newLabel(tr("Replay"), Look::Faint));
    for (const auto& [text, fight] : {std::pair(tr("Lowest"), &Spread::lowestFight),
                                      {tr("Median"), &Spread::medianFight},
                                      {tr("Highest"), &Spread::highestFight}}) {
        QToolButton* button = newButton(text);
        controls().addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, number = fight] {
            if (m_spread.summary.n == 0) return;
            this->workbench().setFight(m_spread.*number);
            emit replayAsked();
        });
    }
    connect(m_metrics, &QComboBox::activated, this, [this] {
        m_metricName = m_metrics->currentData().toString().toStdString();
        refresh();
    });
}

void SpreadView::noteChoices(const Results& results, ReviewChoices& choices) {
    for (const Metric& metric : offeredMetrics(results))
        if (results.rules->nameOf(metric).text() == m_metricName) choices.spreadMetric = m_metricName;
}

void SpreadView::showResults(const Results& results) {
    const RuleSet& rules = *results.rules;
    const std::vector<Metric> metrics = offeredMetrics(results);
    std::vector<Choice> choices;
    choices.reserve(metrics.size());
    for (const Metric& metric : metrics) choices.push_back({metricLabel(rules, metric), rules.nameOf(metric).text()});
    auto chosen = std::ranges::find(choices, m_metricName, &Choice::name);
    if (chosen == choices.end()) chosen = std::ranges::find(choices, results.usualMetric(), &Choice::name);
    const Metric metric = metrics[chosen - choices.begin()];
    setChoices(*m_metrics, choices, static_cast<int>(chosen - choices.begin()));

    m_fighting.cancel();
    if (!isOfPart(metric.measure)) return showSpread(results, spreadOf(results.batch(), metric));
    setOutdated(true);
    m_fighting.run([results, metric](const RunControl& control) { return spreadOf(results.batch(), metric, control); },
                   [this, results](const Spread& spread) {
                       if (runner().results()) showSpread(results, spread);
                   });
}

void SpreadView::showSpread(const Results& results, const Spread& spread) {
    m_spread = spread;
    setOutdated(false);
    chartView().setChart(std::make_shared<SpreadChart>(results, spread));
}

} // namespace buffsmith
