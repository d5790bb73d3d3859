#include "engine/edit/new_entry.h"

#include "engine/common/problem.h"
#include "engine/common/text.h"
#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/edit/arrange.h"
#include "engine/edit/first_values.h"
#include "engine/edit/item_path.h"

#include <algorithm>

namespace buffsmith {
namespace {

class NewEntry {
public:
    NewEntry(Value design, std::string_view listPath) : m_design(std::move(design)), m_list(listPath) {}

    Edited add() {
        const Value design = m_design;
        const Place place(design, m_list);
        const Field* field = place.field();
        if (!field || place.isInsideField() || (field->type != FieldType::Entries && field->kind != Kind::Stage))
            throw DesignError(m_list, message("this is not a list of entries"));
        const Value entry = make(field->kind, place.entry());
        return withItem(m_design, m_list, std::string::npos, entry);
    }

private:
    Value named(Kind kind, std::string_view members) const {
        Value::Object entry = parseJson(members).members();
        entry.insert(entry.begin(), {"name", uniqueName(m_design, m_list, "new_" + std::string(infoOf(kind).noun))});
        return entry;
    }

    /// The name of the first entry of the list that has the field; one is added if there is none.
    std::string first(std::string_view list, std::string_view field = "name") {
        for (const Value& entry : valueAt(m_design, list).items())
            if (entry.has(field)) return entryName(entry);
        const Edited added = withNewEntry(m_design, list);
        m_design = added.design;
        return entryName(valueAt(m_design, added.path));
    }

    Value make(Kind kind, const Entry& holder) {
        switch (kind) {
        case Kind::Param: return named(kind, R"({"value": 1, "min": 0, "max": 10})");
        case Kind::Table: return named(kind, R"({"points": [[0, 0], [10, 100]]})");
        case Kind::Function: return named(kind, R"({"args": ["x"], "formula": "x"})");
        case Kind::Fold: return named(kind, R"({"formula": "acc + x"})");
        case Kind::Stat: return named(kind, R"({"fold": "add"})");
        case Kind::Pool: return makePool();
        case Kind::Stage: return uniqueName(m_design, m_list, "new_stage");
        case Kind::Adjustment: return named(kind, R"({"side": "source", "multiply": 1})");
        case Kind::Effect: return named(kind, R"({"duration": 10})");
        case Kind::Variant: return named(kind, R"({"set": {}})");
        case Kind::Trigger: return named(kind, R"({"on": "hit_dealt", "do": []})");
        case Kind::Ability: return named(kind, R"({"cooldown": 1, "do": [{"damage": 10}]})");
        case Kind::Scenario: return makeScenario();
        case Kind::Check: return makeCheck();
        case Kind::EffectModifier:
        case Kind::UnitModifier: return makeModifier(kind);
        case Kind::Action: return Value::Object{{"damage", 10}, {"to", "target"}};
        case Kind::ScenarioUnit: {
            const std::string unit = first("units");
            return newScenarioUnit(m_design, m_list, unit);
        }
        case Kind::TimelineEntry:
            return Value::Object{{"at", 0}, {"unit", first(holder.pathOf("units"), "unit")}, {"do", Value::List()}};
        default: return named(kind, "{}");
        }
    }

    /// Nobody can die until there is a pool of this name.
    Value makePool() const {
        const bool isHealth = uniqueName(m_design, m_list, "health") == "health";
        return isHealth ? newHealthPool() : named(Kind::Pool, R"({"max": 100})");
    }

    Value makeModifier(Kind kind) {
        const std::string stat = first("stats", "fold");
        return withFreeKey(valueAt(m_design, m_list),
                           neutralModifier(m_design, stat, kind == Kind::UnitModifier ? "gear" : ""));
    }

    /// The first unit against the last.
    Value makeScenario() {
        const std::string attacker = first("units");
        const std::string defender = entryName(m_design["units"].items().back());
        const auto side = [&](const std::string& unit, std::string_view team, bool needsName) {
            const bool isTeamWord = unit == "blue" || unit == "red";
            const Value entry = Value::Object{{"unit", unit}, {"team", team}};
            const bool isFine = !needsName && !isTeamWord && !isBuiltInName(NameGroup::Subject, unit);
            return isFine ? entry : entry.with("name", std::string(team) + "_" + unit);
        };
        return named(Kind::Scenario, R"({"duration": 60})")
            .with("units", Value::List{side(attacker, "blue", false), side(defender, "red", attacker == defender)});
    }

