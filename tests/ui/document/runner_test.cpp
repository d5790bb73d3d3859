#include "engine/design/path.h"
#include "engine/edit/rename.h"
#include "tests/support/designs.h"
#include "tests/ui/settle.h"

#include <future>

namespace buffsmith::test {
namespace {

class Running : public testing::Test {
protected:
    void SetUp() override {
        runner.setFightLimit(200);
        workbench.document().reset(designWith(R"("params": [{"name": "power", "value": 10}],
            "units": [{"name": "hero",
                       "abilities": [{"name": "swing", "cooldown": 1, "do": [{"damage": "power + random() * 0"}]}]}])"));
        settle(runner);
    }

    void set(std::string_view path, const Value& value) { workbench.document().set(path, value, "edit"); }
    double dps() const { return runner.results()->batch().moments({Measure::Dps, 0}).mean(); }

    Workbench workbench;
    Runner runner{workbench};
};

TEST_F(Running, SharpensToItsLimit) {
    EXPECT_EQ(runner.results()->batch().fights(), 200U);
    EXPECT_EQ(dps(), 10);
    EXPECT_TRUE(runner.isCurrent());
}

TEST_F(Running, KeepsFollowingAndTrackingWhatIsRenamed) {
    set("pools.mana", Value::Object{{"max", 7}});
    runner.follow("dummy", Direction::Taken);
    runner.setWatches({{"dummy", "mana"}});
    for (const auto& [path, name] : {std::pair("units.dummy", "boss"), {"pools.mana", "focus"}})
        workbench.document().edit(renamed(workbench.design(), path, name).design, "rename");
    settle(runner);
    EXPECT_EQ(runner.results()->focus().subject, 1);
    EXPECT_EQ(runner.results()->replay->tracks.size(), 1U);
}

TEST_F(Running, ADragIsAnsweredOnTheWayAndEachAnswerIsOfItsOwnDesign) {
    int answers = 0;
    QObject::connect(&runner, &Runner::resultsChanged, &runner, [&] {
        ++answers;
        const Value& design = runner.results()->question.design;
        EXPECT_EQ(dps(), valueAt(design, "params.power.value").number());
        EXPECT_EQ(runner.isCurrent(), design == workbench.design());
    });
    int power = 10;
    // There is an edit before every chance to hear an answer.
    while (answers < 5) {
        set("params.power.value", ++power);
        QCoreApplication::processEvents();
    }
    settle(runner);
    EXPECT_EQ(dps(), power);
}

TEST_F(Running, AFailingRuleIsAProblemAndTheLastGoodResultsStayStale) {
    set("units.hero.abilities.swing.do.0.damage", "power / (3 - time)");
    settle(runner);
    ASSERT_EQ(runner.problems().size(), 1U);
    EXPECT_EQ(runner.problems()[0].time, 3);
    EXPECT_TRUE(runner.isStale());
    EXPECT_EQ(dps(), 10);
    workbench.document().history().undo();
    settle(runner);
    EXPECT_TRUE(runner.problems().empty());
    EXPECT_FALSE(runner.isStale());
}

TEST_F(Running, ARunawayDesignCanBeCancelled) {
    set("scenarios.main.duration", 90'000);
    set("units.hero.abilities.swing.cooldown", 0.002);
    runner.stop();
    EXPECT_FALSE(runner.isBusy());
    EXPECT_TRUE(runner.isStale());
    set("scenarios.main.duration", 1);
    settle(runner);
    EXPECT_EQ(dps(), 5000);
}

TEST_F(Running, AnotherDesignNeverShowsTheResultsOfTheLast) {
    workbench.document().reset(Value::Object{{"format", 1}, {"typo", 1}});
    settle(runner);
    EXPECT_EQ(runner.results(), nullptr);
    EXPECT_TRUE(hasErrors(runner.problems()));
}

TEST_F(Running, AnotherFightKeepsTheSharpenedSurvey) {
    const std::shared_ptr<const Survey> survey = runner.results()->survey;
    workbench.setFight(7);
    settle(runner);
    EXPECT_EQ(runner.results()->replay->number, 7U);
    EXPECT_EQ(runner.results()->survey, survey);
}

TEST(BackgroundJob, NeverWaitsForWorkThatIsSlowToStop) {
    std::promise<void> hasBegun;
    std::promise<void> mayEnd;
    BackgroundJob job;
    job.start([&](const RunControl&, const BackgroundJob::Post&) {
        hasBegun.set_value();
        mayEnd.get_future().wait();
    });
    hasBegun.get_future().wait();
    job.cancel();
    int answer = 0;
    job.run([](const RunControl&) { return 7; }, [&](int given) { answer = given; });
    mayEnd.set_value();
    ASSERT_TRUE(QTest::qWaitFor([&] { return !job.isRunning(); }, 60'000));
    EXPECT_EQ(answer, 7);
}

TEST(BackgroundJob, DropsTheAnswerOfWorkThatWasReplaced) {
    BackgroundJob job;
    std::vector<int> answers;
    for (const int number : {1, 2, 3})
        job.run([number](const RunControl&) { return number; }, [&](int answer) { answers.push_back(answer); });
    ASSERT_TRUE(QTest::qWaitFor([&] { return !job.isRunning(); }, 60'000));
    EXPECT_EQ(answers, std::vector{3});
}

} // namespace
} // namespace buffsmith::test
