#include "engine/design/json.h"
#include "tests/ui/window/window_test.h"
#include "ui/views/checks_view.h"
#include "ui/views/results_panel.h"
#include "ui/window/manual_window.h"
#include "ui/window/preferences.h"

#include <QSignalSpy>
#include <QTest>
#include <QtWidgets>

namespace buffsmith {
namespace {

class TheWindow : public test::WindowTest {
protected:
    QSlider* sliderOf(const std::string& param) {
        return find<QSlider>(QString::fromStdString(entryTitle(at("params." + param))));
    }
};

TEST_F(TheWindow, ADragOfASliderIsOneStepAndLeavesTheLibraryAlone) {
    QSlider* slider = sliderOf("boss_armor");
    const QSignalSpy changes(&find<LibraryTree>()->entries(), &QAbstractItemModel::dataChanged);
    const QPoint handle(slider->width() * 80 / 300 + 3, slider->height() / 2);
    QTest::mousePress(slider, Qt::LeftButton, {}, handle);
    for (const int x : {handle.x() + 20, handle.x() + 40, slider->width()}) QTest::mouseMove(slider, {x, handle.y()});
    QTest::mouseRelease(slider, Qt::LeftButton, {}, {slider->width(), handle.y()});
    EXPECT_EQ(at("params.boss_armor.value"), Value(300));
    EXPECT_EQ(window().workbench().document().history().count(), 1);
    EXPECT_EQ(changes.count(), 0);
}

TEST_F(TheWindow, ASliderShowsAllOfALongNumberAndSaysWhatItCannotRead) {
    auto* number = find<QLineEdit>(sliderOf("boss_armor")->accessibleName());
    number->setFocus();
    type("1250000000");
    EXPECT_GT(number->width(), number->fontMetrics().horizontalAdvance("1250000000"));
    number->setFocus();
    type("1,5");
    EXPECT_EQ(at("params.boss_armor.value"), Value(1'250'000'000));
    EXPECT_THAT(QToolTip::text().toStdString(), testing::HasSubstr("1,5 is not a number"));
}

TEST_F(TheWindow, FitsAFullHdScreenAtTwiceTheSize) {
    EXPECT_LE(window().minimumSizeHint().width(), 1920 / 2);
    EXPECT_LE(window().minimumSizeHint().height(), 1080 / 2);
}

TEST_F(TheWindow, ASliderChangesTheChosenVariantIfThatSetsItsParam) {
    QTest::keyClick(find<QComboBox>("Variant"), Qt::Key_Down);
    QTest::keyClick(sliderOf("jelly_power"), Qt::Key_End);
    EXPECT_EQ(at("params.jelly_power.value"), Value(1.5));
    EXPECT_EQ(at("variants.weaker_jelly.set")["jelly_power"], Value(3));
}

TEST_F(TheWindow, TheChosenVariantOutlastsItsRenamingButNotItsDeletion) {
    QTest::keyClick(find<QComboBox>("Variant"), Qt::Key_Down);
    clickRow("variants.weaker_jelly");
    key(Qt::Key_F2);
    type("nerf");
    EXPECT_EQ(window().workbench().variant(), "nerf");
    window().workbench().document().set("variants", {}, "Delete");
    EXPECT_EQ(window().workbench().variant(), "");
}

TEST_F(TheWindow, ARunawayDesignCanBeStoppedAndRepaired) {
    settle();
    const SharedResults before = window().runner().results();
    const Value longFight = withValue(design(), "scenarios.0.duration", 90'000);
    window().workbench().document().edit(withValue(longFight, "units.tower.abilities.0.cooldown", 0.001), "Run away");
    QToolButton* stop = window().findChild<QToolButton*>("stop");
    ASSERT_TRUE(QTest::qWaitFor([&] { return stop->isVisible(); }, 60'000));
    QTest::mouseClick(stop, Qt::LeftButton);
    EXPECT_FALSE(window().runner().isBusy());
    EXPECT_EQ(find<QToolButton>("Checks")->text(), "Checks not run");
    EXPECT_EQ(stop->text(), "Run again");
    EXPECT_EQ(window().runner().results(), before);
    QTest::mouseClick(stop, Qt::LeftButton);
    EXPECT_TRUE(window().runner().isBusy());
    EXPECT_EQ(find<QToolButton>("Checks")->text(), "Checking…");

    chooseInMenu("Undo");
    settle();
    EXPECT_TRUE(window().runner().isCurrent());
    EXPECT_FALSE(stop->isVisible());
}

TEST_F(TheWindow, CopyingInAListWithNoCurrentRowChangesNothing) {
    settle();
    for (QAbstractItemView* list : window().findChildren<QAbstractItemView*>()) {
        list->setCurrentIndex({});
        QTest::keyClick(list, Qt::Key_C, Qt::ControlModifier);
    }
    EXPECT_EQ(design(), test::example("duel"));
}

TEST_F(TheWindow, TheLanguageSwitchesAtOnceAndKeepsTheEdits) {
    setArmor(1);
    chooseInMenu("简体中文");
    ASSERT_TRUE(
        QTest::qWaitFor([&] { return window().menuBar()->actions().at(0)->text().startsWith("文件"); }, 60'000));
    EXPECT_EQ(find<LibraryTree>()->entries().indexOf("units").data().toString(), "单位");
    EXPECT_EQ(chosenLanguage(), Language::Chinese);
    EXPECT_EQ(at("params.boss_armor.value"), Value(1));
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(design(), test::example("duel"));
}

TEST_F(TheWindow, TheManualOpensOfflineAndItsLinksReachHeadings) {
    key(Qt::Key_F1);
    auto* page = find<ManualWindow>()->findChild<QTextBrowser*>();
    EXPECT_TRUE(page->toPlainText().startsWith("The Buffsmith manual"));
    emit page->anchorClicked(QUrl("window.md#keyboard"));
    QCoreApplication::processEvents();
    EXPECT_TRUE(page->toPlainText().startsWith("The window"));
    EXPECT_GT(page->verticalScrollBar()->value(), 0);
}

TEST_F(TheWindow, ADroppedTableIsImported) {
    saveBytes(fileNamed("Params.CSV"), "name,value\nboss_armor,7\n");
    QMimeData dragged;
    dragged.setUrls({QUrl::fromLocalFile(fileNamed("Params.CSV"))});
    QDragEnterEvent enter({}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDropEvent drop({}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    willReply("Import");
    QCoreApplication::sendEvent(&window(), &enter);
    QCoreApplication::sendEvent(&window(), &drop);
    waitForReplies();
    EXPECT_EQ(at("params.boss_armor.value"), Value(7));
}

// Qt warns when it is asked to draw at no number.
TEST_F(TheWindow, DrawsNumbersTooLargeToSubtract) {
    Document& document = window().workbench().document();
    document.set("tables.huge", parseJson(R"({"points": [[1, -1e308], [2, 1e308]]})"), {});
    document.set("units.tower.adjustments", {}, {});
    document.set("units.tower.abilities.0.do.0.damage", 1e304, {});
    document.set("checks",
                 parseJson(R"([{"name": "huge", "metric": "tower.dps", "min": -1e308, "max": 1e308, "fights": 3}])"),
                 {});
    window().workbench().select("tables.huge");
    auto* checks = find<ChecksView>();
    find<ResultsPanel>()->showView(checks);
    ASSERT_TRUE(QTest::qWaitFor([&] { return checks->chartView().canExport(); }, 60'000));
    EXPECT_FALSE(window().grab().isNull());
}

} // namespace
} // namespace buffsmith
