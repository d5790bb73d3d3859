#include "ui/views/study_views.h"

#include "tests/engine/study/study_designs.h"
#include "ui/charts/canvas.h"
#include "ui/charts/chart_export.h"
#include "ui/report/review.h"
#include "ui/views/checks_view.h"
#include "ui/views/compare_view.h"
#include "ui/views/sweep_view.h"
#include "ui/views/worth_view.h"
#include "ui/window/main_window.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QStatusBar>
#include <QTest>
#include <QToolBar>
#include <gmock/gmock.h>

namespace buffsmith::test {
namespace {

using testing::ElementsAre;

class StudyViews : public testing::Test {
protected:
    StudyViews() {
        m_runner.setFightLimit(8);
        m_panel.resize(720, 700);
        m_panel.show();
    }

    Workbench& workbench() { return m_workbench; }
    QToolButton& status() { return *m_status; }
    std::string review() { return reviewOf(*m_runner.results(), m_panel.reviewChoices()).html().toStdString(); }
    void open(const Value& design) { m_workbench.document().reset(design); }
    void set(std::string_view param, double value) {
        m_workbench.document().set(expandPath(m_workbench.design(), param), value, "edit");
    }
    double param(std::string_view name) {
        return valueAt(m_workbench.design(), expandPath(m_workbench.design(), name)).number();
    }

    template <typename View>
    View& turnTo() {
        auto* view = m_panel.findChild<View*>();
        m_panel.showView(view);
        m_view = view;
        m_isBusy = [view] { return view->isBusy(); };
        return *view;
    }

