#include "ui/editors/field_row.h"

#include "engine/edit/first_values.h"
#include "ui/document/qt_text.h"
#include "ui/editors/field_editors.h"
#include "ui/editors/places.h"
#include "ui/editors/row_list.h"

#include <QToolButton>

namespace buffsmith {
namespace {

/// Puts the label on the left of the row, and gives the column beside it.
QVBoxLayout* columnBeside(const QString& text, QWidget* owner) {
    QLabel* label = newLabel(text);
    label->setWordWrap(true);
    label->setFixedWidth(104);
    label->setContentsMargins(0, 5, 0, 0);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    QVBoxLayout* column = newColumn(nullptr, 2);
    QHBoxLayout* row = newRow(owner);
    row->addWidget(label);
    row->addLayout(column, 1);
    return column;
}

QVBoxLayout* columnUnder(const QString& text, const QString& help, QWidget* owner, Editor* editor) {
    QHBoxLayout* heading = newRow();
    QLabel* title = newLabel(text, Look::Heading);
    title->setToolTip(help);
    heading->addWidget(title, 1);
    if (auto* list = qobject_cast<ListEditor*>(editor)) {
        QToolButton* add = newSignButton("+", FieldRow::tr("Add to: %1").arg(text));
        add->setObjectName("add");
        heading->addWidget(withMenu(add, [list](QMenu& menu) { list->fillAddMenu(menu); }));
    }
    QVBoxLayout* column = newColumn(owner, 2);
    column->setContentsMargins(0, 3, 0, 0);
    column->addLayout(heading);
    return column;
}

Dropdown::Choice verbChoice(const Field* verb) {
    return verb ? Dropdown::Choice{translated(verb->label), std::string(verb->name)}
                : Dropdown::Choice{VerbRow::tr("Leave the amount alone"), {}};
}

} // namespace

FieldRow::FieldRow(Draft& draft, std::string path, const Field& field)
    : Editor(draft, std::move(path)), m_field(field), m_help(newParagraph(translated(field.help))),
      m_problems(newParagraph()) {
    Editor* editor = newFieldEditor(draft, this->path(), field);
    const QString label = translated(field.label);
    const bool isWide = needsFullWidth(field);
    QVBoxLayout* column = isWide ? columnUnder(label, m_help->text(), this, editor)
                                 : columnBeside(field.type == FieldType::Flag ? "" : label, this);
    if (isWide) column->addWidget(m_help);
    column->addWidget(editor);
    if (!isWide) column->addWidget(m_help);
    column->addWidget(m_problems);
    column->addStretch();
    if (QWidget* input = editor->focusProxy()) {
        input->setAccessibleName(label);
        input->setAccessibleDescription(m_help->text());
    }
}

void FieldRow::sync() {
    // A list that has items explains itself.
    const bool isFilledList = m_field.type == FieldType::Entries || m_field.type == FieldType::References;
    m_help->setHidden(isFilledList && !value().items().empty());
    // Formulas and forms show their own.
    constexpr auto selfReporting =
        std::to_array({FieldType::Number, FieldType::Formula, FieldType::FixedFormula, FieldType::Entry});
    if (std::ranges::count(selfReporting, m_field.type) > 0) return;
    const bool hasOwnRows = m_field.type == FieldType::Entries || value().isObject();
    showProblems(m_problems, hasOwnRows ? draft().problemsAt(path()) : draft().problemsWithin(path()));
}

VerbRow::VerbRow(Draft& draft, std::string path, Kind kind) : Editor(draft, std::move(path)), m_kind(kind) {
    const auto listVerbs = [kind] {
        Dropdown::Choices verbs;
        for (const Field& field : infoOf(kind).fields)
            if (field.is(Field::Verb)) verbs.push_back(verbChoice(&field));
        if (kind == Kind::Adjustment) verbs.push_back(verbChoice(nullptr));
        return verbs;
    };
    m_verbs = new Dropdown(listVerbs, [this, &draft](const std::string& verb) {
        draft.edit(withVerb(draft.design(), this->path(), verb),
                   Draft::tr("Change %1").arg(pathInWords(draft.design(), this->path())));
    });
    m_verbs->setAccessibleName(tr("What it does"));
    columnBeside(tr("What it does"), this)->addWidget(m_verbs);
    setFocusProxy(m_verbs);
}

void VerbRow::sync() {
    const Field* verb = verbOf(m_kind, value());
    m_verbs->showChoice(verb || m_kind == Kind::Adjustment ? verbChoice(verb) : Dropdown::Choice{"—", {}});
}

RowList* ListEditor::newItemRows(std::function<QWidget*(const std::string&)> makeRow) {
    auto* rows =
        new RowList(4, [this, makeRow = std::move(makeRow)](const std::string& key) { return makeRow(pathOf(key)); });
    rows->setMovable([this](std::size_t from, std::size_t to) { draft().move(pathOf(from), to); });
    newColumn(this, 0)->addWidget(rows);
    return rows;
}

} // namespace buffsmith
