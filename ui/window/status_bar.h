#pragma once

#include "ui/document/runner.h"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace buffsmith {

/// How many problems there are, and how far the fights have got.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Runner& runner, QWidget* parent = nullptr);

    void announce(const QString& text);

signals:
    void problemsWanted();

private:
    void showProblems();
    void showFights();

    Runner& m_runner;
    QToolButton* m_problems;
    QLabel* m_announcement;
    QToolButton* m_stop;
    QLabel* m_fights;
    QTimer m_fade;
    QTimer m_offerStop;
};

} // namespace buffsmith
