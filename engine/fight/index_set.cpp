#include "engine/fight/index_set.h"

namespace buffsmith {

void IndexSet::reset(std::size_t size) {
    m_low = m_highCount = 0;
    m_words.assign(size / 64 + 1, 0);
    m_usedWords.assign(size / 4096 + 1, 0);
}

void IndexSet::insertHigh(std::size_t index) {
    std::uint64_t& word = m_words[index / 64];
    if (word == 0) {
        m_usedWords[index / 4096] |= bitOf(index / 64);
        ++m_highCount;
    }
    word |= bitOf(index);
}

void IndexSet::eraseHigh(std::size_t index) {
    std::uint64_t& word = m_words[index / 64];
    if (word == bitOf(index)) {
        m_usedWords[index / 4096] &= ~bitOf(index / 64);
        --m_highCount;
    }
    word &= ~bitOf(index);
}

std::size_t IndexSet::nextHigh(std::size_t from) const {
    if (const std::uint64_t rest = m_words[from / 64] >> from % 64) return from + std::countr_zero(rest);
    for (std::size_t word = from / 64 + 1; word < m_words.size(); word = (word / 64 + 1) * 64) {
        if (const std::uint64_t rest = m_usedWords[word / 64] >> word % 64) {
            word += std::countr_zero(rest);
            return word * 64 + std::countr_zero(m_words[word]);
        }
    }
    return end;
}

} // namespace buffsmith
