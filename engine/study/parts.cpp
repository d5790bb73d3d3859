#include "engine/study/parts.h"

#include "engine/common/text.h"

#include <map>
#include <set>

namespace buffsmith {
namespace {

class ReachWalker {
public:
    ReachWalker(const NameIndex& names, const std::function<void(const Entry&)>& visit)
        : m_names(names), m_root(Entry::root(names.design())), m_visit(visit) {}

    void walk(const Entry& start) {
        enter(start);
        // Effects that apply effects may form a chain too long for recursion.
        while (!m_waiting.empty()) {
            const auto [kind, index] = m_waiting.front();
            m_waiting.pop_front();
            enter(m_root.child(infoOf(kind).list, index));
        }
    }

private:
    void enter(const Entry& entry) {
        if (entry.isMuted()) return;
        m_visit(entry);
        for (const Field& field : infoOf(entry.kind).fields) {
            if (field.type == FieldType::Entries)
                for (const Entry& child : entry.children(field.name)) enter(child);
            if ((field.type == FieldType::Entry || field.kind == Kind::Selector) && entry[field.name].isObject())
                enter(entry.child(field.name));
            if (field.type == FieldType::References)
                for (const Value& name : entry[field.name].items()) reach(field.kind, name);
        }
        if (entry.kind == Kind::ScenarioUnit) reach(Kind::Unit, entry["unit"]);
        if (entry.kind == Kind::Action) reach(Kind::Effect, entry["apply"]);
    }

    void reach(Kind kind, const Value& name) {
        const int index = m_names.find(kind, name.text());
        if (index != none && m_reached.emplace(kind, index).second) m_waiting.emplace_back(kind, index);
    }

    const NameIndex& m_names;
    Entry m_root;
    const std::function<void(const Entry&)>& m_visit;
    std::set<std::pair<Kind, int>> m_reached;
    std::deque<std::pair<Kind, int>> m_waiting;
};

using PartsByText = std::map<std::string, Part, std::less<>>;

DesignError unknownPart(const PartsByText& parts, std::string_view text) {
    std::vector<std::string_view> texts;
    std::string namesake;
    for (const auto& [known, part] : parts) {
        texts.emplace_back(known);
        if (part.name == text.substr(text.find('.') + 1)) namesake = known;
    }
    return {{},
            message("'%1' is no source, effect, adjustment or trigger of the design", text),
            namesake.empty() ? nearestName(text, texts) : namesake};
}

/// A source may have commas of its own, so this is the longest that ends at a comma, or with the list.
const PartsByText::value_type& firstPartIn(std::string_view list, const PartsByText& parts) {
    const std::string_view upToComma = list.substr(0, list.find(','));
    const PartsByText::value_type* found = nullptr;
    for (auto part = parts.lower_bound(upToComma); part != parts.end() && part->first.starts_with(upToComma); ++part)
        if (list == part->first || list.starts_with(part->first + ',')) found = &*part;
    if (!found) throw unknownPart(parts, upToComma);
    return *found;
}

} // namespace

std::string Part::text() const {
    constexpr std::array lists{"sources.", "effects.", "adjustments.", "triggers."};
    return lists[static_cast<std::size_t>(kind)] + name;
}

std::optional<Part> partOf(const Entry& entry) {
    if (entry.kind == Kind::Effect) return Part{PartKind::Effect, entry.name()};
    if (entry.kind == Kind::Adjustment) return Part{PartKind::Adjustment, entry.name()};
    if (entry.kind == Kind::Trigger) return Part{PartKind::Trigger, entry.name()};
    if (entry.kind == Kind::UnitModifier || (entry.kind == Kind::Action && entry.value->has("set_modifier")))
        return Part{PartKind::Source, entry["source"].text()};
    return std::nullopt;
}

void forEachInReach(const Entry& start, const NameIndex& names, const std::function<void(const Entry&)>& visit) {
    ReachWalker(names, visit).walk(start);
}

void forEachInScenario(const RuleSet& rules, const std::function<void(const Entry&)>& visit) {
    const Entry root = Entry::root(rules.design.value());
    forEachInReach(root.child("scenarios", rules.design.findScenario(rules.scenario)), rules.design.names(), visit);
    for (const char* list : {"stats", "pools"}) std::ranges::for_each(root.children(list), visit);
}

std::vector<Part> partsTakingPart(const RuleSet& rules, std::optional<PartKind> kind) {
    std::set<Part> parts;
    forEachInScenario(rules, [&](const Entry& entry) {
        if (const std::optional<Part> part = partOf(entry); part && (!kind || part->kind == kind)) parts.insert(*part);
    });
    return {parts.begin(), parts.end()};
}

std::vector<Part> partsNamed(const RuleSet& rules, const std::vector<std::string>& lists) {
    if (lists.empty()) return partsTakingPart(rules);
    PartsByText all;
    forEachEntry(Entry::root(rules.design.value()), [&](const Entry& entry) {
        if (const std::optional<Part> part = partOf(entry)) all.emplace(part->text(), *part);
    });
    std::vector<Part> parts;
    for (std::string_view list : lists) {
        do {
            const auto& [text, part] = firstPartIn(list, all);
            parts.push_back(part);
            list.remove_prefix(std::min(list.size(), list.find_first_not_of(", ", text.size())));
        } while (!list.empty());
    }
    return parts;
}

} // namespace buffsmith
