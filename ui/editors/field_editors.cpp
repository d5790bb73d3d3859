#include "ui/editors/field_editors.h"

#include "engine/design/resolve.h"
#include "engine/edit/field_values.h"
#include "engine/words/phrases.h"
#include "ui/document/qt_text.h"
#include "ui/editors/changes_editor.h"
#include "ui/editors/entry_form.h"
#include "ui/editors/entry_list.h"
#include "ui/editors/formula_field.h"
#include "ui/editors/formula_map.h"
#include "ui/editors/menus.h"
#include "ui/editors/metric_field.h"
#include "ui/editors/name_list.h"
#include "ui/editors/places.h"
#include "ui/editors/points_editor.h"

#include <QCheckBox>
#include <QLineEdit>

namespace buffsmith {
namespace {

/// No name can be this.
constexpr std::string_view selectorChoice = "{}";

/// A team that only this entry is on is renamed, with the metrics that speak of it; otherwise the entry changes sides.
void changeTeam(Draft& draft, const std::string& path, const QString& typed) {
    const Value& entries = valueAt(draft.design(), outerPath(outerPath(path)));
    const auto countOn = [&](const Value& team) {
        return std::ranges::count_if(entries.items(), [&](const Value& entry) { return entry["team"] == team; });
    };
    const Value team = valueAt(draft.design(), path);
    const bool isRenamed = !team.isNull() && countOn(team) == 1 && countOn(nameFromText(typed)) == 0;
    isRenamed ? draft.rename(path, typed) : draft.set(path, nameFromText(typed));
}

Editor* newReferenceField(Draft& draft, const std::string& path, const Field& field) {
    const bool isPartOfRule = field.kind == Kind::Effect || field.kind == Kind::Stat || field.kind == Kind::Pool;
    return isPartOfRule && !draft.isOfVariant() ? new ReferenceField(draft, path, field)
                                                : new ChoiceField(draft, path, field);
}

Editor* newNameField(Draft& draft, const std::string& path, const Field& field) {
    auto* editor = new TextField(draft, path, [&draft, path, &field](const QString& typed) {
        if (typed.isEmpty() && !field.is(Field::Required)) return draft.set(path, {});
        if (field.name == "team") return changeTeam(draft, path, typed);
        field.name == "name" ? draft.rename(outerPath(path), typed) : draft.set(path, nameFromText(typed));
    });
    if (field.name != "name") editor->setSuggestions([&draft, path] { return textsInUse(draft.names(), path); });
    return editor;
}

} // namespace

Editor* newFieldEditor(Draft& draft, const std::string& path, const Field& field) {
    switch (field.type) {
    case FieldType::Name: return newNameField(draft, path, field);
    case FieldType::Prose:
        if (field.name == "note") return new NoteField(draft, path);
        return new TextField(draft, path);
    case FieldType::Text:
    case FieldType::Tag: {
        auto* editor = new TextField(draft, path);
        editor->setSuggestions([&draft, path] { return textsInUse(draft.names(), path); });
        return editor;
    }
    case FieldType::Names:
    case FieldType::Tags: return new NameList(draft, path, field);
    case FieldType::References: return new ReferenceList(draft, path, field);
    case FieldType::Number:
    case FieldType::Formula:
    case FieldType::FixedFormula: return new FormulaField(draft, path, field);
    case FieldType::Flag: return new FlagField(draft, path, FlagField::Sense::Plain, translated(field.label));
    case FieldType::FormulaMap: return new FormulaMap(draft, path, field);
    case FieldType::Reference: return newReferenceField(draft, path, field);
    case FieldType::Choice:
    case FieldType::Receiver: return new ChoiceField(draft, path, field);
    case FieldType::Entry: return EntryForm::boxed(draft, path, field.kind);
    case FieldType::Entries: return new EntryList(draft, path, field);
    case FieldType::Points: return new PointsEditor(draft, path);
    case FieldType::Overrides: return new ChangesEditor(draft, path);
    case FieldType::Metric: return new MetricField(draft, path);
    }
    return nullptr;
}

bool needsFullWidth(const Field& field) {
    constexpr auto wide = std::to_array({FieldType::References, FieldType::FormulaMap, FieldType::Entry,
                                         FieldType::Entries, FieldType::Points, FieldType::Overrides});
    return std::ranges::count(wide, field.type) > 0 || (field.type == FieldType::Names && field.kind == Kind::Stage);
}

FlagField::FlagField(Draft& draft, std::string path, Sense sense, const QString& text)
    : Editor(draft, std::move(path)), m_sense(sense), m_box(new QCheckBox(text)) {
    newRow(this)->addWidget(m_box);
    setFocusProxy(m_box);
    if (sense == Sense::Unmuted) {
        m_box->setMinimumHeight(22);
        m_box->setToolTip(tr("Untick to mute it: it stays in the design, but out of the fight."));
        m_box->setAccessibleName(tr("In use"));
    }
    connect(m_box, &QCheckBox::clicked, this,
            [this](bool isTicked) { setValue(isTicked == (m_sense == Sense::Plain) ? Value(true) : Value()); });
}

void FlagField::sync() {
    m_box->setChecked(value().isTrue() == (m_sense == Sense::Plain));
}

ChoiceField::ChoiceField(Draft& draft, std::string path, const Field& field)
    : Editor(draft, std::move(path)), m_field(field), m_isRequired(field.is(Field::Required) || field.is(Field::Verb)),
      m_dropdown(new Dropdown([this] { return choices(); }, [this](const std::string& word) { choose(word); })) {
    newRow(this, 2)->addWidget(m_dropdown);
    setFocusProxy(m_dropdown);
    m_dropdown->setAccessibleName(translated(field.label));
}

std::string ChoiceField::usualWord() const {
    if (m_field.name != "to" && m_field.name != "by") return m_field.byDefault.text();
    const Place place(draft().design(), path());
    return std::string(m_field.name == "to" ? defaultReceiver(place.entry()) : defaultDoer(place.entry()));
}

Dropdown::Choice ChoiceField::choiceOf(std::string_view word) const {
    if (word == selectorChoice) return {tr("chosen by a rule…"), std::string(word)};
    return {word.empty() ? "—" : translated(wordInWords(m_field, word)), std::string(word),
            m_field.kind == Kind::Fold ? translated(foldHelp(word)) : QString()};
}

Dropdown::Choices ChoiceField::choices() const {
    const Place place(draft().design(), path());
    const Scope scope = scopeOf(place.entry(), m_field);
    Dropdown::Choices all;
    if (!m_isRequired && usualWord().empty() && m_field.name != "to") all.push_back(choiceOf({}));
    for (const std::string_view word : m_field.words) {
        const std::optional<Role> role = m_field.type == FieldType::Receiver ? findRole(word) : std::nullopt;
        if (!role || scope.reaches(*role)) all.push_back(choiceOf(word));
    }
    for (const std::string& name : namesFor(place.entry(), m_field)) all.push_back(choiceOf(name));
    if (m_field.kind == Kind::Selector) all.push_back(choiceOf(selectorChoice));
    return all;
}

void ChoiceField::sync() {
    const std::string word = value().isNull() ? usualWord() : value().text();
    m_dropdown->showChoice(choiceOf(value().isObject() ? selectorChoice : word));
}

void ChoiceField::choose(const std::string& word) {
    if (word == selectorChoice) return setValue(value().isObject() ? value() : Value::Object());
    // A receiver is written out, since its default changes with the action's verb and event.
    const bool isUsual = word == usualWord() && (value().isNull() || m_field.name != "to");
    if (word != value().text()) setValue(word.empty() || isUsual ? Value() : Value(word));
}

ReferenceField::ReferenceField(Draft& draft, std::string path, const Field& field)
    : ChoiceField(draft, std::move(path), field) {
    const QString noun = translated(infoOf(field.kind).noun);
    QToolButton* edit = newSignButton("›", tr("Go to this %1").arg(noun));
    QToolButton* create = newSignButton("+", tr("Use a new %1").arg(noun));
    edit->setObjectName("edit");
    create->setObjectName("new");
    layout()->addWidget(edit);
    layout()->addWidget(create);
    // The way back leads to where the focus was.
    connect(edit, &QToolButton::clicked, this, [this, &draft, &field] {
        setFocus();
        const std::string meant = pathInside(infoOf(field.kind).list, value().text());
        if (valueAt(draft.design(), meant).isObject()) emit draft.placeWanted(meant);
    });
    connect(create, &QToolButton::clicked, this, [this, &draft, &field] {
        setFocus();
        useNewEntry(draft, field.kind, [&](const Value& design, const std::string& name) {
            draft.edit(withValue(design, this->path(), name), Draft::tr("Add %1").arg(toQt(name)));
        });
    });
}

} // namespace buffsmith
