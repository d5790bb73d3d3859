#include "engine/edit/mentions.h"

#include "engine/common/text.h"
#include "engine/design/path.h"
#include "engine/design/resolve.h"
#include "engine/edit/variant_steps.h"
#include "engine/modifier/fold.h"

#include <algorithm>
#include <unordered_map>

namespace buffsmith {
namespace {

/// The list or object itself if nothing in it changes, so that it stays shared with the design before.
template <typename Change>
Value withEachItem(const Value& list, const Change& change) {
    Value::List items;
    for (const Value& item : list.items()) items.push_back(change(item, items.size()));
    return items == list.items() ? list : Value(std::move(items));
}

template <typename Change>
Value withEachMember(const Value& object, const Change& change) {
    Value::Object members;
    for (const Value::Member& member : object.members()) members.push_back(change(member));
    return members == object.members() ? object : Value(std::move(members));
}

/// A part of a design and the same part respelled, which has the same shape.
struct SpelledPart {
    Value old;
    Value fresh;

    int placeOf(std::string_view step) const {
        if (old.isList()) return findItem(old, step);
        const auto found = std::ranges::find(old.members(), step, &Value::Member::key);
        return found == old.members().end() ? -1 : static_cast<int>(found - old.members().begin());
    }

    std::string freshNameAt(int place) const {
        return old.isList() ? entryName(fresh.at(place)) : fresh.members()[place].key;
    }

    SpelledPart at(int place) const {
        if (old.isList() || place < 0) return {old.at(place), fresh.at(place)};
        return {old.members()[place].value, fresh.members()[place].value};
    }
};

class Speller {
public:
    explicit Speller(const Respell& respell) : m_respell(respell) {}

    Value spellEntry(const Entry& entry) {
        return withEachMember(*entry.value, [&](const Value::Member& member) {
            const Field* field = findField(entry.kind, member.key);
            return Value::Member{member.key, field ? spellField(entry, *field, member.value) : member.value};
        });
    }

    Value spellVariants(const Value& design, const Value& spelled) {
        return withEachItem(spelled["variants"], [&](const Value& variant, std::size_t) {
            Value::Object changes;
            for (const VariantStep& step : stepsOf(design, variant)) changes.push_back(spellStep(step));
            return changes == variant["set"].members() ? variant : variant.with("set", std::move(changes));
        });
    }

private:
    using Use = Mention::Use;

    std::string spell(const Mention& mention) const {
        const bool isOffered = mention.group != NameGroup::None && !mention.name.empty();
        return (isOffered ? m_respell(mention) : std::nullopt).value_or(std::string(mention.name));
    }

    Value spellText(NameGroup group, const Value& text, const Entry& entry, Use use = Use::Refers) const {
        return text.isText() ? Value(spell({group, text.text(), entry, use})) : text;
    }

    Value spellTexts(NameGroup group, const Value& texts, const Entry& entry, Use use) const {
        return withEachItem(texts, [&](const Value& text, std::size_t) { return spellText(group, text, entry, use); });
    }

    Value spellFormula(const Value& formula, const Entry& entry) const {
        return formula.isText() ? Value(respelledFormula(formula.text(), entry, m_respell)) : formula;
    }

    Value spellField(const Entry& entry, const Field& field, const Value& value) {
        if (field.allowsWord(value.text())) return value;
        switch (field.type) {
        case FieldType::Name:
            if (field.name == "into") return spellText(NameGroup::Scratch, value, entry, Use::Defines);
            return spellText(groupOf(entry.kind), value, entry, Use::Defines);
        case FieldType::Names:
            return spellTexts(field.name == "args" ? NameGroup::Argument : NameGroup::Stage, value, entry,
                              Use::Defines);
        case FieldType::Text: return field.name == "source" ? spellText(NameGroup::Source, value, entry) : value;
        case FieldType::Formula:
        case FieldType::FixedFormula: return spellFormula(value, entry);
        case FieldType::FormulaMap: return spellMap(entry, field, value);
        case FieldType::Reference: return spellText(groupOf(field.kind), value, entry);
        case FieldType::References: return spellTexts(groupOf(field.kind), value, entry, Use::Refers);
        case FieldType::Receiver:
            if (value.isObject() && field.kind == Kind::Selector)
                return spellEntry({field.kind, &value, &entry, &field});
            return entry.enclosing(Kind::Scenario) ? spellText(NameGroup::Subject, value, entry) : value;
        case FieldType::Entry: return spellEntry({field.kind, &value, &entry, &field});
        case FieldType::Entries:
            return withEachItem(value, [&](const Value& item, std::size_t place) {
                const Entry child{field.kind, &item, &entry, &field, place};
                return entry.parent || !item.isObject() ? spellEntry(child) : spellOnce(child);
            });
        case FieldType::Metric: return value.isText() ? spellMetric(entry, value.text()) : value;
        default: return value;
        }
    }

    /// Each step of a variant sees a whole design, nearly all of which has been spelled already.
    Value spellOnce(const Entry& entry) {
        const auto [known, isNew] = m_spelled.try_emplace(&entry.value->members());
        if (isNew) known->second = {*entry.value, spellEntry(entry)};
        return known->second.fresh;
    }

