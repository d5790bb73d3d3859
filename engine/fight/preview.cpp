#include "engine/fight/inspector.h"

#include "engine/design/path.h"
#include "engine/design/vocabulary.h"
#include "engine/fight/simulation.h"

namespace buffsmith {
namespace {

/// Who would stand in each role of a formula, as the rules have it. Null where that cannot be told.
class Casting {
public:
    Casting(Unit& bearer, Unit* enemy, std::span<Unit> arrived) : m_enemy(enemy), m_arrived(arrived) {
        frame[Slot::Self] = &bearer;
    }

    /// From the outermost entry inwards.
    void enter(const Entry& entry) {
        if (entry.parent) enter(*entry.parent);
        switch (entry.kind) {
        case Kind::Effect:
            enterHeld([&](const EffectRule& effect) { return std::cmp_equal(effect.index, entry.index); });
            return face(frame[Slot::Caster], false);
        case Kind::Adjustment: return enterAdjustment(entry);
        case Kind::Trigger: return enterTrigger(entry["on"].text());
        case Kind::Ability: return face(entry.value->has("target") ? meantBy(entry["target"]) : m_enemy, true);
        case Kind::ScenarioUnit: return enterGroup(entry.name());
        case Kind::TimelineEntry: return enterGroup(entry["unit"].text());
        case Kind::Action:
            // An effect's enemy is its caster's, unless `by` says otherwise.
            if (entry.value->has("by") || entry.parent->kind == Kind::Effect) m_enemy = nullptr;
            m_outerTarget = frame[Slot::Target];
            if (entry.value->has("to")) frame[Slot::Target] = meantBy(entry["to"]);
            return;
        case Kind::Selector: frame[Slot::Target] = m_outerTarget; return;
        default: return;
        }
    }

    Frame frame{};

private:
    void face(Cells* other, bool isDoer) {
        frame[Slot::Source] = isDoer ? frame[Slot::Self] : other;
        frame[Slot::Target] = isDoer ? other : frame[Slot::Self];
    }

    template <typename Fits>
    void enterHeld(const Fits& fits) {
        Instance* held = static_cast<Unit*>(frame[Slot::Self])->instances.first;
        while (held && !fits(*held->rule)) held = held->onHolder.next;
        frame[Slot::Instance] = held;
        frame[Slot::Caster] = held ? held->caster : nullptr;
    }

    void enterAdjustment(const Entry& entry) {
        enterHeld([&](const EffectRule& effect) {
            return std::ranges::count(effect.adjustments, static_cast<int>(entry.index), &AdjustmentRule::index) > 0;
        });
        // One that reads inputs is compiled for each effect that carries it, and the path does not say which.
        const auto* held = static_cast<Instance*>(frame[Slot::Instance]);
        if (held && !held->rule->inputs.empty()) frame[Slot::Instance] = nullptr;
        face(entry["on"].text() == "heal" ? nullptr : m_enemy, entry["side"].text() == "source");
    }

    void enterTrigger(std::string_view event) {
        const bool isWithEnemy = event.starts_with("hit_") || event == "kill" || event == "death";
        face(isWithEnemy ? m_enemy : nullptr, !event.ends_with("_taken") && event != "death");
    }

    void enterGroup(const std::string& name) {
        const auto first = std::ranges::find(m_arrived, name, [](const Unit& unit) { return unit.rule->name; });
        frame[Slot::Self] = first == m_arrived.end() ? nullptr : &*first;
        m_enemy = nullptr;
        face(frame[Slot::Self], true);
    }

    Cells* meantBy(const Value& receiver) {
        if (const std::optional<Role> role = findRole(receiver.text())) return frame[slotOf(*role)];
        return receiver.text() == "enemy" || receiver.text() == "enemies" ? m_enemy : nullptr;
    }

    Cells* m_enemy;
    Cells* m_outerTarget = nullptr;
    std::span<Unit> m_arrived;
};

} // namespace

std::optional<double> Inspector::preview(std::string_view path, int member) {
    const RuleSet& rules = m_fight.rules();
    const std::deque<FormulaFacts>& all = rules.program.formulas();
    const auto facts = std::ranges::find(all, path, &FormulaFacts::path);
    if (facts == all.end() || facts->draws || facts->argumentsRead != 0) return std::nullopt;
    // A condition's tests of the hit's tags are not in its compiled form.
    const auto testsTags = [&](const auto& rule) {
        return rule.gates.when.facts == &*facts && (rule.gates.tags.tested & ~secondaryTag) != 0;
    };
    if (std::ranges::any_of(rules.adjustments, testsTags) || std::ranges::any_of(rules.triggers, testsTags))
        return std::nullopt;
    Unit& unit = m_simulation.arrived(member);
    Casting casting(unit, m_simulation.firstEnemy(unit),
                    std::span(m_simulation.m_units).first(m_simulation.m_arrivedCount));
    try {
        casting.enter(Place(rules.design.value(), path).entry());
        casting.frame.world = &m_simulation;
        for (const Slot slot :
             {Slot::Self, Slot::Source, Slot::Target, Slot::Candidate, Slot::Caster, Slot::Instance, Slot::Hit})
            if (facts->uses(slot) && !casting.frame[slot]) return std::nullopt;
        if (!casting.frame[Slot::Self]) casting.frame[Slot::Self] = &unit;
        return Formula{facts->root, &*facts}(casting.frame);
    } catch (const DesignError&) {
        return std::nullopt;
    }
}

} // namespace buffsmith
