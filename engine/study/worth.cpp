#include "engine/study/worth.h"

#include "engine/rules/luck.h"

#include <bit>
#include <numeric>
#include <utility>

namespace buffsmith {
namespace {

/// For each part, whether it is in.
using Coalition = std::vector<bool>;

/// Fights coalitions on request. It takes them one coalition after another, so that each is compiled once a thread.
class CoalitionFights {
public:
    CoalitionFights(const RuleSet& rules, std::string_view metric, const std::vector<Part>& parts, std::uint64_t seed)
        : m_rules(rules), m_metric(metric), m_parts(parts), m_seed(seed) {}

    /// Gives the place that its value will have.
    std::size_t request(const Coalition& coalition, std::uint64_t fight) {
        const auto [found, isNew] = m_places[coalition].try_emplace(m_rules.hasChance ? fight : 0, m_requestCount);
        if (isNew) ++m_requestCount;
        return found->second;
    }

    std::vector<double> run(const RunControl& control) const {
        std::vector<Trial> trials;
        for (const auto& [coalition, fights] : m_places)
            for (const auto& [fight, place] : fights) trials.push_back({&coalition, fight, place});
        std::vector<double> values(trials.size());
        runInBlocks({0, trials.size()}, control, [&] {
            return [&, arena = std::make_shared<Arena>()](Block block) {
                for (std::uint64_t at = block.begin; at < block.end; ++at)
                    values[trials[at].place] = valueOf(trials[at], *arena, control.stop);
                return [] {};
            };
        });
        return values;
    }

private:
    struct Trial {
        const Coalition* coalition;
        std::uint64_t fight;
        std::size_t place;
    };

    struct Arena {
        const Coalition* coalition = nullptr;
        std::optional<Fight> fight;
        Metric metric;
    };

    double valueOf(const Trial& trial, Arena& arena, const std::stop_token& stop) const {
        if (stop.stop_requested()) throw Cancelled();
        try {
            if (std::exchange(arena.coalition, trial.coalition) != trial.coalition) {
                arena.fight.emplace(compiled(*trial.coalition)).setStopToken(stop);
                arena.metric = arena.fight->rules().findMetric(m_metric);
            }
            if (arena.fight->rules().hasChance || !arena.fight->isOver()) arena.fight->run(m_seed, trial.fight);
            return arena.fight->tally().valueOf(arena.metric);
        } catch (const DesignError& error) {
            std::string muted;
            for (std::size_t i = 0; i < m_parts.size(); ++i)
                if (!(*trial.coalition)[i]) muted += (muted.empty() ? "" : ", ") + m_parts[i].text();
            throw muted.empty() ? error : withCircumstance(error, message("this happened without %1", muted));
        }
    }

    Rules compiled(const Coalition& coalition) const {
        return compileRules(m_rules.design, m_rules.scenario, Reach::Scenario, [&](const Entry& entry) {
            const std::optional<Part> part = partOf(entry);
            const auto found = part ? std::ranges::lower_bound(m_parts, *part) : m_parts.end();
            return found != m_parts.end() && *found == *part && !coalition[found - m_parts.begin()];
        });
    }

    const RuleSet& m_rules;
    std::string_view m_metric;
    const std::vector<Part>& m_parts;
    std::uint64_t m_seed;
    std::map<Coalition, std::map<std::uint64_t, std::size_t>> m_places;
    std::size_t m_requestCount = 0;
};

std::vector<std::size_t> sampledOrder(std::size_t count, std::uint64_t seed, std::uint64_t fight) {
    std::uint64_t stream = luck::mix(luck::mix(seed + luck::keyOf("order of parts")) + fight);
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t i = 1; i < count; ++i)
        std::swap(order[i], order[static_cast<std::size_t>(luck::draw(stream) * static_cast<double>(i + 1))]);
    return order;
}

/// From the value of every coalition, numbered by its bits.
std::vector<double> exactShares(std::span<const double> values, std::size_t count) {
    // By size, the orders in which just that many given parts come before another.
    std::vector<double> orders(count, 1);
    for (std::size_t size = 0; size < count; ++size)
        for (std::size_t i = 1; i < count; ++i) orders[size] *= static_cast<double>(i <= size ? i : i - size);
    std::vector<double> shares(count);
    for (std::size_t part = 0; part < count; ++part) {
        const std::size_t bit = std::size_t{1} << part;
        for (std::size_t set = 0; set < values.size(); ++set)
            if ((set & bit) == 0)
                shares[part] += orders[std::popcount(set)] * differenceOf(values[set | bit], values[set]);
        shares[part] /= orders[0] * static_cast<double>(count);
    }
    return shares;
}

class WorthStudy {
public:
    WorthStudy(const RuleSet& rules, std::string_view metric, std::vector<Part> parts, std::uint64_t seed)
        : m_rules(rules), m_metric(metric), m_parts(std::move(parts)), m_seed(seed), m_shares(m_parts.size()),
          m_losses(m_parts.size()) {}

