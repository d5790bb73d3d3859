#include "app/cli/progress_bar.h"

#include <fmt/core.h>

namespace buffsmith::cli {

ProgressBar::~ProgressBar() {
    if (m_width > 0) m_console.err << '\r' << std::setw(static_cast<int>(m_width)) << "" << '\r' << std::flush;
}

RunControl ProgressBar::control(const DesignOptions& options) {
    RunControl control{static_cast<int>(options.threads)};
    if (m_console.isWatched) control.progress = [this](double share) { show(share); };
    return control;
}

void ProgressBar::show(double share) {
    constexpr int cells = 30;
    const Clock::time_point now = Clock::now();
    if (now - m_lastShown < std::chrono::milliseconds(100) || share <= 0) return;
    m_lastShown = now;
    const double secondsLeft = std::chrono::duration<double>(now - m_start).count() * (1 - share) / share;
    const std::string line =
        fmt::format("[{:-<{}}] {:3.0f}%, {:.0f} s left", std::string(static_cast<std::size_t>(share * cells), '#'),
                    cells, 100 * share, secondsLeft);
    m_width = std::max(m_width, line.size());
    m_console.err << fmt::format("\r{:{}}", line, m_width) << std::flush;
}

} // namespace buffsmith::cli