    void settle() {
        ASSERT_TRUE(QTest::qWaitFor([&] { return !m_runner.isBusy() && !m_isBusy(); }, 60'000));
    }

    /// The plotted data once the view has settled, less the headings. It also has to draw.
    std::vector<Value::List> plotted() {
        settle();
        if (!m_view->chartView().canExport()) return {};
        const Chart& chart = *m_view->chartView().chart();
        EXPECT_FALSE(chartImage(chart, {}).isNull());
        const std::vector<Value::List> rows = chart.table();
        return {rows.begin() + 1, rows.end()};
    }

    const Canvas& drawn() { return m_view->chartView().canvas(); }

    Value::List plottedRow(const char* first) {
        for (const Value::List& row : plotted())
            if (row[0] == first) return row;
        return Value::List(10);
    }

    /// The one that can be seen, by its accessible name or its text.
    template <typename Widget>
    Widget* find(const QString& name) {
        for (Widget* each : m_view->findChildren<Widget*>())
            if (each->isVisible() &&
                (each->accessibleName() == name || each->property("text").toString().startsWith(name)))
                return each;
        throw std::runtime_error("the view shows no " + name.toStdString());
    }

    void click(const QString& text) { QTest::mouseClick(find<QAbstractButton>(text), Qt::LeftButton); }

    void type(const QString& field, const QString& text) {
        auto* edit = find<QLineEdit>(field);
        edit->selectAll();
        QTest::keyClicks(edit, text);
        QTest::keyClick(edit, Qt::Key_Return);
    }

    void pick(const QString& list, const QString& name) {
        settle();
        auto* box = find<QComboBox>(list);
        QTest::keyClick(box, Qt::Key_Home);
        for (int step = 0; step < 100 && box->currentData() != name; ++step) QTest::keyClick(box, Qt::Key_Down);
        ASSERT_EQ(box->currentData().toString(), name);
    }

private:
    Workbench m_workbench;
    Runner m_runner{m_workbench};
    ResultsPanel m_panel{m_workbench, m_runner};
    QToolButton* m_status = qobject_cast<QToolButton*>(addStudyViews(m_panel, m_workbench, m_runner));
    ResultsView* m_view = nullptr;
    std::function<bool()> m_isBusy;
};

TEST_F(StudyViews, WorthFollowsEachEditAndIsNeverOfAnOlderDesign) {
    open(sparring(R"({"units.hero.modifiers": [{"stat": "attack", "source": "sword", "value": 2},
                                               {"stat": "attack", "source": "ring", "value": 1.5}]})"));
    const WorthView& view = turnTo<WorthView>();
    EXPECT_THAT(plottedRow("sources.sword"), ElementsAre("sources.sword", 125, 0, 150, 0));
    set("power", 200);
    EXPECT_FALSE(view.chartView().canExport());
    EXPECT_THAT(plottedRow("sources.ring"), ElementsAre("sources.ring", 150, 0, 200, 0));
    pick("Metric", "hero.damage");
    EXPECT_EQ(plottedRow("total")[1], 6000);
    QTest::keyClick(find<QComboBox>("Which parts"), Qt::Key_Down);
    EXPECT_EQ(plotted().size(), 4) << "two sources, and the sums without and with them";
    click("Stats");
    EXPECT_EQ(plottedRow("attack")[2], 10);
}

TEST_F(StudyViews, AHiddenStudyWaitsUntilItIsSeen) {
    open(sparring());
    const WorthView& worth = turnTo<WorthView>();
    settle();
    const SharedChart before = worth.chartView().chart();
    turnTo<CompareView>();
    set("power", 50);
    settle();
    EXPECT_FALSE(worth.isBusy());
    EXPECT_EQ(worth.chartView().chart(), before);
    turnTo<WorthView>();
    EXPECT_EQ(plottedRow("total")[1], 50);
}

TEST_F(StudyViews, AStudyCanBeCancelledAndStartedAgain) {
    open(sparring());
    turnTo<CompareView>();
    settle();
    const WorthView& view = turnTo<WorthView>();
    click("Cancel");
    EXPECT_FALSE(view.isBusy());
    EXPECT_TRUE(plotted().empty());
    click("Start again");
    EXPECT_EQ(plottedRow("total")[1], 100);
}

TEST_F(StudyViews, ASweepTakesOneNumberOrTwoAndSaysWhatBreaks) {
    open(sparring(R"({"life": 150})"));
    turnTo<SweepView>();
    pick("Metric", "hero.hits");
    type("From", "70");
    type("To", "80");
    ASSERT_EQ(plotted().size(), 11);
    for (const Value::List& row : plotted()) EXPECT_EQ(row[1], row[0].number() < 75 ? 3 : 2);
    pick("Second number to vary", "life");
    ASSERT_EQ(plotted().size(), 66);
    EXPECT_THAT(plotted().back(), ElementsAre(80, 225, 3, 0, 1));
    pick("Number to vary", "armor");
    type("From", "-100");
    EXPECT_TRUE(plotted().empty());
    EXPECT_TRUE(find<QLabel>("adjustments.armour.multiply")->text().contains("armor = -100"));
}

TEST_F(StudyViews, AnUntouchedSweepGoesToTheFirstParamOnceThereIsOne) {
    open(designWith(
        R"("units": [{"name": "hero", "abilities": [{"name": "swing", "do": [{"damage": 8}], "cooldown": 1}]}])"));
    turnTo<SweepView>();
    settle();
    EXPECT_THAT(find<QComboBox>("Number to vary")->currentData().toString().toStdString(),
                testing::StartsWith("units.hero"));
    workbench().document().set("params.level", parseJson(R"({"value": 4, "min": 1, "max": 11})"), "add");
    EXPECT_THAT(plotted().at(1), ElementsAre(2, 8, 0, 1));
}

TEST_F(StudyViews, MatchupsShowEachPair) {
    open(sparring(R"({"life": 250})"));
    turnTo<SweepView>();
    click("Matchups");
    EXPECT_THAT(plottedRow("hero"), ElementsAre("hero", "dummy", 2, 0, 3, 0, 1, 0, 150, 0));
}

TEST_F(StudyViews, OneClickAppliesASolvedValueToTheDesignOrItsVariant) {
    open(sparring(R"({"variants.strong": {"set": {"power": 200, "armor": 1}}})"));
    turnTo<SweepView>();
    click("Solve");
    pick("Number to vary", "armor");
    type("To", "900");
    type("Target", "40");
    settle();
    click("Apply 150");
    EXPECT_EQ(param("armor"), 150);
    workbench().setVariant("strong");
    settle();
    click("Apply 400");
    EXPECT_EQ(valueAt(workbench().design(), "variants.strong.set.armor"), 400);
    type("Target", "1");
    settle();
    EXPECT_FALSE(find<QAbstractButton>("Apply")->isEnabled());
}

TEST_F(StudyViews, ATargetMayBeTypedAsTheTilesShowIt) {
    open(sparring());
    turnTo<SweepView>();
    click("Solve");
    for (const auto& [typed, kept] : {std::pair("12 s", "12"), {"1,500", "1500"}, {"0,500", "1500"}, {"1,5", "1500"}}) {
        type("Target", typed);
        EXPECT_EQ(find<QLineEdit>("Target")->text().toStdString(), kept) << typed;
    }
}

TEST_F(StudyViews, AShortFightIsComparedByItsRunningTotals) {
    open(sparring(R"({"life": 250})"));
    turnTo<CompareView>();
    click("Pin as baseline");
    set("armor", 100);
    ASSERT_FALSE(plotted().empty());
    // Three hits of 100 kill it, or five of 50.
    ASSERT_EQ(drawn().graphCount(), 2);
    const auto endOf = [](const QCPGraph* line) { return line->dataMainValue(line->dataCount() - 1); };
    EXPECT_EQ(endOf(drawn().graph(0)), 300);
    EXPECT_EQ(endOf(drawn().graph(1)), 250);
}

TEST_F(StudyViews, EditsSinceThePinnedBaselineAreComparedAndSavedAsAVariant) {
    open(sparring());
    turnTo<CompareView>();
    EXPECT_TRUE(plotted().empty());
    click("Pin as baseline");
    set("armor", 100);
    EXPECT_THAT(plottedRow("hero.dps"), ElementsAre("hero.dps", 100, 50, -50, 0, false));
    click("Save edits as variant");
    EXPECT_EQ(workbench().design(), sparring(R"({"variants.edits": {"set": {"armor": 100}}})"));
    EXPECT_EQ(plottedRow("hero.dps")[3], -50);
    workbench().document().history().undo();
    EXPECT_EQ(workbench().design(), sparring(R"({"armor": 100})"));
}

TEST_F(StudyViews, TheReportShowsWhatTheTabsAreSetTo) {
    open(sparring(R"({"variants.strong": {"set": {"power": 200}}, "variants.armoured": {"set": {"armor": 100}}})"));
    turnTo<WorthView>();
    pick("Metric", "hero.damage");
    turnTo<CompareView>();
    pick("What to compare", "armoured");
    turnTo<SweepView>();
    pick("Number to vary", "life");
    click("Solve");
    pick("Number to vary", "armor");
    type("To", "900");
    type("Target", "40");
    settle();
    workbench().setCursor(3);
    const std::string html = review();
    for (const char* text : {"is worth: hero · Total damage", "from Design to armoured", "against life",
                             "armor = 150 gives", "on dummy at 3 s"})
        EXPECT_THAT(html, testing::HasSubstr(text));
    for (const char* text : {"to strong", "against power"}) EXPECT_THAT(html, testing::Not(testing::HasSubstr(text)));
}

TEST_F(StudyViews, TheStatusBarFollowsTheChecksWhileTheirTabIsHidden) {
    open(sparring(
        R"({"checks.strong": {"metric": "hero.dps", "min": 90}, "checks.fair": {"metric": "hero.dps", "max": 110}})"));
    const auto statusComesTo = [&](const char* text) {
        return QTest::qWaitFor([&] { return status().text() == text; }, 60'000);
    };
    EXPECT_TRUE(statusComesTo("2 of 2 checks pass"));
    set("power", 80);
    EXPECT_EQ(status().text(), "Checking…");
    EXPECT_TRUE(statusComesTo("1 of 2 checks pass"));
    EXPECT_TRUE(status().toolTip().contains("strong: 80, wanted at least 90"));
    turnTo<ChecksView>();
    EXPECT_EQ(plottedRow("strong")[1], false);
}

TEST_F(StudyViews, TheChecksAreOfTheChosenVariant) {
    open(
        sparring(R"({"checks.par": {"metric": "hero.dps", "min": 90}, "variants.armoured": {"set": {"armor": 100}}})"));
    turnTo<ChecksView>();
    EXPECT_EQ(plottedRow("par")[2], 100);
    workbench().setVariant("armoured");
    EXPECT_EQ(plottedRow("par")[2], 50);
}

TEST(StudyWindow, TheToolBarPinsTheBaselineAndTheStatusBarOpensTheChecks) {
    MainWindow window;
    window.runner().setFightLimit(1);
    window.workbench().document().reset(sparring());
    window.show();
    const QList<QToolButton*> tools = window.findChild<QToolBar*>()->findChildren<QToolButton*>();
    const auto pin = std::ranges::find(tools, QString("Pin baseline"), &QToolButton::text);
    ASSERT_NE(pin, tools.end());
    (*pin)->click();
    EXPECT_EQ(window.workbench().baseline(), sparring());
    (*pin)->click();
    EXPECT_FALSE(window.workbench().baseline());

    const auto* checks = window.findChild<ChecksView*>();
    EXPECT_TRUE(window.statusBar()->isAncestorOf(checks->statusButton()));
    EXPECT_FALSE(checks->isVisible());
    QTest::mouseClick(checks->statusButton(), Qt::LeftButton);
    EXPECT_TRUE(checks->isVisible());
}

} // namespace
} // namespace buffsmith::test
