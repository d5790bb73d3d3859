#pragma once

#include "ui/views/study_view.h"

class QComboBox;

namespace buffsmith {

class Dropdown;
class MetricPicker;
class SegmentedButtons;

/// What each part is worth, and what a point of each stat buys.
class WorthView : public StudyView {
    Q_OBJECT

public:
    WorthView(Workbench& workbench, Runner& runner);

    void noteChoices(const Results& results, ReviewChoices& choices) override;

private:
    Work prepare(const Results& results) override;

    SegmentedButtons* m_mode;
    MetricPicker* m_metric;
    /// After its first item, the kinds of part in their order.
    QComboBox* m_kind;
    Dropdown* m_units;
    std::string m_chosenUnit;
};

} // namespace buffsmith