    bool isExact() const { return m_parts.size() <= Worth::mostExactParts; }

    void addFights(Block block, const RunControl& control) {
        CoalitionFights fights(m_rules, m_metric, m_parts, m_seed);
        std::vector<std::vector<std::size_t>> places;
        for (std::uint64_t fight = block.begin; fight < block.end; ++fight) {
            if (control.stop.stop_requested()) throw Cancelled();
            places.emplace_back();
            for (const Coalition& each : coalitionsOf(fight)) places.back().push_back(fights.request(each, fight));
        }
        const std::vector<double> values = fights.run(control);
        for (std::uint64_t fight = block.begin; fight < block.end; ++fight) {
            std::vector<double> own;
            for (const std::size_t place : places[fight - block.begin]) own.push_back(values[place]);
            addFight(fight, own);
        }
    }

    void writeTo(Worth& worth) const {
        const bool hasShares = m_total.count() > 0;
        worth.total = summarise(hasShares ? m_total : m_anyTotal);
        worth.withoutAll = summarise(hasShares ? m_withoutAll : m_anyWithoutAll);
        for (std::size_t i = 0; i < m_parts.size(); ++i)
            worth.parts.push_back({m_parts[i], summarise(m_shares[i]), summarise(m_losses[i])});
        std::ranges::stable_sort(worth.parts, std::greater(),
                                 [](const PartWorth& each) { return std::pair(each.share.mean, each.loss.mean); });
    }

private:
    /// First all less each part in turn; then those for the shares, from none to all.
    std::vector<Coalition> coalitionsOf(std::uint64_t fight) const {
        const std::size_t count = m_parts.size();
        std::vector<Coalition> coalitions(count, Coalition(count, true));
        for (std::size_t part = 0; part < count; ++part) coalitions[part][part] = false;
        Coalition coalition(count);
        if (isExact()) {
            for (std::size_t set = 0; set < std::size_t{1} << count; ++set) {
                for (std::size_t part = 0; part < count; ++part) coalition[part] = (set >> part & 1) != 0;
                coalitions.push_back(coalition);
            }
            return coalitions;
        }
        coalitions.push_back(coalition);
        for (const std::size_t part : sampledOrder(count, m_seed, fight)) {
            coalition[part] = true;
            coalitions.push_back(coalition);
        }
        return coalitions;
    }

    void addFight(std::uint64_t fight, std::span<const double> values) {
        const std::size_t count = m_parts.size();
        const std::span<const double> rising = values.subspan(count);
        for (std::size_t part = 0; part < count; ++part) m_losses[part].add(differenceOf(rising.back(), values[part]));
        m_anyTotal.add(rising.back());
        m_anyWithoutAll.add(rising.front());
        if (std::ranges::any_of(rising, [](double value) { return std::isnan(value); })) return;
        m_total.add(rising.back());
        m_withoutAll.add(rising.front());
        if (isExact()) {
            const std::vector<double> shares = exactShares(rising, count);
            for (std::size_t part = 0; part < count; ++part) m_shares[part].add(shares[part]);
        } else {
            const std::vector<std::size_t> order = sampledOrder(count, m_seed, fight);
            for (std::size_t i = 0; i < count; ++i) m_shares[order[i]].add(differenceOf(rising[i + 1], rising[i]));
        }
    }

    const RuleSet& m_rules;
    std::string_view m_metric;
    std::vector<Part> m_parts;
    std::uint64_t m_seed;
    Moments m_total;
    Moments m_withoutAll;
    Moments m_anyTotal;
    Moments m_anyWithoutAll;
    std::vector<Moments> m_shares;
    std::vector<Moments> m_losses;
};

} // namespace

Worth measureWorth(const Rules& rules, std::string_view metric, std::vector<Part> parts, const Sampling& sampling,
                   const RunControl& control) {
    // Bounds the memory, however many fights are asked for.
    constexpr std::uint64_t trialsAtOnce = 100'000;
    std::ranges::sort(parts);
    parts.erase(std::ranges::unique(parts).begin(), parts.end());
    const std::uint64_t atOnce = std::max<std::uint64_t>(1, trialsAtOnce / std::max<std::size_t>(64, 2 * parts.size()));
    WorthStudy study(*rules, metric, std::move(parts), sampling.seed);
    Worth worth{metricNamed(*rules, metric), study.isExact() ? sampling.fightsOf(*rules) : sampling.fights,
                study.isExact()};
    for (std::uint64_t begin = 0; begin < worth.fights; begin += atOnce) {
        const Block block{begin, std::min(worth.fights, begin + atOnce)};
        const auto share = [&](std::uint64_t done) {
            return static_cast<double>(done) / static_cast<double>(worth.fights);
        };
        study.addFights(block, control.portion(share(block.begin), share(block.end)));
    }
    study.writeTo(worth);
    return worth;
}

} // namespace buffsmith
