#include "engine/common/files.h"
#include "engine/design/path.h"
#include "tests/support/designs.h"
#include "ui/charts/breakdown_chart.h"
#include "ui/charts/captions.h"
#include "ui/charts/chart_export.h"
#include "ui/charts/hit_chart.h"
#include "ui/charts/palette.h"
#include "ui/charts/seen_color.h"
#include "ui/charts/series_look.h"
#include "ui/document/qt_text.h"
#include "ui/report/chart_kinds.h"
#include "ui/report/review.h"

#include <gmock/gmock.h>

#include <QXmlStreamReader>

namespace buffsmith::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* hostileLabel = "=<b>&\"1+1 %1 火";

Results hostileResults() {
    Value design = example("duel");
    for (const char* path : {"name", "units.tower.label", "units.tower.abilities.shot.label", "effects.jelly.label"})
        design = withValue(design, path, hostileLabel);
    return resultsOf({withValue(design, "scenarios.five_minutes.duration", 10)}, 8);
}

std::vector<SharedChart> basicChartsOf(const Results& results) {
    std::vector<SharedChart> charts;
    for (const ChartKind& kind : std::span(chartKinds()).first(4)) charts.push_back(kind.make({results}));
    return charts;
}

TEST(Charts, EachSectionOfABreakdownSumsToTheDamageInEveryExample) {
    for (const std::string& name : exampleNames()) {
        const Results results = resultsOf({example(name)}, 4);
        const double damage = results.batch().moments({Measure::Damage, results.focus().subject}).mean();
        std::map<std::string, double> sums;
        for (const Value::List& row : BreakdownChart(results).table())
            if (row[3].isNumber()) sums[row[0].text()] += row[3].number();
        EXPECT_EQ(sums.size(), 3U) << name;
        for (const auto& [section, sum] : sums) EXPECT_NEAR(sum, damage, 1e-9 * damage) << name << section;
    }
}

TEST(Charts, EachWaterfallEndsOnItsHitsAmountInEveryExample) {
    for (const std::string& name : exampleNames()) {
        const Results results = resultsOf({example(name)}, 1);
        const std::vector<TracedHit>& hits = results.trace().hits;
        ASSERT_FALSE(hits.empty()) << name;
        for (std::size_t hit = 0; hit < hits.size(); ++hit) {
            const std::vector<Value::List> rows = HitChart(results, hit).table();
            ASSERT_NEAR(rows[rows.size() - 2][4].number(NAN), hits[hit].amount, 1e-9 * (1 + hits[hit].amount))
                << name << " hit " << hit;
        }
    }
}

TEST(Charts, AWaterfallNamesTheGateThatStoppedEachSkippedAdjustment) {
    const Results results = resultsOf({designWith(R"("adjustments": [
        {"name": "never", "side": "source", "when": false, "add": 1},
        {"name": "unlucky", "side": "source", "chance": 0, "add": 1},
        {"name": "third", "side": "source", "every": 3, "add": 1},
        {"name": "resting", "side": "source", "cooldown": 5, "add": 1}],
        "units": [{"name": "hero", "adjustments": ["never", "unlucky", "third", "resting"],
                   "abilities": [{"name": "swing", "cooldown": 1, "do": [{"damage": 10}]}]}])")},
                                      1);
    EXPECT_EQ(HitChart(results, 1).skippedText().toStdString(),
              "Skipped: never (condition not met), unlucky (chance failed), third (not the Nth try), "
              "resting (on cooldown)");
}

/// Okabe and Ito's colours, made for colour-blind readers, come no nearer than 0.07 to one another.
void expectClearlyDifferent(const std::vector<QColor>& colors) {
    for (auto one = colors.begin(); one != colors.end(); ++one)
        for (auto other = colors.begin(); other != one; ++other)
            EXPECT_GT(SeenColor(*one).distanceTo(SeenColor(*other)), 0.065)
                << one->name().toStdString() << " and " << other->name().toStdString();
}

TEST(Charts, ColoursAreAsNearAsColourBlindReadersSeeThem) {
    EXPECT_NEAR(SeenColor(Qt::black).distanceTo(SeenColor(Qt::white)), 1, 0.001);
    // Without green cones, red looks like a dark yellow.
    EXPECT_LT(SeenColor(Qt::red).distanceTo(SeenColor(0xa39000)), 0.01);
}

TEST(Charts, TheFirstTenColoursAreSafeForColourBlindReaders) {
    for (const Theme& theme : {Theme::light(), Theme::dark()}) {
        std::vector<QColor> colors{restColor(theme)};
        for (std::size_t place = 0; place < 10; ++place) colors.push_back(seriesColor(place, theme));
        expectClearlyDifferent(colors);
    }
}

TEST(Charts, SeriesOfOneChartDifferInColourInEveryExample) {
    for (const std::string& name : exampleNames()) {
        SCOPED_TRACE(name);
        const Results results = resultsOf({example(name)}, 4);
        for (const Grouping grouping : {Grouping::Origin, Grouping::Adjustment, Grouping::Unit})
            expectClearlyDifferent(
                colorsOf(results, results.survey->timeline.series(grouping, mostSeries), Theme::light()));
    }
}

