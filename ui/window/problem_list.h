#pragma once

#include "ui/document/runner.h"

#include <QFrame>

class QListWidget;

namespace buffsmith {

/// What is wrong with the design, errors first; choosing one goes to its place. Hidden while nothing is.
class ProblemList : public QFrame {
    Q_OBJECT

public:
    ProblemList(Workbench& workbench, Runner& runner, QWidget* parent = nullptr);

    void goToNext();

protected:
    void changeEvent(QEvent* event) override;

private:
    void refill();
    void goToCurrent();
    QString textOf(const Problem& problem) const;

    Workbench& m_workbench;
    Runner& m_runner;
    QListWidget* m_list;
};

} // namespace buffsmith
