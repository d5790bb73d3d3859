#pragma once

#include "engine/common/inlining.h"

#include <bit>
#include <cstdint>
#include <vector>

namespace buffsmith {

/// A set of small numbers that can be walked in order while it changes. The first 64 are one word, for speed.
class IndexSet {
public:
    static constexpr std::size_t end = SIZE_MAX;

    void reset(std::size_t size);

    bool isEmpty() const { return (m_low | m_highCount) == 0; }

    void insert(std::size_t index) {
        if (index >= 64) [[unlikely]]
            return insertHigh(index);
        m_low |= bitOf(index);
    }

    void erase(std::size_t index) {
        if (index >= 64) [[unlikely]]
            return eraseHigh(index);
        m_low &= ~bitOf(index);
    }

    /// The first member that is `from` or more; `end` if there is none.
    std::size_t next(std::size_t from) const {
        if (from < 64 && m_low >> from != 0) return from + std::countr_zero(m_low >> from);
        return m_highCount == 0 ? end : nextHigh(from);
    }

private:
    static std::uint64_t bitOf(std::size_t index) { return std::uint64_t{1} << index % 64; }

    BUFFSMITH_APART void insertHigh(std::size_t index);
    BUFFSMITH_APART void eraseHigh(std::size_t index);
    BUFFSMITH_APART std::size_t nextHigh(std::size_t from) const;

    std::uint64_t m_low = 0;
    /// The words that are not 0, counted, and marked one bit each.
    std::size_t m_highCount = 0;
    std::vector<std::uint64_t> m_usedWords;
    std::vector<std::uint64_t> m_words;
};

} // namespace buffsmith
