#include "ui/editors/repair_list.h"

#include "engine/common/text.h"
#include "engine/design/json.h"
#include "engine/edit/field_values.h"
#include "engine/edit/item_path.h"
#include "ui/document/qt_text.h"
#include "ui/editors/parts.h"
#include "ui/editors/row_list.h"

#include <QToolButton>

namespace buffsmith {
namespace {

QString memberInWords(const Value::Member& member) {
    return toQt(member.key + ": " + toJsonLine(member.value)).left(200);
}

/// What was probably meant: a list of the one item, the one item of a list, a word as text, a truth.
std::optional<Value> reshaped(const Value& value, const Field& field) {
    const bool saysTrue = value.number() != 0 || isWord(value.text(), "true") || isWord(value.text(), "yes");
    const Value asText = value.isNumber() || value.isFlag() ? Value(toJsonLine(value)) : Value();
    const Value onlyItem = value.items().size() == 1 ? value.at(0) : Value();
    for (const Value& guess : {Value(Value::List{value}), onlyItem, asText})
        if (!guess.isNull() && fitsField(guess, field)) return guess;
    return field.type == FieldType::Flag && saysTrue ? std::optional(Value(true)) : std::nullopt;
}

} // namespace

RepairList::RepairList(Draft& draft, std::string path, Kind kind)
    : Editor(draft, std::move(path)), m_kind(kind),
      m_rows(new RowList(6, [this](const std::string& key) { return newFaultRow(std::stoul(key)); })) {
    newColumn(this, 0)->addWidget(m_rows);
    m_rows->setContentsMargins(0, 0, 0, 8);
}

std::optional<RepairList::Fault> RepairList::faultOf(std::size_t index) const {
    const Value& object = value();
    const auto& [key, given] = object.members()[index];
    if (&object[key] != &given) return Fault{message("'%1' is given twice", key)};
    if (given.isNull()) return Fault{message("'%1' has no value", key)};
    if (m_kind == Kind::None) {
        if (isName(key)) return std::nullopt;
        return Fault{message("'%1' is not a name: use letters, digits and _, and no digit first", key)};
    }
    const Field* field = findField(m_kind, key);
    if (field && fitsField(given, *field)) return std::nullopt;
    if (field) {
        const std::optional<Value> meant = reshaped(given, *field);
        return Fault{message("'%1' holds the wrong kind of value", key),
                     meant ? std::optional(Value::Member{key, *meant}) : std::nullopt};
    }
    const std::string nearest = nearestName(key, fieldNames(m_kind));
    const bool isFree = !nearest.empty() && !object.has(nearest);
    return Fault{message("unknown field '%1'", key),
                 isFree ? std::optional(Value::Member{nearest, given}) : std::nullopt};
}

void RepairList::sync() {
    RowList::Keys keys;
    for (std::size_t index = 0; index < value().members().size(); ++index) {
        const std::optional<Fault> fault = faultOf(index);
        if (!fault) continue;
        const QString said = memberInWords(value().members()[index]) + (fault->repaired ? "+" : "");
        keys.push_back(std::to_string(index) + " " + said.toStdString() + fault->cause.text());
    }
    m_rows->setKeys(keys);
}

QWidget* RepairList::newFaultRow(std::size_t index) {
    const Fault fault = *faultOf(index);
    QFrame* box = newFrame(Look::Inset);
    QVBoxLayout* column = newColumn(box, 3);
    column->setContentsMargins(8, 6, 8, 6);
    column->addWidget(newParagraph(translated(fault.cause), Look::Bad));
    column->addWidget(newParagraph(memberInWords(value().members()[index])));
    QHBoxLayout* buttons = newRow();
    column->addLayout(buttons);
    if (fault.repaired) {
        QToolButton* repair = newButton(withoutMnemonic(tr("Make it %1").arg(memberInWords(*fault.repaired).left(32))));
        connect(repair, &QToolButton::clicked, this, [this, index] { replace(index, faultOf(index)->repaired); });
        buttons->addWidget(repair);
    }
    QToolButton* remove = newButton(tr("Remove it"));
    connect(remove, &QToolButton::clicked, this, [this, index] { replace(index, std::nullopt); });
    buttons->addWidget(remove);
    buttons->addStretch();
    return box;
}

void RepairList::replace(std::size_t index, const std::optional<Value::Member>& member) {
    Value::Object members = value().members();
    if (member) {
        members[index] = *member;
    } else {
        members.erase(members.begin() + static_cast<std::ptrdiff_t>(index));
    }
    setValue(members);
}

} // namespace buffsmith
