#include "ui/views/sweep_view.h"

#include "ui/editors/parts.h"
#include "ui/report/review.h"

#include "ui/studies/study_text.h"
#include "ui/studies/sweep_chart.h"
#include "ui/views/choices.h"
#include "ui/views/pickers.h"

#include <QToolButton>

namespace buffsmith {

SweepView::SweepView(Workbench& workbench, Runner& runner)
    : StudyView(workbench, runner), m_mode(new SegmentedButtons({tr("Sweep"), tr("Matchups"), tr("Solve")})),
      m_metric(new MetricPicker(workbench, runner)),
      m_swept(new DialPicker(workbench, runner, DialPicker::Role::Swept)),
      m_alsoSwept(new DialPicker(workbench, runner, DialPicker::Role::AlsoSwept)),
      m_figure(newChoice(tr("Shade by"),
                         {tr("Most telling figure"), titleOf(MatchupFigure::Ttk), titleOf(MatchupFigure::Hits),
                          titleOf(MatchupFigure::KillChance), titleOf(MatchupFigure::Dps)})),
      m_equals(newLabel("=", Look::Faint)), m_target(new NumberBox(tr("Target"))),
      m_solved(new DialPicker(workbench, runner, DialPicker::Role::Solved)), m_apply(newButton(tr("Apply"))) {
    for (QWidget* each : std::initializer_list<QWidget*>{m_mode, m_metric, m_equals, m_target, m_figure})
        controls().addWidget(each);
    for (QWidget* each : std::initializer_list<QWidget*>{m_swept, m_alsoSwept, m_solved, m_apply})
        secondRow().addWidget(each);
    controls().addStretch();
    secondRow().addStretch();
    m_apply->setEnabled(false);
    showControls();

    connect(m_mode, &SegmentedButtons::chosen, this, &SweepView::showControls);
    connect(m_mode, &SegmentedButtons::chosen, this, &SweepView::askAgain);
    connect(m_metric, &MetricPicker::changed, this, &SweepView::askAgain);
    for (const DialPicker* each : {m_swept, m_alsoSwept, m_solved})
        connect(each, &DialPicker::changed, this, &SweepView::askAgain);
    connect(m_figure, &QComboBox::activated, this, &SweepView::askAgain);
    connect(m_target, &NumberBox::numberEdited, this, &SweepView::askAgain);
    connect(m_apply, &QToolButton::clicked, this, &SweepView::applySolution);
    connect(&workbench.document(), &Document::wasReset, this, [this] {
        // Left on Solve, it would make up a target for the next design, and the report would show that.
        m_targeted.clear();
        if (m_mode->current() == Solving) m_mode->setCurrent(Sweeping);
        showControls();
    });
}

void SweepView::showControls() {
    const int mode = m_mode->current();
    m_metric->setVisible(mode != Matching);
    m_figure->setVisible(mode == Matching);
    for (QWidget* each : {m_swept, m_alsoSwept}) each->setVisible(mode == Sweeping);
    for (QWidget* each : std::initializer_list<QWidget*>{m_equals, m_target, m_solved, m_apply})
        each->setVisible(mode == Solving);
}

std::vector<Dial> SweepView::sweptDials(const Results& results) {
    std::vector<Dial> dials;
    for (DialPicker* picker : {m_swept, m_alsoSwept})
        if (const std::optional<Dial> dial = picker->dialFor(results)) dials.push_back(*dial);
    return dials;
}

std::optional<MatchupFigure> SweepView::figure() const {
    if (m_figure->currentIndex() == 0) return std::nullopt;
    return static_cast<MatchupFigure>(m_figure->currentIndex() - 1);
}

void SweepView::noteChoices(const Results& results, ReviewChoices& choices) {
    choices.sweepMetric = m_metric->metricFor(results);
    choices.matchupFigure = figure();
    const std::vector<Dial> dials = sweptDials(results);
    if (m_swept->isChosen() || dials.size() > 1) choices.swept = dials;
    // There is a target once the designer has looked at solving for this metric.
    if (m_targeted != choices.sweepMetric) return;
    choices.solved = m_solved->dialFor(results);
    choices.target = m_target->number();
}

StudyView::Work SweepView::prepare(const Results& results) {
    if (m_mode->current() == Solving) return prepareSolving(results);
    if (m_mode->current() == Matching)
        return [shaded = figure()](const Study& study) { return Answer{matchupsChart(study, {}, shaded)}; };
    return [dials = sweptDials(results), metric = m_metric->metricFor(results)](const Study& study) {
        return Answer{sweepChart(study, metric, dials)};
    };
}

StudyView::Work SweepView::prepareSolving(const Results& results) {
    const std::string metric = m_metric->metricFor(results);
    if (std::exchange(m_targeted, metric) != metric) m_target->setNumber(likelyTarget(results, metric));
    return [metric, target = m_target->number(), dial = m_solved->dialFor(results)](const Study& study) {
        if (!dial) throw DesignError({}, message("solving varies one number"));
        const Solution solution = solveFor(study.rules(), metric, target, *dial, study.sampling(), study.control);
        Answer answer{solutionChart(study, solution)};
        if (solution.outcome != Solution::Outcome::OutOfReach) answer.setting = {dial->path, solution.safeValue()};
        return answer;
    };
}

void SweepView::settle(const Answer* answer) {
    m_solution = answer ? answer->setting : std::nullopt;
    m_apply->setEnabled(m_solution.has_value());
    m_apply->setText(m_solution ? tr("Apply %1").arg(numberText(m_solution->value.number(), 9)) : tr("Apply"));
    m_apply->setToolTip(workbench().variant().empty() ? tr("Puts the value into the design")
                                                      : tr("Puts the value into the chosen variant"));
}

void SweepView::applySolution() {
    workbench().document().edit(
        withSetting(workbench().design(), workbench().variant(), m_solution->path, m_solution->value),
        tr("Apply the solved value"));
}

} // namespace buffsmith
