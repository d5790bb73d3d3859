#pragma once

#include "ui/views/results_view.h"

class QComboBox;
class QTabWidget;

namespace buffsmith {

class ChartSharing;
class HitView;

/// The right column: the headline tiles, the views as tabs, and under them the hits of the chosen fight.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    ResultsPanel(Workbench& workbench, Runner& runner, QWidget* parent = nullptr);

    /// As the last tab.
    void addView(const QString& title, const QString& answers, ResultsView* view);
    void showView(ResultsView* view);

    /// For menus and the tool bar. They have their shortcuts, and are disabled while the results are stale.
    QAction* copyChartAction() const;
    QAction* saveChartAction() const;
    QAction* reportAction() const;
    /// What all the views are set to. The runner must have results.
    ReviewChoices reviewChoices() const;

signals:
    /// For the status bar: "Chart copied".
    void announced(const QString& text);

private:
    void showSubjects();

    Workbench& m_workbench;
    Runner& m_runner;
    QTabWidget* m_tabs;
    QComboBox* m_subjects;
    HitView* m_hits;
    ChartSharing* m_sharing;
};

} // namespace buffsmith
