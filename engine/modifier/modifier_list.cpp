#include "engine/modifier/modifier_list.h"

namespace buffsmith {
namespace {

std::uint64_t idOf(int source, int key) {
    return std::uint64_t{static_cast<std::uint32_t>(source)} << 32 | static_cast<std::uint32_t>(key);
}

} // namespace

template <typename Includes>
double ModifierList::foldOver(const Includes& includes) const {
    std::vector<Term> terms;
    for (const Entry& entry : m_entries)
        if (includes(entry)) terms.push_back({entry.value, entry.key()});
    double acc = m_base;
    for (const Term& term : m_sameKey ? KeyReducer().reduce(terms, *m_sameKey) : terms)
        acc = foldStep(m_fold, acc, term.value, m_base);
    return acc;
}

double ModifierList::bySource(int source) const {
    return foldOver([&](const Entry& entry) { return entry.source() == source; });
}

double ModifierList::byKey(int key) const {
    return foldOver([&](const Entry& entry) { return entry.key() == key; });
}

void ModifierList::set(int source, int key, double value) {
    const std::size_t place = placeOf(idOf(source, key));
    if (place == m_entries.size()) m_entries.emplace_back().id = idOf(source, key);
    m_entries[place].value = value;
    refoldFrom(place);
}

void ModifierList::remove(int source, int key) {
    const std::size_t place = placeOf(idOf(source, key));
    if (place == m_entries.size()) return;
    m_entries.erase(m_entries.begin() + static_cast<std::ptrdiff_t>(place));
    refoldFrom(place);
}

void ModifierList::removeSource(int source) {
    if (std::erase_if(m_entries, [&](const Entry& entry) { return entry.source() == source; }) > 0) refoldFrom(0);
}

std::size_t ModifierList::placeOf(std::uint64_t id) const {
    return static_cast<std::size_t>(std::ranges::find(m_entries, id, &Entry::id) - m_entries.begin());
}

void ModifierList::refoldFrom(std::size_t place) {
    if (m_sameKey) {
        m_value = foldOver([](const Entry&) { return true; });
        return;
    }
    const Fold fold = m_fold;
    const double base = m_base;
    double acc = place == 0 ? base : m_entries[place - 1].acc;
    for (Entry& entry : std::span(m_entries).subspan(place)) entry.acc = acc = foldStep(fold, acc, entry.value, base);
    m_value = acc;
}

} // namespace buffsmith
