#include "engine/common/files.h"
#include "engine/design/json.h"
#include "engine/design/path.h"
#include "tests/support/designs.h"
#include "ui/document/qt_text.h"
#include "ui/exchange/exchange_actions.h"
#include "ui/exchange/exchange_problems.h"
#include "ui/exchange/export_dialog.h"
#include "ui/exchange/import_dialog.h"
#include "ui/window/main_window.h"

#include <gmock/gmock.h>

#include <QTest>
#include <QtWidgets>

namespace buffsmith::test {
namespace {

using testing::HasSubstr;

class Exchange : public testing::Test {
protected:
    Exchange() { workbench.document().reset(example("duel")); }

    template <typename Dialog>
    Dialog& settled() {
        auto* dialog = window.findChild<Dialog*>();
        EXPECT_TRUE(QTest::qWaitFor([&] { return !dialog->isBusy(); }, 60'000));
        return *dialog;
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
    workbench.select("effects.jelly");
    actions.exportAction()->trigger();
    choose("target", "json");
    widget<QCheckBox>("whole")->click();
    widget<QLineEdit>("folder")->setText(toQt(pathToUtf8(folder.path())));
    settled<ExportDialog>();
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
    settled<ExportDialog>();
    EXPECT_THAT(firstProblem(), HasSubstr("effects.jelly.modifiers.0"));
    choose("list of attack_mult", "damage");
    settled<ExportDialog>();
    EXPECT_THAT(firstProblem(), HasSubstr("effects.frenzy.modifiers.0"));
    widget<QPushButton>("export")->click();
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
    widget<QCheckBox>("accept")->click();
    widget<QPushButton>("export")->click();
    EXPECT_TRUE(std::filesystem::exists(folder.path() / "modmain.lua"));
}

TEST_F(Exchange, APastedTableIsMappedScaledAndUndoneInOneStep) {
    QGuiApplication::clipboard()->setText("name\tarmor\tCrit\nboss\t5\t\nimp\t2\t30\n");
    actions.pasteAction()->trigger();
    settled<ImportDialog>();
    EXPECT_EQ(widget<QLabel>("summary")->text(), "1 new, 1 changed, 0 unchanged. Not imported: Crit");
    choose("field of C", "stats.crit_chance");
    QTest::keyClicks(widget<QLineEdit>("scale of C"), "0.01");
    settled<ImportDialog>();
    widget<QPushButton>("import")->click();
    EXPECT_EQ(valueAt(workbench.design(), "units.imp.stats"), parseJson(R"({"armor": 2, "crit_chance": 0.3})"));
    EXPECT_EQ(valueAt(workbench.design(), "units.boss.stats.armor"), Value(5));
    workbench.document().history().undo();
    EXPECT_EQ(workbench.design(), example("duel"));
}

TEST_F(Exchange, ABadCellIsNamedAndNothingCanBeImported) {
    actions.importFile(toQt(folder.write("params.csv", "name,value\nboss_armor,1\njelly_power,lots\n")));
    settled<ImportDialog>();
    EXPECT_EQ(firstProblem(), "row 3, column B (value): expected a number, not 'lots'");
    EXPECT_FALSE(widget<QPushButton>("import")->isEnabled());
}

TEST_F(Exchange, TextThatIsNotUtf8IsReadOnceItsEncodingIsChosen) {
    actions.importFile(toQt(folder.write("heroes.csv", "name,armor\n\xD3\xA2\xD0\xDB,3\n")));
    settled<ImportDialog>();
    EXPECT_THAT(firstProblem(), HasSubstr("--encoding"));
    choose("encoding", "GB18030");
    settled<ImportDialog>();
    widget<QPushButton>("import")->click();
    EXPECT_EQ(valueAt(workbench.design(), "units.英雄.stats.armor"), Value(3));
}

TEST(ExchangeMenus, TheWindowOffersExportImportAndPaste) {
    MainWindow window;
    const auto* exchange = window.findChild<ExchangeActions*>();
    QList<QAction*> offered;
    for (const QMenu* menu : window.menuBar()->findChildren<QMenu*>()) offered += menu->actions();
    EXPECT_THAT(offered,
                testing::IsSupersetOf({exchange->exportAction(), exchange->importAction(), exchange->pasteAction()}));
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

} // namespace
} // namespace buffsmith::test
