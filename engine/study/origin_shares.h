#pragma once

#include "engine/study/timeline.h"

namespace buffsmith {

/// Works out how much of each layer of a chart comes from each origin. A timeline does not record that for a step or
/// an entry, so it is fitted to the base amounts and then corrected to agree with each origin's final amounts.
class OriginShares {
public:
    using Receiver = std::function<void(std::size_t layer, std::size_t origin, std::size_t mark, double amount)>;

    explicit OriginShares(const Timeline& timeline);

    /// The base amounts of the largest origins, and last those of all the others together.
    const std::vector<Series>& bases() const { return m_bases; }

    /// `layers` are all the series of one grouping. Every amount of theirs is handed out in full, to places in `bases`.
    void handOut(std::span<const Series> layers, const Receiver& receive) const;

private:
    std::size_t placeOf(const Series& origin) const;
    std::vector<double> weightsOf(const Series& layer) const;
    void guess(const Series& layer, std::span<const double> weights, std::size_t mark, std::span<double> shares) const;

    std::vector<Series> m_bases;
    std::vector<std::vector<double>> m_finals;
    /// The dot product of each two bases.
    std::vector<std::vector<double>> m_overlaps;
};

} // namespace buffsmith
