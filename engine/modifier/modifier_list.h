#pragma once

#include "engine/modifier/fold.h"

namespace buffsmith {

/// One stat for a game that keeps its own state: values filed by source and key, folded from a base, oldest first.
/// Sources and keys are any numbers that the game likes; `noKey` stands for none.
class ModifierList {
public:
    /// With the fold's default base. `Min` has none, and throws std::invalid_argument.
    explicit ModifierList(Fold fold);
    ModifierList(Fold fold, double base, std::optional<Fold> sameKey = std::nullopt)
        : m_fold(fold), m_sameKey(sameKey), m_base(base), m_value(base) {}

    double value() const { return m_value; }
    std::size_t size() const { return m_entries.size(); }

    /// The fold from the base over just those modifiers.
    double bySource(int source) const;
    double byKey(int key) const;

    /// A modifier that is set again keeps its place.
    void set(int source, int key, double value);
    void remove(int source, int key);
    void removeSource(int source);

private:
    struct Entry {
        std::uint64_t id;
        double value;
        /// The fold up to and including this entry, so that a change refolds only what follows it.
        double acc;

        int source() const { return static_cast<int>(id >> 32); }
        int key() const { return static_cast<int>(id); }
    };

    std::size_t placeOf(std::uint64_t id) const;
    void refoldFrom(std::size_t place, std::size_t gap = 0);
    void refoldByKey();
    template <typename Includes>
    double foldOver(const Includes& includes) const;

    std::vector<Entry> m_entries;
    Fold m_fold;
    std::optional<Fold> m_sameKey;
    double m_base;
    double m_value;
};

} // namespace buffsmith
