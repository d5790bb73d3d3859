#include "engine/modifier/modifier_list.h"

#include <gtest/gtest.h>

namespace buffsmith {
namespace {

enum Source : std::uint8_t { Bow, Ring, Food };
enum Key : std::uint8_t { Quality, Enchant };

TEST(ModifierList, ASourceKeepsItsOtherKeys) {
    ModifierList list(Fold::Multiply);
    list.set(Bow, Quality, 2);
    list.set(Bow, Enchant, 3);
    list.set(Ring, Enchant, 5);
    list.set(Bow, Quality, 7);
    EXPECT_EQ(list.value(), 105);
    EXPECT_EQ(list.bySource(Bow), 21);
    EXPECT_EQ(list.byKey(Enchant), 15);
    list.remove(Bow, Enchant);
    EXPECT_EQ(list.value(), 35);
    list.removeSource(Bow);
    EXPECT_EQ(list.value(), 5);
}

TEST(ModifierList, SettingAgainKeepsThePlace) {
    ModifierList list(Fold::Override);
    list.set(Bow, noKey, 1);
    list.set(Ring, noKey, 2);
    list.set(Bow, noKey, 3);
    EXPECT_EQ(list.value(), 2);
    list.remove(Ring, noKey);
    EXPECT_EQ(list.value(), 3);
}

TEST(ModifierList, RemovingLeavesNoDrift) {
    ModifierList list(Fold::Add, 0.1);
    list.set(Bow, noKey, 1e17);
    list.remove(Bow, noKey);
    list.remove(Bow, noKey);
    EXPECT_EQ(list.value(), 0.1);
}

TEST(ModifierList, AKeyIsAnyNumber) {
    ModifierList list(Fold::Add, 0, Fold::Max);
    for (const int key : {-2, 2'000'000'000}) {
        list.set(Bow, key, 10);
        list.set(Ring, key, 25);
    }
    EXPECT_EQ(list.value(), 50);
}

TEST(ModifierList, MinNeedsABase) {
    EXPECT_THROW(ModifierList{Fold::Min}, std::invalid_argument);
}

TEST(ModifierList, OnlyTheStrongestOfAKeyCounts) {
    ModifierList list(Fold::Add, 100, Fold::Max);
    list.set(Bow, Enchant, 10);
    list.set(Ring, Enchant, 25);
    list.set(Food, noKey, 5);
    EXPECT_EQ(list.value(), 130);
    list.removeSource(Ring);
    EXPECT_EQ(list.value(), 115);
}

} // namespace
} // namespace buffsmith
