#pragma once

#include "ui/charts/chart_view.h"
#include "ui/document/runner.h"

#include <QAction>
#include <QPointer>

namespace buffsmith {

struct ReviewChoices;

/// Copies and saves the chart that the designer last turned to, and writes the review report.
class ChartSharing : public QObject {
    Q_OBJECT

public:
    ChartSharing(Runner& runner, std::function<ReviewChoices()> reviewChoices, QWidget* parent);

    /// Gives the view a context menu, and aims at it whenever it gets the focus.
    void serve(ChartView* view);
    void aimAt(ChartView* view);

    QAction* copyAction() { return &m_copy; }
    QAction* saveAction() { return &m_save; }
    QAction* reportAction() { return &m_report; }

signals:
    void announced(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void updateActions();
    /// Just after an edit the charts are not yet of the design, so the action waits for those that are.
    void onceCurrent(void (ChartSharing::*action)());
    void copy();
    void save();
    void askForReport();
    /// Off the UI thread; `announced` follows.
    void writeReport(const SharedResults& results, const ReviewChoices& choices, const QString& file);
    void showFailure(const Problems& problems);

    Runner& m_runner;
    std::function<ReviewChoices()> m_reviewChoices;
    QWidget* m_window;
    QPointer<ChartView> m_view;
    QAction m_copy;
    QAction m_save;
    QAction m_report;
    void (ChartSharing::*m_waiting)() = nullptr;
    BackgroundJob m_reporting;
};

} // namespace buffsmith
