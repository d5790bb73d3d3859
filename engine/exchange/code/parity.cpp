#include "engine/exchange/code/parity.h"

#include "engine/design/formula_compiler.h"
#include "engine/exchange/code/parity_script.h"

#include <algorithm>
#include <utility>

namespace buffsmith {
namespace {

constexpr std::size_t parityBytes = 600'000;
constexpr std::size_t parityScenarios = 16;
constexpr std::size_t parityInstants = 3000;
constexpr std::size_t parityHitsSeen = 30'000;

/// Follows the start of a fight. A rule that fails ends it, and what went before still counts.
template <typename AfterInstant>
void followFight(Fight& fight, Observer& observer, std::uint64_t seed, const AfterInstant& afterInstant) {
    fight.setObserver(&observer);
    try {
        fight.start(seed, 0);
        for (std::size_t instant = 0; instant < parityInstants && fight.step() && afterInstant(instant);) ++instant;
    } catch (const DesignError&) {
        fight.setObserver(nullptr);
    }
}

/// A scenario's own formulas are not exported, and are recorded as the numbers that they give.
bool hasLiveFormulas(const Entry& scenario, const NameIndex& names) {
    bool isLive = false;
    for (const Entry& unit : scenario.children("units"))
        forEachEntry(unit, [&](const Entry& entry) {
            forEachFormula(entry, [&](const FormulaSite& site) { isLive |= !isTimeless(resolveFormula(site, names)); });
        });
    return isLive;
}

/// Picks a few hits, early and late, of each way through the adjustments.
class HitPicker final : public Observer {
public:
    explicit HitPicker(bool avoidsAbsorbing) : m_avoidsAbsorbing(avoidsAbsorbing) {}

    std::set<std::size_t> picked;
    std::size_t seen = 0;

    bool wantsGates() const override { return true; }
    void hitBegan(const Hit& hit, const Frame&) override { m_ways.push_back(hit.action->path); }
    void stepTaken(const Hit&, const Step& step) override { m_ways.back() += " " + std::to_string(step.part); }

    void adjustmentSkipped(const Hit&, const AdjustmentRule&, Gate gate) override {
        m_ways.back().append(" ").append(nameOf(gate));
    }

    void hitEnded(const Hit& hit) override {
        const int count = ++m_counts[m_ways.back()];
        m_ways.pop_back();
        ++seen;
        // What a pool absorbs could change one of those numbers in the middle of the hit.
        if (m_avoidsAbsorbing && hit.cells[AbsorbedCell] != 0) return;
        if (count <= 2 || count == 5 || count == 20 || count == 100) picked.insert(hit.number);
    }

private:
    bool m_avoidsAbsorbing;
    std::vector<std::string> m_ways;
    std::unordered_map<std::string, int> m_counts;
};

/// Records picked hits. What an adjustment's actions do is the game's part, so the state is recorded anew after them.
class HitRecorder final : public Observer {
public:
    HitRecorder(Fight& fight, const ExportScope& scope, std::set<std::size_t> picked, std::size_t bytes)
        : m_fight(fight), m_script(fight, scope), m_picked(std::move(picked)), m_bytes(bytes) {}

    std::string text() const { return m_script.text().substr(0, m_complete); }
    bool isFull() const { return m_script.text().size() > m_bytes; }

    /// For the stats of fights with few hits or none, while there is room to spare.
    void recordStats() {
        constexpr int mostMembers = 12;
        for (int member = 0; member < std::min(m_fight.arrivedCount(), mostMembers); ++member) {
            if (m_statBytes > m_bytes / 4) return;
            m_script.checkStats(member);
            const bool isNew = m_statsSeen.insert(m_script.text().substr(m_complete)).second;
            m_script.cutTo(m_complete);
            if (!isNew) continue;
            m_script.state({member});
            m_script.checkStats(member);
            m_statBytes += m_script.text().size() - m_complete;
            m_complete = m_script.text().size();
        }
    }

    bool wantsGates() const override { return true; }

    void hitBegan(const Hit& hit, const Frame&) override {
        if (m_hit || isFull() || !m_picked.contains(hit.number)) return;
        m_hit = hit.number;
        m_script.state({hit.source, hit.target});
        for (const int member : std::set{hit.source, hit.target}) m_script.checkStats(member);
        Value::List words{
            "hit", hit.isHeal() ? "heal" : "damage", hit.source, hit.target, hit.base(), hit.isSecondary()};
        words.insert(words.end(), hit.action->tags.names.begin(), hit.action->tags.names.end());
        m_script.line(words);
        recordValues(hit);
    }

    void adjustmentReached(const Hit& hit, const AdjustmentRule&, const Frame&) override { resumes(hit); }

    void numberDrawn(double drawn) override {
        if (m_hit && !m_isInActions) m_script.line({"die", drawn});
    }

    void stepTaken(const Hit& hit, const Step& step) override {
        if (!resumes(hit)) return;
        m_script.line({"step", m_fight.rules().parts[step.part], step.delta});
        if (!step.rule) return;
        const Value& actions = m_fight.rules().design.names().entry(Kind::Adjustment, step.rule->index)["then"];
        m_isInActions = std::ranges::any_of(actions.items(), [](const Value& each) { return !each["off"].isTrue(); });
        if (m_isInActions) checkUnits(hit);
    }

