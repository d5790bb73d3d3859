#include "ui/editors/metric_field.h"

#include "engine/edit/item_path.h"
#include "ui/charts/captions.h"
#include "ui/document/qt_text.h"

namespace buffsmith {
namespace {

/// In the order of Measure.
Dropdown::Choices measureChoices() {
    Dropdown::Choices choices;
    for (int index = 0; index <= static_cast<int>(Measure::Duration); ++index) {
        const auto measure = static_cast<Measure>(index);
        choices.push_back({measureLabel(measure, "…"), std::string(nameOf(measure))});
    }
    return choices;
}

Measure measureNamed(std::string_view name) {
    const Dropdown::Choices all = measureChoices();
    const auto found = std::ranges::find(all, name, &Dropdown::Choice::value);
    return found == all.end() ? Measure::Duration : static_cast<Measure>(found - all.begin());
}

Dropdown::Choices choicesOfNames(const std::vector<std::string_view>& names) {
    Dropdown::Choices choices;
    for (const std::string_view name : names) choices.push_back({toQt(name), std::string(name)});
    return choices;
}

} // namespace

MetricField::MetricField(Draft& draft, std::string path)
    : Editor(draft, std::move(path)),
      m_measure(new Dropdown(measureChoices, [this](const std::string& name) { chooseMeasure(name); })),
      m_part(new Dropdown([this] { return parts(metric().measure); },
                          [this](const std::string& name) { change(&MetricName::part, name); })),
      m_subject(new Dropdown([this] { return subjects(); },
                             [this](const std::string& name) { change(&MetricName::subject, name); })) {
    QVBoxLayout* column = newColumn(this, 4);
    for (Dropdown* each : {m_subject, m_measure, m_part}) column->addWidget(each);
    m_subject->setAccessibleName(tr("Whose"));
    m_measure->setAccessibleName(tr("What is measured"));
    m_part->setAccessibleName(tr("Of which"));
    setFocusProxy(m_measure);
}

MetricName MetricField::metric() const {
    std::vector<std::string_view> pieces = splitPath(value().text());
    pieces.resize(3);
    return {std::string(pieces[1].empty() ? "" : pieces[0]), measureNamed(pieces[1]), std::string(pieces[2])};
}

void MetricField::sync() {
    const MetricName now = metric();
    const bool isKnown = now.measure != Measure::Duration || value().text() == nameOf(Measure::Duration);
    m_measure->showChoice(isKnown ? measureChoices()[static_cast<std::size_t>(now.measure)]
                                  : Dropdown::Choice{toQt(value().text()), {}});
    m_subject->showChoice({toQt(now.subject), now.subject});
    m_part->showChoice({toQt(now.part), now.part});
    m_subject->setVisible(now.measure != Measure::Duration);
    m_part->setVisible(isOfPart(now.measure));
}

Dropdown::Choices MetricField::subjects() const {
    const Value& scenarios = draft().design()["scenarios"];
    const int chosen = findItem(scenarios, valueAt(draft().design(), outerPath(path()))["scenario"].text());
    return choicesOfNames(subjectsOf(scenarios.at(static_cast<std::size_t>(std::max(chosen, 0)))));
}

Dropdown::Choices MetricField::parts(Measure measure) const {
    const NameIndex& known = draft().names();
    std::vector<std::string_view> names = known.names(measure == Measure::Step ? Kind::Adjustment : Kind::Effect);
    if (measure == Measure::Step) names.insert(names.end(), {floorStep, goneStep});
    if (measure == Measure::From) {
        names.assign(known.origins().begin(), known.origins().end());
        std::ranges::sort(names);
    }
    return choicesOfNames(names);
}

void MetricField::chooseMeasure(const std::string& name) {
    const auto firstOf = [](const Dropdown::Choices& all) { return all.empty() ? std::string() : all.front().value; };
    const MetricName old = metric();
    MetricName chosen{old.subject.empty() ? firstOf(subjects()) : old.subject, measureNamed(name)};
    if (name.empty() || (chosen.measure == old.measure && old.measure != Measure::Duration)) return;
    if (chosen.measure == Measure::Duration) chosen.subject.clear();
    if (isOfPart(chosen.measure)) chosen.part = firstOf(parts(chosen.measure));
    setValue(chosen.text());
}

void MetricField::change(std::string MetricName::* piece, const std::string& name) {
    MetricName changed = metric();
    changed.*piece = name;
    setValue(changed.text());
}

} // namespace buffsmith
