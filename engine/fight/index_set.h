#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace buffsmith {

/// A set of small numbers that can be walked in order while it changes.
class IndexSet {
public:
    static constexpr std::size_t end = SIZE_MAX;

    void reset(std::size_t size) {
        m_words.assign(size / 64 + 1, 0);
        m_usedWords.assign(size / 4096 + 2, 0);
        m_usedCount = 0;
    }

    bool isEmpty() const { return m_usedCount == 0; }

    void insert(std::size_t index) {
        std::uint64_t& word = m_words[index / 64];
        if (word == 0) {
            m_usedWords[index / 4096] |= bitOf(index / 64);
            ++m_usedCount;
        }
        word |= bitOf(index);
    }

    void erase(std::size_t index) {
        std::uint64_t& word = m_words[index / 64];
        if (word == bitOf(index)) {
            m_usedWords[index / 4096] &= ~bitOf(index / 64);
            --m_usedCount;
        }
        word &= ~bitOf(index);
    }

    /// The first member that is `from` or more, where `from` is at most the size; `end` if there is none.
    std::size_t next(std::size_t from) const {
        if (const std::uint64_t rest = m_words[from / 64] >> from % 64) return from + std::countr_zero(rest);
        if (isEmpty()) return end;
        for (std::size_t word = from / 64 + 1; word < m_words.size(); word = (word / 64 + 1) * 64) {
            if (const std::uint64_t rest = m_usedWords[word / 64] >> word % 64) {
                word += std::countr_zero(rest);
                return word * 64 + std::countr_zero(m_words[word]);
            }
        }
        return end;
    }

private:
    static std::uint64_t bitOf(std::size_t index) { return std::uint64_t{1} << index % 64; }

    std::vector<std::uint64_t> m_words;
    std::vector<std::uint64_t> m_usedWords;
    std::size_t m_usedCount = 0;
};

} // namespace buffsmith
