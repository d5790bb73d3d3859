#pragma once

#include "engine/common/problem.h"
#include "engine/study/blocks.h"

#include <QObject>
#include <condition_variable>
#include <mutex>
#include <queue>
#include <thread>

namespace buffsmith {

/// Does one piece of work at a time off the UI thread. Starting another cancels it, and whatever a cancelled piece
/// still says is dropped. The work must touch only what it was given by value: a design, rules, results.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Runs the function on the UI thread, unless the work has been cancelled by then.
    using Post = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const RunControl&, const Post&)>;

    explicit BackgroundJob(QObject* parent = nullptr);
    /// Cancels the work, and waits for it to notice.
    ~BackgroundJob() override;

    /// `work(control)` gives an answer, which `done(answer)` gets on the UI thread.
    template <typename Compute, typename Done>
    void run(Compute work, Done done) {
        start([this, work = std::move(work), done = std::move(done)](const RunControl& control, const Post& post) {
            post([this, done, answer = std::make_shared<decltype(work(control))>(work(control))] {
                setRunning(false);
                done(std::move(*answer));
            });
        });
    }

    /// For work that answers more than once.
    void start(Work work);
    void cancel();
    bool isRunning() const { return m_isRunning; }

signals:
    void runningChanged(bool isRunning);
    /// The share done, at most once for each percent.
    void progressed(double share);
    /// The work threw.
    void failed(const buffsmith::Problems& problems);

protected:
    /// One for each answer.
    void customEvent(QEvent* event) override;

private:
    struct Answer {
        std::function<void()> give;
        std::stop_token stop;
    };

    void setRunning(bool isRunning);
    // These two run on the job's thread.
    void serve(const std::stop_token& end);
    void perform(const Work& work, const std::stop_token& stop);

    std::stop_source m_stop;
    bool m_isRunning = false;

    /// Guards the next work and the answers; nobody holds it for longer than a hand-over.
    std::mutex m_mutex;
    std::condition_variable_any m_hasNext;
    std::function<void()> m_next;
    std::queue<Answer> m_answers;
    /// Last, so that it ends before what it uses.
    std::jthread m_thread;
};

} // namespace buffsmith
