#include "ui/document/background_job.h"

namespace buffsmith {

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent) {
    m_thread.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob() {
    m_stop.request_stop();
    m_thread.waitForDone();
}

void BackgroundJob::start(std::function<void(const RunControl&, const Post&)> work) {
    std::exchange(m_stop, {}).request_stop();
    m_thread.start([this, work = std::move(work), stop = m_stop.get_token()] {
        if (stop.stop_requested()) return;
        const Post post = [this, stop](std::function<void()> answer) {
            QMetaObject::invokeMethod(this, [stop, answer = std::move(answer)] {
                if (!stop.stop_requested()) answer();
            });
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
    });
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
