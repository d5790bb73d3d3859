#pragma once

#include "engine/study/dial.h"
#include "ui/studies/matchups_chart.h"
#include "ui/views/study_view.h"

class QComboBox;

namespace buffsmith {

class DialPicker;
class MetricPicker;
class NumberBox;
class SegmentedButtons;

/// A metric against one number or two, each attacker against each defender, and the value that meets a target.
class SweepView : public StudyView {
    Q_OBJECT

public:
    SweepView(Workbench& workbench, Runner& runner);

    void noteChoices(const Results& results, ReviewChoices& choices) override;

private:
    enum Mode : std::uint8_t { Sweeping, Matching, Solving };

    Work prepare(const Results& results) override;
    void settle(const Answer* answer) override;
    std::vector<Dial> sweptDials(const Results& results);
    std::optional<MatchupFigure> figure() const;
    Work prepareSolving(const Results& results);
    void showControls();
    void applySolution();

    SegmentedButtons* m_mode;
    MetricPicker* m_metric;
    DialPicker* m_swept;
    DialPicker* m_alsoSwept;
    QComboBox* m_figure;
    QLabel* m_equals;
    NumberBox* m_target;
    DialPicker* m_solved;
    QToolButton* m_apply;
    /// The metric that the target is meant for.
    std::string m_targeted;
    std::optional<Override> m_solution;
};

} // namespace buffsmith
