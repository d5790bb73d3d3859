#pragma once

#include "ui/studies/study.h"
#include "ui/theme/style.h"
#include "ui/views/results_view.h"

class QLabel;
class QToolButton;

namespace buffsmith {

class StudyProgress;

/// A tab whose chart takes a study of its own. That runs off the UI thread while the tab can be seen, first on a few
/// fights and then on more, and starts again with each edit.
class StudyView : public ResultsView {
    Q_OBJECT

public:
    StudyView(Workbench& workbench, Runner& runner);

    bool goesWithHits() const override { return false; }
    bool isBusy() const { return m_job.isRunning(); }

protected:
    struct Answer {
        SharedChart chart;
        /// For a study that finds a value.
        std::optional<Override> setting;
        /// In place of a chart.
        QString note;
    };
    /// It must touch nothing but the study and what it holds by value.
    using Work = std::function<Answer(const Study&)>;

    /// Brings the controls up to date, and gives the work that they ask for.
    virtual Work prepare(const Results& results) = 0;
    /// Is given the answer once it is final, and null once it no longer holds.
    virtual void settle(const Answer*) {}

    /// After a control has changed.
    void askAgain();
    void showNote(const QString& text, Look look);
    /// For controls under the first row.
    QHBoxLayout& secondRow() const { return *m_secondRow; }

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showResults(const Results& results) override;
    void dropAnswer();
    void take(const Answer& answer, std::uint64_t fights, bool isFinal);
    void showFailure(const Problems& problems);

    BackgroundJob m_job;
    QHBoxLayout* m_secondRow;
    QLabel* m_note;
    StudyProgress* m_progress;
    /// What the answer, or the work under way, is for.
    Rules m_asked;
};

} // namespace buffsmith
