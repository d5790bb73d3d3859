#include "ui/views/hit_view.h"

#include "ui/charts/captions.h"
#include "ui/charts/hit_chart.h"
#include "ui/theme/style.h"
#include "ui/views/stats_read_tree.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTableView>
#include <QToolButton>

namespace buffsmith {
namespace {

QWidget* newHitCard(QHBoxLayout* head, QWidget* body) {
    QFrame* card = newFrame();
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(3, 7, 3, 4);
    column->setSpacing(3);
    head->setContentsMargins(11, 0, 6, 0);
    head->setSpacing(5);
    column->addLayout(head);
    column->addWidget(body, 1);
    return card;
}

} // namespace

HitView::HitView(Workbench& workbench, Runner& runner)
    : m_workbench(workbench), m_runner(runner), m_log(new HitLog(this)), m_table(new QTableView), m_fight(new QSpinBox),
      m_filter(new QLineEdit), m_title(newLabel({}, Look::Heading)), m_pages(new QStackedWidget),
      m_chartView(new ChartView), m_stats(new StatsReadTree) {
    setObjectName("hits");
    setHandleWidth(6);
    setChildrenCollapsible(false);
    addWidget(newLogCard());
    addWidget(newDetailCard());
    setSizes({4600, 5400});
    connect(&runner, &Runner::resultsChanged, this, [this] {
        // More fights change nothing about this one.
        const SharedResults& results = m_runner.results();
        if (!results || !m_log->results() || results->replay != m_log->results()->replay) showLog();
    });
    connect(&runner, &Runner::staleChanged, this, &HitView::showStaleness);
    connect(&workbench, &Workbench::cursorChanged, this, &HitView::followCursor);
    showLog();
    showStaleness();
}

QWidget* HitView::newLogCard() {
    m_fight->setAccessibleName(tr("Fight"));
    m_fight->setRange(0, std::numeric_limits<int>::max());
    m_fight->setKeyboardTracking(false);
    m_fight->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_fight->setAlignment(Qt::AlignCenter);
    m_fight->setFixedWidth(50);
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the hits"));
    m_filter->setToolTip(tr("Words from an origin, an adjustment or a unit"));
    m_filter->setClearButtonEnabled(true);
    QToolButton* reroll = newButton(tr("Reroll"));
    reroll->setToolTip(tr("Show the next fight"));
    m_table->setAccessibleName(tr("Hits"));
    m_table->setModel(m_log);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->verticalHeader()->setDefaultSectionSize(23);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (const int column : {HitLog::TimeColumn, HitLog::OriginColumn, HitLog::AmountColumn}) {
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
    }

    connect(m_fight, &QSpinBox::valueChanged, this, [this](int number) { m_workbench.setFight(number); });
    connect(reroll, &QToolButton::clicked, m_fight, &QSpinBox::stepUp);
    connect(m_filter, &QLineEdit::textChanged, this, &HitView::showLog);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (m_isFollowing || !index.isValid()) return;
        takeRow(index.row());
        m_workbench.setCursor(m_log->results()->trace().hits[*m_hit].time);
    });
    auto* head = new QHBoxLayout;
    head->addWidget(newLabel(tr("Hits of fight"), Look::Heading));
    head->addWidget(m_fight);
    head->addWidget(reroll);
    head->addWidget(m_filter, 1);
    return newHitCard(head, m_table);
}

QWidget* HitView::newDetailCard() {
    m_title->setWordWrap(true);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_pages->addWidget(m_chartView);
    m_pages->addWidget(m_stats);
    auto* pages = new SegmentedButtons({tr("Steps"), tr("Stats")});
    connect(pages, &SegmentedButtons::chosen, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_pages, &QStackedWidget::currentChanged, this, &HitView::explainStats);
    auto* head = new QHBoxLayout;
    head->addWidget(m_title, 1);
    head->addWidget(pages);
    return newHitCard(head, m_pages);
}

void HitView::showStaleness() {
    m_chartView->setStale(m_runner.isStale());
    m_log->setDimmed(m_runner.isStale());
    m_stats->setEnabled(!m_runner.isStale());
}

void HitView::showLog() {
    m_log->show(m_runner.results(), m_filter->text());
    if (m_log->results()) {
        const QSignalBlocker quiet(m_fight);
        if (!m_fight->hasFocus()) m_fight->setValue(static_cast<int>(m_workbench.fight()));
        fitColumns();
    }
    followCursor();
}

void HitView::fitColumns() {
    const Results& results = *m_log->results();
    const auto widthOf = [&](const QString& text) { return m_table->fontMetrics().horizontalAdvance(text) + 14; };
    QString longestOrigin;
    for (int origin = results.rules->firstOriginPart + 1; origin < std::ssize(results.rules->parts); ++origin)
        if (const QString label = partLabel(*results.rules, origin); label.size() > longestOrigin.size())
            longestOrigin = label;
    const int digit = widthOf("00") - widthOf("0");
    const auto timeLetters = static_cast<int>(QString::number(results.trace().duration, 'f', 2).size());
    m_table->setColumnWidth(HitLog::TimeColumn, widthOf(secondsSuffix()) + digit * timeLetters - digit / 2);
    m_table->setColumnWidth(HitLog::OriginColumn, std::clamp(widthOf(longestOrigin), 58, 100));
    m_table->setColumnWidth(HitLog::AmountColumn, std::max(58, widthOf(numberText(results.replay->largestAmount))));
}

void HitView::followCursor() {
    const std::vector<std::uint32_t>& hits = m_log->hits();
    int row = hits.empty() ? none : m_log->results()->replay->nearestHit(hits, m_workbench.cursor());
    // Of several hits in an instant, the one that the designer picked stays.
    if (row != none && m_hit) {
        const auto picked = std::ranges::lower_bound(hits, *m_hit);
        const std::vector<TracedHit>& traced = m_log->results()->trace().hits;
        if (picked != hits.end() && *picked == *m_hit && traced[*picked].time == traced[hits[row]].time)
            row = static_cast<int>(picked - hits.begin());
    }
    if (row != none && row == m_table->currentIndex().row()) return;
    const QScopedValueRollback following(m_isFollowing, true);
    m_table->setCurrentIndex(m_log->index(row, 0));
    m_table->scrollTo(m_table->currentIndex(), QAbstractItemView::PositionAtCenter);
    takeRow(row);
}

void HitView::takeRow(int row) {
    m_hit = row == none ? std::nullopt : std::optional(m_log->hits()[row]);
    m_chartView->setChart(m_hit ? std::make_shared<HitChart>(*m_log->results(), *m_hit) : nullptr);
    m_title->setText(m_hit ? m_chartView->chart()->title() : tr("No hit to explain"));
    explainStats();
}

void HitView::explainStats() {
    m_explaining.cancel();
    if (!m_hit || m_pages->currentWidget() != m_stats) return m_stats->showStats(nullptr, {});
    const SharedResults results = m_log->results();
    m_explaining.run(
        [results, hit = *m_hit](const RunControl& control) {
            return explainHit(results->rules, results->replay->seed, results->replay->number, hit, control.stop);
        },
        [this, results](std::vector<StatsRead> parts) { m_stats->showStats(results->rules, std::move(parts)); });
}

} // namespace buffsmith
