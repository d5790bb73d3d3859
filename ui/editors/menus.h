#pragma once

#include "engine/presets/presets.h"
#include "ui/editors/draft.h"

class QMenu;

// Menu items that several editors offer.
namespace buffsmith {

/// Move up, move down and delete, for an item of a list. `moved` is told the item's new index.
void addItemActions(QMenu& menu, Draft& draft, const std::string& path, const QString& deleteText,
                    const std::function<void(std::size_t)>& moved = {});

/// Nothing unless the path is a unit's.
void addPresetActions(QMenu& menu, Draft& draft, const std::string& unitPath, Preset::Group group);
void applyPreset(Draft& draft, const std::string& unitPath, const Preset& preset);

/// The effects or adjustments that the list does not name yet, and a new one. `side` narrows adjustments to one.
void addAttachActions(QMenu& menu, Draft& draft, const std::string& listPath, Kind kind, const std::string& side = {});

/// The stats that take modifiers, and a new one. `add` is given the design, which may have gained it, and its name.
void addStatActions(QMenu& menu, Draft& draft, const std::function<void(const Value&, const std::string&)>& add);

/// Adds the item to the end of the list, and shows the place inside it.
void addItem(Draft& draft, const Value& design, const std::string& listPath, const Value& item,
             std::string_view inside = {});

} // namespace buffsmith
