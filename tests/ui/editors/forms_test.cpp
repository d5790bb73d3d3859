#include "engine/design/json.h"
#include "engine/edit/first_values.h"
#include "engine/edit/item_path.h"
#include "engine/edit/new_entry.h"
#include "tests/ui/editors/designer.h"
#include "ui/editors/entry_editor.h"
#include "ui/editors/entry_list.h"
#include "ui/editors/metric_field.h"
#include "ui/theme/language.h"

#include <QTest>
#include <QtWidgets>
#include <set>

namespace buffsmith::test {
namespace {

/// One of every kind of entry, and an action for each verb.
Value designOfEveryKind() {
    Value design = newDesign();
    for (const Field& list : infoOf(Kind::Design).fields)
        if (list.kind != Kind::None) design = withNewEntry(design, list.name).design;
    for (const char* list : {"effects.0.modifiers", "units.0.modifiers", "units.0.triggers", "scenarios.0.timeline"})
        design = withNewEntry(design, list).design;
    design = withValue(design, "effects.0.stacking.max", 2);
    design = withValue(design, "units.0.triggers.0.on", "ability_used");
    for (const auto& [kind, list] :
         {std::pair(Kind::Action, "units.0.triggers.0.do"), {Kind::Adjustment, "adjustments"}})
        for (const Field& verb : infoOf(kind).fields) {
            if (!verb.is(Field::Verb)) continue;
            const Edited added = withNewEntry(design, list);
            design = withVerb(added.design, added.path, verb.name);
        }
    return withValue(design, "units.0.triggers.0.do.0.to", Value::Object());
}

bool canBeEdited(Designer& designer, const Entry& entry, const Field& field) {
    const std::string path = pathByIndex(designer.design(), entry.pathOf(field.name));
    designer.window().workbench().select(path);
    QCoreApplication::processEvents();
    const bool isChosenAsVerb = field.is(Field::Verb) && field.type == FieldType::Flag;
    for (const Editor* editor : Designer::visible<Editor>(designer.page())) {
        if (isChosenAsVerb && qobject_cast<const VerbRow*>(editor) && editor->path() == outerPath(path))
            return editor->findChild<QComboBox*>()->currentText() == field.label;
        if (editor->path() == path && std::ranges::any_of(Designer::visible<QWidget>(editor), [](const QWidget* part) {
                return part->isEnabled() && (part->focusPolicy() & Qt::TabFocus) != 0;
            }))
            return true;
    }
    return false;
}

TEST(Forms, EveryFieldOfEveryKindHasAnEditor) {
    const Value design = designOfEveryKind();
    EXPECT_FALSE(hasErrors(findProblems(design)));
    Designer designer(design);
    std::set<const Field*> edited;
    forEachEntry(Entry::root(design), [&](const Entry& entry) {
        for (const Field& field : infoOf(entry.kind).fields) {
            const bool applies =
                field.is(Field::Verb) ? entry.value->has(field.name) : fieldApplies(entry.kind, field, *entry.value);
            if (applies && !edited.contains(&field) && canBeEdited(designer, entry, field)) edited.insert(&field);
        }
    });
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        for (const Field& field : infoOf(static_cast<Kind>(kind)).fields)
            EXPECT_TRUE(edited.contains(&field)) << infoOf(static_cast<Kind>(kind)).noun << ": " << field.name;
    EXPECT_EQ(designer.design(), design);
    // A part that is shown before it has a parent would flash up as a window, and take the keyboard.
    EXPECT_TRUE(designer.window().isActiveWindow());
}

TEST(Forms, AnyVerbCanBecomeAnyOtherAndTheDesignStaysSound) {
    const Value design = designOfEveryKind();
    forEachEntry(Entry::root(design), [&](const Entry& entry) {
        for (const Field& verb : infoOf(entry.kind).fields) {
            if (!verb.is(Field::Verb)) continue;
            const Value changed = withVerb(design, entry.path(), verb.name);
            EXPECT_EQ(verbOf(entry.kind, valueAt(changed, entry.path())), &verb);
            EXPECT_FALSE(hasErrors(findProblems(changed))) << entry.path() << " to " << verb.name;
        }
    });
}

TEST(Forms, NestedEntriesAreAddedMovedMutedAndDeleted) {
    const std::string list = "units.0.abilities.0.do";
    Designer designer(
        withValue(newDesign(), "variants.weak", parseJson(R"({"set": {")" + list + R"(.0.damage": 1}})")));
    designer.press("open", designer.editor<EntryCard>("units.0.abilities.0"));
    designer.add(list, "Deal damage");
    designer.type("7");
    EXPECT_NEAR(designer.mean("attacker.dps"), 107, 1e-9);
    designer.press("menu", designer.editor(list + ".1"));
    designer.pick("Move up");
    EXPECT_EQ(designer.at("variants.weak.set").members().front().key, list + ".1.damage");
    designer.click(designer.editor(list + ".1.off")->findChild<QCheckBox*>());
    EXPECT_NEAR(designer.mean("attacker.dps"), 7, 1e-9);
    designer.press("menu", designer.editor(list + ".0"));
    designer.pick("Delete");
    EXPECT_EQ(designer.mean("attacker.dps"), 0);
}

TEST(Forms, AReceiverCanBeChosenByARule) {
    const std::string action = "units.0.abilities.0.do.0";
    Designer designer(withValue(newDesign(), "scenarios.0.units.1.count", 5));
    designer.window().workbench().select(action + ".to");
    designer.choose(action + ".to", "chosen by a rule…");
    designer.type(action + ".to.count", "3");
    EXPECT_NEAR(designer.mean("attacker.dps"), 300, 1e-9);
}

TEST(Forms, ARenameReachesFormulasAndARefusedOneSaysWhy) {
    Designer designer(newDesign());
    designer.open("stats.base_attack");
    designer.type("stats.base_attack.name", "attack");
    EXPECT_THAT(designer.shown().toStdString(), testing::HasSubstr("the name 'attack' is taken"));
    designer.type("weapon damage");
    EXPECT_EQ(designer.at("stats.attack.formula"), Value("weapon_damage * attack_mult"));
    EXPECT_EQ(designer.window().workbench().selection(), "stats.weapon_damage");
}

TEST(Forms, AVariantsChangeIsPickedFromMenusAndTouchesOnlyTheVariant) {
    const Value design = withNewEntry(newDesign(), "variants").design;
    Designer designer(design);
    designer.open("variants.new_variant");
    designer.add("variants.0.set", "Units");
    for (const char* item : {"attacker", "Base stats", "base_attack"}) designer.pick(item);
    designer.type("40");
    EXPECT_EQ(designer.design(),
              withValue(design, "variants.0.set", parseJson(R"({"units.attacker.stats.base_attack": 40})")));
}

TEST(Forms, AVariantsWholeListIsEditedLikeAnyOther) {
    const Value design =
        withValue(newDesign(), "variants.more", parseJson(R"({"set": {"units.attacker.modifiers": []}})"));
    Designer designer(design);
    designer.open("variants.more");
    designer.add("units.0.modifiers", "attack_mult");
    designer.type("3");
    EXPECT_EQ(designer.at("units"), design["units"]);
    designer.window().workbench().setVariant("more");
    EXPECT_NEAR(designer.mean("attacker.dps"), 300, 1e-9);
}

void moveChange(Designer& designer, int index, const QString& item) {
    QList<QAbstractButton*> menus = Designer::visible<QAbstractButton>(designer.editor("variants.0.set"));
    menus.removeIf([](const QAbstractButton* each) { return each->objectName() != "menu"; });
    std::ranges::sort(menus, {}, [](const QWidget* each) { return each->mapToGlobal(QPoint()).y(); });
    designer.click(menus.at(index));
    designer.pick(item);
}

TEST(Forms, AVariantsChangesAreReorderedAndTheLastOneWins) {
    const Value changes = parseJson(R"({"units.attacker.stats.base_attack": 40, "units.0.stats.base_attack": 70})");
    Designer designer(withValue(newDesign(), "variants.more", Value::Object{{"set", changes}}));
    designer.open("variants.more");
    designer.window().workbench().setVariant("more");
    EXPECT_NEAR(designer.mean("attacker.dps"), 70, 1e-9);
    moveChange(designer, 0, "Move down");
    EXPECT_NEAR(designer.mean("attacker.dps"), 40, 1e-9);
    moveChange(designer, 1, "Move up");
    EXPECT_EQ(designer.at("variants.0.set"), changes);
}

TEST(Forms, AVariantsChangeIsNotMovedToWhereItMeansAnotherField) {
    const Value variant = parseJson(R"({"set": {"units.0": null, "units.0.label": "Left over"}})");
    Designer designer(withValue(newDesign(), "variants.more", variant));
    designer.open("variants.more");
    EXPECT_THAT([&] { moveChange(designer, 1, "Move up"); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("no open menu offers")));
    designer.pick("Drop this change");
    EXPECT_EQ(designer.at("variants.0.set"), parseJson(R"({"units.0": null})"));
}

TEST(Forms, ACheckPicksItsMetricPieceByPiece) {
    Designer designer(withNewEntry(newDesign(), "checks").design);
    designer.open("checks.new_check");
    const auto pieces = designer.editor<MetricField>("checks.0.metric")->findChildren<QComboBox*>();
    designer.choose(pieces[0], "blue");
    designer.choose(pieces[1], "Damage from …");
    designer.choose(pieces[2], "strike");
    EXPECT_EQ(designer.at("checks.0.metric"), Value("blue.from.strike"));
}

TEST(Forms, ADesignWithProblemsIsRepairedWithoutItsText) {
    Designer designer(designWith(R"("effects": [
        {"name": "burn", "duraton": 5, "tags": "fire", "period": 1, "period": 2, "on_tick": [7]}, {"name": "burn"}])"));
    designer.window().workbench().select("effects.0");
    EXPECT_THAT(designer.shown().toStdString(), testing::HasSubstr("the name 'burn' is used twice"));
    designer.type("effects.0.name", "scorch");
    designer.press("Make it duration: 5");
    designer.press(R"(Make it tags: ["fire"])");
    designer.press("Remove it");
    designer.press("menu", designer.editor("effects.0.on_tick.0"));
    designer.pick("Delete");
    EXPECT_EQ(designer.at("effects.0"),
              parseJson(R"({"name": "scorch", "duration": 5, "tags": ["fire"], "period": 1})"));
    EXPECT_THAT(findProblems(designer.design()), testing::IsEmpty());
}

TEST(Forms, EveryPageBearsAnyValueInAnyField) {
    const Value design = designOfEveryKind();
    Designer designer(design);
    std::set<Kind> seen;
    forEachEntry(Entry::root(design), [&](const Entry& entry) {
        if (!seen.insert(entry.kind).second) return;
        const std::string path = pathByIndex(design, entry.path());
        for (const char* odd : {"7", R"("a.b")", "[[1], {}]", R"({"a.b": [], "": null})"}) {
            Value::Object members;
            for (const Field& field : infoOf(entry.kind).fields)
                members.push_back({std::string(field.name), parseJson(odd)});
            const Value broken = withValue(design, path, members);
            designer.window().workbench().document().edit(broken, "Break");
            designer.window().workbench().select(pathInside(path, "note"));
            EXPECT_NE(designer.shown(), "") << path << " " << odd;
            EXPECT_EQ(designer.design(), broken);
        }
    });
}

TEST(Forms, NoPageIsWiderThanTheNarrowestColumnInEitherLanguage) {
    const Value design = designOfEveryKind();
    for (const Language language : {Language::Chinese, Language::English}) {
        applyLanguage(language);
        Designer designer(design);
        const int room = designer.window().findChild<EntryEditor*>()->minimumWidth() - 16;
        std::set<Kind> seen;
        forEachEntry(Entry::root(design), [&](const Entry& entry) {
            if (!seen.insert(entry.kind).second) return;
            designer.window().workbench().select(entry.pathOf("note"));
            designer.settle();
            EXPECT_LE(designer.page()->minimumSizeHint().width(), room) << entry.path();
        });
    }
}

TEST(Forms, TabGoesFromANewSourcesNameToItsValue) {
    Designer designer(newDesign());
    designer.press("+ Modifier");
    designer.pick("attack_mult");
    designer.key(Qt::Key_Tab);
    EXPECT_TRUE(designer.box("units.0.modifiers.0.value")->hasFocus());
}

TEST(Forms, AProblemCallsFieldsByTheirLabelsAndTheDesignersNamesByTheirOwn) {
    Designer designer(newDesign().with("effects", parseJson(R"json([
        {"name": "stun", "duration": "period", "on_tick": [{"damage": 1, "when": "has('stun')"}]}])json")));
    designer.open("effects.stun");
    designer.settle();
    const std::string shown = designer.shown().toStdString();
    EXPECT_THAT(shown, testing::HasSubstr("'At each tick' does nothing without 'Tick every'"));
    EXPECT_THAT(shown, testing::HasSubstr("'period'"));
    EXPECT_THAT(shown, testing::HasSubstr("'stun' is an effect, not a tag"));
}

TEST(Forms, APageNamesTheFieldsThatTheChosenVariantChanges) {
    Designer designer(
        newDesign().with("variants", parseJson(R"([{"name": "brief", "set": {"scenarios.training.duration": 5}}])")));
    designer.window().workbench().setVariant("brief");
    designer.settle();
    EXPECT_THAT(designer.shown().toStdString(), testing::Not(testing::HasSubstr("has its own")));
    designer.open("scenarios.training");
    EXPECT_THAT(designer.shown().toStdString(), testing::HasSubstr("variant brief, which has its own: Duration"));
}

TEST(Forms, AUnitsPageSaysWhichBasesTheScenarioReplaces) {
    Designer designer(withValue(newDesign(), "scenarios.training.units.attacker.stats.base_attack", 70));
    designer.open("units.attacker");
    designer.settle();
    EXPECT_THAT(designer.shown().toStdString(), testing::HasSubstr("other bases: base_attack = 70"));
}

TEST(Forms, ATimeMayBeTypedWithItsUnit) {
    Designer designer(newDesign());
    designer.open("scenarios.training");
    designer.type("scenarios.0.duration", "90 s");
    EXPECT_EQ(designer.at("scenarios.0.duration"), Value(90));
}

TEST(Forms, AnEffectSaysSoUntilSomethingAppliesIt) {
    Designer designer(newDesign());
    designer.create("effects", "haste");
    EXPECT_THAT(designer.shown().toStdString(), testing::HasSubstr("Nothing applies it yet"));
    designer.window().workbench().document().edit(
        withValue(designer.design(), "units.0.effects", Value::List{Value("haste")}), {});
    designer.settle();
    EXPECT_THAT(designer.shown().toStdString(), testing::Not(testing::HasSubstr("Nothing applies it yet")));
}

TEST(Forms, ACardHeldAtTheEdgeScrollsThePageToItsEnd) {
    const std::string list = "units.0.abilities";
    Value design = newDesign();
    for (int added = 0; added < 30; ++added) design = withNewEntry(design, list).design;
    Designer designer(design);
    designer.settle();
    auto* page = designer.window().findChild<EntryEditor*>()->findChild<QScrollArea*>();
    const QScrollBar* bar = page->verticalScrollBar();
    QWidget* handle = designer.button("open", designer.editor<EntryCard>(list + ".0"));
    ASSERT_LT(bar->value(), bar->maximum());
    QWindow* window = designer.window().windowHandle();
    const QPoint edge = page->mapTo(&designer.window(), QPoint(60, page->height() - 1));
    QTest::mousePress(window, Qt::LeftButton, {}, handle->mapTo(&designer.window(), handle->rect().center()));
    QTest::mouseMove(window, edge);
    EXPECT_TRUE(QTest::qWaitFor([&] { return bar->value() == bar->maximum(); }, 60'000));
    QTest::mouseRelease(window, Qt::LeftButton, {}, edge);
    EXPECT_EQ(designer.at(list + ".30.name"), Value("strike"));
}

TEST(Forms, ACardIsDraggedByItsTitleAndStaysOpenWhereverItsEntryGoes) {
    const std::string list = "units.0.abilities";
    Designer designer(withNewEntry(newDesign(), list).design);
    const auto card = [&](const char* place) { return designer.editor<EntryCard>(pathInside(list, place)); };
    designer.press("open", card("1"));
    designer.drag(designer.button("open", card("1")), card("0"), 2);
    EXPECT_EQ(designer.at(list + ".1.name"), Value("strike"));
    EXPECT_TRUE(card("0")->isOpen());
    EXPECT_FALSE(card("1")->isOpen());
    designer.press("menu", card("0"));
    designer.pick("Delete");
    EXPECT_FALSE(card("strike")->isOpen());
}

TEST(Forms, AnActionLeadsToANewEffectAndBackAgain) {
    const std::string action = "units.0.abilities.0.do.0";
    Designer designer(withVerb(newDesign(), action, "apply"));
    designer.window().workbench().select(action + ".apply");
    designer.press("new", designer.editor(action + ".apply"));
    designer.type("burn");
    designer.click(designer.button("back", &designer.window()));
    EXPECT_EQ(designer.at(action + ".apply"), Value("burn"));
    designer.press("edit", designer.editor(action + ".apply"));
    EXPECT_EQ(designer.window().workbench().selection(), "effects.burn");
}

TEST(Forms, TagsTypedWithCommasAreSeveralAndNoneIsAddedTwice) {
    Designer designer(newDesign());
    designer.type("units.0.tags", "elf, night watch，elf");
    EXPECT_EQ(designer.at("units.0.tags"), parseJson(R"(["elf", "night watch"])"));
}

TEST(Forms, APercentageForAPlainNumberSaysWhatIsKept) {
    Designer designer(withNewEntry(newDesign(), "params").design);
    designer.open("params.new_param");
    designer.type("params.0.value", "25%");
    EXPECT_EQ(designer.at("params.0.value"), Value(0.25));
    EXPECT_THAT(designer.shown().toStdString(), testing::HasSubstr("= 0.25"));
}

} // namespace
} // namespace buffsmith::test
