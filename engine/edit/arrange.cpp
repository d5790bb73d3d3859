#include "engine/edit/arrange.h"

#include "engine/common/problem.h"
#include "engine/common/text.h"
#include "engine/design/path.h"
#include "engine/edit/item_path.h"
#include "engine/edit/mentions.h"
#include "engine/edit/new_entry.h"
#include "engine/edit/uses.h"
#include "engine/edit/variant_steps.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>
#include <set>

namespace buffsmith {
namespace {

constexpr int deletedPlace = -1;

/// Carries variants' paths over a change to one list.
class Rearrangement {
public:
    /// `places` gives the new place of each old item.
    Rearrangement(const Value& design, std::string_view listPath, std::vector<int> places, std::size_t newSize)
        : m_field(splitLastStep(listPath).last), m_depth(splitPath(listPath).size()), m_places(std::move(places)),
          m_newSize(static_cast<int>(newSize)) {
        // A variant may shift or replace what is around the list, so the list is known by a mark on its holder.
        const std::string_view holder = splitLastStep(listPath).list;
        m_marked = withValue(design, holder, valueAt(design, holder).with(mark, true));
    }

    Value carriedOver(const Value& variant) const {
        // The new place of each item that the list has at this step of the variant.
        std::vector<int> places = m_places;
        int nextPlace = m_newSize;
        Value::Object changes;
        // Removals follow the last change to the list, from its end, so that none shifts the index of another change.
        std::map<int, std::string, std::greater<>> removals;
        std::ptrdiff_t removalsAt = 0;
        std::string list;
        bool isReplaced = false;
        for (const VariantStep& step : stepsOf(m_marked, variant)) {
            const std::vector<std::string_view> names = splitPath(step.path);
            const bool isOfList = !isReplaced && leadsToList(step);
            if (isOfList && names.size() == m_depth) isReplaced = true;
            const bool isOfItem = isOfList && !isReplaced;
            const int found =
                isOfItem ? findItem(valueAt(step.before, firstSteps(step.path, m_depth)), names[m_depth]) : -1;
            if (!isOfItem || (found < 0 && !step.leadsSomewhere)) {
                changes.push_back(step.written);
                continue;
            }
            list = firstSteps(step.path, m_depth);
            if (found < 0) places.push_back(nextPlace++);
            const int place = found < 0 ? places.back() : places[found];
            const std::string item = isName(names[m_depth]) ? std::string(names[m_depth]) : std::to_string(place);
            if (step.written.value.isNull() && names.size() == m_depth + 1) {
                places.erase(places.begin() + found);
                if (place != deletedPlace) removals[place] = item;
            } else if (place != deletedPlace) {
                const std::string path =
                    pathInside(list, item) + step.path.substr(firstSteps(step.path, m_depth + 1).size());
                changes.push_back({path == step.path ? step.written.key : path, step.written.value});
            }
            removalsAt = std::ssize(changes);
        }
        for (const auto& [place, item] : removals)
            changes.insert(changes.begin() + removalsAt++, {pathInside(list, item), Value()});
        return changes == variant["set"].members() ? variant : variant.with("set", std::move(changes));
    }

private:
    static constexpr std::string_view mark = "(holder of the list)";

    bool leadsToList(const VariantStep& step) const {
        const std::vector<std::string_view> names = splitPath(step.path);
        return names.size() >= m_depth && names[m_depth - 1] == m_field &&
               valueAt(step.before, firstSteps(step.path, m_depth - 1)).has(mark);
    }

