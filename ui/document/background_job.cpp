#include "ui/document/background_job.h"

#include <atomic>

namespace buffsmith {
namespace {

/// Work for another thread. It goes through an atomic, since ThreadSanitizer cannot see the locks inside Qt.
class Handover final : public QRunnable {
public:
    explicit Handover(std::function<void()> work) : m_work(std::move(work)) { m_isReady = true; }
    Handover(const Handover& other) : Handover(other.m_work) {}

    void run() override { (*this)(); }

    void operator()() const {
        if (m_isReady) m_work();
    }

private:
    std::function<void()> m_work;
    std::atomic<bool> m_isReady = false;
};

} // namespace

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent) {
    m_thread.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob() {
    m_stop.request_stop();
    m_thread.waitForDone();
}

void BackgroundJob::start(std::function<void(const RunControl&, const Post&)> work) {
    std::exchange(m_stop, {}).request_stop();
    m_thread.start(new Handover([this, work = std::move(work), stop = m_stop.get_token()] {
        if (stop.stop_requested()) return;
        const Post post = [this, stop](std::function<void()> answer) {
            QMetaObject::invokeMethod(this, Handover([stop, answer = std::move(answer)] {
                                          if (!stop.stop_requested()) answer();
                                      }));
        };
        double lastShare = 0;
        const auto report = [&](double share) {
            if (std::abs(share - lastShare) < 0.01) return;
            lastShare = share;
            post([this, share] { emit progressed(share); });
        };
        Problems problems;
        try {
            work({0, stop, report}, post);
        } catch (const DesignError& error) {
            problems = error.problems();
        } catch (const std::bad_alloc&) {
            problems = {{{}, message("out of memory")}};
        } catch (const std::exception& error) {
            problems = {{{}, {"%1", {error.what()}}}};
        }
        post([this, problems] {
            setRunning(false);
            if (!problems.empty()) emit failed(problems);
        });
    }));
    setRunning(true);
}

void BackgroundJob::cancel() {
    m_stop.request_stop();
    setRunning(false);
}

void BackgroundJob::setRunning(bool isRunning) {
    if (std::exchange(m_isRunning, isRunning) != isRunning) emit runningChanged(isRunning);
}

} // namespace buffsmith
