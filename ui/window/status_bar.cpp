#include "ui/window/status_bar.h"

#include "ui/charts/captions.h"
#include "ui/theme/style.h"

#include <QLabel>
#include <QToolButton>

namespace buffsmith {

StatusBar::StatusBar(Runner& runner, QWidget* parent)
    : QStatusBar(parent), m_runner(runner), m_problems(newButton({}, Look::Flat)), m_announcement(newLabel()),
      m_stop(newButton({}, Look::Link)), m_fights(newLabel({}, Look::Faint)) {
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 10, 0);
    m_announcement->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_announcement->setAlignment(Qt::AlignCenter);
    addWidget(m_problems);
    addWidget(m_announcement, 1);
    m_stop->setObjectName("stop");
    addPermanentWidget(m_stop);
    addPermanentWidget(m_fights);

    m_fade.setSingleShot(true);
    // Most runs are over before anyone could want to stop them.
    m_offerStop.setSingleShot(true);
    m_offerStop.setInterval(700);
    connect(&m_fade, &QTimer::timeout, m_announcement, &QLabel::clear);
    connect(&m_offerStop, &QTimer::timeout, this, &StatusBar::showFights);
    connect(m_problems, &QToolButton::clicked, this, &StatusBar::problemsWanted);
    connect(m_stop, &QToolButton::clicked, this, [this] { m_runner.isBusy() ? m_runner.stop() : m_runner.runAgain(); });
    connect(&runner, &Runner::busyChanged, &m_offerStop, qOverload<>(&QTimer::start));
    connect(&runner, &Runner::problemsChanged, this, &StatusBar::showProblems);
    for (const auto signal :
         {&Runner::resultsChanged, &Runner::staleChanged, &Runner::busyChanged, &Runner::problemsChanged})
        connect(&runner, signal, this, &StatusBar::showFights);
    showProblems();
    showFights();
}

void StatusBar::announce(const QString& text) {
    constexpr int millisecondsForALetter = 80;
    m_announcement->setText(text);
    m_fade.start(3000 + millisecondsForALetter * static_cast<int>(text.size()));
}

void StatusBar::showProblems() {
    const auto warnings = std::ranges::count_if(m_runner.problems(), &Problem::isWarning);
    const auto errors = std::ssize(m_runner.problems()) - warnings;
    QStringList parts;
    if (errors > 0) parts << (errors == 1 ? tr("1 problem") : tr("%1 problems").arg(errors));
    if (warnings > 0) parts << (warnings == 1 ? tr("1 warning") : tr("%1 warnings").arg(warnings));
    m_problems->setText(parts.isEmpty() ? tr("No problems") : parts.join(" · "));
    setLook(m_problems, errors > 0 ? Look::Bad : warnings > 0 ? Look::Warning : Look::Flat);
}

void StatusBar::showFights() {
    const SharedResults& results = m_runner.results();
    QStringList parts;
    if (m_runner.isStale()) parts << (results ? tr("Results are out of date") : tr("No results yet"));
    if (results) parts << fightsText(results->batch().fights()) << tr("seed %1").arg(results->question.seed);
    m_fights->setText(parts.join(" · "));
    m_stop->setText(m_runner.isBusy() ? tr("Stop") : tr("Run again"));
    m_stop->setVisible(m_runner.isBusy() ? !m_offerStop.isActive()
                                         : m_runner.isStale() && !hasErrors(m_runner.problems()));
}

} // namespace buffsmith
