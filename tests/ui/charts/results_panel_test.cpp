#include "engine/design/path.h"
#include "tests/support/designs.h"
#include "tests/ui/settle.h"
#include "ui/views/hit_view.h"
#include "ui/views/results_panel.h"
#include "ui/views/stats_read_tree.h"
#include "ui/views/tile_row.h"
#include "ui/views/timeline_view.h"

#include <gmock/gmock.h>

#include <QtWidgets>

namespace buffsmith::test {
namespace {

class ShownResults : public testing::Test {
protected:
    /// Each second a hit of 100 × 1.5 × 2, every fifth with 60 more, of which armour takes half.
    void SetUp() override {
        workbench.document().reset(designWith(R"("stats": [{"name": "attack", "fold": "multiply", "base": 100}],
            "adjustments": [{"name": "fifth", "side": "source", "every": 5, "add": 60},
                            {"name": "armor", "side": "target", "multiply": 0.5}],
            "units": [{"name": "hero", "adjustments": ["fifth"],
                       "modifiers": [{"stat": "attack", "source": "bow", "key": "quality", "value": 1.5},
                                     {"stat": "attack", "source": "bow", "key": "enchant", "value": 2}],
                       "abilities": [{"name": "shot", "cooldown": 1, "do": [{"damage": "attack"}]}]},
                      {"name": "dummy", "adjustments": ["armor"]}])"));
        panel.resize(800, 800);
        panel.show();
        settle(runner);
    }

    template <typename Widget>
    Widget& find(const QString& name = {}) {
        for (Widget* widget : panel.findChildren<Widget*>())
            if (name.isEmpty() || widget->accessibleName() == name) return *widget;
        throw std::logic_error("there is no such widget: " + name.toStdString());
    }

    void press(const QString& text) {
        for (QToolButton* button : panel.findChildren<QToolButton*>())
            if (button->text() == text) button->click();
        settle(runner);
    }

    const TimelineChart& timeline() { return *find<TimelineView>().timeline(); }
    const Tile& tile(int place) { return find<TileRow>().tiles().at(place); }

    Workbench workbench;
    Runner runner{workbench};
    ResultsPanel panel{workbench, runner};
};

TEST_F(ShownResults, TheTimelinePlotsWhatTheRulesGive) {
    ASSERT_EQ(timeline().layers().size(), 3U);
    EXPECT_THAT(timeline().layers()[0].values, testing::Each(testing::DoubleNear(300, 0.01 * 300)));
    find<QComboBox>("Shape").setCurrentText("Cumulative");
    EXPECT_NEAR(timeline().layers()[1].values.back(), 120, 1e-9);
    EXPECT_NEAR(timeline().layers()[2].values.back(), -1560, 1e-9);
    EXPECT_NEAR(timeline().net()[timeline().net().size() / 4], 450, 1e-9);
}

TEST_F(ShownResults, ADesignThatOpensWithAnErrorSaysWhyThereAreNone) {
    const auto saysWhy = [this] {
        settle(runner);
        return std::ranges::any_of(panel.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("once the problems");
        });
    };
    workbench.document().reset(withValue(workbench.design(), "adjustments.armor.multiply", "1 +"));
    EXPECT_TRUE(saysWhy());
    workbench.document().set("adjustments.armor.multiply", 0.5, "edit");
    EXPECT_FALSE(saysWhy());
}

TEST_F(ShownResults, TilesShowTheChangeFromThePinnedBaseline) {
    EXPECT_EQ(tile(0).figure, "156");
    EXPECT_EQ(tile(2).title, "Lost to armor");
    EXPECT_EQ(tile(2).detail, "50% of raw damage");
    workbench.setBaseline(workbench.design());
    workbench.document().set("adjustments.armor.multiply", 0.6, "edit");
    settle(runner);
    EXPECT_EQ(tile(0).change, "▲ 20% on baseline");
    EXPECT_EQ(tile(2).change, "▼ 20% on baseline");
}

TEST_F(ShownResults, PinningABaselineLeavesTheTilesAsHighAsTheyWere) {
    const int height = find<TileRow>().height();
    workbench.setBaseline(workbench.design());
    settle(runner);
    ASSERT_EQ(tile(0).change, "same as baseline");
    EXPECT_EQ(find<TileRow>().height(), height);
}

TEST_F(ShownResults, TheViewsFollowDamageTaken) {
    auto& subjects = find<QComboBox>("Whose damage");
    subjects.setCurrentText("Taken by dummy");
    emit subjects.activated(subjects.currentIndex());
    settle(runner);
    EXPECT_EQ(tile(1).title + " " + tile(1).figure, "Damage taken 1,560");
    EXPECT_EQ(timeline().title(), "Damage taken by dummy over time, by adjustment");
}

TEST_F(ShownResults, TheLogAndTheCursorFollowEachOther) {
    auto& log = find<QTableView>("Hits");
    const ChartView& waterfall = find<HitView>().chartView();
    workbench.setCursor(3.9);
    EXPECT_EQ(waterfall.chart()->title(), "Why 180? shot on dummy at 4 s");
    find<QLineEdit>("Filter the hits").setText("FIFTH shot");
    ASSERT_EQ(log.model()->rowCount(), 2);
    QTest::keyClick(&log, Qt::Key_Down);
    EXPECT_EQ(workbench.cursor(), 9);
    QTest::keyClick(&find<TimelineView>().chartView(), Qt::Key_Left);
    EXPECT_EQ(workbench.cursor(), 8);
}

TEST_F(ShownResults, AHitOpensDownToSourcesAndKeys) {
    press("Stats");
    auto& tree = find<StatsReadTree>();
    ASSERT_TRUE(QTest::qWaitFor([&] { return tree.topLevelItemCount() > 0; }, 60'000));
    QStringList rows;
    for (QTreeWidgetItemIterator item(&tree); *item; ++item)
        rows << ((*item)->text(0) + " " + (*item)->text(1)).trimmed();
    EXPECT_EQ(rows.join("|").toStdString(), "shot|hero · attack 300|base 100|bow|quality × 1.5|enchant × 2");
}

TEST_F(ShownResults, ZoomStaysWithinTheFight) {
    ChartView& view = find<TimelineView>().chartView();
    emit view.zoomed(8, 0.5);
    EXPECT_THAT(timeline().span(), testing::FieldsAre(4, 9));
    emit view.panned(100);
    EXPECT_THAT(timeline().span(), testing::FieldsAre(5, 10));
    press("Zoom out");
    EXPECT_THAT(timeline().span(), testing::FieldsAre(0, 10));
}

TEST_F(ShownResults, AStaleChartCannotBeExported) {
    QGuiApplication::clipboard()->clear();
    workbench.document().set("adjustments.armor.multiply", "typo", "edit");
    panel.copyChartAction()->trigger();
    settle(runner);
    EXPECT_TRUE(QGuiApplication::clipboard()->image().isNull());
    for (const QAction* action : {panel.copyChartAction(), panel.saveChartAction(), panel.reportAction()})
        EXPECT_FALSE(action->isEnabled());
    workbench.document().history().undo();
    settle(runner);
    panel.copyChartAction()->trigger();
    EXPECT_EQ(QGuiApplication::clipboard()->image().width(), 1920);
}

} // namespace
} // namespace buffsmith::test
