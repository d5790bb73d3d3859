#include "ui/views/study_progress.h"

#include "ui/editors/parts.h"

#include <QProgressBar>
#include <QToolButton>

namespace buffsmith {

StudyProgress::StudyProgress(BackgroundJob& job) : m_remark(newLabel({}, Look::Faint)) {
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    bar->setFixedWidth(120);
    QToolButton* cancel = newButton(tr("Cancel"), Look::Link);
    QToolButton* resume = newButton(tr("Start again"), Look::Link);
    QHBoxLayout* row = newRow(this);
    row->setContentsMargins(14, 0, 10, 0);
    row->addStrut(cancel->sizeHint().height());
    row->addWidget(m_remark, 1);
    for (QWidget* each : std::initializer_list<QWidget*>{bar, cancel, resume}) {
        row->addWidget(each);
        each->hide();
    }
    connect(&job, &BackgroundJob::runningChanged, this, [=](bool isRunning) {
        bar->setValue(0);
        bar->setVisible(isRunning);
        cancel->setVisible(isRunning);
        resume->hide();
    });
    connect(&job, &BackgroundJob::progressed, this, [bar](double share) { bar->setValue(qRound(100 * share)); });
    connect(cancel, &QToolButton::clicked, this, [this, &job, resume] {
        job.cancel();
        resume->show();
        emit cancelled();
    });
    connect(resume, &QToolButton::clicked, this, &StudyProgress::resumed);
}

void StudyProgress::showRemark(const QString& text) {
    m_remark->setText(text);
}

} // namespace buffsmith
