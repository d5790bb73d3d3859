#pragma once

#include "engine/fight/observer.h"
#include "engine/fight/tally.h"
#include "engine/rules/compile.h"

#include <stop_token>

namespace buffsmith {

class Simulation;

/// An effect instance on a unit.
struct HeldEffect {
    const EffectRule* effect = nullptr;
    int caster = none;
    double stacks = 0;
    /// Absent if it lasts until removed.
    std::optional<double> remaining;
    bool isActive = true;
};

/// One fight that a caller can run, step, poke and inspect. Reuse it for many: it keeps its memory.
///
/// Members, stats and pools are places in the rule set's lists. Effects go by name: a muted one is never applied, and
/// one that is unknown or out of reach throws DesignError. So does a rule that fails, with the time; after that, or
/// `Cancelled`, only `start` and `run` are of use.
class Fight {
public:
    /// At the start of fight 0 of seed 1.
    explicit Fight(Rules rules);
    Fight(Fight&&) noexcept;
    Fight& operator=(Fight&&) noexcept;
    ~Fight();

    const RuleSet& rules() const;
    /// Null for none. The fight does not own it.
    void setObserver(Observer* observer);
    void setStopToken(std::stop_token stop);

    /// Goes back to before the first instant. The fight depends only on the rules, the seed and its number.
    void start(std::uint64_t seed, std::uint64_t number);
    /// Runs one instant; false if the fight was over already.
    bool step();
    /// Runs every instant up to the time, and moves the clock there unless the fight ends sooner.
    void advanceTo(double seconds);
    void finish();
    /// Starts and finishes.
    void run(std::uint64_t seed, std::uint64_t number);

    double time() const;
    bool isOver() const;
    /// Once for each receiver: a measure of how much has happened.
    std::int64_t actionsRun() const;
    /// Complete once the fight is over.
    const Tally& tally() const;

    /// Members arrive in order, so these are the first ones. Asking about any other throws std::out_of_range.
    int arrivedCount() const;
    bool isAlive(int member) const;
    double stat(int member, int stat);
    double pool(int member, int pool) const;
    /// Absent if the pool has no max.
    std::optional<double> poolMax(int member, int pool);
    double stacks(int member, std::string_view effect) const;
    /// Oldest first.
    std::vector<HeldEffect> effects(int member);

    // These act between instants, as a timeline entry would.
    void apply(std::string_view effect, int caster, int receiver, double stacks = 1);
    void remove(std::string_view effect, int holder);
    /// Give the hit's final amount. Its origin is `timeline`.
    double damage(int source, int target, double amount, std::vector<std::string> tags = {});
    double heal(int source, int target, double amount, std::vector<std::string> tags = {});

private:
    friend class Inspector;

    double act(ActionRule action, int doer, int receiver, std::optional<double> amount);

    std::unique_ptr<Simulation> m_simulation;
};

} // namespace buffsmith
