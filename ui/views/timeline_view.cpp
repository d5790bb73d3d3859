#include "ui/views/timeline_view.h"

#include "ui/charts/captions.h"
#include "ui/document/qt_text.h"
#include "ui/report/review.h"
#include "ui/theme/style.h"
#include "ui/views/choices.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QMenu>
#include <QToolButton>

namespace buffsmith {

TimelineView::TimelineView(Workbench& workbench, Runner& runner)
    : ResultsView(workbench, runner),
      m_grouping(newChoice(tr("Stack by"), {tr("By origin"), tr("By adjustment"), tr("By unit")})),
      m_shape(newChoice(tr("Shape"), {tr("Rate"), tr("Cumulative"), tr("Single hits")})),
      m_fights(newChoice(tr("Fights shown"), {tr("Mean of all"), tr("One fight")})), m_width(new QDoubleSpinBox),
      m_showAll(newButton(tr("Zoom out"), Look::Link)) {
    m_grouping->setCurrentIndex(static_cast<int>(Grouping::Adjustment));
    m_width->setAccessibleName(tr("Smoothing"));
    m_width->setToolTip(
        tr("Smoothing: the seconds that each hit is spread over. At 0 it is just enough to hide the rhythm."));
    m_width->setRange(0, limits::scenarioSeconds);
    m_width->setSuffix(secondsSuffix());
    m_width->setSpecialValueText(tr("Smooth"));
    m_width->setKeyboardTracking(false);
    m_width->setFixedWidth(86);
    QToolButton* watch = newButton(tr("+ Stat"));
    watch->setToolTip(tr("Track a stat or pool under the damage"));
    auto* menu = new QMenu(watch);
    watch->setMenu(menu);
    for (QComboBox* box : {m_shape, m_grouping, m_fights}) {
        controls().addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &TimelineView::refresh);
    }
    controls().addWidget(m_width);
    controls().addWidget(watch);
    controls().addStretch();
    controls().addWidget(m_showAll);
    m_showAll->hide();
    chartView().setNavigable(true);

    connect(m_width, &QDoubleSpinBox::valueChanged, this, &TimelineView::refresh);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { listWatches(*menu); });
    connect(m_showAll, &QToolButton::clicked, this, [this] { zoom(0, 0); });
    connect(&chartView(), &ChartView::zoomed, this, &TimelineView::zoom);
    connect(&chartView(), &ChartView::panned, this, [this](double by) {
        if (timeline()) showSpan(timeline()->span().from + by, timeline()->span().to - timeline()->span().from);
    });
    connect(&chartView(), &ChartView::pointed, this, &TimelineView::pointAt);
    connect(&chartView(), &ChartView::stepped, this, &TimelineView::stepToHit);
    connect(&workbench, &Workbench::cursorChanged, this, &TimelineView::followCursor);
    connect(&workbench.document(), &Document::wasReset, this, [this] {
        m_zoom.reset();
        m_width->setValue(0);
    });
}

void TimelineView::showOneFight() {
    m_fights->setCurrentIndex(1);
}

TimelineOptions TimelineView::options() const {
    return {static_cast<TimelineOptions::Shape>(m_shape->currentIndex()),
            static_cast<Grouping>(m_grouping->currentIndex()),
            m_fights->currentIndex() == 1,
            m_width->value(),
            m_zoom,
            workbench().cursor()};
}

void TimelineView::noteChoices(const Results&, ReviewChoices& choices) {
    choices.timeline = options();
}

void TimelineView::showResults(const Results& results) {
    using Shape = TimelineOptions::Shape;
    const Shape shape = options().shape;
    const auto chart = std::make_shared<TimelineChart>(results, options());
    m_grouping->setVisible(shape != Shape::SingleHits);
    m_fights->setVisible(shape != Shape::SingleHits);
    m_width->setVisible(shape == Shape::Rate);
    m_width->setSingleStep(std::max(0.01, std::pow(10, std::floor(std::log10(chart->length() / 20)))));
    m_showAll->setVisible(chart->span().to - chart->span().from < chart->length());
    chartView().setChart(chart);
}

