#include "ui/document/background_job.h"

#include <QCoreApplication>
#include <cmath>

namespace buffsmith {

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent) {}

BackgroundJob::~BackgroundJob() {
    m_stop.request_stop();
}

void BackgroundJob::start(Work work) {
    std::exchange(m_stop, {}).request_stop();
    {
        const std::scoped_lock lock(m_mutex);
        m_next = [this, work = std::move(work), stop = m_stop.get_token()] { perform(work, stop); };
    }
    m_hasNext.notify_one();
    if (!m_thread.joinable()) m_thread = std::jthread([this](const std::stop_token& end) { serve(end); });
    setRunning(true);
}

void BackgroundJob::cancel() {
    m_stop.request_stop();
    setRunning(false);
}

void BackgroundJob::setRunning(bool isRunning) {
    if (std::exchange(m_isRunning, isRunning) != isRunning) emit runningChanged(isRunning);
}

void BackgroundJob::customEvent(QEvent*) {
    std::unique_lock lock(m_mutex);
    const Answer answer = std::move(m_answers.front());
    m_answers.pop();
    lock.unlock();
    if (!answer.stop.stop_requested()) answer.give();
}

void BackgroundJob::serve(const std::stop_token& end) {
    for (;;) {
        std::unique_lock lock(m_mutex);
        if (!m_hasNext.wait(lock, end, [this] { return m_next != nullptr; })) return;
        const std::function<void()> next = std::exchange(m_next, nullptr);
        lock.unlock();
        next();
    }
}

void BackgroundJob::perform(const Work& work, const std::stop_token& stop) {
    if (stop.stop_requested()) return;
    const Post post = [&](std::function<void()> give) {
        // The event is made under the lock too, since ThreadSanitizer cannot see the locks inside Qt.
        const std::scoped_lock lock(m_mutex);
        m_answers.push({std::move(give), stop});
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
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
}

} // namespace buffsmith
