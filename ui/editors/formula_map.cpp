#include "ui/editors/formula_map.h"

#include "engine/common/text.h"
#include "engine/edit/field_values.h"
#include "engine/edit/first_values.h"
#include "engine/edit/item_path.h"
#include "engine/edit/new_entry.h"
#include "ui/document/qt_text.h"
#include "ui/editors/formula_field.h"
#include "ui/editors/repair_list.h"
#include "ui/editors/row_list.h"

#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <set>

namespace buffsmith {

FormulaMap::FormulaMap(Draft& draft, std::string path, const Field& field)
    : ListEditor(draft, std::move(path)), m_field(field),
      m_rows(new RowList(3, [this](const std::string& name) { return newNamedRow(name); })) {
    QVBoxLayout* column = newColumn(this, 0);
    column->addWidget(new RepairList(draft, this->path(), Kind::None));
    column->addWidget(m_rows);
}

bool FormulaMap::hasGivenNames() const {
    return m_field.kind == Kind::Stat || valueAt(draft().design(), outerPath(path())).has("apply");
}

void FormulaMap::sync() {
    RowList::Keys names;
    std::set<std::string_view> seen;
    for (const Value::Member& member : value().members())
        if (isName(member.key) && seen.insert(member.key).second) names.push_back(member.key);
    m_rows->setKeys(names);
}

QWidget* FormulaMap::newNamedRow(const std::string& name) {
    const std::string place = pathOf(name);
    const auto rename = [this, name, place](const QString& typed) {
        const std::string given = nameFromText(typed);
        if (hasGivenNames() || draft().isOfVariant()) {
            // Here the name refers to something else, which keeps its own.
            if (given != name && value().has(given)) throw DesignError({}, message("'%1' is given twice", given));
            Value::Object members = value().members();
            std::ranges::find(members, name, &Value::Member::key)->key = given;
            setValue(members);
        } else {
            draft().rename(place, typed);
        }
        emit draft().placeWanted(pathOf(given));
    };
    auto* title = new TextField(draft(), pathInside(place, "(name)"), rename);
    title->setReader([name] { return toQt(name); });
    title->setFixedWidth(104);
    QToolButton* remove = newRemoveButton(tr("Remove"));
    connect(remove, &QToolButton::clicked, this, [this, place] { draft().set(place, {}); });
    auto* line = new QWidget;
    QHBoxLayout* row = newRow(line);
    row->addWidget(title, 0, Qt::AlignTop);
    row->addWidget(new FormulaField(draft(), place, m_field), 1);
    row->addWidget(remove, 0, Qt::AlignTop);
    return line;
}

void FormulaMap::fillAddMenu(QMenu& menu) {
    if (!hasGivenNames()) {
        const std::string name = numberedUntil("power", [this](const std::string& each) { return !value().has(each); });
        menu.addAction(tr("New value"), this, [this, name] { add(name); });
        return;
    }
    for (const std::string& name : namesFor(Place(draft().design(), path()).entry(), m_field))
        if (isName(name) && !value().has(name)) menu.addAction(toQt(name), this, [this, name] { add(name); });
    if (menu.isEmpty()) menu.addAction(tr("There is nothing more to give"))->setEnabled(false);
}

void FormulaMap::add(const std::string& name) {
    const Value& design = draft().design();
    draft().set(pathOf(name), m_field.kind == Kind::Stat ? usualBase(design, valueAt(design["stats"], name)) : 0);
    emit draft().placeWanted(pathOf(name));
}

} // namespace buffsmith