void TimelineView::zoom(double around, double factor) {
    if (!timeline()) return;
    if (factor == 0) return showSpan(0, timeline()->length());
    constexpr double shortestSpan = 0.01;
    const TimeSpan span = timeline()->span();
    const double size = std::max((span.to - span.from) * factor, shortestSpan);
    const double pivot = std::clamp(around, span.from, span.to);
    showSpan(pivot - (pivot - span.from) / (span.to - span.from) * size, size);
}

void TimelineView::showSpan(double from, double size) {
    m_zoom = size < timeline()->length() ? std::optional(TimeSpan{from, from + size}) : std::nullopt;
    refresh();
}

void TimelineView::pointAt(double time) {
    if (!timeline()) return;
    const Replay& replay = *runner().results()->replay;
    const double reach = (timeline()->span().to - timeline()->span().from) / 150;
    const int nearest = replay.nearestHit(replay.hits, time);
    const double hitTime = nearest == none ? time + 2 * reach : replay.trace.hits[replay.hits[nearest]].time;
    const double unit = std::pow(10, std::floor(std::log10(reach)));
    workbench().setCursor(std::abs(hitTime - time) <= reach ? hitTime : std::round(time / unit) * unit);
}

void TimelineView::stepToHit(int direction) {
    if (!timeline()) return;
    const Replay& replay = *runner().results()->replay;
    const auto timeOf = [&](std::uint32_t place) { return replay.trace.hits[place].time; };
    const auto now = std::ranges::equal_range(replay.hits, workbench().cursor(), {}, timeOf);
    if (direction > 0 && now.end() != replay.hits.end()) workbench().setCursor(timeOf(*now.end()));
    if (direction < 0 && now.begin() != replay.hits.begin()) workbench().setCursor(timeOf(now.begin()[-1]));
}

void TimelineView::followCursor() {
    const double time = workbench().cursor();
    if (!timeline() || (time >= timeline()->span().from && time <= timeline()->span().to)) return refresh();
    const double size = timeline()->span().to - timeline()->span().from;
    showSpan(time - size / 2, size);
}

void TimelineView::listWatches(QMenu& menu) {
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    if (!runner().results()) return;
    const Rules rules = runner().results()->rules;
    for (const Track& track : runner().results()->replay->tracks)
        addWatchAction(menu, watchLabel(*rules, track.watch), track.watch);
    menu.addSeparator();
    // A wave's first few stand for it.
    constexpr int mostOfAnEntry = 3;
    std::vector<int> listed(rules->groups.size());
    for (int member = 0; member < std::ssize(rules->members); ++member) {
        if (++listed[rules->members[member].group] > mostOfAnEntry) continue;
        QMenu* inner = menu.addMenu(withoutMnemonic(memberLabel(*rules, member)));
        connect(inner, &QMenu::aboutToShow, this, [this, inner, rules, member] {
            inner->clear();
            for (const Kind kind : {Kind::Pool, Kind::Stat})
                for (const std::string_view name : rules->design.names().names(kind))
                    addWatchAction(*inner, toQt(rules->design.titleOf(kind, name)),
                                   {rules->members[member].name, std::string(name)});
        });
    }
}

void TimelineView::addWatchAction(QMenu& menu, const QString& text, const Watch& watch) {
    QAction* action = menu.addAction(withoutMnemonic(text), this, [this, watch] {
        std::vector<Watch> watches = runner().watches();
        if (std::erase(watches, watch) == 0) watches.push_back(watch);
        runner().setWatches(std::move(watches));
    });
    action->setCheckable(true);
    action->setChecked(std::ranges::count(runner().watches(), watch) > 0);
}

} // namespace buffsmith
