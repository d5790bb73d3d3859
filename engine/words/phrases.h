#pragma once

#include "engine/common/problem.h"
#include "engine/design/fields.h"

namespace buffsmith {

/// A formula as it was typed, with × for `*`; `?` if there is none.
std::string formulaInWords(const Value& formula);

/// One of a field's words as a form or sentence says it: `hit_dealt` is "dealing a hit". Any other text stays as it is.
Message wordInWords(const Field& field, std::string_view word);

/// What a built-in fold does, by an example; no text for any other name.
Message foldHelp(std::string_view fold);

/// The parts of a condition that must all hold: `a and b` has two, `a and b or c` has one.
std::vector<std::string_view> conjunctsOf(std::string_view condition);

} // namespace buffsmith
