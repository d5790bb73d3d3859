#pragma once

#include "ui/document/background_job.h"
#include "ui/document/results.h"
#include "ui/document/workbench.h"

#include <QTimer>

namespace buffsmith {

/// Checks, compiles and fights the open design off the UI thread after each edit: a few fights at once, then more.
class Runner : public QObject {
    Q_OBJECT

public:
    /// It stops short of these when fights are very heavy.
    static constexpr std::uint64_t mostFights = 10'000;

    explicit Runner(Workbench& workbench, QObject* parent = nullptr);

    /// The last good ones; null until the open design has had any.
    const SharedResults& results() const { return m_results; }
    /// Errors and warnings of the design, and a rule that failed while running.
    const Problems& problems() const { return m_problems; }

    /// Whether the results are of the design as it is now. After an edit this is false for a moment.
    bool isCurrent() const { return m_isCurrent; }
    /// The results lag and should be dimmed: the design has an error, the run was cancelled, or it is taking long.
    bool isStale() const { return m_isStale; }
    bool isBusy() const { return m_isBusy; }

    /// Whose damage the views follow, and the stats and pools that the timeline tracks.
    void follow(std::string subject, Direction direction);
    void setWatches(std::vector<Watch> watches);
    const std::vector<Watch>& watches() const { return m_watches; }

    /// Stops fighting until the next edit or `runAgain`; so do the studies and checks, which hear of both.
    void stop();
    void runAgain();
    /// For tests.
    void setFightLimit(std::uint64_t fights) { m_fightLimit = fights; }

signals:
    void resultsChanged();
    void problemsChanged();
    void staleChanged();
    void busyChanged();
    void stopped();
    void resumed();

private:
    Question question() const;
    void forgetDesign();
    void followRename(const std::string& path, const std::string& name);
    void cancel();
    void restart();
    void startFirstAnswer();
    void takeFirstAnswer(std::shared_ptr<Inquiry> inquiry, const Results& results, Problems warnings);
    void takeFailure(const Problems& problems);
    void losePatience();
    void sharpen();
    void replayAgain();
    void publish(const Results& results);
    void setProblems(Problems problems);
    void setStale(bool isStale);
    void updateBusy();

    Workbench& m_workbench;
    std::string m_subject;
    Direction m_direction = Direction::Dealt;
    std::vector<Watch> m_watches;
    std::uint64_t m_fightLimit = mostFights;

    SharedResults m_results;
    Problems m_problems;
    Problems m_warnings;
    bool m_isCurrent = false;
    bool m_isStale = false;
    bool m_isBusy = false;
    /// An edit has come since the first answer that is under way was started.
    bool m_isOvertaken = false;
    /// Waits to be sharpened.
    std::shared_ptr<Inquiry> m_inquiry;
    std::shared_ptr<const Survey> m_settledBaseline;

    QTimer m_patience;
    QTimer m_pause;
    BackgroundJob m_firstAnswer;
    BackgroundJob m_sharpening;
    BackgroundJob m_replaying;
};

} // namespace buffsmith