    void hitEnded(const Hit& hit) override {
        if (!resumes(hit)) return;
        m_script.line({"result", hit.amount(), hit.cells[AbsorbedCell], hit.isCancelled});
        recordValues(hit);
        checkUnits(hit);
        m_hit.reset();
        m_complete = m_script.text().size();
    }

private:
    /// Whether this is the hit being recorded, whose actions, if it ran any, are then over.
    bool resumes(const Hit& hit) {
        if (m_hit != hit.number) return false;
        if (std::exchange(m_isInActions, false)) {
            m_script.state({hit.source, hit.target});
            m_script.line({"resume"});
        }
        return true;
    }

    void checkUnits(const Hit& hit) {
        for (const int member : std::set{hit.source, hit.target}) m_script.checkPoolsAndCounters(member);
    }

    void recordValues(const Hit& hit) {
        const std::vector<std::string>& names = m_fight.rules().hitCells;
        Value::List words{"values"};
        for (std::size_t cell = FirstScratchCell; cell < names.size(); ++cell)
            if (!names[cell].empty()) words.insert(words.end(), {names[cell], hit.cells[cell]});
        m_script.line(words);
    }

    Fight& m_fight;
    ParityScript m_script;
    std::set<std::size_t> m_picked;
    std::size_t m_bytes;
    std::size_t m_complete = 0;
    std::size_t m_statBytes = 0;
    std::set<std::string> m_statsSeen;
    std::optional<std::size_t> m_hit;
    bool m_isInActions = false;
};

std::string recordScenario(const CheckedDesign& design, const Entry& scenario, const ExportScope& scope,
                           const ExportOptions& options, std::size_t bytes) {
    Fight fight(compileRules(design, scenario.name()));
    fight.setStopToken(options.stop);
    HitPicker picker(hasLiveFormulas(scenario, design.names()));
    std::size_t instants = 0;
    followFight(fight, picker, options.seed, [&](std::size_t instant) {
        instants = instant + 1;
        return picker.seen < parityHitsSeen;
    });

    ParityScript head(fight, scope);
    const double frameRate = fight.rules().frames.rate;
    head.line({"scenario", scenario.name(), frameRate == 0 ? Value() : Value(frameRate)});
    HitRecorder recorder(fight, scope, std::move(picker.picked), bytes);
    followFight(fight, recorder, options.seed, [&](std::size_t instant) {
        constexpr std::size_t instantsWithStats = 60;
        if (instant < instantsWithStats) recorder.recordStats();
        return instant + 1 < instants && !recorder.isFull();
    });
    return head.text() + recorder.text();
}

/// For effects that come without their units: two bare ones take them on, one after another, and trade hits and heals.
CheckedDesign withTrialScenario(const ExportScope& scope) {
    constexpr std::size_t mostEffects = 100;
    using Object = Value::Object;
    std::string unit = "bare";
    while (scope.names().find(Kind::Unit, unit) >= 0) unit += '_';
    const std::set sortedTags(scope.names().hitTags().begin(), scope.names().hitTags().end());
    const Value::List tags(sortedTags.begin(), sortedTags.end());

    Value::List timeline;
    for (const Entry& effect : scope.entries(Kind::Effect)) {
        if (timeline.size() == mostEffects) break;
        const Value apply = Object{{"apply", effect.name()}};
        timeline.emplace_back(Object{{"at", timeline.size()},
                                     {"unit", "one"},
                                     {"do", Value::List{apply.with("to", "self"), apply.with("to", "enemy")}}});
    }
    const Value hit = Object{{"damage", 100}, {"to", "enemy"}};
    const Value::List hits{hit, hit.with("tags", tags), Object{{"heal", 10}, {"to", "self"}}};
    timeline.emplace_back(Object{{"every", 0.5}, {"unit", "one"}, {"do", hits}});
    const Value entry = Object{{"unit", unit}, {"immortal", true}};
    const Value scenario = Object{{"name", "trial"},
                                  {"duration", timeline.size() + 5},
                                  {"units", Value::List{entry.with("name", "one").with("team", "left"),
                                                        entry.with("name", "other").with("team", "right")}},
                                  {"timeline", timeline}};

    const Value& design = scope.design().value();
    Value::List units = design["units"].items();
    units.emplace_back(Object{{"name", unit}});
    // The other scenarios stay, since they may be all that writes a scratch value.
    Value::List scenarios{scenario};
    for (const Value& each : design["scenarios"].items())
        scenarios.push_back(each.with("name", "other" + std::to_string(scenarios.size())));
    return CheckedDesign(
        design.with("units", units).with("scenarios", scenarios).without("variants").without("checks"));
}

} // namespace

std::string parityRecording(const ExportScope& scope, const ExportOptions& options) {
    const bool usesOwnScenarios = !scope.entries(Kind::Scenario).empty();
    const CheckedDesign design = usesOwnScenarios ? scope.design() : withTrialScenario(scope);
    const Entry root = Entry::root(design.value());
    const std::size_t count = usesOwnScenarios ? std::min(design.names().count(Kind::Scenario), parityScenarios) : 1;
    std::string text;
    for (std::size_t i = 0; i < count && text.size() < parityBytes; ++i)
        text += recordScenario(design, root.child("scenarios", i), scope, options, parityBytes / count);
    return text + "end\n";
}

} // namespace buffsmith
