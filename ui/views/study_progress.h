#pragma once

#include "ui/document/background_job.h"

#include <QWidget>

class QLabel;

namespace buffsmith {

/// The line under a study's chart: a remark and, while the job runs, its progress and a button to cancel it.
class StudyProgress : public QWidget {
    Q_OBJECT

public:
    explicit StudyProgress(BackgroundJob& job);

    void showRemark(const QString& text);

signals:
    void cancelled();
    void resumed();

private:
    QLabel* m_remark;
};

} // namespace buffsmith