    Value makeCheck() {
        const std::string subject = entryName(valueAt(m_design, "scenarios." + first("scenarios"))["units"].at(0));
        return named(Kind::Check, "{}").with("metric", subject.empty() ? "duration" : subject + ".dps").with("min", 0);
    }

    Value m_design;
    std::string m_list;
};

} // namespace

std::string numberedUntil(std::string_view wish, const std::function<bool(const std::string&)>& isFree) {
    std::string name(wish);
    const std::size_t mark = wish.find_last_not_of("0123456789");
    const bool isNumbered = mark != std::string_view::npos && mark > 0 && mark + 1 < wish.size() && wish[mark] == '_';
    const std::string stem(isNumbered ? wish.substr(0, mark) : wish);
    for (int number = 2; !isFree(name); ++number) name = stem + "_" + std::to_string(number);
    return name;
}

std::string asName(std::string_view wish) {
    std::string name;
    while (!wish.empty()) {
        const std::string_view character = firstCharacter(wish);
        name += isName("_" + std::string(character)) ? character : "_";
        wish.remove_prefix(std::max<std::size_t>(character.size(), 1));
    }
    return isName(name) ? name : "_" + name;
}

FreeNames::FreeNames(const Value& design, std::string_view listPath) {
    if (const Field* field = Place(design, listPath).field()) m_group = groupOf(field->kind);
    std::vector<std::string> lists{std::string(listPath)};
    for (const Kind kind : listedKindsOf(m_group)) lists.emplace_back(infoOf(kind).list);
    for (const std::string& list : lists)
        for (const Value& item : valueAt(design, list).items()) m_taken.insert({entryName(item), item["team"].text()});
    // A variant that adds an entry would otherwise come to replace the new one.
    for (const Value& variant : design["variants"].items())
        for (const Value::Member& change : variant["set"].members())
            if (std::ranges::count(lists, splitLastStep(change.key).list) > 0)
                m_taken.emplace(splitLastStep(change.key).last);
}

std::string FreeNames::take(std::string_view wish) {
    const auto isFree = [&](const std::string& name) {
        return !m_taken.contains(name) && !isBuiltInName(m_group, name);
    };
    return *m_taken.insert(numberedUntil(asName(wish), isFree)).first;
}

Value newHealthPool() {
    return Value::Object{{"name", "health"}, {"max", 1000}};
}

std::string uniqueName(const Value& design, std::string_view listPath, std::string_view wish) {
    return FreeNames(design, listPath).take(wish);
}

Value withFreeKey(const Value& modifiers, const Value& modifier) {
    std::unordered_set<std::string> taken;
    for (const Value& other : modifiers.items())
        if (other["stat"] == modifier["stat"] && other["source"] == modifier["source"])
            taken.insert(other["key"].text());
    const std::string& key = modifier["key"].text();
    if (!taken.contains(key)) return modifier;
    return modifier.with("key", numberedUntil(key.empty() ? "key" : key,
                                              [&](const std::string& each) { return !taken.contains(each); }));
}

Value newScenarioUnit(const Value& design, std::string_view listPath, const std::string& unit) {
    const std::string name = uniqueName(design, listPath, unit);
    const Value::List& others = valueAt(design, listPath).items();
    // Beside its own kind, or else beside the last: enemies tend to be added one after another.
    const auto twin = std::ranges::find(others, unit, [](const Value& other) { return other["unit"].text(); });
    const Value team = others.empty() ? Value(name == "blue" ? "red" : "blue")
                                      : (twin == others.end() ? others.back() : *twin)["team"];
    const Value entry = Value::Object{{"unit", unit}, {"team", team}};
    return name == unit ? entry : entry.with("name", name);
}

Edited withNewEntry(const Value& design, std::string_view listPath) {
    return NewEntry(design, listPath).add();
}

Value newDesign() {
    return parseJson(R"({
        "format": 1,
        "stats": [
            {"name": "attack_mult", "fold": "multiply"},
            {"name": "base_attack", "fold": "add"},
            {"name": "attack", "formula": "base_attack * attack_mult"},
            {"name": "attack_speed", "fold": "multiply"}
        ],
        "units": [
            {
                "name": "attacker",
                "stats": {"base_attack": 100, "attack_speed": 1},
                "abilities": [
                    {"name": "strike", "cooldown": "1 / attack_speed", "do": [{"damage": "attack", "tags": ["physical"]}]}
                ]
            },
            {"name": "dummy"}
        ],
        "scenarios": [
            {
                "name": "training",
                "duration": 60,
                "units": [{"unit": "attacker", "team": "blue"}, {"unit": "dummy", "team": "red"}]
            }
        ]
    })");
}

} // namespace buffsmith
