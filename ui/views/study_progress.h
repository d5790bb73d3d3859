#pragma once

#include "ui/document/runner.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;

namespace buffsmith {

/// The line under a study's chart: a remark and, while the job runs, its progress and a button to cancel it.
class StudyProgress : public QWidget {
    Q_OBJECT

public:
    StudyProgress(BackgroundJob& job, const Runner& runner);

    void showRemark(const QString& text);

signals:
    void cancelled();
    void resumed();

private:
    /// Empty until the round has taken a while.
    QString timeLeftText(double share) const;

    QLabel* m_remark;
    QElapsedTimer m_clock;
};

} // namespace buffsmith
