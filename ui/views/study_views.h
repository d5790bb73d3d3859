#pragma once

#include "ui/views/results_panel.h"

namespace buffsmith {

/// Gives the panel a tab for each study. Returns the button for the status bar that says how the checks stand.
QWidget* addStudyViews(ResultsPanel& panel, Workbench& workbench, Runner& runner);

/// Pins the design as the baseline, and lets go of it again.
QAction* newPinAction(Workbench& workbench, QObject* parent);

} // namespace buffsmith
