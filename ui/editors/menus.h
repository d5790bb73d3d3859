#pragma once

#include "engine/presets/presets.h"
#include "ui/editors/draft.h"

class QMenu;

// Menu items that several editors offer, and the edits behind them.
namespace buffsmith {

/// Is given an entry's name, and the design, which may just have gained that entry.
using UseEntry = std::function<void(const Value& design, const std::string& name)>;

/// Move up, move down and delete, for an item of a list.
void addItemActions(QMenu& menu, Draft& draft, const std::string& path, const QString& deleteText);

/// Nothing unless the path is a unit's.
void addPresetActions(QMenu& menu, Draft& draft, const std::string& unitPath, Preset::Group group);
void applyPreset(Draft& draft, const std::string& unitPath, const Preset& preset);

/// The effects or adjustments that the list does not name yet, and a new one. `side` narrows adjustments to one.
void addAttachActions(QMenu& menu, Draft& draft, const std::string& listPath, Kind kind, const std::string& side = {});

/// The stats that take modifiers, and a new one.
void addStatActions(QMenu& menu, Draft& draft, const UseEntry& use);

/// Has a new entry of one of the design's lists put to use, and then shows its name.
void useNewEntry(Draft& draft, Kind kind, const UseEntry& use);

/// Adds the item to the end of the list, and shows that field of it.
void addItem(Draft& draft, const Value& design, const std::string& listPath, const Value& item, std::string_view field);
/// The same, given a design whose list ends in the item already.
void showAdded(Draft& draft, const Value& design, const std::string& listPath, std::string_view field);

/// For a unit's new modifier of the stat.
std::string newSourceName(const Value& modifiers, const std::string& stat);

} // namespace buffsmith
