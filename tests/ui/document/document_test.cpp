#include "engine/design/path.h"
#include "engine/edit/arrange.h"
#include "engine/edit/rename.h"
#include "tests/support/designs.h"
#include "ui/document/workbench.h"

#include <gtest/gtest.h>

namespace buffsmith::test {
namespace {

TEST(Document, OneDragIsOneStepToUndo) {
    Document document;
    document.reset(example("duel"));
    const std::string_view path = "params.boss_armor.value";
    for (const int value : {90, 100}) document.set(path, value, "drag", "slider");
    document.endGesture();
    for (const int value : {110, 120}) document.set(path, value, "drag", "slider");
    document.history().undo();
    EXPECT_EQ(valueAt(document.design(), path), Value(100));
    document.history().undo();
    EXPECT_EQ(document.design(), example("duel"));
}

class Baseline : public testing::Test {
protected:
    Baseline() {
        workbench.document().reset(example("duel"));
        workbench.setBaseline(workbench.design());
    }

    void rename(std::string_view path, std::string_view name) {
        workbench.document().edit(renamed(workbench.design(), path, name).design, {});
    }

    Workbench workbench;
};

TEST_F(Baseline, FollowsRenamesAndTheirUndoingButNoOtherEdit) {
    workbench.document().set("params.boss_armor.value", 5, {});
    for (const auto& [path, name] : {std::pair("units.tower", "keep"),
                                     {"units.keep.abilities.shot", "bolt"},
                                     {"adjustments.crit", "lucky"},
                                     {"effects.jelly", "jam"},
                                     {"params.jelly_power", "power"},
                                     {"scenarios.five_minutes", "long_fight"}}) {
        rename(path, name);
        EXPECT_EQ(workbench.baseline(), withValue(workbench.design(), "params.boss_armor.value", 80)) << path;
    }
    workbench.document().history().setIndex(0);
    workbench.document().edit(movedItem(workbench.design(), "effects.jelly", 1).design, {});
    EXPECT_EQ(workbench.baseline(), example("duel"));
}

TEST_F(Baseline, KeepsTheNameOfAnEntryThatAnotherTookThePlaceOf) {
    workbench.document().set("checks.nerf_is_mild", {}, {});
    rename("checks.bleed_stays_up", "nerf_is_mild");
    workbench.document().set("effects.frenzy", {}, {});
    workbench.document().set("effects.fresh", Value::Object{{"duration", 1}}, {});
    rename("effects.fresh", "frenzy");
    workbench.document().history().setIndex(0);
    EXPECT_EQ(workbench.baseline(), example("duel"));
}

} // namespace
} // namespace buffsmith::test
