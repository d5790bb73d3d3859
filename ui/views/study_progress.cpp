#include "ui/views/study_progress.h"

#include "ui/editors/parts.h"

#include <QProgressBar>
#include <QToolButton>
#include <QtMath>

namespace buffsmith {

StudyProgress::StudyProgress(BackgroundJob& job, const Runner& runner) : m_remark(newLabel({}, Look::Faint)) {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    bar->setFixedWidth(120);
    QLabel* timeLeft = newLabel({}, Look::Faint);
    QToolButton* cancel = newButton(tr("Cancel"), Look::Link);
    QToolButton* resume = newButton(tr("Start again"), Look::Link);
    QHBoxLayout* row = newRow(this);
    row->setContentsMargins(14, 0, 10, 0);
    row->addStrut(cancel->sizeHint().height());
    row->addWidget(m_remark, 1);
    row->addWidget(timeLeft);
    for (QWidget* each : std::initializer_list<QWidget*>{bar, cancel, resume}) {
        row->addWidget(each);
        each->hide();
    }
    connect(&job, &BackgroundJob::runningChanged, this, [=, this](bool isRunning) {
        m_clock.start();
        timeLeft->clear();
        bar->setValue(0);
        bar->setVisible(isRunning);
        cancel->setVisible(isRunning);
        resume->hide();
    });
    connect(&job, &BackgroundJob::progressed, this, [=, this](double share) {
        // Each round of a study starts from nothing.
        if (qRound(100 * share) < bar->value()) m_clock.start();
        bar->setValue(qRound(100 * share));
        timeLeft->setText(timeLeftText(share));
    });
    connect(cancel, &QToolButton::clicked, this, [this, &job, resume] {
        job.cancel();
        resume->show();
        emit cancelled();
    });
    connect(resume, &QToolButton::clicked, this, &StudyProgress::resumed);
    for (const auto& [signal, button] : {std::pair(&Runner::stopped, cancel), {&Runner::resumed, resume}})
        connect(&runner, signal, button, [offered = button] {
            if (!offered->isHidden()) offered->click();
        });
}

QString StudyProgress::timeLeftText(double share) const {
    constexpr double secondsToTrust = 3;
    const double spent = static_cast<double>(m_clock.elapsed()) / 1000;
    if (spent < secondsToTrust || share <= 0) return {};
    const double left = spent * (1 - share) / share;
    return left < 90 ? tr("%1 s left").arg(qCeil(left)) : tr("%1 min left").arg(qRound(left / 60));
}

void StudyProgress::showRemark(const QString& text) {
    m_remark->setText(text);
}

} // namespace buffsmith
