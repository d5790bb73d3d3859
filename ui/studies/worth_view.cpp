#include "ui/studies/worth_view.h"

#include "ui/charts/captions.h"
#include "ui/editors/parts.h"
#include "ui/studies/pickers.h"
#include "ui/studies/worth_chart.h"

namespace buffsmith {

WorthView::WorthView(Workbench& workbench, Runner& runner)
    : StudyView(workbench, runner), m_mode(new SegmentedButtons({tr("Parts"), tr("Stats")})),
      m_metric(new MetricPicker(workbench, runner)) {
    const auto listUnits = [&runner] {
        Dropdown::Choices choices;
        const SharedResults results = runner.results();
        for (int subject = 0; results && subject < results->rules->subjectCount(); ++subject)
            choices.push_back({subjectLabel(*results->rules, subject), results->rules->subjectName(subject)});
        return choices;
    };
    m_units = new Dropdown(listUnits, [this](const std::string& unit) {
        m_chosenUnit = unit;
        askAgain();
    });
    controls().addWidget(m_mode);
    controls().addWidget(m_metric);
    controls().addWidget(namedDropdown(m_units, tr("Whose stats"), 14));
    controls().addStretch();
    m_units->hide();
    connect(m_mode, &SegmentedButtons::chosen, this, &WorthView::askAgain);
    connect(m_metric, &MetricPicker::changed, this, &WorthView::askAgain);
}

StudyView::Work WorthView::prepare(const Results& results) {
    const std::string metric = m_metric->metricFor(results);
    const bool isOfStats = m_mode->current() == 1;
    m_units->setVisible(isOfStats);
    if (!isOfStats)
        return
            [metric](const Study& study) { return Answer{worthChart(study, metric, partsTakingPart(*study.rules()))}; };
    const RuleSet& rules = *results.rules;
    const int chosen = rules.findSubject(m_chosenUnit);
    const int subject = chosen == none ? results.focus().subject : chosen;
    const std::string unit = rules.subjectName(subject);
    m_units->showChoice({subjectLabel(rules, subject), unit});
    return [metric, unit](const Study& study) { return Answer{weightsChart(study, metric, unit)}; };
}

} // namespace buffsmith
