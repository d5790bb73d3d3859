#pragma once

#include <memory>
#include <vector>

namespace buffsmith {

/// Hands out objects that stay where they are, and takes them back for reuse.
template <typename Item>
class Recycler {
public:
    /// A new one is given to `prepare` first.
    template <typename Prepare>
    Item& take(const Prepare& prepare) {
        if (!m_free.empty()) {
            Item& item = *m_free.back();
            m_free.pop_back();
            return item;
        }
        if (m_taken == m_items.size()) prepare(*m_items.emplace_back(std::make_unique<Item>()));
        return *m_items[m_taken++];
    }

    void giveBack(Item& item) { m_free.push_back(&item); }

    void takeAllBack() {
        m_free.clear();
        m_taken = 0;
    }

private:
    std::vector<std::unique_ptr<Item>> m_items;
    std::vector<Item*> m_free;
    std::size_t m_taken = 0;
};

} // namespace buffsmith
