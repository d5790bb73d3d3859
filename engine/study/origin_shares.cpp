#include "engine/study/origin_shares.h"

#include <numeric>

namespace buffsmith {
namespace {

constexpr std::size_t mostOriginsApart = 16;
/// Enough to tell apart two rhythms that differ in one hit of a hundred.
constexpr int fittingRounds = 400;

double dotProduct(const std::vector<double>& left, const std::vector<double>& right) {
    return std::transform_reduce(left.begin(), left.end(), right.begin(), 0.0);
}

void addAmounts(const Series& series, std::vector<double>& sums) {
    std::ranges::transform(series.amounts, sums, sums.begin(), std::plus());
}

} // namespace

OriginShares::OriginShares(const Timeline& timeline) : m_bases(timeline.series(Grouping::Adjustment, SIZE_MAX)) {
    const std::vector<double> nothing(m_bases.empty() ? 0 : m_bases.front().amounts.size());
    std::erase_if(m_bases, [](const Series& series) { return series.of != Series::Of::Origin; });
    std::ranges::stable_sort(m_bases, std::greater(), &Series::total);
    Series others{.amounts = nothing};
    for (; m_bases.size() > mostOriginsApart; m_bases.pop_back()) addAmounts(m_bases.back(), others.amounts);
    m_bases.push_back(std::move(others));

    m_finals.assign(m_bases.size(), nothing);
    for (const Series& origin : timeline.series(Grouping::Origin, SIZE_MAX))
        addAmounts(origin, m_finals[placeOf(origin)]);
    for (const Series& base : m_bases) {
        std::vector<double>& overlaps = m_overlaps.emplace_back();
        for (const Series& other : m_bases) overlaps.push_back(dotProduct(base.amounts, other.amounts));
    }
}

std::size_t OriginShares::placeOf(const Series& origin) const {
    return std::ranges::find(m_bases.begin(), m_bases.end() - 1, origin.index, &Series::index) - m_bases.begin();
}

/// The multiples of the bases, none below 0, whose sum is nearest to the size of the layer's amounts.
std::vector<double> OriginShares::weightsOf(const Series& layer) const {
    if (layer.of == Series::Of::Origin) return {};
    std::vector<double> sizes = layer.amounts;
    for (double& size : sizes) size = std::abs(size);
    std::vector<double> wanted;
    wanted.reserve(m_bases.size());
    for (const Series& base : m_bases) wanted.push_back(dotProduct(sizes, base.amounts));
    std::vector<double> weights(m_bases.size());
    for (int round = 0; round < fittingRounds; ++round) {
        for (std::size_t at = 0; at < weights.size(); ++at) {
            if (m_overlaps[at][at] == 0) continue;
            const double change = (wanted[at] - dotProduct(m_overlaps[at], weights)) / m_overlaps[at][at];
            weights[at] = std::max(0.0, weights[at] + change);
        }
    }
    return weights;
}

void OriginShares::guess(const Series& layer, std::span<const double> weights, std::size_t mark,
                         std::span<double> shares) const {
    std::ranges::fill(shares, 0);
    if (layer.amounts[mark] == 0) return;
    if (layer.of == Series::Of::Origin) {
        shares[placeOf(layer)] = layer.amounts[mark];
        return;
    }
    // An origin that the fit leaves out still takes an amount that no other can.
    constexpr double leastWeight = 1e-9;
    for (std::size_t at = 0; at < shares.size(); ++at)
        shares[at] = (weights[at] + leastWeight) * std::abs(m_bases[at].amounts[mark]);
    const double sum = std::reduce(shares.begin(), shares.end());
    if (sum == 0) {
        shares.back() = layer.amounts[mark];
        return;
    }
    for (double& share : shares) share = share / sum * layer.amounts[mark];
}

void OriginShares::handOut(std::span<const Series> layers, const Receiver& receive) const {
    std::vector<std::vector<double>> weights;
    for (const Series& layer : layers) weights.push_back(weightsOf(layer));
    std::vector shares(layers.size(), std::vector<double>(m_bases.size()));
    for (std::size_t mark = 0; mark < m_finals.front().size(); ++mark) {
        const auto guessedSize = [&](std::size_t layer) {
            return layers[layer].of == Series::Of::Origin ? 0 : std::abs(layers[layer].amounts[mark]);
        };
        double guessed = 0;
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            guess(layers[layer], weights[layer], mark, shares[layer]);
            guessed += guessedSize(layer);
        }
        for (std::size_t origin = 0; origin < m_bases.size(); ++origin) {
            double missing = m_finals[origin][mark];
            for (const std::vector<double>& ofLayer : shares) missing -= ofLayer[origin];
            for (std::size_t layer = 0; layer < layers.size(); ++layer) {
                const double amount =
                    shares[layer][origin] + (guessed > 0 ? missing * guessedSize(layer) / guessed : 0);
                if (amount != 0) receive(layer, origin, mark, amount);
            }
        }
    }
}

} // namespace buffsmith
