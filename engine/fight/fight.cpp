#include "engine/fight/fight.h"

#include "engine/common/text.h"
#include "engine/fight/simulation.h"

namespace buffsmith {
namespace {

/// Null if it is muted.
const EffectRule* effectNamed(const RuleSet& rules, std::string_view name) {
    const NameIndex& names = rules.design.names();
    const int index = names.find(Kind::Effect, name);
    if (index == none)
        throw DesignError("effects", message("there is no effect named '%1'", name),
                          nearestName(name, names.names(Kind::Effect)));
    const EffectRule* effect = rules.effectsByIndex[index];
    if (!effect && !names.entry(Kind::Effect, index)["off"].isTrue())
        throw DesignError("effects",
                          message("the scenario never applies '%1'; compile it with Reach::EveryEffect", name));
    return effect;
}

} // namespace

Fight::Fight(Rules rules) : m_simulation(std::make_unique<Simulation>(std::move(rules))) {
    start(1, 0);
}

Fight::Fight(Fight&&) noexcept = default;
Fight& Fight::operator=(Fight&&) noexcept = default;
Fight::~Fight() = default;

const RuleSet& Fight::rules() const {
    return m_simulation->m_rules;
}

void Fight::setObserver(Observer* observer) {
    m_simulation->m_observer = observer;
    m_simulation->m_observesGates = observer && observer->wantsGates();
}

void Fight::setStopToken(std::stop_token stop) {
    m_simulation->m_meter.setStopToken(std::move(stop));
}

void Fight::start(std::uint64_t seed, std::uint64_t number) {
    m_simulation->start(seed, number);
}

bool Fight::step() {
    if (isOver()) return false;
    m_simulation->guarded([&] { m_simulation->runUntil(never, 1); });
    return true;
}

void Fight::advanceTo(double seconds) {
    if (!(seconds >= 0)) throw DesignError({}, message("a time cannot be negative"));
    Simulation& simulation = *m_simulation;
    const Time time = fromSeconds(seconds);
    simulation.guarded([&] { simulation.runUntil(time + instantLength - 1, SIZE_MAX); });
    if (!isOver() && time > simulation.m_now) simulation.moveClock(time);
}

void Fight::finish() {
    m_simulation->guarded([&] { m_simulation->runUntil(never, SIZE_MAX); });
}

void Fight::run(std::uint64_t seed, std::uint64_t number) {
    start(seed, number);
    finish();
}

double Fight::time() const {
    return toSeconds(m_simulation->m_now);
}

bool Fight::isOver() const {
    return m_simulation->m_isOver;
}

std::int64_t Fight::actionsRun() const {
    return m_simulation->m_meter.actionsRun();
}

const Tally& Fight::tally() const {
    return m_simulation->m_tally;
}

int Fight::arrivedCount() const {
    return static_cast<int>(m_simulation->m_arrivedCount);
}

bool Fight::isAlive(int member) const {
    return m_simulation->arrived(member).isAlive;
}

double Fight::stat(int member, int stat) {
    return m_simulation->guarded(
        [&] { return m_simulation->read(m_simulation->arrived(member), rules().stats.at(stat).cell); });
}

double Fight::pool(int member, int pool) const {
    return m_simulation->arrived(member).cells[rules().pools.at(pool).cell];
}

std::optional<double> Fight::poolMax(int member, int pool) {
    const int cell = rules().pools.at(pool).maxCell;
    if (cell == none) return std::nullopt;
    return m_simulation->guarded([&] { return m_simulation->read(m_simulation->arrived(member), cell); });
}

double Fight::stacks(int member, std::string_view effect) const {
    const Unit& holder = m_simulation->arrived(member);
    double stacks = 0;
    if (const EffectRule* rule = effectNamed(rules(), effect))
        for (const Instance& instance : holder.holdings[rule->place].instances) stacks += instance.stacks();
    return stacks;
}

std::vector<HeldEffect> Fight::effects(int member) {
    std::vector<HeldEffect> held;
    for (Instance& instance : m_simulation->arrived(member).instances)
        held.push_back(m_simulation->guarded([&] { return m_simulation->describe(instance); }));
    return held;
}

void Fight::apply(std::string_view effect, int caster, int receiver, double stacks) {
    if (const EffectRule* rule = effectNamed(rules(), effect))
        act({.verb = ActionRule::Verb::Apply, .effect = rule}, caster, receiver, stacks);
}

void Fight::remove(std::string_view effect, int holder) {
    if (const EffectRule* rule = effectNamed(rules(), effect))
        act({.verb = ActionRule::Verb::Remove, .removed = {rule}}, holder, holder, std::nullopt);
}

double Fight::damage(int source, int target, double amount, std::vector<std::string> tags) {
    return act({.verb = ActionRule::Verb::Damage, .tags = rules().hitTags(std::move(tags))}, source, target, amount);
}

double Fight::heal(int source, int target, double amount, std::vector<std::string> tags) {
    return act({.verb = ActionRule::Verb::Heal, .tags = rules().hitTags(std::move(tags))}, source, target, amount);
}

double Fight::act(ActionRule action, int doer, int receiver, std::optional<double> amount) {
    Simulation& simulation = *m_simulation;
    if (isOver()) throw std::logic_error("the fight is over");
    if (amount && !isFinite(*amount)) throw std::invalid_argument("the amount is not a finite number");
    if (amount) action.amount = {Operand::constant(*amount), &simulation.m_callersFormula};
    action.isPlain = true;
    action.origin = rules().firstOriginPart;
    // An observer may keep the action of a hit for as long as the fight runs.
    const Actions& kept = simulation.m_callersActions.emplace_back(1, std::move(action));
    Unit& self = simulation.arrived(doer);
    Context context(&simulation, self, self, simulation.arrived(receiver));
    double& landed = simulation.m_hits[1].cells[AmountCell] = 0;
    simulation.m_meter.startInstant();
    simulation.guarded([&] { simulation.run(kept, context); });
    const double result = landed;
    if (!simulation.m_observer) simulation.m_callersActions.pop_back();
    // What the act has made possible, or decided, follows in an instant of its own.
    simulation.m_schedule.set(simulation.m_poll, simulation.m_now);
    return result;
}

} // namespace buffsmith
