#pragma once

#include "engine/common/problem.h"
#include "engine/common/text.h"
#include "engine/design/vocabulary.h"

namespace buffsmith {

/// Parses a formula (a number, a flag or a text) and gives each name and call its meaning. What is wrong is added to
/// `problems`, without a path; a name that has no meaning there stays `Meaning::Unknown`.
Expression resolveFormula(const Value& formula, const Scope& scope, const NameIndex& names, Problems& problems);

/// For a design that has been checked. Throws DesignError if the formula has an error after all.
Expression resolveFormula(const FormulaSite& site, const NameIndex& names);

/// The nearest valid name, unless so many problems are known that the search would only hold up the answer.
template <typename ListCandidates>
std::string suggestion(std::size_t known, std::string_view typed, const ListCandidates& listCandidates) {
    constexpr std::size_t mostSuggestions = 200;
    if (known >= mostSuggestions) return {};
    const auto& candidates = listCandidates();
    if (known * candidates.size() > 1'000'000) return {};
    return nearestName(typed, std::vector<std::string_view>(candidates.begin(), candidates.end()));
}

} // namespace buffsmith
