#pragma once

#include "engine/design/name_index.h"
#include "engine/design/scope.h"

#include <optional>

// The words that a formula can use.
namespace buffsmith {

struct BuiltInName {
    std::string_view name;
    Meaning meaning;
    Scope::Reach needs;
};

/// `time`, `stacks` and the like, and what may follow `hit.`; null if the name is not built in.
const BuiltInName* findPlainName(std::string_view name);
const BuiltInName* findHitField(std::string_view name);

std::optional<Role> findRole(std::string_view name);

/// The names that may start a term in the scope or, given an `owner` such as `target` or `hit`, follow its dot.
std::vector<std::string_view> namesInReach(const Scope& scope, const NameIndex& names, std::string_view owner = {});

} // namespace buffsmith
