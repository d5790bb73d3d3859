#pragma once

#include "ui/views/study_view.h"

namespace buffsmith {

class Dropdown;

/// What the edits since the pinned baseline do, or what a variant does.
class CompareView : public StudyView {
    Q_OBJECT

public:
    CompareView(Workbench& workbench, Runner& runner);

    void noteChoices(const Results& results, ReviewChoices& choices) override;

private:
    Work prepare(const Results& results) override;
    /// Empty if the design no longer has it.
    std::string chosenVariantIn(const Value& design) const;
    /// For the baseline if `variant` is empty.
    QString choiceText(const std::string& variant) const;
    void saveEditsAsVariant();

    Dropdown* m_sides;
    QToolButton* m_pin;
    QToolButton* m_save;
    /// Empty to follow the baseline, or else the workbench's variant.
    std::string m_chosenVariant;
};

} // namespace buffsmith
