#include "ui/document/workbench.h"

#include "engine/design/path.h"
#include "engine/edit/item_path.h"

namespace buffsmith {
namespace {

/// The place of an item after an edit: that of its name or, if it was renamed, its old one. -1 if it is gone.
int placeAfterEdit(const Value& before, const Value& after, std::string_view name) {
    const int place = findItem(after, name);
    return place < 0 && before.items().size() == after.items().size() ? findItem(before, name) : place;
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
    emit inputsChanged();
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
    change(m_baseline, std::move(design), &Workbench::baselineChanged);
}

} // namespace buffsmith
