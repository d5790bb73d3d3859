#pragma once

#include "engine/common/problem.h"
#include "engine/study/blocks.h"

#include <QObject>
#include <QThreadPool>

namespace buffsmith {

/// Does one piece of work at a time off the UI thread. Starting another cancels it, and whatever a cancelled piece
/// still says is dropped. The work must touch only what it was given by value: a design, rules, results.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Runs the function on the UI thread, unless the work has been cancelled by then.
    using Post = std::function<void(std::function<void()>)>;

    explicit BackgroundJob(QObject* parent = nullptr);
    ~BackgroundJob() override;

    /// `work(control)` gives an answer, which `done(answer)` gets on the UI thread.
    template <typename Work, typename Done>
    void run(Work work, Done done) {
        start([this, work = std::move(work), done = std::move(done)](const RunControl& control, const Post& post) {
            post([this, done, answer = std::make_shared<decltype(work(control))>(work(control))] {
                setRunning(false);
                done(std::move(*answer));
            });
        });
    }

    /// For work that answers more than once.
    void start(std::function<void(const RunControl&, const Post&)> work);
    void cancel();
    bool isRunning() const { return m_isRunning; }

signals:
    void runningChanged(bool isRunning);
    /// The share done, at most once for each percent.
    void progressed(double share);
    /// The work threw.
    void failed(const buffsmith::Problems& problems);

private:
    void setRunning(bool isRunning);

    std::stop_source m_stop;
    bool m_isRunning = false;
    QThreadPool m_thread;
};

} // namespace buffsmith
