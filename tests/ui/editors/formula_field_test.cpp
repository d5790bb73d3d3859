#include "engine/design/json.h"
#include "engine/edit/new_entry.h"
#include "tests/ui/editors/designer.h"
#include "ui/editors/curve_view.h"
#include "ui/editors/formula_text.h"
#include "ui/editors/points_editor.h"

#include <QTest>
#include <QtWidgets>

namespace buffsmith::test {
namespace {

constexpr std::string_view strikeDamage = "units.0.abilities.0.do.0.damage";

class Formulas : public testing::Test {
protected:
    Formulas() {
        designer.window().workbench().select(std::string(strikeDamage));
        designer.settle();
    }

    QTextEdit& box() { return *static_cast<QTextEdit*>(designer.box(strikeDamage)); }

    Designer designer{newDesign()};
};

void dragBy(QWidget* widget, QPoint from, QPoint by) {
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    for (const QPoint point : {from + by / 2, from + by}) {
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, Qt::LeftButton, {}, from + by);
}

TEST_F(Formulas, AnErrorIsUnderlinedAsItIsTyped) {
    designer.keys("2 * atack + 1");
    ASSERT_EQ(box().extraSelections().size(), 1);
    EXPECT_EQ(box().extraSelections().front().cursor.selectedText(), "atack");
    EXPECT_THAT(designer.shown().toStdString(), testing::HasSubstr("did you mean 'attack'?"));
    designer.key(Qt::Key_Escape);
    EXPECT_EQ(box().toPlainText(), "attack");
}

TEST_F(Formulas, PastingAnEmptyClipboardAddsNothingToAFormulaOrANote) {
    const auto pasteNothingAndThen = [](auto& edit, const char* text) {
        edit.clear();
        QApplication::clipboard()->setMimeData(new QMimeData);
        edit.paste();
        QApplication::clipboard()->setText(text);
        edit.paste();
        return edit.toPlainText();
    };
    EXPECT_EQ(pasteNothingAndThen(box(), "2 * attack"), "2 * attack");
    designer.window().workbench().select("note");
    designer.settle();
    auto* note = designer.window().findChild<QPlainTextEdit*>();
    ASSERT_TRUE(note);
    EXPECT_EQ(pasteNothingAndThen(*note, "<b>plan"), "<b>plan");
}

TEST_F(Formulas, TabCompletesANameAndThePresentValueFollows) {
    designer.keys("2.5 * self.base_");
    designer.key(Qt::Key_Tab);
    designer.key(Qt::Key_Return);
    EXPECT_EQ(designer.at(strikeDamage), Value("2.5 * self.base_attack"));
    EXPECT_THAT(designer.shown().toStdString(), testing::HasSubstr("= 250"));
}

TEST_F(Formulas, OneWithAnErrorShowsNoValueOfTheOneBefore) {
    designer.type("attack + 4");
    ASSERT_THAT(designer.shown().toStdString(), testing::HasSubstr("= 104"));
    designer.type("attack + 4 +");
    EXPECT_THAT(designer.shown().toStdString(), testing::Not(testing::HasSubstr("= 104")));
}

TEST_F(Formulas, FullWidthSignsBecomeTheirTwinsOutsideQuotes) {
    designer.type("max（１。５，has（‘甲，乙’））×20％");
    EXPECT_EQ(designer.at(strikeDamage), Value("max(1.5,has('甲，乙'))*20%"));
}

TEST_F(Formulas, TakesANumberWithThousandsAsTheChartsShowIt) {
    designer.type("10,000.5");
    EXPECT_EQ(designer.at(strikeDamage), Value(10'000.5));
    designer.type("max(1,500)");
    EXPECT_EQ(designer.at(strikeDamage), Value("max(1,500)"));
}

TEST(Modifiers, ASignedPercentageOfAFactorIsAChangeFromOne) {
    Designer designer(withValue(newDesign(), "units.0.modifiers", parseJson(R"([
        {"stat": "attack_mult", "source": "ring", "value": 1}, {"stat": "base_attack", "source": "axe", "value": 0}])")));
    designer.open("units.attacker");
    designer.type("units.0.modifiers.0.value", "+20%");
    EXPECT_DOUBLE_EQ(designer.mean("attacker.dps"), 120);
    designer.type("units.0.modifiers.0.value", "-20%");
    EXPECT_DOUBLE_EQ(designer.mean("attacker.dps"), 80);
    designer.type("units.0.modifiers.1.value", "-20%");
    EXPECT_EQ(designer.at("units.0.modifiers.1.value"), Value("-20%"));
}

TEST_F(Formulas, APercentageStaysAsItWasTyped) {
    designer.type("12.5%");
    EXPECT_EQ(designer.at(strikeDamage), Value("12.5%"));
    designer.type("0.125");
    EXPECT_EQ(designer.at(strikeDamage), Value(0.125));
}

TEST_F(Formulas, ADraggedNumberIsOneStepToUndo) {
    designer.type("50 + attack");
    designer.click(designer.box("units.0.name"));
    dragBy(box().viewport(), {10, 12}, {40, 0});
    EXPECT_EQ(designer.at(strikeDamage), Value("60 + attack"));
    designer.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(designer.at(strikeDamage), Value("50 + attack"));
}

TEST_F(Formulas, ANumberBecomesAParamInOneStep) {
    designer.type("attack * 150%");
    QContextMenuEvent request(QContextMenuEvent::Keyboard, {}, {});
    QApplication::sendEvent(&box(), &request);
    designer.pick("Make it a parameter");
    EXPECT_EQ(designer.at(strikeDamage), Value("attack * strike_damage"));
    EXPECT_EQ(designer.at("params.strike_damage.value"), Value(1.5));
}

TEST_F(Formulas, UnconfirmedTextSurvivesAChangeOfPageAndAShortcut) {
    designer.keys("1 +");
    designer.window().workbench().select("units.dummy");
    EXPECT_EQ(designer.at(strikeDamage), Value("1 +"));

    Value saved;
    designer.window().addAction("Save", Qt::Key_F9, [&] { saved = designer.design(); });
    designer.click(designer.box("units.dummy.name"));
    designer.keys("ogre");
    designer.key(Qt::Key_F9);
    EXPECT_EQ(valueAt(saved, "units.1.name"), Value("ogre"));
}

TEST_F(Formulas, UnconfirmedTextDoesNotLeakIntoTheNextDesign) {
    designer.keys("1 +");
    designer.window().workbench().document().reset(newDesign());
    designer.window().workbench().select("units.dummy");
    EXPECT_EQ(designer.design(), newDesign());
}

TEST(Completion, OffersOnlyWhatIsValidThere) {
    const NameIndex names(example("duel"));
    const Scope ofHit{.reach = Scope::Self | Scope::Target | Scope::Hit};
    EXPECT_EQ(completionsAfter("1 + hit.a", ofHit, names).words, QStringList({"absorbed", "amount"}));
    EXPECT_EQ(completionsAfter("target.stacks_of('bl", ofHit, names).words, QStringList("bleed"));
    EXPECT_EQ(completionsAfter("hit.has('", ofHit, names).words, QStringList({"crit", "physical"}));
    EXPECT_EQ(completionsAfter("armor", Scope(), names).words, QStringList("boss_armor"));
}

TEST(NumberSteps, FollowTheLastDigitAndCrossZero) {
    EXPECT_EQ(steppedNumber("1.05", 5, false), "1.10");
    EXPECT_EQ(steppedNumber("2", 1, false), "2.1");
    EXPECT_EQ(steppedNumber("2", 1, true), "3");
    EXPECT_EQ(steppedNumber("2%", -3, false), "-1%");
    EXPECT_EQ(numberAt("护甲 * -4", 7)->length, 2);
    EXPECT_EQ(numberAt("护甲 -4", 5)->length, 1);
}

TEST(TableGrid, TakesTwoColumnsOrTwoRowsAndRefusesTheRest) {
    const Value points = parseJson("[[1, 10], [2, 0.25], [3, -4]]");
    EXPECT_EQ(Value(pointsFromCells("1\t10\n2\t25%\n3\t-4\n")), points);
    EXPECT_EQ(Value(pointsFromCells("level\t1\t2\t3\r\npower\t10\t25%\t-4")), points);
    for (const char* text : {"", "1\n2", "1\t2\n3\tmany", "1\t2\t3\n4\t5\t6\n7\t8\t9"})
        EXPECT_THROW(pointsFromCells(text), DesignError) << text;
}

TEST(TableGrid, ATypedPointFindsItsPlaceAndCanBeDraggedOrDeleted) {
    Designer designer(withNewEntry(newDesign(), "tables").design);
    designer.open("tables.new_table");
    auto* grid = designer.editor("tables.0.points")->findChild<QTableView*>();
    QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->visualRect(grid->model()->index(2, 0)).center());
    designer.keys("5");
    designer.key(Qt::Key_Return);
    designer.settle();
    EXPECT_EQ(designer.at("tables.0.points"), parseJson("[[0, 0], [5, 100], [10, 100]]"));
    designer.key(Qt::Key_Delete);
    EXPECT_EQ(designer.at("tables.0.points"), parseJson("[[0, 0], [10, 100]]"));
    auto* curve = designer.editor<CurveView>("tables.0");
    dragBy(curve, {curve->width() - 10, 12}, {0, (curve->height() - 38) / 2});
    EXPECT_EQ(designer.at("tables.0.points"), parseJson("[[0, 0], [10, 50]]"));
}

} // namespace
} // namespace buffsmith::test
