#include "ui/studies/worth_view.h"

#include "ui/charts/captions.h"
#include "ui/editors/parts.h"
#include "ui/studies/pickers.h"
#include "ui/studies/worth_chart.h"
#include "ui/views/choices.h"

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
    controls().addWidget(namedDropdown(m_units, tr("Whose stats"), 14));
    controls().addWidget(m_kind);
    controls().addStretch();
    m_units->hide();
    connect(m_mode, &SegmentedButtons::chosen, this, &WorthView::askAgain);
    connect(m_kind, &QComboBox::activated, this, &WorthView::askAgain);
    connect(m_metric, &MetricPicker::changed, this, &WorthView::askAgain);
}

StudyView::Work WorthView::prepare(const Results& results) {
    const std::string metric = m_metric->metricFor(results);
    const bool isOfStats = m_mode->current() == 1;
    m_units->setVisible(isOfStats);
    m_kind->setVisible(!isOfStats);
    if (!isOfStats) {
        return [metric, kind = m_kind->currentIndex() - 1](const Study& study) {
            std::vector<Part> parts = partsTakingPart(*study.rules());
            std::erase_if(parts, [&](const Part& part) { return kind != none && static_cast<int>(part.kind) != kind; });
            if (parts.empty() && kind != none)
                return Answer{.note = tr("No part of this kind takes part in the scenario.")};
            return Answer{worthChart(study, metric, std::move(parts))};
        };
    }
    const RuleSet& rules = *results.rules;
    const int chosen = rules.findSubject(m_chosenUnit);
    const int subject = chosen == none ? results.focus().subject : chosen;
    const std::string unit = rules.subjectName(subject);
    m_units->showChoice({subjectLabel(rules, subject), unit});
    return [metric, unit](const Study& study) { return Answer{weightsChart(study, metric, unit)}; };
}

} // namespace buffsmith
