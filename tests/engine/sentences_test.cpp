#include "engine/words/sentences.h"

#include "engine/design/path.h"
#include "tests/support/designs.h"

#include <gtest/gtest.h>

namespace buffsmith {
namespace {

std::string saidOf(const Value& design, std::string_view path) {
    return sentenceOf(Place(design, path).entry()).whole;
}

std::string saidOfAdjustment(const std::string& fields) {
    return saidOf(test::designWith(R"("adjustments": [{)" + fields + "}]"), "adjustments.0");
}

TEST(Sentence, SaysTheRulesOfTheDuel) {
    const Value duel = test::example("duel");
    EXPECT_EQ(saidOf(duel, "adjustments.fifth_hit"), "every 5th physical hit: add 20% × attack");
    EXPECT_EQ(saidOf(duel, "adjustments.exploit"),
              "each physical hit, if the target has bleed: multiply by 1 + 2% × target.stacks_of('bleed')");
    EXPECT_EQ(saidOf(duel, "units.tower.abilities.shot"), "every 1 / attack_speed s: deal attack (physical)");
    EXPECT_EQ(saidOf(duel, "units.tower.triggers.rush"),
              "each physical hit dealt, 10% chance, 8 s cooldown: apply frenzy to itself");
    EXPECT_EQ(saidOf(duel, "effects.sunder"), "for 3 s, up to 10 stacks: armor − 4 × stacks");
    EXPECT_EQ(saidOf(withValue(duel, "effects.sunder.stacking.max", 1), "effects.sunder"),
              "for 3 s: armor − 4 × stacks");
    EXPECT_EQ(saidOf(duel, "scenarios.0.timeline.0"), "at 0 s and every 60 s, tower: apply jelly");
}

TEST(Sentence, CountsInEnglishOrdinals) {
    for (const std::string nth : {"2nd", "3rd", "4th", "11th", "12th", "21st", "113th"})
        EXPECT_EQ(saidOfAdjustment(R"("cancel": true, "every": )" + nth.substr(0, nth.size() - 2)),
                  "every " + nth + " hit: cancel it");
}

TEST(Sentence, CallsAHitThatIsNotSecondaryDirect) {
    EXPECT_EQ(saidOfAdjustment(R"("when": "not hit.secondary", "add": 1)"), "each direct hit: add 1");
}

TEST(Sentence, KeepsAConditionWholeWhereItsTagIsNotRequired) {
    EXPECT_EQ(saidOfAdjustment(R"("when": "hit.has('a') and time > 1 or time > 5", "add": 1)"),
              "each hit, if hit.has('a') and time > 1 or time > 5: add 1");
    EXPECT_EQ(saidOfAdjustment(R"j("when": "not hit.has('a')", "add": 1)j"), "each hit, if not hit.has('a'): add 1");
}

TEST(Sentence, LeavesOutMutedActionsAndBearsBrokenFormulas) {
    EXPECT_EQ(saidOfAdjustment(R"("when": "1 +", "then": [{"depart": true, "off": true}, 7])"),
              "each hit, if 1 +: then do nothing");
}

TEST(Sentence, LeavesOutActionsWhoseMomentNeverComes) {
    const Value design = test::designWith(R"("effects": [{"on_tick": [{"damage": 1}], "on_expire": [{"damage": 2}]}])");
    EXPECT_EQ(saidOf(design, "effects.0"), "until removed: do nothing");
}

TEST(Sentence, CallsTheLowestNegativeTheHighest) {
    const auto saidOfLowest = [](const std::string& formula) {
        return saidOfAdjustment(R"("then": [{"damage": 1, "to": {"lowest": ")" + formula + R"("}}])");
    };
    EXPECT_EQ(saidOfLowest("-x"), "each hit: then deal 1 to 1 of the enemies with the highest x");
    EXPECT_EQ(saidOfLowest("-x+y"), "each hit: then deal 1 to 1 of the enemies with the lowest -x+y");
}

TEST(Sentence, TranslatesEachPhrase) {
    const Value duel = test::example("duel");
    const auto bracketed = [](const Message& phrase) { return "<" + phrase.text() + ">"; };
    EXPECT_EQ(sentenceOf(Place(duel, "adjustments.fifth_hit").entry(), bracketed).when, "<every 5th <physical <hit>>>");
}

} // namespace
} // namespace buffsmith