TEST(Charts, SeriesFromAnyPlacesInThePaletteAreToldApart) {
    for (const Theme& theme : {Theme::light(), Theme::dark()}) {
        for (std::size_t first = 0; first < 30; ++first) {
            for (std::size_t stride = 0; stride < 30; ++stride) {
                std::vector<QColor> own(mostSeries, restColor(theme));
                for (std::size_t at = 0; at < mostSeries - first % 2; ++at)
                    own[at] = seriesColor(first + at * stride, theme);
                expectClearlyDifferent(toldApart(own, theme));
            }
        }
    }
}

TEST(Charts, OnlyASeriesThatClashesLosesItsColour) {
    const Theme& theme = Theme::light();
    std::vector<QColor> own{seriesColor(0, theme), seriesColor(0, theme), restColor(theme)};
    for (std::size_t place = 1; place < 6; ++place) own.push_back(seriesColor(place, theme));
    const std::vector<QColor> shown = toldApart(own, theme);
    for (std::size_t at = 0; at < own.size(); ++at) EXPECT_EQ(shown[at] == own[at], at != 1) << at;
}

TEST(Charts, AnEntryShowsItsOwnLabelOrElseItsUnits) {
    const Value design = designWith(R"("effects": [{"name": "hero", "label": "Heroism"}],
        "units": [{"name": "hero", "label": "Knight"}, {"name": "dummy", "label": "Straw"}])");
    const Rules rules = rulesOf(withValue(design, "scenarios.main.units.1.label", "First wave"));
    EXPECT_EQ(subjectLabel(*rules, 0), "Knight");
    EXPECT_EQ(subjectLabel(*rules, 1), "First wave");
}

TEST(Sharing, ALabelStaysTextInSvgAndCsv) {
    for (const SharedChart& chart : basicChartsOf(hostileResults())) {
        QXmlStreamReader svg(chartBytes(*chart, ChartFormat::Svg, {}));
        QString texts;
        while (!svg.atEnd()) {
            if (svg.readNext() != QXmlStreamReader::StartElement) continue;
            EXPECT_NE(svg.name(), u"b");
            if (svg.name() == u"text") texts += svg.readElementText();
        }
        EXPECT_FALSE(svg.hasError()) << svg.errorString().toStdString();
        EXPECT_THAT(texts.toStdString(), HasSubstr(hostileLabel));
        EXPECT_THAT(chartBytes(*chart, ChartFormat::Csv, {}).toStdString(), HasSubstr("\"'=<b>&\"\"1+1 %1 火"));
    }
}

TEST(Sharing, TheReportIsOneFileInWhichALabelStaysText) {
    const std::string html = reviewOf(hostileResults()).html().toStdString();
    EXPECT_THAT(html, HasSubstr("<h1>=&lt;b&gt;&amp;&quot;1+1 %1 火</h1>"));
    EXPECT_THAT(html, HasSubstr("<svg"));
    EXPECT_THAT(html, HasSubstr("every 5th"));
    for (const char* foreign : {"<b>", "<script", "<link", "src=", "href=\"http"})
        EXPECT_THAT(html, Not(HasSubstr(foreign)));
}

TEST(Sharing, APictureHasItsSizeTimesItsScale) {
    const SharedChart chart = basicChartsOf(hostileResults()).front();
    const QImage image = chartImage(*chart, {{400, 300}, 2.5, &Theme::dark()});
    EXPECT_EQ(image.size(), QSize(1000, 750));
    EXPECT_EQ(image.pixelColor(999, 749), Theme::dark().card);
    EXPECT_TRUE(chartBytes(*chart, ChartFormat::Pdf, {}).startsWith("%PDF"));
    EXPECT_THROW(chartImage(*chart, {{10'000, 10'000}, 16}), DesignError);
}

TEST(Sharing, AnUnwritablePathIsAnErrorAndLeavesNothing) {
    const ScratchFolder folder;
    const SharedChart chart = basicChartsOf(hostileResults()).back();
    std::filesystem::create_directory(folder.path() / "taken.png");
    for (const char* name : {"missing/chart.svg", "taken.png", "chart.bmp"})
        EXPECT_THROW(saveChart(*chart, toQt(pathToUtf8(folder.path() / name)), {}), DesignError) << name;
    EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(folder.path()), {}), 1);
}

TEST(Charts, AFightOfNoLengthOrNoDamageCanBeDrawn) {
    for (const double seconds : {0, 1}) {
        const Results results = resultsOf({withValue(designWith(""), "scenarios.main.duration", seconds)}, 4);
        for (const int kind : {0, 2, 3}) {
            const QByteArray svg = chartBytes(*chartKinds()[kind].make({results}), ChartFormat::Svg, {});
            EXPECT_THAT(svg.toStdString(), Not(testing::ContainsRegex("[ ,ML\"]-?(nan|inf)")));
            EXPECT_THAT(svg.toStdString(), HasSubstr("seed 1"));
        }
    }
}

} // namespace
} // namespace buffsmith::test
