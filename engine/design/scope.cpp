#include "engine/design/scope.h"

namespace buffsmith {
namespace {

constexpr int bothSides = Scope::Self | Scope::Source | Scope::Target;
constexpr int heldValues = Scope::Caster | Scope::Stacks | Scope::Input;
constexpr int wholeInstance = heldValues | Scope::Remaining;

int reachInEffect(std::string_view field) {
    if (field == "active_when") return Scope::Self | heldValues;
    if (field == "inputs") return bothSides | Scope::Caster;
    if (field == "apply_when" || field == "duration") return bothSides | Scope::Caster | Scope::Input;
    return bothSides | wholeInstance;
}

int reachOf(const Entry& entry, const Field& field) {
    switch (entry.kind) {
    case Kind::Stat:
        return Scope::Self | (field.name == "formula" && entry.value->has("fold") ? Scope::FoldedValue : 0);
    case Kind::Pool:
    case Kind::Unit:
    case Kind::UnitModifier:
    case Kind::ScenarioUnit: return Scope::Self;
    case Kind::EffectModifier: return Scope::Self | heldValues;
    case Kind::Effect: return reachInEffect(field.name);
    case Kind::Stacking: return bothSides | wholeInstance | Scope::Duration;
    case Kind::Ability: return field.name == "target" ? Scope::Self | Scope::Source : bothSides;
    case Kind::TimelineEntry: return bothSides;
    case Kind::Adjustment: return bothSides | wholeInstance | Scope::Hit | (field.name == "then" ? Scope::HitDelta : 0);
    case Kind::Trigger:
        return bothSides | (entry["on"].text() == "ability_used" ? 0 : Scope::Hit) |
               (entry.parent->kind == Kind::Effect ? wholeInstance : 0);
    case Kind::Action: return reachOf(*entry.parent, *entry.field);
    case Kind::Selector: return reachOf(*entry.parent, *entry.field) | Scope::Candidate;
    default: return 0;
    }
}

} // namespace

Scope scopeOf(const Entry& entry, const Field& field) {
    Scope scope;
    if (field.type == FieldType::FixedFormula) return scope;
    scope.reach = reachOf(entry, field) | (field.is(Field::Draws) ? Scope::Random : 0);
    if (entry.kind == Kind::Fold) scope.arguments = {"acc", "x", "base", "rank"};
    if (entry.kind == Kind::Function)
        for (const Value& argument : entry["args"].items()) scope.arguments.push_back(argument.text());
    if (const Entry* effect = entry.enclosing(Kind::Effect)) scope.effect = effect->value;
    return scope;
}

} // namespace buffsmith
