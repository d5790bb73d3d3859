#pragma once

#include "app/cli/options.h"
#include "engine/study/blocks.h"

#include <chrono>

namespace buffsmith::cli {

/// Shows on a terminal once a study has taken a moment, and wipes itself away when it goes out of scope.
class ProgressBar {
public:
    explicit ProgressBar(Console& console) : m_console(console) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// Reports here, so it must not outlive the bar.
    RunControl control(const DesignOptions& options);

private:
    using Clock = std::chrono::steady_clock;

    void show(double share);

    Console& m_console;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_lastShown = m_start;
    std::size_t m_width = 0;
};

} // namespace buffsmith::cli
