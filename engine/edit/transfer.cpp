#include "engine/edit/transfer.h"

#include "engine/common/problem.h"
#include "engine/design/name_index.h"
#include "engine/design/path.h"
#include "engine/edit/arrange.h"
#include "engine/edit/item_path.h"
#include "engine/edit/mentions.h"
#include "engine/edit/new_entry.h"
#include "engine/edit/variant_steps.h"

#include <map>
#include <set>

namespace buffsmith {
namespace {

/// An entry of one of the design's lists. They sort in the file's order.
using ListedEntry = std::pair<Kind, int>;

std::optional<ListedEntry> listedEntryAt(const Value& design, std::string_view path) {
    const std::vector<std::string_view> steps = splitPath(path);
    const Field* list = steps.size() < 2 ? nullptr : findField(Kind::Design, steps[0]);
    const int place = list && list->kind != Kind::None ? findItem(design[list->name], steps[1]) : -1;
    return place < 0 ? std::nullopt : std::optional(ListedEntry{list->kind, place});
}

/// Gathers entries with all that they speak of, but for what `isAtHand`.
class Needs {
public:
    Needs(const Value& design, std::function<bool(Kind, std::string_view)> isAtHand)
        : m_names(design), m_isAtHand(std::move(isAtHand)) {}

    std::set<ListedEntry> of(const std::set<ListedEntry>& wanted) {
        m_found = wanted;
        m_open = {wanted.begin(), wanted.end()};
        while (!m_open.empty()) {
            const auto [kind, place] = m_open.back();
            m_open.pop_back();
            if (kind != Kind::Stage) lookInside(m_names.design(), {kind, place});
            if (kind == Kind::Variant) lookThrough(m_names.entry(kind, place));
            if (kind == Kind::Check && !m_names.entry(kind, place).has("scenario"))
                need(Kind::Scenario, entryName(m_names.entry(Kind::Scenario, 0)));
        }
        return m_found;
    }

private:
    void need(Kind kind, std::string_view name) {
        const ListedEntry entry{kind, m_names.find(kind, name)};
        if (entry.second >= 0 && !m_isAtHand(kind, name) && m_found.insert(entry).second) m_open.push_back(entry);
    }

    void lookInside(const Value& design, ListedEntry entry) {
        const Entry root = Entry::root(design);
        respelled(root.child(infoOf(entry.first).list, entry.second), [&](const Mention& mention) {
            for (const Kind kind : mention.listedKinds()) need(kind, mention.name);
            if (mention.group == NameGroup::Scratch && mention.use == Mention::Use::InFormula)
                for (const Value& writer : design["adjustments"].items())
                    if (writer["into"].text() == mention.name) need(Kind::Adjustment, entryName(writer));
            return std::nullopt;
        });
    }

    void lookThrough(const Value& variant) {
        for (const VariantStep& step : stepsOf(m_names.design(), variant)) {
            if (const auto entry = listedEntryAt(step.before, step.path))
                need(entry->first, entryName(valueAt(step.before, firstSteps(step.path, 2))));
            if (const auto entry = listedEntryAt(step.after, step.path); entry && entry->first != Kind::Stage)
                lookInside(step.after, *entry);
        }
    }

    NameIndex m_names;
    std::function<bool(Kind, std::string_view)> m_isAtHand;
    std::set<ListedEntry> m_found;
    std::vector<ListedEntry> m_open;
};

/// Its paths give the design's entries by name, since an index would mean another entry elsewhere.
Value withPathsByName(const Value& design, const Value& variant) {
    Value::Object changes;
    for (const VariantStep& step : stepsOf(design, variant)) {
        changes.push_back(step.written);
        const auto entry = listedEntryAt(step.before, step.path);
        if (!entry || step.path != step.written.key) continue;
        changes.back().key.replace(0, firstSteps(step.path, 2).size(),
                                   itemPath(step.before, infoOf(entry->first).list, entry->second));
    }
    return variant.with("set", std::move(changes));
}

} // namespace

Value copied(const Value& design, std::span<const std::string> paths) {
    std::set<ListedEntry> wanted;
    for (const std::string& path : paths)
        if (const auto entry = listedEntryAt(design, path)) wanted.insert(*entry);
    std::map<Kind, Value::List> lists;
    Value::List chosen;
    for (const auto& [kind, place] : Needs(design, [](Kind, std::string_view) { return false; }).of(wanted)) {
        const std::string list(infoOf(kind).list);
        if (wanted.contains({kind, place})) chosen.emplace_back(list + "." + std::to_string(lists[kind].size()));
        const Value& entry = design[list].at(place);
        lists[kind].push_back(kind == Kind::Variant ? withPathsByName(design, entry) : entry);
    }
    Value copy = Value::Object{{"format", 1}, {"copied", std::move(chosen)}};
    for (auto& [kind, entries] : lists) copy = copy.with(infoOf(kind).list, std::move(entries));
    return copy;
}

Edited pasted(const Value& design, const Value& copy) {
    std::set<ListedEntry> wanted;
    for (const Value& path : copy["copied"].items())
        if (const auto entry = listedEntryAt(copy, path.text())) wanted.insert(*entry);
    if (wanted.empty()) throw DesignError({}, message("what was copied is no entry of a design"));
    const NameIndex own(design);
    const std::set<ListedEntry> entries =
        Needs(copy, [&](Kind kind, std::string_view name) { return own.find(kind, name) >= 0; }).of(wanted);

    // Names are settled first, as the entries speak of each other.
    std::map<std::pair<Kind, std::string_view>, std::string> newNames;
    std::map<NameGroup, FreeNames> freeNames;
    for (const auto& [kind, place] : entries) {
        const std::string_view list = infoOf(kind).list;
        const std::string& name = entryName(copy[list].at(place));
        newNames[{kind, name}] = freeNames.try_emplace(groupOf(kind), design, list).first->second.take(name);
    }
    const Value spelled = respelled(copy, [&](const Mention& mention) -> std::optional<std::string> {
        // A scenario entry without a name of its own has its unit's.
        for (const Kind kind : mention.group == NameGroup::Subject ? std::vector{Kind::Unit} : mention.listedKinds())
            if (const auto found = newNames.find({kind, mention.name}); found != newNames.end()) return found->second;
        return std::nullopt;
    });

    std::map<Kind, Value::List> lists;
    Edited result{design, {}};
    for (const auto& [kind, place] : entries) {
        const std::string list(infoOf(kind).list);
        lists[kind].push_back(spelled[list].at(place));
        if (ListedEntry{kind, place} == *wanted.begin()) result.path = list + "." + entryName(lists[kind].back());
    }
    for (const auto& [kind, added] : lists)
        result.design = withItems(result.design, infoOf(kind).list, std::string::npos, added).design;
    return result;
}

} // namespace buffsmith
