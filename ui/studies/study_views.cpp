#include "ui/studies/study_views.h"

#include "ui/studies/checks_view.h"
#include "ui/studies/compare_view.h"
#include "ui/studies/study_text.h"
#include "ui/studies/sweep_view.h"
#include "ui/studies/worth_view.h"

namespace buffsmith {

QWidget* addStudyViews(ResultsPanel& panel, Workbench& workbench, Runner& runner) {
    auto* checks = new ChecksView(workbench, runner);
    panel.addView(StudyText::tr("Worth"), new WorthView(workbench, runner));
    panel.addView(StudyText::tr("Sweep"), new SweepView(workbench, runner));
    panel.addView(StudyText::tr("Compare"), new CompareView(workbench, runner));
    panel.addView(StudyText::tr("Checks"), checks);
    QObject::connect(checks->statusButton(), &QToolButton::clicked, checks,
                     [&panel, checks] { panel.showView(checks); });
    return checks->statusButton();
}

} // namespace buffsmith
