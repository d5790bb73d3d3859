#include "engine/design/json.h"
#include "tests/ui/window/window_test.h"
#include "ui/window/library_delegate.h"
#include "ui/window/manual_window.h"
#include "ui/window/preferences.h"

#include <QComboBox>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSlider>
#include <QTest>
#include <QTextBrowser>
#include <QToolButton>

namespace buffsmith {
namespace {

class TheLibrary : public test::WindowTest {
protected:
    std::string namesIn(std::string_view list) {
        std::string names;
        for (const Value& entry : at(list).items()) names += entryName(entry) + " ";
        return names;
    }

    void drag(std::string_view path, QPoint to) {
        auto* tree = find<LibraryTree>();
        const std::unique_ptr<QMimeData> data(tree->entries().mimeData({tree->entries().indexOf(path)}));
        QDragEnterEvent enter(to, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(to, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QCoreApplication::sendEvent(tree->viewport(), &enter);
        QCoreApplication::sendEvent(tree->viewport(), &drop);
    }
};

TEST_F(TheLibrary, ThePlusAddsAnEntryAndAsksForItsName) {
    QTest::mouseClick(find<LibraryTree>()->viewport(), Qt::LeftButton, {},
                      LibraryDelegate::plusIn(rowOf("effects")).center());
    type("war cry");
    EXPECT_EQ(namesIn("effects"), "jelly frenzy sunder bleed war_cry ");
    EXPECT_EQ(window().workbench().selection(), "effects.war_cry");
}

TEST_F(TheLibrary, ARenameIsFollowedEverywhereAndUndoneInOneStep) {
    clickRow("effects.bleed");
    key(Qt::Key_F2);
    type("rend");
    EXPECT_EQ(at("adjustments.exploit.multiply"), Value("1 + 2% * target.stacks_of('rend')"));
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(design(), test::example("duel"));
    EXPECT_EQ(window().workbench().selection(), "effects.bleed");
}

TEST_F(TheLibrary, ANameThatIsTakenIsRefused) {
    clickRow("effects.bleed");
    key(Qt::Key_F2);
    willReply("OK");
    type("jelly");
    waitForReplies();
    EXPECT_THAT(asked(), testing::HasSubstr("is taken"));
    EXPECT_EQ(design(), test::example("duel"));
}

TEST_F(TheLibrary, KeysDuplicateMoveMuteAndDelete) {
    clickRow("effects.jelly");
    key(Qt::Key_Down);
    key(Qt::Key_D, Qt::ControlModifier);
    key(Qt::Key_Down, Qt::AltModifier);
    EXPECT_EQ(namesIn("effects"), "jelly frenzy sunder frenzy_2 bleed ");
    key(Qt::Key_M, Qt::ControlModifier);
    EXPECT_TRUE(at("effects.frenzy_2.off").isTrue());
    key(Qt::Key_Delete);
    EXPECT_EQ(design(), test::example("duel"));
    EXPECT_EQ(window().workbench().selection(), "effects.bleed");
}

TEST_F(TheLibrary, DeletingSaysWhatUsesItAndTheProblemsLeadThere) {
    clickRow("effects.sunder");
    willReply("Cancel");
    key(Qt::Key_Delete);
    EXPECT_THAT(QString::fromStdString(asked()).toLower().toStdString(), testing::HasSubstr("crack"));
    EXPECT_EQ(design(), test::example("duel"));
    willReply("Delete");
    key(Qt::Key_Delete);
    settle();
    auto* problems = find<QListWidget>("Problems");
    ASSERT_TRUE(problems->isVisible());
    QTest::mouseClick(problems->viewport(), Qt::LeftButton, {}, problems->visualItemRect(problems->item(0)).center());
    EXPECT_EQ(window().workbench().selection(), "units.tower.triggers.crack.do.0.apply");
    chooseInMenu("Undo");
    settle();
    EXPECT_FALSE(problems->isVisible());
}

TEST_F(TheLibrary, EntriesPasteIntoAnotherDesignWithWhatTheyNeed) {
    clickRow("effects.jelly");
    clickRow("effects.sunder", Qt::ControlModifier);
    key(Qt::Key_C, Qt::ControlModifier);
    key(Qt::Key_N, Qt::ControlModifier);
    key(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(namesIn("effects"), "jelly sunder ");
    EXPECT_TRUE(findProblems(design()).empty());
}

TEST_F(TheLibrary, DraggingGivesToAUnitOrReorders) {
    drag("effects.jelly", rowOf("units.boss").center());
    EXPECT_EQ(at("units.boss.effects"), parseJson(R"(["jelly"])"));
    drag("adjustments.crit", rowOf("adjustments.exploit").bottomLeft() + QPoint(40, 0));
    EXPECT_EQ(namesIn("adjustments"), "fifth_hit exploit crit armor ");
}

TEST_F(TheLibrary, TheFilterFindsInClosedGroups) {
    key(Qt::Key_F, Qt::ControlModifier);
    type("SPEED");
    EXPECT_EQ(window().workbench().selection(), "stats.attack_speed");
    EXPECT_FALSE(find<LibraryTree>()->entries().indexOf("units.tower").isValid());
}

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
    EXPECT_EQ(stop->text(), "Run again");
    EXPECT_EQ(window().runner().results(), before);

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

TEST_F(TheLibrary, ADesignJustOpenedIsListedFromItsTop) {
    clickRow("checks.0");
    window().files().openExample("moba.buff.json");
    settle();
    EXPECT_EQ(find<LibraryTree>()->indexAt({5, 5}), find<LibraryTree>()->entries().index(0, 0));
}

} // namespace
} // namespace buffsmith
