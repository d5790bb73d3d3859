#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/study/summary.h"
#include "tests/bench/bench.h"
#include "tests/support/designs.h"
#include "ui/charts/chart_view.h"

#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSlider>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

namespace buffsmith::bench {
namespace {

double secondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

void waitUntil(const std::function<bool()>& isDone) {
    QTimer deadline;
    deadline.setSingleShot(true);
    deadline.start(30'000);
    while (!isDone()) {
        if (!deadline.isActive()) throw std::runtime_error("the window did not answer");
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// The real window at 1600×940, which can tell when its timeline has been drawn anew and painted.
class TimedWindow : public QObject {
public:
    TimedWindow() {
        window.resize(1600, 940);
        window.show();
        timeline().widget()->installEventFilter(this);
        connect(&window.runner(), &Runner::resultsChanged, this, [this] {
            if (!std::exchange(m_wasCurrent, window.runner().isCurrent())) expectPaint();
        });
        waitForChart();
    }

    explicit TimedWindow(const Value& design) : TimedWindow() {
        open(write(design));
        settle();
    }

    ChartView& timeline() { return *window.findChild<QTabWidget*>()->widget(0)->findChild<ChartView*>(); }
    QString write(const Value& design) const {
        return QString::fromStdString(m_folder.write("a.buff.json", toJson(design)));
    }

    void open(const QString& file) {
        window.files().open(file);
        waitForChart();
    }

    /// After an edit: until the design as it is now has been painted.
    void waitForChart() {
        m_wasCurrent = false;
        waitUntil([&] { return m_wasCurrent && m_isPainted; });
    }

    void waitForPaint() {
        expectPaint();
        waitUntil([&] { return m_isPainted; });
    }

    void settle() {
        waitUntil([&] { return !window.runner().isBusy(); });
        QTest::qWait(50);
    }

    void nudgeSlider() {
        QSlider* slider = window.findChild<QSlider*>();
        if (slider->value() + m_nudge > slider->maximum() || slider->value() + m_nudge < 0) m_nudge = -m_nudge;
        slider->setValue(slider->value() + m_nudge);
    }

    // An edited design that is not saved would leave a copy for recovery.
    ~TimedWindow() override { window.workbench().document().history().setClean(); }

    MainWindow window;

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Paint && !m_replots.isEmpty()) m_isPainted = true;
        return false;
    }

private:
    void expectPaint() {
        m_replots.clear();
        m_isPainted = false;
    }

    test::ScratchFolder m_folder;
    QSignalSpy m_replots{timeline().widget(), SIGNAL(afterReplot())};
    bool m_wasCurrent = false;
    bool m_isPainted = false;
    int m_nudge = 1;
};

/// `measure` sets up, and gives the seconds of what matters.
void addOnce(const std::string& name, const std::string& what, const std::string& reach,
             const std::function<double()>& measure) {
    add("window/" + name, [measure](benchmark::State& state) {
        while (state.KeepRunning()) state.counters["figure"] = measure();
    })->Iterations(1);
    addGoal({"Window: " + what + ", in ms", "window/" + name, "", 1000, reach});
}

double slowestTwentieth(int times, const std::function<void()>& work) {
    std::vector<double> seconds;
    seconds.reserve(times);
    for (int i = 0; i < times; ++i) seconds.push_back(secondsOf(work));
    return percentilesOf(seconds)->p95;
}

double dragSlider(const Value& design, int moves) {
    TimedWindow timed(design);
    return slowestTwentieth(moves, [&] {
        timed.nudgeSlider();
        timed.waitForChart();
    });
}

double sharpenDuel() {
    TimedWindow timed(test::example("duel"));
    return secondsOf([&] {
        timed.nudgeSlider();
        timed.waitForChart();
        waitUntil([&] { return timed.window.runner().results()->batch().fights() >= 10'000; });
    });
}

double longestBlockWhileStudying() {
    TimedWindow timed(test::example("duel"));
    auto* tabs = timed.window.findChild<QTabWidget*>();
    double longest = 0;
    for (int tab = 0; tab < tabs->count(); ++tab) {
        longest = std::max(longest, secondsOf([&] { tabs->setCurrentIndex(tab); }));
        longest = std::max(longest, secondsOf([&] { timed.nudgeSlider(); }));
        for (const QDeadlineTimer deadline(2500); !deadline.hasExpired(); QTest::qSleep(1))
            longest = std::max(longest, secondsOf([] { QApplication::processEvents(); }));
    }
    return longest;
}

double startUp() {
    // Loading the program is timed apart, since this process has loaded the libraries already.
    std::optional<TimedWindow> timed;
    return secondsOf([] { outputOf(BUFFSMITH_WINDOW, {"--version"}); }) + secondsOf([&] { timed.emplace(); });
}

double navigateMillionHits() {
    TimedWindow timed(millionHitDesign());
    QScrollBar* log = timed.window.findChild<QTableView*>()->verticalScrollBar();
    int step = 0;
    return slowestTwentieth(60, [&] {
        ++step;
        log->setValue(log->maximum() / 60 * step);
        Q_EMIT step % 3 == 0 ? timed.timeline().panned(1) : timed.timeline().zoomed(50'000, 0.8);
        timed.waitForPaint();
    });
}

} // namespace

void addWindowBenchmarks() {
    applyPreferences();
    addOnce("start", "start to the first chart", "500", startUp);
    for (const std::string example : {"duel", "tower_defence"})
        addOnce("slider/" + example, "slider to chart on `" + example + "`, 95th percentile", "33",
                [example] { return dragSlider(test::example(example), 100); });
    addOnce("sharpen", "slider to 10,000 duels", "500", sharpenDuel);
    addOnce("studies", "the longest block, going through all views and studies", "50", longestBlockWhileStudying);
    addOnce("large/open", "open the large design", "1,000", [] {
        TimedWindow timed;
        const QString file = timed.write(largeDesign());
        return secondsOf([&] { timed.open(file); });
    });
    addOnce("large/edit", "edit to chart on the large design, 95th percentile", "100",
            [] { return dragSlider(largeDesign(), 30); });
    addOnce("large/edit/few", "… with ten of its units in the scenario", "100", [] {
        const Value design = largeDesign();
        const Value::List& entries = valueAt(design, "scenarios.0.units").items();
        return dragSlider(withValue(design, "scenarios.0.units", Value::List(entries.begin(), entries.begin() + 10)),
                          30);
    });
    addOnce("large/save", "save the large design", "200", [] {
        TimedWindow timed(largeDesign());
        timed.nudgeSlider();
        timed.waitForChart();
        return secondsOf([&] { timed.window.files().save(); });
    });
    addOnce("million", "a scroll and zoom step in a million hits, 95th percentile", "50", navigateMillionHits);
}

} // namespace buffsmith::bench
