#include "ui/views/results_panel.h"

#include "ui/charts/breakdown_chart.h"
#include "ui/charts/captions.h"
#include "ui/report/review.h"
#include "ui/theme/style.h"
#include "ui/views/chart_sharing.h"
#include "ui/views/choices.h"
#include "ui/views/hit_view.h"
#include "ui/views/spread_view.h"
#include "ui/views/tile_row.h"
#include "ui/views/timeline_view.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QTabWidget>

namespace buffsmith {
namespace {

class BreakdownView final : public ResultsView {
public:
    using ResultsView::ResultsView;

private:
    void showResults(const Results& results) override {
        chartView().setChart(std::make_shared<BreakdownChart>(results));
    }
};

} // namespace

ResultsPanel::ResultsPanel(Workbench& workbench, Runner& runner, QWidget* parent)
    : QWidget(parent), m_workbench(workbench), m_runner(runner), m_tabs(new QTabWidget),
      m_subjects(newChoice(tr("Whose damage"), {}, 14)), m_hits(new HitView(workbench, runner)),
      m_sharing(new ChartSharing(runner, [this] { return reviewChoices(); }, this)) {
    auto* corner = new QWidget;
    auto* cornerRow = new QHBoxLayout(corner);
    cornerRow->setContentsMargins(0, 0, 6, 3);
    cornerRow->addWidget(m_subjects);
    m_tabs->setCornerWidget(corner);
    QFrame* card = newFrame();
    auto* cardColumn = new QVBoxLayout(card);
    cardColumn->setContentsMargins(3, 4, 3, 2);
    cardColumn->addWidget(m_tabs);

    m_sharing->serve(&m_hits->chartView());
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("results");
    splitter->setHandleWidth(6);
    splitter->addWidget(card);
    splitter->addWidget(m_hits);
    splitter->setCollapsible(0, false);
    splitter->setSizes({6800, 3200});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(new TileRow(runner));
    column->addWidget(splitter, 1);

    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        const auto* view = static_cast<ResultsView*>(m_tabs->currentWidget());
        m_sharing->aimAt(&view->chartView());
        m_hits->setVisible(view->goesWithHits());
    });
    connect(m_sharing, &ChartSharing::announced, this, &ResultsPanel::announced);
    connect(&runner, &Runner::resultsChanged, this, &ResultsPanel::showSubjects);
    connect(m_subjects, &QComboBox::activated, this, [this](int index) {
        m_runner.follow(m_subjects->itemData(index).toString().toStdString(),
                        index < m_subjects->count() / 2 ? Direction::Dealt : Direction::Taken);
    });
    showSubjects();
    auto* timeline = new TimelineView(workbench, runner);
    auto* spread = new SpreadView(workbench, runner);
    connect(spread, &SpreadView::replayAsked, this, [this, timeline] {
        timeline->showOneFight();
        showView(timeline);
    });
    addView(tr("Timeline"), tr("Damage, effects and stats over time"), timeline);
    addView(tr("Breakdown"), tr("Where the damage comes from, and what stops it"),
            new BreakdownView(workbench, runner));
    addView(tr("Spread"), tr("How much luck matters, from the worst fight to the best"), spread);
}

void ResultsPanel::addView(const QString& title, const QString& answers, ResultsView* view) {
    m_sharing->serve(&view->chartView());
    m_tabs->setTabToolTip(m_tabs->addTab(view, title), answers);
}

void ResultsPanel::showView(ResultsView* view) {
    m_tabs->setCurrentWidget(view);
}

QAction* ResultsPanel::copyChartAction() const {
    return m_sharing->copyAction();
}

QAction* ResultsPanel::saveChartAction() const {
    return m_sharing->saveAction();
}

QAction* ResultsPanel::reportAction() const {
    return m_sharing->reportAction();
}

ReviewChoices ResultsPanel::reviewChoices() const {
    ReviewChoices choices;
    for (ResultsView* view : m_tabs->findChildren<ResultsView*>()) view->noteChoices(*m_runner.results(), choices);
    // Until the cursor is moved, the log only happens to be on the first hit.
    if (m_workbench.cursor() > 0) choices.hit = m_hits->hit();
    return choices;
}

void ResultsPanel::showSubjects() {
    const SharedResults& results = m_runner.results();
    m_subjects->setEnabled(results != nullptr);
    if (!results) return m_subjects->clear();
    const RuleSet& rules = *results->rules;
    std::vector<Choice> choices;
    for (const bool isDealt : {true, false}) {
        for (int subject = 0; subject < rules.subjectCount(); ++subject) {
            const QString pattern = subject < std::ssize(rules.groups)
                                        ? (isDealt ? tr("Dealt by %1") : tr("Taken by %1"))
                                        : (isDealt ? tr("Dealt by team %1") : tr("Taken by team %1"));
            choices.push_back({pattern.arg(subjectLabel(rules, subject)), rules.subjectName(subject)});
        }
    }
    const Focus& focus = results->focus();
    setChoices(*m_subjects, choices, focus.subject + (focus.direction == Direction::Dealt ? 0 : rules.subjectCount()));
}

} // namespace buffsmith
