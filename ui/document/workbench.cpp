#include "ui/document/workbench.h"

#include "engine/common/problem.h"
#include "engine/design/path.h"
#include "engine/edit/item_path.h"
#include "engine/edit/rename.h"

namespace buffsmith {
namespace {

/// The place of an item after an edit: that of its name or, if it was renamed, its old one. -1 if it is gone.
int placeAfterEdit(const Value& before, const Value& after, std::string_view name) {
    const int place = findItem(after, name);
    return place < 0 && before.items().size() == after.items().size() ? findItem(before, name) : place;
}

struct NameChange {
    std::string path;
    std::string name;
};

/// The first entry, at any depth, that has another name in the same place.
std::optional<NameChange> firstNameChange(const Value& before, const Value& after, const std::string& path) {
    if (before == after || before.items().size() != after.items().size()) return std::nullopt;
    if (!path.empty() && before["name"] != after["name"]) return NameChange{path, after["name"].text()};
    for (const auto& [key, value] : before.members())
        if (auto found = firstNameChange(value, after[key], pathInside(path, key))) return found;
    for (std::size_t i = 0; i < before.items().size(); ++i)
        if (auto found = firstNameChange(before.at(i), after.at(i), pathInside(path, std::to_string(i)))) return found;
    return std::nullopt;
}

std::optional<Edited> renamedIfPossible(const Value& design, std::string_view path, std::string_view name) {
    try {
        if (valueAt(design, path).isNull()) return std::nullopt;
        return renamed(design, path, name);
    } catch (const DesignError&) {
        return std::nullopt;
    }
}

} // namespace

template <typename Type>
void Workbench::change(Type& member, Type value, void (Workbench::*signal)()) {
    if (member == value) return;
    member = std::move(value);
    emit(this->*signal)();
}

Workbench::Workbench(QObject* parent) : QObject(parent) {
    connect(&m_document, &Document::designChanged, this, &Workbench::followDesign);
    connect(&m_document, &Document::wasReset, this, [this] {
        m_followed = {};
        m_scenario.clear();
        m_variant.clear();
        m_fight = 0;
        setBaseline(std::nullopt);
        setCursor(0);
    });
}

void Workbench::followDesign() {
    const Value before = std::exchange(m_followed, design());
    for (const auto& [list, name] : {std::pair("scenarios", &m_scenario), std::pair("variants", &m_variant)})
        if (!name->empty()) *name = entryName(design()[list].at(placeAfterEdit(before[list], design()[list], *name)));

    const std::string entry(firstSteps(m_selection, 2));
    const auto [list, name] = splitLastStep(entry);
    if (!list.empty() && findItem(design()[list], name) < 0) {
        const int last = static_cast<int>(design()[list].items().size()) - 1;
        const int nearest = std::min(findItem(before[list], name), last);
        m_selection = nearest < 0 ? std::string() : itemPath(design(), list, nearest);
    }
    followRename(before);
    emit inputsChanged();
}

// Results are matched, and luck is keyed, by names. Undo and redo rename too, so the edit is told by its outcome.
void Workbench::followRename(const Value& before) {
    const std::optional<NameChange> found = firstNameChange(before, design(), {});
    if (!found) return;
    const std::string path = pathByName(before, found->path);
    const std::optional<Edited> inDesign = renamedIfPossible(before, path, found->name);
    if (!inDesign || inDesign->design != design()) return;
    emit entryRenamed(path, found->name);
    if (!m_baseline) return;
    const std::optional<Edited> inBaseline = renamedIfPossible(*m_baseline, path, found->name);
    if (m_pathsUnlikeBaseline.erase(path) == 0 && inBaseline) {
        m_baseline = inBaseline->design;
    } else {
        m_pathsUnlikeBaseline.insert(inDesign->path);
    }
}

void Workbench::setScenario(std::string name) {
    change(m_scenario, std::move(name), &Workbench::inputsChanged);
}

void Workbench::setVariant(std::string name) {
    change(m_variant, std::move(name), &Workbench::inputsChanged);
}

void Workbench::setSeed(std::uint64_t seed) {
    change(m_seed, seed, &Workbench::inputsChanged);
}

void Workbench::setFight(std::uint64_t number) {
    change(m_fight, number, &Workbench::fightChanged);
}

void Workbench::select(std::string path) {
    change(m_selection, std::move(path), &Workbench::selectionChanged);
}

void Workbench::setCursor(double seconds) {
    change(m_cursor, seconds, &Workbench::cursorChanged);
}

void Workbench::setBaseline(std::optional<Value> design) {
    m_pathsUnlikeBaseline.clear();
    change(m_baseline, std::move(design), &Workbench::baselineChanged);
}

} // namespace buffsmith
