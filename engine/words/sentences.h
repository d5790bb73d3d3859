#pragma once

#include "engine/common/problem.h"
#include "engine/design/entry.h"

namespace buffsmith {

/// Puts a message into the reader's language. A sentence is built from many, one inside another.
using Translate = std::function<std::string(const Message&)>;

/// A rule in plain words. It holds the designer's own text, so a page must escape it.
struct Sentence {
    /// "every 5th physical hit"; empty for a rule that has no occasion.
    std::string when;
    /// "add 20% × attack"
    std::string what;
    /// "every 5th physical hit: add 20% × attack"
    std::string whole;
};

/// For an adjustment, effect, trigger, ability, action, selector, modifier, scenario entry or timeline entry, with or
/// without problems; empty for other kinds. What is muted inside it is left out.
Sentence sentenceOf(const Entry& entry, const Translate& translate = &Message::text);

} // namespace buffsmith
