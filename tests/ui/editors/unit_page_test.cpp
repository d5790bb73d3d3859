#include "tests/ui/editors/designer.h"
#include "ui/editors/adjustment_board.h"
#include "ui/editors/modifier_rows.h"

#include <QtWidgets>

namespace buffsmith::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Value heroWithGear() {
    return designWith(R"(
        "params": [{"name": "edge", "value": 1.1}],
        "stats": [{"name": "power", "fold": "multiply", "base": 100, "same_key": "max"}],
        "stages": ["early", "late"],
        "adjustments": [{"name": "plus", "side": "source", "add": 10}, {"name": "twice", "side": "source", "multiply": 2},
                        {"name": "ward", "side": "target", "add": -1}],
        "effects": [{"name": "jelly", "duration": 5, "modifiers": [{"stat": "power", "value": 1.5}]}],
        "units": [{"name": "hero", "adjustments": ["twice", "plus"],
            "modifiers": [{"stat": "power", "source": "bow", "key": "quality", "value": "edge"},
                          {"stat": "power", "source": "bow", "key": "enchant", "value": 2},
                          {"stat": "power", "source": "ring", "key": "enchant", "value": 1.2}],
            "abilities": [{"name": "strike", "cooldown": 1, "do": [{"damage": "power"}]}]}])");
}

std::string shownOfPower(Designer& designer) {
    return designer.shown(designer.part("power")).toStdString();
}

TEST(StatStack, ShowsSubtotalsAndWhichModifierLoses) {
    Designer designer(heroWithGear());
    EXPECT_THAT(shownOfPower(designer), testing::AllOf(HasSubstr("220"), HasSubstr("× 2.2")));
    EXPECT_THAT(designer.shown(designer.editor("units.0.modifiers.2")).toStdString(), HasSubstr("loses to a stronger"));
    EXPECT_THAT(designer.shown(designer.editor("units.0.modifiers.1")).toStdString(), Not(HasSubstr("loses")));
}

TEST(StatStack, EffectsModifiersFollowTheTimeCursor) {
    Designer designer(heroWithGear());
    designer.drop("effects.jelly", designer.page(), {20, 20});
    designer.window().workbench().setCursor(2);
    EXPECT_THAT(shownOfPower(designer), testing::AllOf(HasSubstr("330"), HasSubstr("effect, 3 s left")));
    designer.window().workbench().setCursor(6);
    EXPECT_THAT(shownOfPower(designer), testing::AllOf(HasSubstr("220"), Not(HasSubstr("effect"))));
}

TEST(StatStack, AUnitOutsideTheScenarioStillHasValues) {
    Designer designer(withValue(heroWithGear(), "scenarios.0.units.0", {}));
    EXPECT_THAT(shownOfPower(designer), HasSubstr("220"));
}

TEST(StatStack, MutesAndRemovesAWholeSourceOrKey) {
    Designer designer(heroWithGear());
    const auto group = [&](int index) { return Designer::visible<ModifierGroup>(designer.page())[index]; };
    designer.click(group(0)->findChild<QCheckBox*>());
    EXPECT_NEAR(designer.mean("hero.base"), 10 * 120, 1e-9);
    designer.click(group(0)->findChild<QCheckBox*>());
    designer.press("By key");
    const auto removesAll = [](QToolButton* each) { return each->accessibleName() == "Remove with all its modifiers"; };
    designer.click(designer.find<QToolButton>(group(1), removesAll, "the key's bin"));
    EXPECT_EQ(designer.at("units.0.modifiers").items().size(), 1);
    EXPECT_NEAR(designer.mean("hero.base"), 10 * 110, 1e-9);
}

TEST(StatStack, ASliderTickKeepsEveryWidgetTheFocusAndWhatIsBeingTyped) {
    Designer designer(heroWithGear());
    designer.settle();
    designer.click(designer.box("units.0.modifiers.1.value"));
    designer.keys("3 *");
    const QList<QWidget*> before = designer.page()->findChildren<QWidget*>();
    designer.window().workbench().document().set("params.edge.value", 1.3, "Drag");
    EXPECT_THAT(shownOfPower(designer), HasSubstr("260"));
    EXPECT_EQ(designer.page()->findChildren<QWidget*>(), before);
    designer.keys(" 2");
    designer.key(Qt::Key_Return);
    EXPECT_EQ(designer.at("units.0.modifiers.1.value"), Value("3 * 2"));
}

TEST(Adjustments, SayWhatTheyAddAndCanBeMutedAndDetached) {
    Designer designer(heroWithGear());
    EXPECT_THAT(designer.shown(designer.editor("adjustments.twice")).toStdString(),
                testing::AllOf(HasSubstr("multiply by 2"), HasSubstr("+230/s")));
    designer.click(designer.editor("adjustments.twice.off")->findChild<QCheckBox*>());
    EXPECT_NEAR(designer.mean("hero.dps"), 230, 1e-9);
    designer.press("menu", designer.editor("adjustments.plus"));
    designer.pick("Detach");
    EXPECT_NEAR(designer.mean("hero.dps"), 220, 1e-9);
}

TEST(Adjustments, DraggingChangesTheRunningOrderAndTheStage) {
    Designer designer(heroWithGear());
    designer.drag(designer.editor("adjustments.twice"), designer.editor("adjustments.plus"), 2);
    EXPECT_NEAR(designer.mean("hero.dps"), 220 * 2 + 10, 1e-9);
    QWidget* column = designer.part("Source adjustments");
    designer.drag(designer.editor("adjustments.twice"), column, column->height() - 2);
    EXPECT_EQ(designer.at("adjustments.twice.stage"), Value("late"));
    EXPECT_NEAR(designer.mean("hero.dps"), (220 + 10) * 2, 1e-9);
    designer.press("menu", designer.editor("adjustments.twice"));
    designer.pick("Run earlier");
    EXPECT_EQ(designer.at("adjustments.twice.stage"), Value("early"));
    EXPECT_NEAR(designer.mean("hero.dps"), (220 + 10) * 2, 1e-9);
}

TEST(Adjustments, AClickOpensOne) {
    Designer designer(heroWithGear());
    designer.click(designer.editor("adjustments.twice"));
    EXPECT_EQ(designer.window().workbench().selection(), "adjustments.twice");
}

TEST(Adjustments, APresetThatTheUnitHasIsNotOffered) {
    Designer designer(example("duel"));
    designer.press("add", designer.part("Source adjustments"));
    EXPECT_THROW(designer.pick("Crit"), std::runtime_error);
    designer.pick("Execute");
}

TEST(Adjustments, OneDroppedFromTheLibraryGoesToItsOwnSide) {
    Designer designer(heroWithGear());
    designer.settle();
    designer.drop("adjustments.ward", designer.part("Source adjustments"), {20, 20});
    EXPECT_TRUE(designer.part("Target adjustments")->isAncestorOf(designer.editor("adjustments.ward")));
}

} // namespace
} // namespace buffsmith::test
