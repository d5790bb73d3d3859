#pragma once

namespace buffsmith {

template <typename Item>
struct Link {
    Item* next = nullptr;
    Item* previous = nullptr;
};

/// A list threaded through its items, oldest first: adding and removing neither search nor allocate. All zeros is
/// empty.
template <typename Item, Link<Item> Item::* Member>
struct Chain {
    struct Iterator {
        Item* item;

        Item& operator*() const { return *item; }
        void operator++() { item = (item->*Member).next; }
        bool operator==(const Iterator&) const = default;
    };

    Item* first;
    Item* last;

    Iterator begin() const { return {first}; }
    Iterator end() const { return {nullptr}; }

    void append(Item& item) {
        item.*Member = {nullptr, last};
        (last ? (last->*Member).next : first) = &item;
        last = &item;
    }

    void remove(Item& item) {
        const Link<Item>& link = item.*Member;
        (link.previous ? (link.previous->*Member).next : first) = link.next;
        (link.next ? (link.next->*Member).previous : last) = link.previous;
    }
};

} // namespace buffsmith
