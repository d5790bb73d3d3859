#include "engine/study/checks.h"

#include "tests/engine/study/study_designs.h"

#include <gmock/gmock.h>

namespace buffsmith::test {
namespace {

CheckResult resultOfCheck(std::string_view check, std::string_view set = "{}") {
    const Value design = sparring(R"({"variants.armoured": {"set": {"armor": 100}}})");
    return runChecks(CheckedDesign(withValue(edited(design, set), "checks.goal", parseJson(check)))).at(0);
}

TEST(Checks, BoundsHoldAsOnPaper) {
    EXPECT_TRUE(resultOfCheck(R"({"metric": "hero.dps", "min": 1.1, "max": 1.1})", R"({"power": 1.1})").hasPassed);
    EXPECT_FALSE(resultOfCheck(R"({"metric": "hero.dps", "min": 100.001})").hasPassed);
    EXPECT_FALSE(resultOfCheck(R"({"metric": "hero.dps", "max": 99.999})").hasPassed);
}

TEST(Checks, ACheckIsOfItsOwnVariant) {
    EXPECT_EQ(resultOfCheck(R"({"metric": "hero.dps", "min": 0, "variant": "armoured"})").value, 50);
}

TEST(Checks, OneThatAVariantOrAnOverrideSpoilsIsRefused) {
    const Value design = sparring(R"({"checks.goal": {"metric": "hero.dps", "min": 50, "max": 200}})");
    const Value slips = parseJson(R"({"checks.goal.min": "1,000", "checks.goal.max": 49, "checks.goal.of": "p99",
        "checks.goal.fights": 0, "checks.goal.metric": "hero.dsp", "checks.new": {"metric": "hero.dps", "mni": 1}})");
    for (const auto& [path, value] : slips.members()) {
        EXPECT_THROW(runChecks(CheckedDesign(design), {.overrides = {{path, value}}}), DesignError) << path;
        const Value variant = Value::Object{{"set", Value::Object{{path, value}}}};
        EXPECT_TRUE(hasErrors(findProblems(withValue(design, "variants.slip", variant)))) << path;
    }
    EXPECT_FALSE(runChecks(CheckedDesign(design), {.overrides = {{"checks.goal.min", 101}}}).at(0).hasPassed);
}

TEST(Checks, AChangedOneNeedNotFitTheVariantOfAnother) {
    const Value design = sparring(R"({"variants.swap": {"set": {"scenarios.main.units.1.name": "ogre"}},
        "checks": [{"name": "a", "metric": "dummy.taken", "min": 0},
                   {"name": "b", "metric": "ogre.taken", "min": 0, "variant": "swap"}]})");
    EXPECT_THAT(runChecks(CheckedDesign(design), {.overrides = {{"checks.a.min", 1}}}),
                testing::Each(testing::Field(&CheckResult::hasPassed, true)));
}

TEST(Checks, APartHasPercentilesToo) {
    // The median of 10 even chances is 5.
    const CheckResult result =
        resultOfCheck(R"({"metric": "hero.step.crit", "of": "p50", "max": 400, "fights": 300})", R"({"luck": 0.5})");
    EXPECT_EQ(result.value, 500);
    EXPECT_EQ(result.fights, 300);
    EXPECT_FALSE(result.hasPassed);
}

TEST(Checks, AMetricWithoutAValueFails) {
    const CheckResult result = resultOfCheck(R"({"metric": "dummy.ttk", "max": 5})");
    EXPECT_FALSE(result.value);
    EXPECT_FALSE(result.hasPassed);
}

} // namespace
} // namespace buffsmith::test
