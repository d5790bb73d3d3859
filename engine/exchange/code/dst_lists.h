#pragma once

#include "engine/exchange/export_scope.h"

namespace buffsmith {

/// One of the modifier lists of Don't Starve Together that a buff can write.
struct DstList {
    std::string_view name;
    /// What the game's scripts call it.
    std::string_view gameName;
    std::string_view fold;
};

std::span<const DstList> dstLists();

/// For each stat, the list that it stands for, or null: as `chosen` says (`none` for no list), or else the list that
/// it is named after or plays the part of. Throws DesignError for an unknown stat or list.
std::vector<const DstList*> dstListsOfStats(const NameIndex& names,
                                            std::span<const std::pair<std::string, std::string>> chosen);

} // namespace buffsmith
