#include "engine/study/changes.h"

#include "engine/common/text.h"
#include "engine/design/json.h"
#include "engine/design/path.h"

#include <algorithm>
#include <unordered_map>

namespace buffsmith {
namespace {

using ItemsByName = std::unordered_map<std::string_view, const Value*>;

/// Absent unless every item has a name of its own.
std::optional<ItemsByName> itemsByName(const Value& list) {
    ItemsByName items;
    for (const Value& item : list.items())
        if (!isName(entryName(item)) || !items.emplace(entryName(item), &item).second) return std::nullopt;
    return items;
}

Value::List namesAlsoIn(const Value& list, const ItemsByName& others) {
    Value::List names;
    for (const Value& item : list.items())
        if (others.contains(entryName(item))) names.emplace_back(entryName(item));
    return names;
}

class ChangeFinder {
public:
    /// To be set in turn, a list that paths cannot patch must be given whole.
    explicit ChangeFinder(bool mustBeSettable) : m_mustBeSettable(mustBeSettable) {}

    std::vector<Change> find(const Value& before, const Value& after) {
        const auto rulesOnly = [](const Value& design) { return design.without("variants").without("checks"); };
        inObject({}, Kind::Design, rulesOnly(before), rulesOnly(after));
        return std::move(m_changes);
    }

private:
    static std::string inside(const std::string& path, std::string_view step) {
        return path + (path.empty() ? "" : ".") + std::string(step);
    }

    /// `kind` is `None` for a map of formulas.
    void inObject(const std::string& path, Kind kind, const Value& before, const Value& after) {
        if (before == after) return;
        for (const auto& [key, value] : before.members())
            inField(inside(path, key), findField(kind, key), value, after[key]);
        for (const auto& [key, value] : after.members())
            if (!before.has(key)) inField(inside(path, key), findField(kind, key), {}, value);
    }

    void inField(const std::string& path, const Field* field, const Value& before, const Value& after) {
        if (before == after) return;
        const FieldType type = field ? field->type : FieldType::Formula;
        if (type == FieldType::Entries) {
            inList(path, field->kind, before, after);
        } else if (type == FieldType::FormulaMap) {
            inObject(path, Kind::None, before, after);
        } else if (type == FieldType::Entry || (field && before.isObject() && after.isObject())) {
            inObject(path, field->kind, before, after);
        } else if (type == FieldType::Points && before.items().size() == after.items().size()) {
            for (std::size_t i = 0; i < before.items().size(); ++i)
                inField(inside(path, std::to_string(i)), nullptr, before.at(i), after.at(i));
        } else {
            m_changes.push_back({path, before, after});
        }
    }

    void inList(const std::string& path, Kind kind, const Value& before, const Value& after) {
        const std::optional<ItemsByName> old = itemsByName(before);
        const std::optional<ItemsByName> fresh = itemsByName(after);
        if (!old || !fresh) return inUnnamedList(path, kind, before, after);
        const Value::List oldOrder = namesAlsoIn(before, *fresh);
        const Value::List newOrder = namesAlsoIn(after, *old);
        const auto isOld = [&](const Value& item) { return old->contains(entryName(item)); };
        if (m_mustBeSettable && (oldOrder != newOrder || !std::ranges::is_partitioned(after.items(), isOld)))
            return m_changes.push_back({path, before, after});
        for (const Value& item : before.items())
            if (!fresh->contains(entryName(item))) m_changes.push_back({inside(path, entryName(item)), item, {}});
        for (const Value& item : after.items()) {
            const std::string itemPath = inside(path, entryName(item));
            isOld(item) ? inObject(itemPath, kind, *old->at(entryName(item)), item)
                        : m_changes.push_back({itemPath, {}, item});
        }
        if (oldOrder != newOrder) m_changes.push_back({path, oldOrder, newOrder, true});
    }

    void inUnnamedList(const std::string& path, Kind kind, const Value& before, const Value& after) {
        std::size_t oldEnd = before.items().size();
        std::size_t newEnd = after.items().size();
        if (m_mustBeSettable && oldEnd != newEnd) return m_changes.push_back({path, before, after});
        for (; oldEnd > 0 && newEnd > 0 && before.at(oldEnd - 1) == after.at(newEnd - 1); --newEnd) --oldEnd;
        for (std::size_t i = 0; i < std::max(oldEnd, newEnd); ++i) {
            const std::string itemPath = inside(path, std::to_string(i));
            if (i < oldEnd && i < newEnd) {
                inObject(itemPath, kind, before.at(i), after.at(i));
            } else {
                m_changes.push_back(
                    {itemPath, i < oldEnd ? before.at(i) : Value(), i < newEnd ? after.at(i) : Value()});
            }
        }
    }

    bool m_mustBeSettable;
    std::vector<Change> m_changes;
};

} // namespace

std::vector<Change> changesBetween(const Value& before, const Value& after) {
    return ChangeFinder(false).find(before, after);
}

Value variantBetween(const Value& before, const Value& after) {
    Value::Object set;
    for (const Change& change : ChangeFinder(true).find(before, after)) {
        const std::vector<std::string_view> steps = splitPath(change.path);
        const bool isParam = steps.size() == 3 && steps[0] == "params" && steps[2] == "value";
        set.push_back({isParam ? std::string(steps[1]) : change.path, change.after});
    }
    return set;
}

Value withEditsAsVariant(const Value& baseline, const Value& design, const std::string& name) {
    const Value kept = withValue(withValue(baseline, "variants", design["variants"]), "checks", design["checks"]);
    return withValue(kept, "variants." + name, Value::Object{{"set", variantBetween(baseline, design)}});
}

Value withSetting(const Value& design, std::string_view variant, const std::string& path, const Value& value) {
    if (variant.empty()) return withValue(design, expandPath(design, path), value);
    const std::string setPath = "variants." + std::string(variant) + ".set";
    // It goes last, so that it wins over another way of writing the path.
    return withValue(design, setPath, valueAt(design, setPath).without(path).with(path, value));
}

std::string briefValue(const Value& value) {
    constexpr std::size_t mostCharacters = 60;
    if (value.isNull()) return {};
    const std::string text = asTyped(value);
    std::string_view rest = text;
    for (std::size_t count = 0; count < mostCharacters; ++count) rest.remove_prefix(firstCharacter(rest).size());
    return rest.empty() ? text : text.substr(0, text.size() - rest.size()) + "…";
}

} // namespace buffsmith
