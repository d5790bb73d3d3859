#include "engine/edit/item_path.h"
#include "engine/edit/new_entry.h"
#include "engine/study/batch.h"
#include "tests/ui/editors/designer.h"
#include "ui/editors/field_row.h"
#include "ui/views/timeline_view.h"

#include <QtWidgets>

namespace buffsmith::test {
namespace {

/// From the unit's page, to which it comes back.
void attachNew(Designer& designer, const QString& side, const QString& name, const QString& verb,
               const std::vector<std::pair<std::string, QString>>& fields) {
    designer.press("add", designer.part(side + " adjustments"));
    designer.pick("New adjustment");
    designer.type(name);
    const std::string path = "adjustments." + name.toStdString();
    designer.choose(designer.editor<VerbRow>(path)->findChild<QComboBox*>(), verb);
    designer.more(path);
    for (const auto& [field, text] : fields) designer.type(pathInside(path, field), text);
    designer.click(designer.button("back", &designer.window()));
}

void addKeyedSource(Designer& designer, const QString& source, const std::vector<std::pair<QString, QString>>& keys) {
    designer.press("+ Modifier");
    designer.pick("attack_mult");
    designer.type(source);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const std::string path = "units.0.modifiers." + std::to_string(index);
        designer.press("+ key");
        designer.type(path + ".key", keys[index].first);
        designer.type(path + ".value", keys[index].second);
    }
}

void addEffect(Designer& designer, const QString& name, const QString& duration, const QString& stat = {},
               const QString& value = {}) {
    designer.create("effects", name);
    const std::string path = "effects." + name.toStdString();
    designer.type(path + ".duration", duration);
    if (stat.isEmpty()) return;
    designer.add(path + ".modifiers", stat);
    designer.type(value);
}

std::string addApplyingTrigger(Designer& designer, const QString& name, const QString& when, const QString& effect) {
    designer.add("units.0.triggers", "New trigger");
    designer.type(name);
    std::string path = "units.0.triggers." + name.toStdString();
    designer.type(path + ".when", when);
    designer.add(path + ".do", "Apply effect");
    designer.choose(path + ".do.0.apply", effect);
    return path;
}

double dpsOverFights(const Value& design, const std::string& unit) {
    Batch batch(rulesOf(design), 1);
    batch.runTo(2000);
    return batch.summary(batch.rules()->findMetric(unit + ".dps")).mean;
}

TEST(FromNew, TheChartPlotsASourceWithTwoKeysItsFoldAndAnAdjustmentOnEachSide) {
    Designer designer(newDesign());
    addKeyedSource(designer, "bow", {{"quality", "1.5"}, {"enchant", "1.2"}});
    EXPECT_NEAR(designer.mean("attacker.dps"), 100 * 1.5 * 1.2, 1e-9);
    designer.choose("stats.attack_mult.fold", "Add factors");
    attachNew(designer, "Source", "bonus", "Add", {{"add", "30"}});
    designer.open("units.dummy");
    designer.press("Armour");
    designer.settle();

    // 100 × (1 + 0.5 + 0.2), plus 30, of which 50 armour takes a third; once a second.
    const auto isShape = [](QComboBox* each) { return each->accessibleName() == "Shape"; };
    designer.choose(designer.find<QComboBox>(&designer.window(), isShape, "the chart's shape"), "Cumulative");
    designer.settle();
    std::vector<double> rates;
    for (const auto& layer : designer.window().findChild<TimelineView*>()->timeline()->layers())
        rates.push_back(layer.values.back() / 60);
    EXPECT_THAT(rates, testing::Pointwise(testing::DoubleNear(1e-9), {170.0, 30.0, -200.0 / 3}));
}

TEST(FromNew, ABuffACritAFifthHitAndArmourTakeAtMostTwentyFiveSteps) {
    Designer designer(newDesign());
    designer.press("Crit");
    designer.press("add", designer.part("Source adjustments"));
    designer.pick("Every Nth hit");
    designer.add("units.attacker.effects", "New effect");
    designer.type("effects.0.duration", "20");
    designer.add("effects.0.modifiers", "attack_mult");
    designer.type("1.5");
    designer.open("units.dummy");
    designer.press("Armour");
    designer.type("units.dummy.stats.armor", "80");
    EXPECT_EQ(designer.steps(), 14);

    // 20 hits of 150 and 40 of 100, each with a quarter more from crits and a 25th more from fifth hits.
    EXPECT_NEAR(dpsOverFights(designer.design(), "attacker"), 7000 * (1.25 + 0.2 / 5) / 1.8 / 60, 0.3);
}

TEST(FromNew, TheDuelReachesItsDamagePerSecond) {
    Designer designer(newDesign());
    const QString physical = "hit.has('physical')";
    designer.type("units.attacker.name", "tower");
    designer.type("units.tower.stats.attack_speed", "2");
    addKeyedSource(designer, "bow", {{"quality", "1.1"}, {"enchant", "1.05"}});
    designer.open("units.dummy");
    designer.press("Armour");
    designer.type("units.dummy.stats.armor", "80");
    designer.open("adjustments.armor");
    designer.type("adjustments.armor.when", physical);

    addEffect(designer, "jelly", "20", "attack_mult", "1.5");
    addEffect(designer, "frenzy", "5", "attack_speed", "1.4");
    addEffect(designer, "sunder", "3", "armor", "-4 * stacks");
    designer.type("effects.sunder.stacking.max", "10");
    addEffect(designer, "bleed", "6");
    designer.type("effects.bleed.stacking.max", "5");
    designer.type("effects.bleed.period", "1");
    designer.more("effects.bleed");
    designer.add("effects.bleed.inputs", "New value");
    designer.type("10% * caster.attack");
    designer.add("effects.bleed.on_tick", "Deal damage");
    designer.type("input.power * stacks");

    designer.open("units.tower");
    attachNew(designer, "Source", "crit", "Multiply by",
              {{"when", physical}, {"chance", "25%"}, {"multiply", "2"}, {"tag", "crit"}});
    attachNew(designer, "Source", "fifth_hit", "Add", {{"when", physical}, {"every", "5"}, {"add", "20% * attack"}});
    attachNew(designer, "Source", "exploit", "Multiply by",
              {{"when", physical}, {"multiply", "1 + 2% * target.stacks_of('bleed')"}});
    addApplyingTrigger(designer, "open_wound", "hit.has('crit')", "bleed");
    addApplyingTrigger(designer, "crack", physical, "sunder");
    const std::string rush = addApplyingTrigger(designer, "rush", physical, "frenzy");
    designer.choose(rush + ".do.0.to", "itself");
    designer.type(rush + ".chance", "10%");
    designer.more(rush);
    designer.type(rush + ".cooldown", "8");

    designer.open("scenarios.training");
    designer.type("scenarios.0.duration", "300");
    designer.add("scenarios.0.timeline", "New timeline entry");
    designer.type("scenarios.0.timeline.0.every", "60");
    designer.add("scenarios.0.timeline.0.do", "Apply effect");
    designer.choose("scenarios.0.timeline.0.do.0.apply", "jelly");

    EXPECT_NEAR(dpsOverFights(designer.design(), "tower"), 375.5, 0.7);
}

TEST(FromNew, ASynergysTierRaisesAnAdjustmentsBonus) {
    Designer designer(newDesign());
    designer.type("units.attacker.tags", "ranger");
    designer.create("tables", "tier");
    designer.choose("tables.tier.between", "steps");
    QGuiApplication::clipboard()->setText("rangers\tbonus\r\n0\t0\r\n2\t20%\r\n3\t50%\r\n");
    designer.press("Paste from a spreadsheet");
    designer.open("units.attacker");
    attachNew(designer, "Source", "volley", "Multiply by", {{"multiply", "1 + tier(synergy('ranger'))"}});
    EXPECT_NEAR(designer.mean("attacker.dps"), 100, 1e-9);

    for (const auto& [ally, dps] : {std::pair("scout", 120), {"hunter", 150}}) {
        designer.create("units", ally);
        designer.type("units." + std::string(ally) + ".tags", "ranger");
        designer.open("scenarios.training");
        designer.add("scenarios.0.units", ally);
        designer.type("blue");
        EXPECT_NEAR(designer.mean("attacker.dps"), dps, 1e-9);
    }
}

} // namespace
} // namespace buffsmith::test
