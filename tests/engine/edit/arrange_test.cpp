#include "engine/edit/arrange.h"

#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/edit/first_values.h"
#include "engine/edit/new_entry.h"
#include "engine/edit/transfer.h"
#include "engine/modifier/fold.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace buffsmith {
namespace {

std::string problemsIn(const Value& design) {
    return DesignError(findProblems(design)).what();
}

Value threeModifiersWith(const std::string& changes) {
    return test::designWith(R"("stats": [{"name": "s", "fold": "add"}], "units": [{"name": "hero", "modifiers": [
        {"stat": "s", "source": "a", "value": 1}, {"stat": "s", "source": "b", "value": 2},
        {"stat": "s", "source": "c", "value": 3}]}], "variants": [{"name": "v", "set": )" +
                            changes + "}]");
}

std::string modifiersInVariant(const Value& design) {
    std::string text;
    const Value varied = withVariant(design, "v");
    for (const Value& modifier : valueAt(varied, "units.hero.modifiers").items())
        text += modifier["source"].text() + toJsonLine(modifier["value"]) + " ";
    return text;
}

TEST(Arrange, AVariantKeepsItsFieldOverAMoveADeletionAndADuplicate) {
    const Value design = threeModifiersWith(R"({"units.0.modifiers.0.value": 10, "units.hero.modifiers.2.value": 30})");
    EXPECT_EQ(modifiersInVariant(movedItem(design, "units.hero.modifiers.0", 2).design), "b2 c30 a10 ");
    EXPECT_EQ(modifiersInVariant(withoutItem(design, "units.hero.modifiers.0")), "b2 c30 ");
    EXPECT_EQ(modifiersInVariant(duplicated(design, "units.hero.modifiers.0").design), "a10 a1 b2 c30 ");
    EXPECT_EQ(modifiersInVariant(movedItem(design, "units.hero", 1).design), "a10 b2 c30 ");
}

TEST(Arrange, AVariantThatRemovesAndAddsItemsStillDoes) {
    const Value design = threeModifiersWith(R"({"units.hero.modifiers.1": null, "units.hero.modifiers.0": null,
        "units.hero.modifiers.0.value": 30})");
    EXPECT_EQ(modifiersInVariant(movedItem(design, "units.hero.modifiers.0", 1).design), "c30 ");
    EXPECT_EQ(modifiersInVariant(withoutItem(design, "units.hero.modifiers.1")), "c30 ");
    const Value adding = threeModifiersWith(R"({"units.hero.modifiers.3": {"stat": "s", "source": "d", "value": 4}})");
    EXPECT_EQ(modifiersInVariant(withNewEntry(adding, "units.hero.modifiers").design), "a1 b2 c3 gear0 d4 ");
}

TEST(Arrange, AVariantThatReplacesTheListIsLeftAlone) {
    const Value design = threeModifiersWith(
        R"({"units.hero.modifiers": [{"stat": "s", "source": "z", "value": 0}], "units.hero.modifiers.0.value": 9})");
    EXPECT_EQ(modifiersInVariant(movedItem(design, "units.hero.modifiers.0", 2).design), "z9 ");
}

TEST(Arrange, WhatMeantTheFirstStageOrScenarioStillMeansIt) {
    Value design = test::designWith(R"("stages": ["early", "late"], "adjustments": [{"name": "a", "side": "source"}],
        "checks": [{"name": "c", "metric": "duration", "min": 1}])");
    design = movedItem(design, "stages.late", 0).design;
    design = movedItem(withNewEntry(design, "scenarios").design, "scenarios.main", 1).design;
    EXPECT_EQ(valueAt(design, "adjustments.a.stage"), Value("early"));
    EXPECT_EQ(valueAt(design, "checks.c.scenario"), Value("main"));
}

TEST(Arrange, WhatIsDeletedIsTakenOffItsCarriers) {
    Value design = withoutItem(test::example("duel"), "adjustments.fifth_hit");
    EXPECT_EQ(valueAt(design, "units.tower.adjustments"), parseJson(R"(["crit", "exploit"])"));
    design =
        withoutItem(threeModifiersWith(R"({"units.hero.modifiers.1.value": 5, "units.hero.stats.s": 1})"), "stats.s");
    EXPECT_EQ(valueAt(design, "units.hero"), parseJson(R"({"name": "hero"})"));
    EXPECT_EQ(problemsIn(design), "");
}

TEST(Arrange, ACopyOfAnEffectSpeaksOfItself) {
    const Value design = test::designWith(
        R"json("effects": [{"name": "e", "duration": "stacks_of('e') + by_source('s', 'e')"}, {"name": "e_2"}])json");
    EXPECT_EQ(duplicated(design, "effects.e").design["effects"].at(1),
              parseJson(R"json({"name": "e_3", "duration": "stacks_of('e_3') + by_source('s', 'e_3')"})json"));
}

TEST(NewEntry, OfEveryKindLeavesADesignSound) {
    for (const Value& start : {parseJson(R"({"format": 1})"), newDesign()})
        for (const Field& list : infoOf(Kind::Design).fields) {
            if (list.kind == Kind::None) continue;
            const std::function<void(const Value&, const std::string&, Kind)> addTwice =
                [&](const Value& design, const std::string& path, Kind kind) {
                    const Edited added = withNewEntry(withNewEntry(design, path).design, path);
                    EXPECT_FALSE(hasErrors(findProblems(added.design))) << path << ": " << problemsIn(added.design);
                    EXPECT_EQ(valueAt(added.design, path).items().size(), valueAt(design, path).items().size() + 2);
                    for (const Field& inner : infoOf(kind).fields)
                        if (inner.type == FieldType::Entries)
                            addTwice(added.design, added.path + "." + std::string(inner.name), inner.kind);
                };
            addTwice(start, std::string(list.name), list.kind);
        }
}

