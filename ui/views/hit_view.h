#pragma once

#include "ui/charts/chart_view.h"
#include "ui/document/runner.h"
#include "ui/views/hit_log.h"

#include <QSplitter>

class QLabel;
class QLineEdit;
class QSpinBox;
class QStackedWidget;
class QTableView;

namespace buffsmith {

class StatsReadTree;

/// The log of the chosen fight, and beside it why the hit at the time cursor came to its amount.
class HitView : public QSplitter {
    Q_OBJECT

public:
    HitView(Workbench& workbench, Runner& runner);

    ChartView& chartView() const { return *m_chartView; }
    /// The place in the trace of the hit that is explained.
    std::optional<std::uint32_t> hit() const { return m_hit; }

private:
    QWidget* newLogCard();
    QWidget* newDetailCard();
    void showLog();
    void showStaleness();
    void fitColumns();
    void followCursor();
    void takeRow(int row);
    void explainStats();

    Workbench& m_workbench;
    Runner& m_runner;
    HitLog* m_log;
    QTableView* m_table;
    QSpinBox* m_fight;
    QLineEdit* m_filter;
    QLabel* m_title;
    QStackedWidget* m_pages;
    ChartView* m_chartView;
    StatsReadTree* m_stats;
    /// A place in the trace.
    std::optional<std::uint32_t> m_hit;
    bool m_isFollowing = false;
    BackgroundJob m_explaining;
};

} // namespace buffsmith
