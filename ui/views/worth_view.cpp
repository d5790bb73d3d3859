#include "ui/views/worth_view.h"

#include "ui/charts/captions.h"
#include "ui/editors/parts.h"
#include "ui/report/review.h"
#include "ui/studies/worth_chart.h"
#include "ui/views/choices.h"
#include "ui/views/pickers.h"

namespace buffsmith {

WorthView::WorthView(Workbench& workbench, Runner& runner)
    : StudyView(workbench, runner), m_mode(new SegmentedButtons({tr("Parts"), tr("Stats")})),
      m_metric(new MetricPicker(workbench, runner)),
      m_kind(newChoice(tr("Which parts"), {tr("All parts"), tr("Sources only"), tr("Effects only"),
                                           tr("Adjustments only"), tr("Triggers only")})) {
    const auto listUnits = [&runner] {
        Dropdown::Choices choices;
        const SharedResults& results = runner.results();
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
    controls().addWidget(fittedChoice(m_units, tr("Whose stats"), 14));
    controls().addWidget(m_kind);
    controls().addStretch();
    m_units->hide();
    connect(m_mode, &SegmentedButtons::chosen, this, &WorthView::askAgain);
    connect(m_kind, &QComboBox::activated, this, &WorthView::askAgain);
    connect(m_metric, &MetricPicker::changed, this, &WorthView::askAgain);
}

void WorthView::noteChoices(const Results& results, ReviewChoices& choices) {
    choices.worthMetric = m_metric->metricFor(results);
    if (m_kind->currentIndex() > 0) choices.partKind = static_cast<PartKind>(m_kind->currentIndex() - 1);
    choices.weighedUnit = results.rules->findSubject(m_chosenUnit) == none ? results.subjectName() : m_chosenUnit;
}

StudyView::Work WorthView::prepare(const Results& results) {
    ReviewChoices chosen;
    noteChoices(results, chosen);
    const bool isOfStats = m_mode->current() == 1;
    m_units->showChoice({subjectLabel(*results.rules, chosen.weighedUnit), chosen.weighedUnit});
    m_units->setVisible(isOfStats);
    m_kind->setVisible(!isOfStats);
    return [chosen, isOfStats](const Study& study) {
        if (isOfStats) return Answer{weightsChart(study, chosen.worthMetric, chosen.weighedUnit)};
        std::vector<Part> parts = partsTakingPart(*study.rules(), chosen.partKind);
        if (parts.empty() && chosen.partKind)
            return Answer{.note = tr("No part of this kind takes part in the scenario.")};
        return Answer{worthChart(study, chosen.worthMetric, std::move(parts))};
    };
}

} // namespace buffsmith
