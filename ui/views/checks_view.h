#pragma once

#include "engine/study/checks.h"
#include "ui/theme/style.h"
#include "ui/views/results_view.h"

#include <QPointer>
#include <QToolButton>

class QLabel;

namespace buffsmith {

/// Runs the design's checks after each edit, seen or not, since the status bar shows how they stand.
class ChecksView : public ResultsView {
    Q_OBJECT

public:
    ChecksView(Workbench& workbench, Runner& runner);
    ~ChecksView() override;

    bool goesWithHits() const override { return false; }
    bool isBusy() const { return m_pause.isActive() || m_job.isRunning(); }
    /// "2 of 3 checks pass", for the status bar. It goes when this view does.
    QToolButton* statusButton() const { return m_status; }

private:
    void showResults(const Results&) override {}
    void followDesign();
    void showChecking();
    void start();
    void take(std::vector<CheckResult> checks);
    void showFailure(const Problems& problems);
    void showStatus(const QString& text, Look look, const QString& tip = {});
    void addCheck();

    QPointer<QToolButton> m_status;
    QLabel* m_summary;
    /// The design and the seed of the checks that are shown or under way.
    Question m_asked;
    QTimer m_pause;
    BackgroundJob m_job;
};

} // namespace buffsmith