TEST(NewEntry, TheFirstPoolIsTheOneThatDamageDrains) {
    const Edited first = withNewEntry(newDesign(), "pools");
    EXPECT_EQ(first.path, "pools.health");
    EXPECT_EQ(withNewEntry(first.design, "pools").path, "pools.new_pool");
}

TEST(NewEntry, ATriggersDamageGoesNeitherToItsHolderNorToTheDead) {
    const std::string trigger = "units.0.triggers.0";
    const Value design = withValue(withNewEntry(newDesign(), "units.0.triggers").design, trigger + ".on", "hit_taken");
    EXPECT_EQ(valueAt(withNewAction(design, trigger + ".do", "damage"), trigger + ".do.0.to"), Value("source"));
    EXPECT_EQ(valueAt(withNewAction(design, trigger + ".do", "apply"), trigger + ".do.0.to"), Value("self"));
    const Value onKill = withNewAction(withValue(design, trigger + ".on", "kill"), trigger + ".do", "damage");
    EXPECT_EQ(valueAt(onKill, trigger + ".do.0.to"), Value("enemy"));
}

TEST(NewEntry, AnEffectsFirstActionForTicksMakesItTick) {
    const Value design = test::designWith(R"("effects": [{"name": "idle"}, {"name": "slow", "period": 3}])");
    EXPECT_EQ(valueAt(withNewAction(design, "effects.idle.on_tick", "damage"), "effects.idle.period"), Value(1));
    EXPECT_EQ(valueAt(withNewAction(design, "effects.slow.on_tick", "damage"), "effects.slow.period"), Value(3));
    EXPECT_EQ(valueAt(withNewAction(design, "effects.idle.on_apply", "damage"), "effects.idle.period"), Value());
}

TEST(NewEntry, AModifierLeavesItsStatAtItsBase) {
    for (const std::string fold : {"multiply", "add", "max", "min", "override", "add_factors", "complement"}) {
        const Value design = test::designWith(R"("stats": [{"name": "s", "base": 0.5, "fold": ")" + fold + R"("}])");
        EXPECT_EQ(foldStep(*findFold(fold), 0.5, neutralModifier(design, "s", "gear")["value"].number(), 0.5), 0.5)
            << fold;
    }
}

TEST(NewEntry, NamesAvoidTheSharedNamespaceAndBuiltInWords) {
    EXPECT_EQ(uniqueName(newDesign(), "params", "attack"), "attack_2");
    EXPECT_EQ(uniqueName(newDesign(), "params", "max"), "max_2");
    EXPECT_EQ(uniqueName(newDesign(), "effects", "attack"), "attack");
    EXPECT_EQ(uniqueName(newDesign(), "effects", "2 war-cry"), "_2_war_cry");
}

TEST(Paste, BringsWhatIsNeededAndKeepsWhatTheDesignHas) {
    const Value copy = copied(test::example("duel"), std::vector<std::string>{"effects.jelly"});
    const Edited edited = pasted(newDesign(), parseJson(toJson(copy)));
    EXPECT_EQ(edited.path, "effects.jelly");
    EXPECT_EQ(valueAt(edited.design, "params.jelly_power.value"), Value(1.5));
    EXPECT_EQ(edited.design["stats"], newDesign()["stats"]);
    EXPECT_EQ(pasted(edited.design, copy).path, "effects.jelly_2");
}

TEST(Paste, RenamesWhatClashesWithAnotherKind) {
    const Value copy = copied(test::example("duel"), std::vector<std::string>{"effects.jelly"});
    const Value design = pasted(test::designWith(R"("pools": [{"name": "jelly_power"}])"), copy).design;
    EXPECT_EQ(valueAt(design, "effects.jelly.modifiers.0.value"), Value("jelly_power_2"));
    EXPECT_EQ(problemsIn(design), "");
}

TEST(Paste, ACheckMeasuresTheCopyOfTheEffectThatCameWithIt) {
    const Value design = withValue(test::example("duel"), "checks.0.metric", "tower.from.bleed");
    const Value copy =
        copied(design, std::vector<std::string>{"effects.bleed", "units.tower", "scenarios.0", "checks.0"});
    EXPECT_EQ(pasted(design, copy).design["checks"].items().back()["metric"], Value("tower_2.from.bleed_2"));
}

TEST(NewEntry, AnAbilitysChangeToAPoolIsItsUsersOwn) {
    const Value design = withNewAction(newDesign(), "units.attacker.abilities.strike.do", "change");
    EXPECT_EQ(valueAt(design, "units.attacker.abilities.strike.do.1.to"), Value("self"));
}

TEST(NewEntry, AUnitJoinsTheTeamOfItsKindOrElseOfTheLast) {
    EXPECT_EQ(newScenarioUnit(newDesign(), "scenarios.training.units", "attacker")["team"], Value("blue"));
    EXPECT_EQ(newScenarioUnit(newDesign(), "scenarios.training.units", "orc")["team"], Value("red"));
}

TEST(Paste, OfAnyEntryOfTheDuelIntoAnEmptyDesignIsSound) {
    const Value duel = test::example("duel");
    for (const std::string list : {"stats", "adjustments", "effects", "units", "scenarios", "variants", "checks"})
        for (const Value& entry : duel[list].items()) {
            const std::vector paths{list + "." + entryName(entry)};
            const Value design = pasted(parseJson(R"({"format": 1})"), copied(duel, paths)).design;
            EXPECT_FALSE(hasErrors(findProblems(design))) << paths[0] << ": " << problemsIn(design);
        }
}

} // namespace
} // namespace buffsmith
