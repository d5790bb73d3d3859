#include "engine/design/json.h"
#include "tests/ui/window/window_test.h"
#include "ui/window/library_delegate.h"

#include <QListWidget>
#include <QMimeData>
#include <QTest>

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

TEST_F(TheLibrary, ADesignJustOpenedIsListedFromItsTop) {
    clickRow("checks.0");
    window().files().openExample("moba.buff.json");
    settle();
    EXPECT_EQ(find<LibraryTree>()->indexAt({5, 5}), find<LibraryTree>()->entries().index(0, 0));
}

} // namespace
} // namespace buffsmith
