#include "engine/modifier/fold.h"

#include <array>
#include <cmath>
#include <numeric>

namespace buffsmith {

std::optional<Fold> findFold(std::string_view name) {
    static constexpr auto names = std::to_array<std::string_view>(
        {"multiply", "add", "or", "and", "max", "min", "override", "add_factors", "complement"});
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Fold>(found - names.begin()));
}

double defaultBase(Fold fold) {
    return fold == Fold::Multiply || fold == Fold::And || fold == Fold::AddFactors ? 1 : 0;
}

std::span<Term> KeyReducer::reduce(std::span<Term> terms, Fold sameKey) {
    std::size_t kept = 0;
    for (const Term term : terms) {
        if (term.key != noKey) {
            if (term.key >= std::ssize(m_oldestByKey)) m_oldestByKey.resize(term.key + 1);
            if (Term* oldest = m_oldestByKey[term.key]) {
                oldest->value = foldStep(sameKey, oldest->value, term.value, 1);
                continue;
            }
            m_oldestByKey[term.key] = &terms[kept];
        }
        terms[kept++] = term;
    }
    for (const Term& term : terms.first(kept))
        if (term.key != noKey) m_oldestByKey[term.key] = nullptr;
    return terms.first(kept);
}

std::vector<int> ranksBySize(std::span<const Term> terms) {
    std::vector<std::size_t> order(terms.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return std::abs(terms[i].value); });
    std::vector<int> ranks(terms.size());
    int bonuses = 0;
    int penalties = 0;
    for (const std::size_t i : order) ranks[i] = terms[i].value < 0 ? penalties++ : bonuses++;
    return ranks;
}

} // namespace buffsmith
