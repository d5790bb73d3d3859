#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace buffsmith {

enum class Fold : std::uint8_t { Multiply, Add, Or, And, Max, Min, Override, AddFactors, Complement };

std::optional<Fold> findFold(std::string_view name);
double defaultBase(Fold fold);

inline double foldStep(Fold fold, double acc, double x, double base) {
    switch (fold) {
    case Fold::Multiply: return acc * x;
    case Fold::Add: return acc + x;
    case Fold::Or: return acc != 0 || x != 0 ? 1 : 0;
    case Fold::And: return acc != 0 && x != 0 ? 1 : 0;
    case Fold::Max: return std::max(acc, x);
    case Fold::Min: return std::min(acc, x);
    case Fold::Override: return x;
    case Fold::AddFactors: return acc + base * (x - 1);
    case Fold::Complement: return 1 - (1 - acc) * (1 - x);
    }
    return acc;
}

inline constexpr int noKey = -1;

/// A modifier as a fold sees it. Keys are numbered from 0.
struct Term {
    double value = 0;
    int key = noKey;
};

/// Reduces terms that share a key to one, at the oldest one's place.
class KeyReducer {
public:
    /// The terms that are left, at the front of those given.
    std::span<Term> reduce(std::span<Term> terms, Fold sameKey);

private:
    std::vector<Term*> m_oldestByKey;
};

/// For each term: 0 for the largest in size among those of its sign, 1 for the next, the older first on a tie.
std::vector<int> ranksBySize(std::span<const Term> terms);

} // namespace buffsmith
