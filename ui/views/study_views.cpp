#include "ui/views/study_views.h"

#include "ui/studies/study_text.h"
#include "ui/views/checks_view.h"
#include "ui/views/compare_view.h"
#include "ui/views/sweep_view.h"
#include "ui/views/worth_view.h"

#include <QAction>

namespace buffsmith {

QWidget* addStudyViews(ResultsPanel& panel, Workbench& workbench, Runner& runner) {
    auto* checks = new ChecksView(workbench, runner);
    panel.addView(StudyText::tr("Worth"), StudyText::tr("What each buff is worth, and what a point of each stat buys"),
                  new WorthView(workbench, runner));
    panel.addView(StudyText::tr("Sweep"), StudyText::tr("Vary a number, see who kills whom, or solve for a target"),
                  new SweepView(workbench, runner));
    panel.addView(StudyText::tr("Compare"), StudyText::tr("What a variant, or your edits since the baseline, changed"),
                  new CompareView(workbench, runner));
    panel.addView(StudyText::tr("Checks"), StudyText::tr("Whether your balance goals still hold"), checks);
    QObject::connect(checks->statusButton(), &QToolButton::clicked, checks,
                     [&panel, checks] { panel.showView(checks); });
    return checks->statusButton();
}

QAction* newPinAction(Workbench& workbench, QObject* parent) {
    auto* pin = new QAction(parent);
    pin->setCheckable(true);
    pin->setShortcut(Qt::CTRL | Qt::Key_B);
    const auto follow = [pin, &workbench] {
        const bool isPinned = workbench.baseline().has_value();
        pin->setChecked(isPinned);
        pin->setText(isPinned ? StudyText::tr("Baseline pinned") : StudyText::tr("Pin baseline"));
        pin->setToolTip(isPinned ? StudyText::tr("Stop comparing with the baseline")
                                 : StudyText::tr("Compare all later edits with the design as it is now"));
    };
    QObject::connect(&workbench, &Workbench::baselineChanged, pin, follow);
    QObject::connect(pin, &QAction::triggered, pin, [&workbench](bool isPinned) {
        workbench.setBaseline(isPinned ? std::optional(workbench.design()) : std::nullopt);
    });
    follow();
    return pin;
}

} // namespace buffsmith