    std::string_view m_field;
    std::size_t m_depth;
    std::vector<int> m_places;
    int m_newSize;
    Value m_marked;
};

/// An adjustment without a stage, or a check without a scenario, means the first.
Value withFirstSpelledOut(const Value& design, std::string_view listPath, const Value& first) {
    const bool isOfStages = listPath == "stages";
    const std::string_view users = isOfStages ? "adjustments" : "checks";
    const std::string_view field = isOfStages ? "stage" : "scenario";
    if ((!isOfStages && listPath != "scenarios") || !design[users].isList()) return design;
    Value::List entries = design[users].items();
    for (Value& entry : entries)
        if (entry.isObject() && !entry.has(field)) entry = entry.with(field, entryName(first));
    return design.with(users, std::move(entries));
}

/// `order` gives the old place of each item of the new list, or -1 for the next of `added`.
Value rearranged(const Value& design, std::string_view listPath, const std::vector<int>& order,
                 const Value::List& added = {}) {
    const Value& old = valueAt(design, listPath);
    Value::List items;
    std::vector<int> places(old.items().size(), deletedPlace);
    auto nextAdded = added.begin();
    for (const int from : order) {
        if (from >= 0) places[from] = static_cast<int>(items.size());
        items.push_back(from < 0 ? *nextAdded++ : old.at(from));
    }
    const Place place(design, listPath);
    const bool isDropped = items.empty() && place.field() && !place.field()->is(Field::Required);
    Value changed = withValue(design, listPath, isDropped ? Value() : Value(items));
    if (!places.empty() && places[0] > 0) changed = withFirstSpelledOut(changed, listPath, old.at(0));
    if (!changed["variants"].isList()) return changed;
    const Rearrangement rearrangement(design, listPath, std::move(places), items.size());
    Value::List variants = changed["variants"].items();
    for (Value& variant : variants) variant = rearrangement.carriedOver(variant);
    return changed.with("variants", std::move(variants));
}

std::vector<int> presentOrder(const Value& design, std::string_view listPath) {
    std::vector<int> order(valueAt(design, listPath).items().size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

int placeOfItem(const Value& design, std::string_view path) {
    const auto [list, last] = splitLastStep(path);
    const int place = findItem(valueAt(design, list), last);
    if (place < 0) throw DesignError(std::string(path), message("nothing in the list is named '%1'", last));
    return place;
}

Value withoutPlace(const Value& design, std::string_view path) {
    std::vector<int> order = presentOrder(design, splitLastStep(path).list);
    order.erase(order.begin() + placeOfItem(design, path));
    return rearranged(design, splitLastStep(path).list, order);
}

/// Takes away a use that says nothing once the thing used is gone.
Value withoutAttachment(const Value& design, const std::string& use) {
    if (use.starts_with("variants.") || !valueAt(design, use).isText()) return design;
    const Place place(design, use);
    const Field* field = place.field();
    if (!field) return design;
    if (field->type == FieldType::References) return withoutPlace(design, use);
    if (field->name == "stat") return withoutPlace(design, splitLastStep(use).list);
    return design;
}

Value withoutBases(const Value& design, const std::string& stat) {
    Value changed = design;
    forEachEntry(Entry::root(design), [&](const Entry& entry) {
        if (entry.parent && entry["stats"].has(stat)) {
            changed = withValue(changed, entry.pathOf("stats"), entry["stats"].without(stat));
        } else if (entry.kind == Kind::Variant && entry["set"].isObject()) {
            Value::Object changes = entry["set"].members();
            const auto isBase = [&](const Value::Member& each) { return each.key.ends_with(".stats." + stat); };
            if (std::erase_if(changes, isBase) > 0) changed = withValue(changed, entry.pathOf("set"), changes);
        }
    });
    return changed;
}

} // namespace

Edited withItem(const Value& design, std::string_view listPath, std::size_t index, const Value& item) {
    return withItems(design, listPath, index, Value::List(1, item));
}

Edited withItems(const Value& design, std::string_view listPath, std::size_t index, const Value::List& items) {
    std::vector<int> order = presentOrder(design, listPath);
    index = std::min(index, order.size());
    order.insert(order.begin() + static_cast<int>(index), items.size(), -1);
    const Value changed = rearranged(design, listPath, order, items);
    return {changed, itemPath(changed, listPath, index)};
}

Edited movedItem(const Value& design, std::string_view path, std::size_t index) {
    const std::string_view list = splitLastStep(path).list;
    const int from = placeOfItem(design, path);
    std::vector<int> order = presentOrder(design, list);
    index = std::min(index, order.size() - 1);
    order.erase(order.begin() + from);
    order.insert(order.begin() + static_cast<int>(index), from);
    const Value changed = inOrder(design, list, order);
    return {changed, itemPath(changed, list, index)};
}

Value inOrder(const Value& design, std::string_view listPath, const std::vector<int>& order) {
    return std::ranges::is_sorted(order) ? design : rearranged(design, listPath, order);
}

Edited duplicated(const Value& design, std::string_view path) {
    const std::string_view list = splitLastStep(path).list;
    const std::size_t next = placeOfItem(design, path) + 1;
    const Place place(design, path);
    const Entry& entry = place.entry();
    Value copy = valueAt(design, path);
    const std::string name = entryName(copy);
    if (place.field()) {
        if (place.field()->type == FieldType::Names) copy = uniqueName(design, list, name);
    } else if (findField(entry.kind, "name")) {
        const std::string newName = uniqueName(design, list, name);
        // What an effect says of itself, its copy says of the copy.
        copy = respelled(entry, [&](const Mention& mention) {
            const bool isOfItself = mention.name == name && (mention.group == groupOf(entry.kind) ||
                                                             std::ranges::count(mention.listedKinds(), entry.kind) > 0);
            return isOfItself ? std::optional(newName) : std::nullopt;
        });
        copy = copy.with("name", newName).without("label");
    } else if (findField(entry.kind, "stat")) {
        copy = withFreeKey(valueAt(design, list), copy);
    }
    return withItem(design, list, next, copy);
}

Value withoutItem(const Value& design, std::string_view path) {
    const std::string entry(path);
    return splitPath(path).size() == 2 ? withoutEntries(design, {&entry, 1}) : withoutPlace(design, path);
}

Value withoutEntries(const Value& design, std::span<const std::string> paths) {
    Value changed = design;
    std::map<std::string_view, std::set<int>> places;
    for (const std::string& path : paths) {
        const std::string_view list = splitLastStep(path).list;
        places[list].insert(placeOfItem(design, path));
        const std::string& name = entryName(valueAt(design, path));
        if (list == "stats" && std::ranges::count(design[list].items(), name, entryName) == 1)
            changed = withoutBases(changed, name);
    }
    const std::vector<std::string> uses = usesOf(changed, paths);
    for (const std::string& use : std::views::reverse(uses)) changed = withoutAttachment(changed, use);
    for (const auto& [list, deleted] : places) {
        std::vector<int> order = presentOrder(changed, list);
        std::erase_if(order, [&gone = deleted](int place) { return gone.contains(place); });
        changed = rearranged(changed, list, order);
    }
    return changed;
}

Value withCarried(const Value& design, std::string_view carrierPath, std::string_view path) {
    const Place carrier(design, carrierPath);
    const std::string_view list = splitLastStep(path).list;
    const Field* field = carrier.field() ? nullptr : findField(carrier.entry().kind, list);
    const std::string& name = entryName(valueAt(design, path));
    if (!field || field->type != FieldType::References || name.empty() || findItem(carrier.entry()[list], name) >= 0)
        return design;
    return withItem(design, pathInside(carrierPath, list), std::string::npos, name).design;
}

} // namespace buffsmith
