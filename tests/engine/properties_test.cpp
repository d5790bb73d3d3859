#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/fight/inspector.h"
#include "engine/fight/trace.h"
#include "engine/study/batch.h"
#include "tests/engine/fresh_stats.h"
#include "tests/support/designs.h"
#include "tests/support/random_design.h"

#include <gtest/gtest.h>

#include <random>

namespace buffsmith::test {
namespace {

void forRandomDesigns(int count, const std::function<void(const Value&)>& check) {
    for (int seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("random design " + std::to_string(seed));
        check(randomDesign(seed));
    }
}

using HitInBrief = std::tuple<double, int, int, std::string, double>;

std::vector<HitInBrief> hitsOf(const Value& design) {
    const Trace trace = traceFight(rulesOf(design), 1, 0);
    std::vector<HitInBrief> hits;
    hits.reserve(trace.hits.size());
    for (const TracedHit& hit : trace.hits)
        hits.emplace_back(hit.time, hit.source, hit.target, trace.rules->parts[hit.origin()], hit.amount);
    return hits;
}

double sumOfParts(const Batch& batch, int subject, Measure measure) {
    double sum = 0;
    for (const Metric& metric : batch.metrics())
        if (metric.subject == subject && metric.measure == measure) sum += batch.moments(metric).mean();
    return sum;
}

/// Without the actions and list items that name it; formulas that count an effect's stacks read 0.
Value withoutUses(const Value& value, const std::string& name) {
    if (value.isText()) {
        std::string text = value.text();
        for (const std::string& call : {"target.stacks_of('" + name + "')", "stacks_of('" + name + "')"})
            if (const std::size_t at = text.find(call); at != std::string::npos) text.replace(at, call.size(), "0");
        return text;
    }
    Value::List items;
    for (const Value& item : value.items())
        if (entryName(item) != name && item["apply"].text() != name && item["remove"].text() != name)
            items.push_back(withoutUses(item, name));
    Value::Object members;
    for (const auto& [key, member] : value.members()) members.push_back({key, withoutUses(member, name)});
    return value.isList() ? Value(items) : value.isObject() ? Value(members) : value;
}

TEST(AnyDesign, BasePlusStepsIsTheAmount) {
    std::size_t stepCount = 0;
    forRandomDesigns(100, [&](const Value& design) {
        const Trace trace = traceFight(rulesOf(design), 1, 0);
        for (const TracedHit& hit : trace.hits) {
            double amount = hit.base;
            for (const TracedStep& step : trace.stepsOf(hit)) amount += step.delta;
            ASSERT_NEAR(amount, hit.amount, 1e-9 * (1 + std::abs(hit.base) + hit.amount));
            ASSERT_GE(hit.amount, 0);
        }
        stepCount += trace.steps.size();
    });
    EXPECT_GT(stepCount, 10'000U);
}

TEST(AnyDesign, PreviewingEveryFormulaOnEveryoneChangesNothing) {
    int valueCount = 0;
    forRandomDesigns(40, [&](const Value& design) {
        const Rules rules = rulesOf(design);
        Fight looked(rules);
        looked.advanceTo(2);
        for (const FormulaFacts& facts : rules->program.formulas())
            for (int member = 0; member < looked.arrivedCount(); ++member)
                valueCount += Inspector(looked).preview(facts.path, member) ? 1 : 0;
        looked.finish();
        Fight plain(rules);
        plain.finish();
        for (int subject = 0; subject < rules->subjectCount(); ++subject)
            EXPECT_EQ(looked.tally().valueOf({Measure::Damage, subject}),
                      plain.tally().valueOf({Measure::Damage, subject}));
    });
    EXPECT_GT(valueCount, 1000);
}

TEST(AnyDesign, BothBreakdownsSumToTheDamage) {
    forRandomDesigns(60, [](const Value& design) {
        Batch batch(rulesOf(design), 1);
        batch.runTo(5, {1});
        for (int subject = 0; subject < batch.rules()->subjectCount(); ++subject) {
            const double damage = sumOfParts(batch, subject, Measure::Damage);
            EXPECT_NEAR(sumOfParts(batch, subject, Measure::From), damage, 1e-9 * (1 + damage));
            EXPECT_NEAR(sumOfParts(batch, subject, Measure::Base) + sumOfParts(batch, subject, Measure::Step), damage,
                        1e-9 * (1 + damage));
        }
    });
}

TEST(AnyDesign, CachedStatsEqualAFreshFold) {
    forRandomDesigns(40, [](const Value& design) {
        Fight fight(compileRules(CheckedDesign(design), {}, Reach::EveryEffect));
        for (int instant = 0; fight.step(); ++instant) {
            for (int member = 0; member < fight.arrivedCount(); ++member) {
                // Each stat is read now and then, so that some are stale and some fresh when their causes change.
                const int stat = (instant + member) % 5;
                ASSERT_NEAR(fight.stat(member, stat), FreshStats(fight).stat(member, stat), 1e-9)
                    << "s" << stat << " of member " << member << " at " << fight.time();
            }
        }
    });
}

TEST(AnyDesign, TheOrderOfBuffsDoesNotChangeAHit) {
    std::mt19937 random(1);
    const auto upTo = [&](unsigned most) { return std::to_string(1 + random() % most); };
    for (int round = 0; round < 40; ++round) {
        Value design = designWith(R"("stats": [{"name": "power", "fold": "multiply"}], "stages": ["early", "late"])");
        for (int i = 0; i < 6; ++i) {
            const std::string name = "b" + std::to_string(i);
            design = withValue(design, "adjustments." + name,
                               Value::Object{{"side", random() % 2 == 0 ? "source" : "target"},
                                             {"stage", random() % 2 == 0 ? "early" : "late"},
                                             {random() % 2 == 0 ? "add" : "multiply", upTo(9) + " + power / 100"}});
            design = withValue(design, "effects." + name,
                               parseJson(R"({"modifiers": [{"stat": "power", "value": 1.)" + upTo(9) +
                                         R"(}], "adjustments": [")" + name + R"("]})"));
        }
        Fight fight(compileRules(CheckedDesign(design), {}, Reach::EveryEffect));
        std::array order{0, 1, 2, 3, 4, 5};
        const auto hitAfterBuffs = [&] {
            fight.start(1, 0);
            fight.step();
            for (const int place : order)
                for (const int member : {0, 1}) fight.apply("b" + std::to_string(place), member, member);
            return fight.damage(0, 1, 10);
        };
        const double first = hitAfterBuffs();
        std::ranges::shuffle(order, random);
        EXPECT_GT(first, 10);
        EXPECT_NEAR(hitAfterBuffs(), first, 1e-12 * first);
    }
}

TEST(AnyDesign, SavingAndLoadingChangesNothing) {
    forRandomDesigns(50, [](const Value& design) { EXPECT_EQ(parseJson(toJson(design)), design); });
}

TEST(AnyDesign, AMutedEntryEqualsOneDeletedWithItsUses) {
    int changedSomething = 0;
    forRandomDesigns(40, [&](const Value& design) {
        const auto original = hitsOf(design);
        for (const std::string path : {"effects.e2", "adjustments.a1", "units.u1.abilities.move0",
                                       "units.u0.abilities.move0.do.1", "scenarios.main.timeline.0"}) {
            const Value deleted = splitPath(path).size() == 2 ? withoutUses(design, std::string(splitPath(path)[1]))
                                                              : withValue(design, path, {});
            const auto muted = hitsOf(withValue(design, path + ".off", true));
            EXPECT_EQ(muted, hitsOf(deleted)) << path;
            changedSomething += muted == original ? 0 : 1;
        }
    });
    EXPECT_GT(changedSomething, 100);
}

TEST(AnyDesign, ATraceIsItsFightInTheBatch) {
    forRandomDesigns(40, [](const Value& design) {
        const Rules rules = rulesOf(design);
        Batch batch(rules, 7);
        batch.runTo(6, {2});
        const int blue = rules->findSubject("blue");
        for (const std::uint64_t number : {0, 3, 5}) {
            const Trace trace = traceFight(rules, 7, number);
            double damage = 0;
            for (const TracedHit& hit : trace.hits)
                if (!hit.isHeal() && rules->includes(blue, rules->members[hit.source].group)) damage += hit.amount;
            EXPECT_NEAR(batch.samples({Measure::Damage, blue}).at(number), damage, 1e-9 * (1 + damage));
            EXPECT_EQ(batch.samples({}).at(number), trace.duration);
        }
    });
}

} // namespace
} // namespace buffsmith::test
