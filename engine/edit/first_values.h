#pragma once

#include "engine/design/value.h"

// What an editor fills in, so that the design stays sound until the designer has typed the real thing.
namespace buffsmith {

/// The design with the action or adjustment at the path doing something else; an empty verb is no operation. It keeps
/// what still applies and is given what the new verb needs.
Value withVerb(const Value& design, const std::string& path, std::string_view verb);

/// At the end of the list. An effect that never ticked is given a period along with an action for its ticks.
Value withNewAction(const Value& design, const std::string& listPath, std::string_view verb);

/// A modifier of the stat that changes nothing yet; a source of "" is for an effect's.
Value neutralModifier(const Value& design, const std::string& stat, const std::string& source,
                      const std::string& key = {});

/// `wish`, numbered if one of the modifiers of that stat is filed under it.
std::string freeSource(const Value& modifiers, const std::string& stat, std::string_view wish);

/// The stat's base for a unit that gives none.
Value usualBase(const Value& design, const Value& stat);

} // namespace buffsmith
