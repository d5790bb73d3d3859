#include "engine/design/json.h"
#include "engine/edit/new_entry.h"
#include "tests/ui/window/window_test.h"
#include "ui/window/preferences.h"

#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace buffsmith {
namespace {

using testing::HasSubstr;

class Files : public test::WindowTest {
protected:
    Files() {
        writeArmor(80);
        window().files().open(duel());
    }

    QString duel() const { return fileNamed("决斗.buff.json"); }
    static Value duelWithArmor(double armor) {
        return withValue(test::example("duel"), "params.boss_armor.value", armor);
    }
    void writeArmor(double armor) const { saveBytes(duel(), toJson(duelWithArmor(armor))); }
    static bool hasRecoveryCopies(int count) {
        return QTest::qWaitFor([&] { return QDir(recoveryFolder()).entryList({"*.json"}).size() == count; }, 60'000);
    }
};

TEST_F(Files, SavingTakesWhatIsBeingTypedAndChangesOneLine) {
    std::string expected = bytesOf(duel());
    expected.replace(expected.find("\"value\": 80"), 11, "\"value\": 95");
    auto* number = find<QLineEdit>(QString::fromStdString(entryTitle(at("params.boss_armor"))));
    number->setFocus();
    number->selectAll();
    QTest::keyClicks(number, "95");
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(bytesOf(duel()), expected);
    EXPECT_FALSE(window().isWindowModified());
    key(Qt::Key_F6);
    chooseInMenu("Undo");
    EXPECT_TRUE(window().isWindowModified());
}

TEST_F(Files, ANewDesignAsksWhereToSaveAndBecomesRecent) {
    key(Qt::Key_N, Qt::ControlModifier);
    settle();
    ASSERT_TRUE(window().runner().isCurrent());
    willReply(fileNamed("first"));
    key(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(parseJson(bytesOf(fileNamed("first.buff.json"))), newDesign());
    chooseInMenu("决斗.buff.json");
    EXPECT_EQ(design(), duelWithArmor(80));
}

TEST_F(Files, AnExportAsksBeforeItReplacesFilesUnlessItIsARepeat) {
    const auto exportWith = [&](const QStringList& replies) {
        chooseInMenu("Export for");
        window().findChildren<QLineEdit*>("folder").back()->setText(fileNamed({}));
        for (const QString& reply : replies) willReply(reply);
        waitForReplies();
    };
    saveBytes(fileNamed("effects.json"), "mine");
    exportWith({"Export", "Cancel", "Cancel"});
    EXPECT_EQ(bytesOf(fileNamed("effects.json")), "mine");
    exportWith({"Export", "Replace"});
    setArmor(7);
    exportWith({"Export"});
    EXPECT_EQ(valueAt(parseJson(bytesOf(fileNamed("effects.json"))), "params.boss_armor.value"), Value(7));
    const std::string withoutVariant = bytesOf(fileNamed("effects.json"));
    window().workbench().setVariant("weaker_jelly");
    exportWith({"Export", "Cancel", "Cancel"});
    EXPECT_EQ(bytesOf(fileNamed("effects.json")), withoutVariant);
}

TEST_F(Files, ANameWithADotStillGetsItsSuffixAndReplacesNothingUnasked) {
    willReply(fileNamed("balance 1.2"));
    ASSERT_TRUE(window().files().saveAs());
    setArmor(1);
    willReply(fileNamed("balance 1.2"));
    willReply("Cancel");
    EXPECT_FALSE(window().files().saveAs());
    EXPECT_EQ(parseJson(bytesOf(fileNamed("balance 1.2.buff.json"))), duelWithArmor(80));
}

TEST_F(Files, ANewerDesignOrAnotherProgramsFileOpensOnlyIfInsistedOn) {
    saveBytes(fileNamed("newer.json"), R"({"format": 2, "units": []})");
    saveBytes(fileNamed("package.json"), R"({"name": "game", "files": []})");
    for (const auto& [file, cause] : {std::pair("newer.json", "newer Buffsmith"), {"package.json", "not look like"}}) {
        willReply("Cancel");
        EXPECT_FALSE(window().files().open(fileNamed(file)));
        EXPECT_THAT(asked(), HasSubstr(cause));
        EXPECT_EQ(design(), duelWithArmor(80));
    }
    willReply("Open anyway");
    EXPECT_TRUE(window().files().open(fileNamed("newer.json")));
}

TEST_F(Files, PinningTakesWhatIsBeingTyped) {
    auto* number = find<QLineEdit>(QString::fromStdString(entryTitle(at("params.boss_armor"))));
    number->setFocus();
    number->selectAll();
    QTest::keyClicks(number, "95");
    key(Qt::Key_B, Qt::ControlModifier);
    EXPECT_EQ(window().workbench().baseline(), duelWithArmor(95));
}

TEST_F(Files, ClosingAsksAndDoesAsTold) {
    setArmor(1);
    willReply("Cancel");
    EXPECT_FALSE(window().close());
    willReply("Save");
    EXPECT_TRUE(window().close());
    EXPECT_EQ(parseJson(bytesOf(duel())), duelWithArmor(1));
}

TEST_F(Files, EditsThatWereGivenUpAreNotOfferedBack) {
    setArmor(1);
    ASSERT_TRUE(hasRecoveryCopies(1));
    willReply("Don't save");
    EXPECT_TRUE(window().close());
    launch();
    EXPECT_EQ(parseJson(bytesOf(duel())), duelWithArmor(80));
}

#ifdef Q_OS_UNIX
TEST_F(Files, AFullDiskKeepsTheEditsAndTheOldFile) {
    const std::string old = bytesOf(duel());
    setArmor(1);
    rlimit roomy{};
    getrlimit(RLIMIT_FSIZE, &roomy);
    const rlimit full{1000, roomy.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    willReply("Save");
    willReply("Cancel");
    const bool hasClosed = window().close();
    setrlimit(RLIMIT_FSIZE, &roomy);
    EXPECT_FALSE(hasClosed);
    EXPECT_THAT(asked(), HasSubstr("could not be saved"));
    EXPECT_EQ(bytesOf(duel()), old);
    EXPECT_EQ(design(), duelWithArmor(1));
    EXPECT_EQ(QDir(fileNamed({})).entryList(QDir::Files).size(), 1);
}
#endif

TEST_F(Files, ADesignWithProblemsSavesAndOpensAgain) {
    window().workbench().document().set("effects.bleed.period", "1 +", "Break");
    const Value broken = design();
    ASSERT_TRUE(window().files().save());
    launch();
    ASSERT_TRUE(window().files().open(duel()));
    settle();
    EXPECT_EQ(design(), broken);
    EXPECT_EQ(window().runner().problems().at(0).path, "effects.bleed.period");
}

TEST_F(Files, BrokenJsonSaysWhereAndLosesNothing) {
    saveBytes(fileNamed("cut.json"), "{\n\"format\": 1,,");
    setArmor(1);
    willReply("OK");
    EXPECT_FALSE(window().files().open(fileNamed("cut.json")));
    EXPECT_THAT(asked(), HasSubstr("line 2"));
    EXPECT_EQ(design(), duelWithArmor(1));
    EXPECT_EQ(window().files().file().path(), duel());
}

TEST_F(Files, AChangeOnDiskReloadsEachTime) {
    for (const double armor : {10, 20}) {
        writeArmor(armor);
        ASSERT_TRUE(QTest::qWaitFor([&] { return design() == duelWithArmor(armor); }, 60'000));
        EXPECT_FALSE(window().isWindowModified());
    }
}

TEST_F(Files, AChangeOnDiskAsksIfThereAreEdits) {
    setArmor(1);
    willReply("Keep my edits");
    writeArmor(10);
    waitForReplies();
    EXPECT_EQ(design(), duelWithArmor(1));
    willReply("Cancel");
    EXPECT_FALSE(window().files().save());
    EXPECT_EQ(parseJson(bytesOf(duel())), duelWithArmor(10));
    willReply("Reload");
    writeArmor(20);
    waitForReplies();
    EXPECT_EQ(design(), duelWithArmor(20));
    chooseInMenu("Undo");
    EXPECT_EQ(design(), duelWithArmor(1));
}

TEST_F(Files, AFileSpoiledOnDiskIsNeitherLoadedNorSilentlyReplaced) {
    saveBytes(duel(), "<<<<<<< a merge in progress");
    ASSERT_TRUE(QTest::qWaitFor([&] { return window().isWindowModified(); }, 60'000));
    EXPECT_EQ(design(), duelWithArmor(80));
    willReply("Cancel");
    EXPECT_FALSE(window().files().save());
    EXPECT_THAT(bytesOf(duel()), HasSubstr("merge"));
}

TEST_F(Files, AfterACrashTheEditsAreOfferedUntilAnswered) {
    setArmor(1);
    ASSERT_TRUE(hasRecoveryCopies(1));
    willReply("Ask next time");
    launch();
    willReply("Restore");
    launch();
    EXPECT_EQ(design(), duelWithArmor(1));
    EXPECT_EQ(window().files().file().path(), duel());
    EXPECT_TRUE(window().isWindowModified());
    willReply("Discard them");
    launch();
    EXPECT_TRUE(hasRecoveryCopies(0));
}

TEST_F(Files, ANoteThatIsBeingWrittenIsKeptForRecoveryAndIsOneStepToUndo) {
    window().workbench().select("effects.frenzy.note");
    settle();
    auto* note = qobject_cast<QPlainTextEdit*>(QApplication::focusWidget());
    ASSERT_NE(note, nullptr);
    QTest::keyClicks(note, "Too ");
    ASSERT_TRUE(hasRecoveryCopies(1));
    ASSERT_EQ(QApplication::focusWidget(), note);
    QTest::keyClicks(note, "strong");
    ASSERT_TRUE(QTest::qWaitFor([&] { return at("effects.frenzy.note") == Value("Too strong"); }, 60'000));
    EXPECT_EQ(window().workbench().document().history().count(), 1);
}

TEST_F(Files, RestoredEditsAreNotSavedUnaskedOverWhatWasPulledSinceTheCrash) {
    setArmor(1);
    ASSERT_TRUE(hasRecoveryCopies(1));
    willReply("Ask next time");
    launch();
    writeArmor(10);
    for (int crashes = 0; crashes < 2; ++crashes) {
        willReply("Restore");
        launch();
        willReply("Cancel");
        EXPECT_FALSE(window().files().save());
    }
    EXPECT_EQ(design(), duelWithArmor(1));
    EXPECT_EQ(parseJson(bytesOf(duel())), duelWithArmor(10));
}

TEST_F(Files, TheLostEditsOfTwoWindowsComeBackInTwo) {
    auto other = std::make_unique<MainWindow>();
    other->workbench().document().set("params.boss_armor.value", 2, "Armour");
    setArmor(1);
    ASSERT_TRUE(hasRecoveryCopies(2));
    other.reset();
    willReply("Restore");
    willReply("Restore");
    launch();
    std::vector<Value> restored;
    for (QWidget* each : QApplication::topLevelWidgets()) {
        auto* shown = qobject_cast<MainWindow*>(each);
        if (!shown) continue;
        restored.push_back(shown->workbench().design());
        if (shown != &window()) other.reset(shown);
    }
    EXPECT_THAT(restored, testing::UnorderedElementsAre(duelWithArmor(1), duelWithArmor(2)));
}

TEST_F(Files, TheEditsOfAWindowThatIsStillOpenAreNotOffered) {
    auto other = std::make_unique<MainWindow>();
    other->workbench().document().set("name", "Other", "Rename");
    setArmor(1);
    ASSERT_TRUE(hasRecoveryCopies(2));
    willReply("Restore");
    launch();
    EXPECT_EQ(design(), duelWithArmor(1));
    ASSERT_TRUE(window().files().save());
    other.reset();
    willReply("Restore");
    launch();
    EXPECT_EQ(at("name"), Value("Other"));
}

} // namespace
} // namespace buffsmith
