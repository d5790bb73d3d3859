#include "ui/report/study_kinds.h"

#include "tests/engine/study/study_designs.h"
#include "ui/charts/chart_export.h"
#include "ui/report/review.h"
#include "ui/studies/study_text.h"
#include "ui/studies/sweep_chart.h"

#include <gmock/gmock.h>

namespace buffsmith::test {
namespace {

using testing::HasSubstr;

Results armouredResults() {
    return resultsOf({.design = sparring(R"({"life": 400, "variants.armoured": {"set": {"armor": 100}},
                          "checks.slow": {"metric": "dummy.ttk", "min": 5}})"),
                      .variant = "armoured"},
                     10);
}

TEST(StudyCharts, EachKindExportsItsAnswerAsAPictureAndAsData) {
    // With the armour, 8 hits of 50 kill in 7 s.
    const std::map<std::string, std::pair<decltype(ChartRequest::options), std::string>> cases{
        {"compare", {{}, "dummy.ttk,3,7,4,0"}},
        {"worth", {{{"--metric", {"dummy.ttk"}}, {"--of", {"adjustments.armour"}}}, "adjustments.armour,4,0,4,0"}},
        {"weights", {{{"--metric", {"hero.base"}}}, "attack,100,8,0,8,0"}},
        {"sweep", {{{"--metric", {"hero.hits"}}, {"--vary", {"power=100:200:2"}}}, "200,4,0,1"}},
        {"matchups", {{}, "hero,dummy,7,0,8,0,1,0"}},
        {"solve",
         {{{"--metric", {"hero.hits"}}, {"--vary", {"power=100:900"}}, {"--target", {"2"}}}, "600,2,0,1,true"}},
        {"checks", {{}, "slow,true,7,5"}}};
    for (const ChartKind& kind : withStudyKinds({})) {
        const auto& [options, row] = cases.at(kind.name);
        const SharedChart chart = kind.make({armouredResults(), {}, options});
        EXPECT_THAT(chartBytes(*chart, ChartFormat::Csv, {}).toLower().toStdString(), HasSubstr(row));
        EXPECT_THAT(chartBytes(*chart, ChartFormat::Svg, {}).toStdString(), HasSubstr(chart->title().toStdString()));
    }
}

TEST(StudyCharts, TheReportHasASectionForEachStudy) {
    const std::string html = reviewOf(armouredResults()).html().toStdString();
    for (const char* text :
         {"1 of 1 checks pass", "armor: 0 → 100", "What each part is worth", "What the stats of hero buy",
          "against power", "Solving for power", "Matchups, one against one"})
        EXPECT_THAT(html, HasSubstr(text));
}

TEST(StudyCharts, TheReportsRulesHavePoolsBasesAndStages) {
    const Value design = sparring(R"({"stages": ["early", "late"], "adjustments.crit.stage": "late",
        "stats.attack.base": 7, "pools.mana": {"max": 40, "start": 5}})");
    const std::string html = reviewOf(resultsOf({design}, 1)).html().toStdString();
    EXPECT_THAT(html, HasSubstr("Maximum: 40 · Starts at: 5"));
    EXPECT_THAT(html, HasSubstr("Fold: multiply · Base: 7"));
    EXPECT_THAT(html, testing::ContainsRegex("early(<[^>]*>)+armour(<[^>]*>|\n)+late(<[^>]*>)+crit"));
}

TEST(StudyCharts, TheReportHasTheDesignsWarnings) {
    const Value design =
        sparring(R"json({"adjustments.crit.when": "hit.has('fire')", "effects.idle": {"blocks": ["ice"]}})json");
    const std::string html = reviewOf(resultsOf({design}, 1)).html().toStdString();
    EXPECT_THAT(html, AllOf(HasSubstr("Warnings"), HasSubstr("idle › "), HasSubstr("no effect has the tag")));
}

TEST(StudyCharts, ASolutionSaysInHowFewFightsItHolds) {
    // Ten hits of 100 reach 1,900 only if nine or ten are doubled: 11 fights in 1,024.
    const Results results = resultsOf({sparring(R"({"luck": 0.5, "life": 1900})")}, 1);
    const Study study{results, 1000};
    const Solution solution = solveFor(results.rules, "dummy.ttk", 9, {"life", 1900, 1900}, study.sampling());
    EXPECT_THAT(chartBytes(*solutionChart(study, solution), ChartFormat::Svg, {}).toStdString(),
                HasSubstr("There the metric has a value only in "));
}

TEST(StudyCharts, AUnitIsNotLabelledAsAnEffectOfTheSameName) {
    const Results results =
        resultsOf({sparring(R"({"effects.hero": {"label": "Heroism"}, "units.hero.label": "Knight"})")}, 1);
    const QByteArray svg = chartBytes(*matchupsChart({results}, {}, std::nullopt), ChartFormat::Svg, {});
    EXPECT_THAT(svg.toStdString(), HasSubstr(">Knight<"));
}

TEST(StudyCharts, FieldsGoByTheirLabels) {
    const Value design = sparring(R"({"params.power.label": "Might", "stats.attack.label": "Attack",
        "units.hero.modifiers": [{"stat": "attack", "source": "bow", "key": "quality", "value": 2}]})");
    EXPECT_EQ(fieldTitle(design, "power"), "Might");
    EXPECT_EQ(fieldTitle(design, "units.hero.stats.attack"), "hero › Attack");
    EXPECT_EQ(fieldTitle(design, "units.hero.modifiers.0.value"), "hero › Attack (bow quality)");
    EXPECT_EQ(fieldTitle(design, "units.hero.abilities.swing.cooldown"), "hero › swing › Cooldown");
}

} // namespace
} // namespace buffsmith::test
