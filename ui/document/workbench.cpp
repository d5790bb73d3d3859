#include "ui/document/workbench.h"

namespace buffsmith {

template <typename Type>
void Workbench::change(Type& member, Type value, void (Workbench::*signal)()) {
    if (member == value) return;
    member = std::move(value);
    emit(this->*signal)();
}

Workbench::Workbench(QObject* parent) : QObject(parent) {
    connect(&m_document, &Document::designChanged, this, &Workbench::inputsChanged);
    connect(&m_document, &Document::wasReset, this, [this] {
        m_scenario.clear();
        m_variant.clear();
        m_fight = 0;
        setBaseline(std::nullopt);
        setCursor(0);
    });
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
