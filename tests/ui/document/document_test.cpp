#include "engine/design/path.h"
#include "tests/support/designs.h"
#include "ui/document/document.h"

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

} // namespace
} // namespace buffsmith::test
