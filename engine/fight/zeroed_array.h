#pragma once

#include <cstdlib>
#include <memory>
#include <new>

namespace buffsmith {

/// For tables of units by effects, which are nearly all empty: pages that are never touched cost nothing.
template <typename Item>
class ZeroedArray {
public:
    explicit ZeroedArray(std::size_t size) : m_items(static_cast<Item*>(std::calloc(size + 1, sizeof(Item)))) {
        if (!m_items) throw std::bad_alloc();
    }

    Item& operator[](std::size_t index) const { return m_items.get()[index]; }

private:
    struct Free {
        void operator()(Item* items) const { std::free(items); }
    };

    std::unique_ptr<Item, Free> m_items;
};

} // namespace buffsmith
