#include "engine/common/files.h"
#include "engine/design/json.h"
#include "engine/design/path.h"
#include "tests/support/designs.h"
#include "ui/document/qt_text.h"
#include "ui/exchange/exchange_actions.h"
#include "ui/exchange/exchange_problems.h"
#include "ui/exchange/export_dialog.h"
#include "ui/exchange/table_file.h"

#include <gmock/gmock.h>

#include <QTest>
#include <QtWidgets>

namespace buffsmith::test {
namespace {

using testing::HasSubstr;

class Exchange : public testing::Test {
protected:
    Exchange() { workbench.document().reset(example("duel")); }

    void waitForPreview() {
        ASSERT_TRUE(QTest::qWaitFor([&] { return !widget<BackgroundJob>()->isRunning(); }, 60'000));
    }

    template <typename Widget>
    Widget* widget(const QString& name = {}) {
        return window.findChild<Widget*>(name);
    }

    void choose(const QString& name, const QString& data) {
        auto* choice = widget<QComboBox>(name);
        ASSERT_GE(choice->findData(data), 0);
        while (choice->currentData() != data)
            QTest::keyClick(choice, choice->currentIndex() < choice->findData(data) ? Qt::Key_Down : Qt::Key_Up);
    }

    std::string firstProblem() { return widget<ExchangeProblems>()->item(0)->text().toStdString(); }

    Workbench workbench;
    QWidget window;
    ExchangeActions& actions = *new ExchangeActions(workbench, &window);
    ScratchFolder folder;
};

TEST_F(Exchange, ExportsChosenEffectsWithTheVariantAfterAPreview) {
    workbench.document().set("variants.strong", parseJson(R"({"set": {"jelly_power": 2.75}})"), {});
    workbench.setVariant("strong");

    actions.exportAction()->trigger();
    EXPECT_EQ(widget<QLabel>("variant")->text(), "With the changes of the variant strong.");
    choose("target", "json");
    widget<QListWidget>("effects")->item(0)->setCheckState(Qt::Checked);
    widget<QLineEdit>("folder")->setText(toQt(pathToUtf8(folder.path())));
    waitForPreview();
    const std::string preview = widget<QPlainTextEdit>()->toPlainText().toStdString();
    widget<QPushButton>("export")->click();
    EXPECT_EQ(readFile(folder.path() / "effects.json", SIZE_MAX), preview);
    EXPECT_EQ(valueAt(parseJson(preview), "params.jelly_power.value"), Value(2.75));
    EXPECT_EQ(parseJson(preview)["effects"].items().size(), 1U);
}

TEST_F(Exchange, AnExportThatLosesSomethingWaitsToBeAccepted) {
    actions.exportAction()->trigger();
    choose("target", "dst");
    widget<QLineEdit>("folder")->setText(toQt(pathToUtf8(folder.path())));
    waitForPreview();
    EXPECT_THAT(firstProblem(), HasSubstr("jelly › Modifiers › attack_mult"));
    choose("list of attack_mult", "damage");
    waitForPreview();
    EXPECT_THAT(firstProblem(), HasSubstr("frenzy › Modifiers › attack_speed"));
    widget<QPushButton>("export")->click();
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
    widget<QCheckBox>("accept")->click();
    widget<QPushButton>("export")->click();
    EXPECT_TRUE(std::filesystem::exists(folder.path() / "modmain.lua"));
}

TEST_F(Exchange, TheExportDialogOutlivesItsOwnQuestion) {
    const std::string mine = folder.write("effects.json", "mine");
    actions.exportAction()->trigger();
    choose("target", "json");
    widget<QLineEdit>("folder")->setText(toQt(pathToUtf8(folder.path())));
    waitForPreview();
    const QPointer dialog = widget<ExportDialog>();
    QTimer::singleShot(0, dialog, [&] {
        dialog->reject();
        QTimer::singleShot(0, widget<QMessageBox>(), &QDialog::reject);
    });
    dialog->accept();
    EXPECT_TRUE(dialog && dialog->isVisible());
    EXPECT_EQ(readFile(pathFromUtf8(mine), SIZE_MAX), "mine");
}

TEST_F(Exchange, TheFightsOfAPreviewEndWhenItIsCancelled) {
    std::stop_source cancelled;
    cancelled.request_stop();
    for (const char* target : {"lua", "csharp"})
        EXPECT_THROW(exportDesign(CheckedDesign(workbench.design()), target, {.stop = cancelled.get_token()}),
                     Cancelled);
}

TEST_F(Exchange, TheDialogsFitOnASmallScreen) {
    actions.exportAction()->trigger();
    actions.importFile(toQt(folder.write("params.csv", "name,value\nboss_armor,1\n")));
    const QList<QDialog*> dialogs = window.findChildren<QDialog*>();
    ASSERT_EQ(dialogs.size(), 2);
    for (const QDialog* dialog : dialogs)
        EXPECT_EQ(dialog->size().boundedTo(dialog->screen()->availableSize()), dialog->size());
}

TEST_F(Exchange, APastedTableIsMappedScaledAndUndoneInOneStep) {
    QGuiApplication::clipboard()->setText("name\tarmor\tCrit\nboss\t5\t\nimp\t2\t30\n");
    actions.pasteAction()->trigger();
    waitForPreview();
    EXPECT_EQ(widget<QLabel>("summary")->text(), "1 new, 1 changed, 0 unchanged. Not imported: Crit");
    choose("field of C", "stats.crit_chance");
    QTest::keyClicks(widget<QLineEdit>("scale of C"), "0.01");
    waitForPreview();
    widget<QPushButton>("import")->click();
    EXPECT_EQ(valueAt(workbench.design(), "units.imp.stats"), parseJson(R"({"armor": 2, "crit_chance": 0.3})"));
    EXPECT_EQ(valueAt(workbench.design(), "units.boss.stats.armor"), Value(5));
    workbench.document().history().undo();
    EXPECT_EQ(workbench.design(), example("duel"));
}

TEST_F(Exchange, ABadCellIsNamedAndNothingCanBeImported) {
    actions.importFile(toQt(folder.write("params.csv", "name,value\nboss_armor,1\njelly_power,lots\n")));
    waitForPreview();
    EXPECT_EQ(firstProblem(), "row 3, column B (value): expected a number, not 'lots'");
    EXPECT_FALSE(widget<QPushButton>("import")->isEnabled());
}

TEST_F(Exchange, TextThatIsNotUtf8IsReadOnceItsEncodingIsChosen) {
    actions.importFile(toQt(folder.write("heroes.csv", "name,armor\n\xD3\xA2\xD0\xDB,3\n")));
    waitForPreview();
    EXPECT_THAT(firstProblem(), HasSubstr("--encoding"));
    choose("encoding", "GB18030");
    waitForPreview();
    widget<QPushButton>("import")->click();
    EXPECT_EQ(valueAt(workbench.design(), "units.英雄.stats.armor"), Value(3));
}

TEST_F(Exchange, AWorkbookOpensOnTheSheetOfTheListAndTheyFollowEachOther) {
    const Export made = exportDesign(CheckedDesign(workbench.design()), "xlsx");
    actions.importFile(toQt(folder.write("tables.xlsx", made.files.at(0).bytes)));
    EXPECT_EQ(widget<QComboBox>("sheet")->currentText(), "units");
    choose("into", "effects");
    EXPECT_EQ(widget<QComboBox>("sheet")->currentText(), "effects");
    QTest::keyClick(widget<QComboBox>("sheet"), Qt::Key_Up);
    EXPECT_EQ(widget<QComboBox>("into")->currentData(), "adjustments");
}

TEST(ImportCommand, WritesTheDesignButNeverOverTheTable) {
    const ScratchFolder folder;
    const QString design = toQt(folder.write("game.buff.json", toJson(example("duel"))));
    const QString table = toQt(folder.write("params.csv", "name,value\nboss_armor,7\n"));
    const auto importTo = [&](const QString& output) {
        return QProcess::execute(BUFFSMITH_CLI, {"import", design, table, "--into", "params", "-o", output});
    };
    EXPECT_EQ(importTo(table), 2);
    EXPECT_EQ(importTo(design), 0);
    EXPECT_EQ(valueAt(readDesignFile(folder.path() / "game.buff.json"), "params.boss_armor.value"), Value(7));
}

TEST(TableFile, ReadsWhatAByteOrderMarkSaysAndRefusesACutCharacter) {
    EXPECT_EQ(TableFile(std::string("\xFF\xFE"
                                    "a\0\t\0b\0",
                                    8))
                  .read({}, {})
                  .rows()
                  .at(0)
                  .text(1),
              "b");
    EXPECT_THROW(TableFile("a,\xE8\x8B").read({}, {}), DesignError);
}

TEST(TableFile, AWholeExportIsReadWhateverTheCaseAndTheRestIsNamed) {
    const ScratchFolder folder;
    for (const char* name : {"Units.CSV", "_effects.csv", "notes.txt"}) folder.write(name, "name\nx\n");
    const DesignSheets found = readDesignTables(folder.path(), {});
    EXPECT_THAT(found.sheets, testing::ElementsAre(testing::Field(&Worksheet::name, "units")));
    EXPECT_THAT(found.unread, testing::ElementsAre("_effects.csv"));
}

} // namespace
} // namespace buffsmith::test
