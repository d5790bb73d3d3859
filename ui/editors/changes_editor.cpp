#include "ui/editors/changes_editor.h"

#include "engine/edit/field_values.h"
#include "ui/document/qt_text.h"
#include "ui/editors/entry_form.h"
#include "ui/editors/field_editors.h"
#include "ui/editors/formula_field.h"
#include "ui/editors/place_menu.h"
#include "ui/editors/places.h"
#include "ui/editors/row_list.h"

#include <QMenu>
#include <QToolButton>

namespace buffsmith {
namespace {

/// The design as one change leaves it. What is edited at the changed place becomes the change's value.
class ChangeDraft final : public Draft {
public:
    ChangeDraft(Draft& outer, ChangesEditor& changes, std::size_t index)
        : Draft(outer.workbench(), outer.runner()), m_changes(changes), m_index(index) {}

    const Value& design() const override { return m_changes.step(m_index).after; }
    bool isOfVariant() const override { return true; }

    void edit(const Value& changed, const QString&, const QString& gesture) override {
        const VariantStep& step = m_changes.step(m_index);
        m_changes.replace(m_index,
                          Value::Member{step.written.key, valueAt(changed, pathByIndex(step.after, step.path))},
                          !gesture.isEmpty());
    }

private:
    ChangesEditor& m_changes;
    std::size_t m_index;
};

/// Which editor a change needs. One that is `Lost` leads nowhere or holds the wrong kind of value, and has none.
enum class ChangeShape : std::uint8_t { Lost, Removal, Entry, Field, Formula, Text };

ChangeShape shapeOf(const VariantStep& step) {
    if (!step.leadsSomewhere) return ChangeShape::Lost;
    const Place place(step.before, step.path);
    const Value& given = step.written.value;
    const Field* field = place.field();
    if (field && !place.isInsideField()) {
        if (!fitsField(given, *field)) return ChangeShape::Lost;
        return field->kind == Kind::Selector && given.isObject() ? ChangeShape::Entry : ChangeShape::Field;
    }
    if (field && field->type == FieldType::FormulaMap) return ChangeShape::Formula;
    if (given.isNull()) return ChangeShape::Removal;
    if (!field) return given.isObject() ? ChangeShape::Entry : ChangeShape::Lost;
    if (given.isList() || given.isObject()) return ChangeShape::Lost;
    return field->type == FieldType::Points ? ChangeShape::Formula : ChangeShape::Text;
}

QWidget* newChangeEditor(Draft& draft, const VariantStep& step) {
    const std::string path = pathByIndex(step.after, step.path);
    switch (shapeOf(step)) {
    case ChangeShape::Lost: return newParagraph(textOfValue(step.written.value).left(200));
    case ChangeShape::Removal: return newParagraph(ChangesEditor::tr("It is removed."));
    case ChangeShape::Entry: return new EntryForm(draft, path, placeOfEntry(step.after, path).entry().kind);
    case ChangeShape::Formula: return new FormulaField(draft, path, *Place(step.after, path).field());
    case ChangeShape::Text: return new TextField(draft, path);
    case ChangeShape::Field: break;
    }
    const Field& field = *Place(step.after, path).field();
    return needsFullWidth(field) ? new FieldRow(draft, path, field) : newFieldEditor(draft, path, field);
}

class ChangeRow final : public Editor {
public:
    ChangeRow(Draft& draft, ChangesEditor& changes, std::size_t index)
        : Editor(draft, pathInside(changes.path(), changes.step(index).written.key)), m_changes(changes),
          m_index(index), m_title(newParagraph({}, Look::Strong)), m_before(newParagraph()),
          m_problems(newParagraph()) {
        auto* inner = new ChangeDraft(draft, changes, index);
        inner->setParent(this);
        connect(inner, &Draft::placeWanted, this, [this](const std::string& place) { showInside(place); });
        QHBoxLayout* head = newRow();
        head->addWidget(m_title, 1);
        head->addWidget(withMenu(newItemMenuButton(), [this](QMenu& menu) { fillMenu(menu); }), 0, Qt::AlignTop);
        m_body = newChangeEditor(*inner, changes.step(index));
        setLook(this, Look::Inset);
        QVBoxLayout* column = newColumn(this, 3);
        column->setContentsMargins(8, 6, 8, 6);
        column->addLayout(head);
        for (QWidget* part : std::initializer_list<QWidget*>{m_body, m_before, m_problems}) column->addWidget(part);
        setFocusProxy(m_body);
    }

protected:
    void sync() override {
        const VariantStep& step = m_changes.step(m_index);
        const Value& before = valueAt(step.before, step.path);
        showText(m_title, pathInWords(step.before, step.path));
        showText(m_before, before.isList() || before.isObject() || before.isNull()
                               ? QString()
                               : ChangesEditor::tr("In the design: %1").arg(textOfValue(before)));
        showProblems(m_problems, draft().problemsAt(pathByIndex(draft().design(), path())));
    }

private:
    void showInside(const std::string& place) {
        auto* body = qobject_cast<Editor*>(m_body);
        if (body && isWithin(place, body->path())) body->reveal(place)->setFocus(Qt::TabFocusReason);
    }

