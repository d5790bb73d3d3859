#include "engine/exchange/export_scope.h"

#include "engine/design/resolve.h"

namespace buffsmith {
namespace {

Kind kindMeantBy(Meaning meaning) {
    switch (meaning) {
    case Meaning::Param: return Kind::Param;
    case Meaning::Table: return Kind::Table;
    case Meaning::Function: return Kind::Function;
    case Meaning::Pool: return Kind::Pool;
    case Meaning::Stat:
    case Meaning::BySource:
    case Meaning::ByKey: return Kind::Stat;
    case Meaning::StacksOf:
    case Meaning::RemainingOf: return Kind::Effect;
    default: return Kind::None;
    }
}

} // namespace

ExportScope::ExportScope(CheckedDesign design, std::span<const std::string> effects)
    : m_design(std::move(design)), m_root(Entry::root(m_design.value())), m_isWhole(effects.empty()) {
    for (const std::string& name : effects) {
        if (names().find(Kind::Effect, name) < 0)
            throw DesignError("effects", message("there is no effect named '%1'", name),
                              nearestName(name, names().names(Kind::Effect)));
        need(Kind::Effect, name);
    }
    while (!m_unvisited.empty()) {
        const Entry next = m_unvisited.back();
        m_unvisited.pop_back();
        forEachEntry(next, [&](const Entry& entry) { addNeedsOf(entry); });
    }
}

bool ExportScope::includes(Kind kind, int index) const {
    return m_isWhole || kind == Kind::Stage || m_needed[static_cast<std::size_t>(kind)].contains(index);
}

std::vector<Entry> ExportScope::entries(Kind kind) const {
    std::vector<Entry> all = m_root.children(infoOf(kind).list);
    std::erase_if(all, [&](const Entry& entry) { return !includes(kind, static_cast<int>(entry.index)); });
    return all;
}

void ExportScope::need(Kind kind, int index) {
    if (index < 0 || infoOf(kind).fields.empty() || infoOf(kind).list.empty()) return;
    if (m_needed[static_cast<std::size_t>(kind)].insert(index).second)
        m_unvisited.push_back(m_root.child(infoOf(kind).list, index));
}

void ExportScope::addNeedsOf(const Entry& entry) {
    for (const auto& [key, value] : entry.value->members()) {
        const Field& field = *findField(entry.kind, key);
        if (field.type == FieldType::Reference) need(field.kind, value.text());
        if (field.type == FieldType::References)
            for (const Value& name : value.items()) need(field.kind, name.text());
    }
    if (entry.value->has("damage") || entry.value->has("heal")) need(Kind::Pool, "health");
    forEachFormula(entry, [&](const FormulaSite& site) { addNeedsOf(site); });
}

void ExportScope::addNeedsOf(const FormulaSite& site) {
    resolveFormula(site, names()).forEach([&](const Expression& term) {
        need(kindMeantBy(term.meaning), term.index);
        if (term.meaning != Meaning::Scratch || !m_scratchValuesRead.insert(term.name).second) return;
        for (const Value& adjustment : m_root["adjustments"].items())
            if (adjustment["into"].text() == term.name) need(Kind::Adjustment, entryName(adjustment));
    });
}

} // namespace buffsmith