    Value spellMap(const Entry& entry, const Field& field, const Value& map) const {
        const bool isOfInputs = field.name == "inputs" || entry.value->has("apply");
        const NameGroup group = field.kind == Kind::Stat ? NameGroup::Shared
                                : isOfInputs             ? NameGroup::Input
                                                         : NameGroup::Scratch;
        const Use use = field.name == "inputs" || group == NameGroup::Scratch ? Use::Defines : Use::Refers;
        return withEachMember(map, [&](const Value::Member& member) {
            return Value::Member{spell({group, member.key, entry, use}), spellFormula(member.value, entry)};
        });
    }

    Value spellMetric(const Entry& check, std::string_view metric) const {
        const std::vector<std::string_view> steps = splitPath(metric);
        if (steps.size() < 2 || steps.size() > 3) return metric;
        const std::string spelled = spell({NameGroup::Subject, steps[0], check}) + "." + std::string(steps[1]);
        if (steps.size() == 2) return spelled;
        const NameGroup group = steps[1] == "from"   ? NameGroup::Origin
                                : steps[1] == "step" ? NameGroup::Adjustment
                                                     : NameGroup::Effect;
        return spelled + "." + spell({group, steps[2], check, Use::Refers, steps[0]});
    }

    SpelledPart spellList(const Value& design, const Field& list) {
        return {design[list.name], spellField(Entry::root(design), list, design[list.name])};
    }

    /// Respells the design as it is before and after the step, and reads the path and the value off the two.
    Value::Member spellStep(const VariantStep& step) {
        const std::vector<std::string_view> names = splitPath(step.path);
        const Field* list = names.empty() ? nullptr : findField(Kind::Design, names[0]);
        if (!list || list->kind == Kind::Variant) return step.written;
        SpelledPart before = spellList(step.before, *list);
        SpelledPart after = spellList(step.after, *list);
        std::string path(names[0]);
        for (const std::string_view name : std::span(names).subspan(1)) {
            const int was = before.placeOf(name);
            const int now = was >= 0 && before.old.isList() ? was : after.placeOf(name);
            std::string spelled(name);
            if (isName(name) && was >= 0) {
                spelled = before.freshNameAt(was);
            } else if (isName(name) && now >= 0) {
                spelled = after.freshNameAt(now);
            }
            path += "." + spelled;
            before = before.at(was);
            after = after.at(now);
        }
        // A param that was written by its bare name stays so.
        if (step.path != step.written.key) path = std::string(splitPath(path)[1]);
        const Value& value = step.written.value;
        if (value.isNull() || !step.leadsSomewhere) return {path, value};
        return {path, value.isObject() && !value.has("name") ? after.fresh.without("name") : after.fresh};
    }

    const Respell& m_respell;
    std::unordered_map<const Value::Object*, SpelledPart> m_spelled;
};

} // namespace

NameGroup groupOf(Kind kind) {
    switch (kind) {
    case Kind::Param:
    case Kind::Table:
    case Kind::Function:
    case Kind::Stat:
    case Kind::Pool: return NameGroup::Shared;
    case Kind::Fold: return NameGroup::Fold;
    case Kind::Stage: return NameGroup::Stage;
    case Kind::Adjustment: return NameGroup::Adjustment;
    case Kind::Effect: return NameGroup::Effect;
    case Kind::Unit: return NameGroup::Unit;
    case Kind::Scenario: return NameGroup::Scenario;
    case Kind::Variant: return NameGroup::Variant;
    case Kind::Check: return NameGroup::Check;
    case Kind::Trigger: return NameGroup::Trigger;
    case Kind::Ability: return NameGroup::Ability;
    case Kind::ScenarioUnit: return NameGroup::Subject;
    default: return NameGroup::None;
    }
}

std::vector<Kind> listedKindsOf(NameGroup group) {
    std::vector<Kind> kinds;
    for (const Field& list : infoOf(Kind::Design).fields)
        if (list.kind != Kind::None && groupOf(list.kind) == group) kinds.push_back(list.kind);
    return kinds;
}

bool isBuiltInName(NameGroup group, std::string_view name) {
    switch (group) {
    case NameGroup::Shared:
    case NameGroup::Argument: return isReservedName(name);
    case NameGroup::Fold: return findFold(name).has_value();
    case NameGroup::Subject: return findField(Kind::Action, "to")->allowsWord(name);
    case NameGroup::Scratch: return findHitField(name) != nullptr;
    default: return false;
    }
}

std::vector<Kind> Mention::listedKinds() const {
    if (group == NameGroup::Origin) return {Kind::Effect, Kind::Adjustment};
    // An effect's modifiers are filed under its name.
    if (group == NameGroup::Source && use == Use::InFormula) return {Kind::Effect};
    return listedKindsOf(group);
}

std::string Mention::owner() const {
    if (!listedKindsOf(group).empty() || group == NameGroup::Source || group == NameGroup::Scratch) return {};
    if (group == NameGroup::Input && use == Use::Refers) return "effects." + entry["apply"].text();
    if (entry.kind == Kind::Check) {
        const Value& first = (*entry.parent)["scenarios"].at(0);
        return "scenarios." + entryName(entry.value->has("scenario") ? entry["scenario"] : first);
    }
    const Entry* top = &entry;
    while (top->parent && top->parent->parent) top = top->parent;
    return top->path();
}

Value respelled(const Value& design, const Respell& respell) {
    Speller speller(respell);
    const Value spelled = speller.spellEntry(Entry::root(design));
    return design.has("variants") ? spelled.with("variants", speller.spellVariants(design, spelled)) : spelled;
}

Value respelled(const Entry& entry, const Respell& respell) {
    return Speller(respell).spellEntry(entry);
}

} // namespace buffsmith