    void fillMenu(QMenu& menu) {
        const VariantStep& step = m_changes.step(m_index);
        const auto retarget = [this, given = step.written.value](const std::string& place, const Value&) {
            m_changes.replace(m_index, Value::Member{place, given});
        };
        addPlaces(*menu.addMenu(ChangesEditor::tr("Change something else instead")), step.before, {}, retarget);
        for (const auto& [text, to] :
             {std::pair(Draft::tr("Move up"), m_index - 1), {Draft::tr("Move down"), m_index + 1}})
            menu.addAction(text, this, [this, other = to] { m_changes.swapChanges(m_index, other); })
                ->setEnabled(m_changes.canSwap(m_index, to));
        menu.addSeparator();
        menu.addAction(ChangesEditor::tr("Drop this change"), this, [this] { m_changes.replace(m_index, {}); });
    }

    ChangesEditor& m_changes;
    std::size_t m_index;
    QLabel* m_title;
    QWidget* m_body = nullptr;
    QLabel* m_before;
    QLabel* m_problems;
};

} // namespace

ChangesEditor::ChangesEditor(Draft& draft, std::string path)
    : ListEditor(draft, std::move(path)), m_rows(new RowList(6, [this](const std::string& key) {
          return new ChangeRow(this->draft(), *this, std::stoul(key));
      })) {
    newColumn(this, 0)->addWidget(m_rows);
}

void ChangesEditor::sync() {
    m_steps = stepsOf(draft().design(), valueAt(draft().design(), outerPath(path())));
    RowList::Keys keys;
    // A row is made anew when any of these changes.
    for (const VariantStep& step : m_steps)
        keys.push_back(std::to_string(keys.size()) + " " + std::to_string(static_cast<int>(shapeOf(step))) + " " +
                       step.written.key + " " + pathByIndex(step.after, step.path));
    m_rows->setKeys(keys);
}

void ChangesEditor::replace(std::size_t index, const std::optional<Value::Member>& change, bool isGesture) {
    Value::Object changes = value().members();
    if (change) {
        changes[index] = *change;
    } else {
        changes.erase(changes.begin() + static_cast<std::ptrdiff_t>(index));
    }
    draft().set(path(), changes, isGesture);
}

Value ChangesEditor::swapped(std::size_t index, std::size_t neighbour) const {
    Value::Object changes = value().members();
    std::swap(changes[index], changes[neighbour]);
    return changes;
}

bool ChangesEditor::canSwap(std::size_t index, std::size_t neighbour) const {
    if (neighbour >= m_steps.size()) return false;
    const std::vector<VariantStep> steps = stepsOf(draft().design(), Value::Object{{"set", swapped(index, neighbour)}});
    const std::size_t last = std::max(index, neighbour);
    // Removing an item renumbers those after it.
    const bool removes = m_steps[index].written.value.isNull() || m_steps[neighbour].written.value.isNull();
    if (removes && steps[last].after != m_steps[last].after) return false;
    return (steps[neighbour].leadsSomewhere || !m_steps[index].leadsSomewhere) &&
           (steps[index].leadsSomewhere || !m_steps[neighbour].leadsSomewhere);
}

void ChangesEditor::swapChanges(std::size_t index, std::size_t neighbour) {
    const std::string moved = pathOf(m_steps[index].written.key);
    setValue(swapped(index, neighbour));
    emit draft().placeWanted(moved);
}

void ChangesEditor::fillAddMenu(QMenu& menu) {
    addPlaces(menu, m_steps.empty() ? draft().design() : m_steps.back().after, {},
              [this](const std::string& place, const Value& given) {
                  setValue(value().with(place, given));
                  emit draft().placeWanted(pathOf(place));
              });
}

} // namespace buffsmith
