#include "engine/modifier/modifier_list.h"

#include <map>
#include <stdexcept>

namespace buffsmith {
namespace {

std::uint64_t idOf(int source, int key) {
    return std::uint64_t{static_cast<std::uint32_t>(source)} << 32 | static_cast<std::uint32_t>(key);
}

} // namespace

ModifierList::ModifierList(Fold fold) : ModifierList(fold, defaultBase(fold)) {
    if (fold == Fold::Min) throw std::invalid_argument("the fold 'min' needs a base");
}

template <typename Includes>
double ModifierList::foldOver(const Includes& includes) const {
    std::vector<Term> terms;
    // A term's keys are numbered from 0.
    std::map<int, int> keys{{noKey, noKey}};
    for (const Entry& entry : m_entries)
        if (includes(entry))
            terms.push_back({entry.value, keys.try_emplace(entry.key(), static_cast<int>(keys.size())).first->second});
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
    if (place < m_entries.size()) refoldFrom(place, 1);
}

void ModifierList::removeSource(int source) {
    if (std::erase_if(m_entries, [&](const Entry& entry) { return entry.source() == source; }) > 0) refoldFrom(0);
}

std::size_t ModifierList::placeOf(std::uint64_t id) const {
    return static_cast<std::size_t>(std::ranges::find(m_entries, id, &Entry::id) - m_entries.begin());
}

/// With `gap` 1 the entry at the place goes, and those after it move up as they are folded.
void ModifierList::refoldFrom(std::size_t place, std::size_t gap) {
    const auto refold = [&, base = m_base](Fold fold) {
        double acc = place == 0 ? base : m_entries[place - 1].acc;
        for (Entry& entry : std::span(m_entries).subspan(place, m_entries.size() - place - gap)) {
            const Entry& moved = (&entry)[gap];
            acc = foldStep(fold, acc, moved.value, base);
            entry = {moved.id, moved.value, acc};
        }
        return acc;
    };
    // The two usual folds get loops of their own.
    m_value = m_fold == Fold::Multiply ? refold(Fold::Multiply)
              : m_fold == Fold::Add    ? refold(Fold::Add)
                                       : refold(m_fold);
    if (gap > 0) m_entries.pop_back();
    if (m_sameKey) refoldByKey();
}

void ModifierList::refoldByKey() {
    m_value = foldOver([](const Entry&) { return true; });
}

} // namespace buffsmith
