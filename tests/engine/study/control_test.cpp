#include "engine/study/compare.h"
#include "engine/study/matchups.h"
#include "engine/study/sweep.h"
#include "engine/study/weights.h"
#include "engine/study/worth.h"
#include "tests/engine/study/study_designs.h"

#include <gmock/gmock.h>

namespace buffsmith::test {
namespace {

std::map<std::string, std::function<void(const RunControl&)>> studiesByName() {
    const Rules rules = rulesOf(sparring(R"({"luck": 0.5})"));
    const Sampling few{1, 40};
    return {{"compare", [=](const RunControl& control) { compareRules(rules, rules, few, control); }},
            {"matchups", [=](const RunControl& control) { measureMatchups(rules, {}, few, control); }},
            {"sweep",
             [=](const RunControl& control) { sweepDials(rules, "hero.dps", {{"power", 1, 9, 3}}, few, control); }},
            {"weights", [=](const RunControl& control) { measureWeights(rules, "hero.dps", "hero", few, control); }},
            {"worth", [=](const RunControl& control) {
                 measureWorth(rules, "hero.dps", partsTakingPart(*rules), few, control);
             }}};
}

TEST(RunControl, AStudysProgressRisesInSmallStepsToItsEnd) {
    for (const auto& [name, study] : studiesByName()) {
        double last = 0;
        const auto follow = [&last, &studied = name](double share) {
            EXPECT_NEAR(share - last, 0.05, 0.0501) << studied;
            last = share;
        };
        study({1, {}, follow});
        EXPECT_NEAR(last, 1, 1e-9) << name;
    }
}

TEST(RunControl, AStudyThatIsCancelledGoesNoFurther) {
    for (const auto& [name, study] : studiesByName()) {
        std::stop_source stop;
        int reportsSinceHalf = 0;
        const auto stopAtHalf = [&](double share) {
            if (share < 0.5) return;
            stop.request_stop();
            ++reportsSinceHalf;
        };
        EXPECT_THROW(study({1, stop.get_token(), stopAtHalf}), Cancelled) << name;
        EXPECT_EQ(reportsSinceHalf, 1) << name;
    }
}

} // namespace
} // namespace buffsmith::test
