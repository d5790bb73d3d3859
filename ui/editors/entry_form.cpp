#include "ui/editors/entry_form.h"

#include "engine/edit/field_values.h"
#include "engine/edit/item_path.h"
#include "ui/document/qt_text.h"
#include "ui/editors/field_editors.h"
#include "ui/editors/field_row.h"
#include "ui/editors/repair_list.h"
#include "ui/editors/row_list.h"

#include <QToolButton>

namespace buffsmith {
namespace {

// Keys of rows that are no field's own.
constexpr std::string_view verbKey = "(verb)";
constexpr std::string_view selectorMark = "/";

bool isAmong(std::string_view name, const FormPlan::Names& names) {
    return std::ranges::count(names, name) > 0;
}

/// As many of the labels as fit on the button that unfolds them.
QString previewOf(const QStringList& labels, const QFontMetrics& metrics) {
    constexpr int room = 230;
    const QString comma = EntryForm::tr(", ");
    QString preview = labels.join(comma);
    for (qsizetype count = labels.size() - 1; count > 0 && metrics.horizontalAdvance(preview) > room; --count)
        preview = labels.first(count).join(comma) + "…";
    return preview;
}

} // namespace

EntryForm::EntryForm(Draft& draft, std::string path, Kind kind, FormPlan plan)
    : Editor(draft, std::move(path)), m_kind(kind), m_plan(std::move(plan)), m_problems(newParagraph()),
      m_front(new RowList(9, [this](const std::string& key) { return newFormRow(key); })),
      m_more(newButton({}, Look::Link)),
      m_rest(new RowList(9, [this](const std::string& key) { return newFormRow(key); })) {
    QVBoxLayout* column = newColumn(this, 0);
    column->addWidget(m_problems);
    column->addWidget(new RepairList(draft, this->path(), kind));
    column->addWidget(m_front);
    column->addSpacing(4);
    column->addWidget(m_more);
    column->addSpacing(2);
    column->addWidget(m_rest);
    m_more->setObjectName("more");
    connect(m_more, &QToolButton::clicked, this, [this] {
        m_isUnfolded = !m_isUnfolded;
        refresh();
        scrollTo(m_more);
    });
}

EntryForm* EntryForm::boxed(Draft& draft, std::string path, Kind kind) {
    auto* form = new EntryForm(draft, std::move(path), kind);
    setLook(form, Look::Inset);
    form->layout()->setContentsMargins(8, 8, 8, 2);
    return form;
}

std::vector<const Field*> EntryForm::fieldsInOrder() const {
    std::vector<const Field*> fields;
    for (const std::string_view name : m_plan.first) fields.push_back(findField(m_kind, name));
    for (const Field& field : infoOf(m_kind).fields)
        if (!isAmong(field.name, m_plan.first) && !isAmong(field.name, m_plan.leftOut)) fields.push_back(&field);
    return fields;
}

bool EntryForm::isOffered(const Field& field) const {
    const Value& entry = value();
    if (!fitsField(entry[field.name], field)) return false;
    // The drop-down of verbs says all there is to say of one that is a flag.
    if (&field == verbOf(m_kind, entry)) return field.type != FieldType::Flag;
    if (entry.has(field.name)) return true;
    if (m_kind == Kind::Trigger && field.name == "ability") return entry["on"].text() == "ability_used";
    if (m_kind == Kind::Selector && field.name == "count") return !path().ends_with("target");
    return !field.is(Field::Verb) && fieldApplies(m_kind, field, entry);
}

bool EntryForm::belongsInFront(const Field& field) const {
    if (m_rest->row(std::string(field.name))) return false;
    if (!draft().problemsWithin(pathOf(field.name)).empty()) return true;
    if (isAmong(field.name, m_plan.folded)) return false;
    return field.is(Field::Common) || value().has(field.name) || isAmong(field.name, m_plan.first);
}

void EntryForm::sync() {
    RowList::Keys front;
    RowList::Keys rest;
    QStringList restLabels;
    for (const Field* field : fieldsInOrder()) {
        if (field->is(Field::Verb) && std::ranges::count(front, verbKey) == 0) front.emplace_back(verbKey);
        if (!isOffered(*field)) continue;
        if (belongsInFront(*field)) m_inFront.insert(field->name);
        const bool isInFront = m_inFront.contains(field->name);
        if (!isInFront) restLabels.append(translated(field->label));
        RowList::Keys& keys = isInFront ? front : rest;
        keys.emplace_back(field->name);
        if (field->kind == Kind::Selector && value()[field->name].isObject())
            keys.push_back(std::string(selectorMark).append(field->name));
    }
    m_front->setKeys(front);
    m_rest->setKeys(m_isUnfolded ? rest : RowList::Keys());
    m_more->setVisible(!rest.empty());
    m_more->setText(m_isUnfolded ? "▾ " + tr("Fewer")
                                 : "▸ " + tr("More: %1").arg(previewOf(restLabels, fontMetrics())));
    showProblems(m_problems, draft().problemsAt(path()));
}

void EntryForm::unfold(const std::string& place) {
    sync();
    for (const Field* field : fieldsInOrder())
        if (isWithin(place, pathOf(field->name)) && !m_inFront.contains(field->name)) m_isUnfolded = true;
}

QWidget* EntryForm::newFormRow(const std::string& key) {
    if (key == verbKey) return new VerbRow(draft(), path(), m_kind);
    if (key.starts_with(selectorMark)) return boxed(draft(), pathOf(key.substr(selectorMark.size())), Kind::Selector);
    return new FieldRow(draft(), pathOf(key), *findField(m_kind, key));
}

} // namespace buffsmith
