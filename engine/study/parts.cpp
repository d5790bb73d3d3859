#include "engine/study/parts.h"

#include "engine/common/text.h"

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

std::function<void(const Entry&)> partCollector(std::set<Part>& parts) {
    return [&parts](const Entry& entry) {
        if (std::optional<Part> part = partOf(entry)) parts.insert(std::move(*part));
    };
}

Part findPart(const CheckedDesign& design, std::string_view text) {
    std::set<Part> parts;
    forEachEntry(Entry::root(design.value()), partCollector(parts));
    std::vector<std::string> texts;
    std::string namesake;
    for (const Part& part : parts) {
        if (texts.emplace_back(part.text()) == text) return part;
        if (part.name == text.substr(text.find('.') + 1)) namesake = part.text();
    }
    throw DesignError({}, message("'%1' is no source, effect, adjustment or trigger of the design", text),
                      namesake.empty() ? nearestName(text, std::vector<std::string_view>(texts.begin(), texts.end()))
                                       : namesake);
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

std::vector<Part> partsTakingPart(const RuleSet& rules) {
    const NameIndex& names = rules.design.names();
    const Entry root = Entry::root(names.design());
    std::set<Part> parts;
    forEachInReach(root.child("scenarios", rules.design.findScenario(rules.scenario)), names, partCollector(parts));
    return {parts.begin(), parts.end()};
}

std::vector<Part> partsNamed(const RuleSet& rules, const std::vector<std::string>& names) {
    std::vector<Part> parts = names.empty() ? partsTakingPart(rules) : std::vector<Part>();
    for (const std::string& name : names) parts.push_back(findPart(rules.design, name));
    return parts;
}

} // namespace buffsmith
