#include "ui/editors/place_menu.h"

#include "engine/common/text.h"
#include "engine/edit/field_values.h"
#include "engine/edit/item_path.h"
#include "ui/document/qt_text.h"
#include "ui/editors/draft.h"
#include "ui/editors/parts.h"

#include <QMenu>

namespace buffsmith {
namespace {

void addPlace(QMenu& menu, const QString& text, const Value& design, const std::string& path, const PickPlace& pick) {
    menu.addAction(withoutMnemonic(text), [=] { pick(path, valueAt(design, path)); });
}

void addBranch(QMenu& menu, const QString& text, const Value& design, const std::string& path, const PickPlace& pick) {
    fillOnOpening(menu.addMenu(withoutMnemonic(text)), [=](QMenu& inner) { addPlaces(inner, design, path, pick); });
}

void addPlacesInField(QMenu& menu, const Value& design, const std::string& path, const PickPlace& pick) {
    const Place place(design, path);
    const Value& held = valueAt(design, path);
    if (place.field()->type == FieldType::FormulaMap) {
        std::vector<std::string> names = namesFor(place.entry(), *place.field());
        for (const Value::Member& member : held.members())
            if (std::ranges::count(names, member.key) == 0) names.push_back(member.key);
        for (const std::string& name : names)
            if (isName(name)) addPlace(menu, toQt(name), design, pathInside(path, name), pick);
    }
    for (std::size_t index = 0; index < held.items().size(); ++index) {
        const Entry item = place.entry().child(place.field()->name, index);
        const std::string itemPath = item.path();
        if (item.kind == Kind::Param) {
            menu.addAction(withoutMnemonic(toQt(entryTitle(*item.value))),
                           [pick, param = *item.value] { pick(entryName(param), param["value"]); });
        } else if (item.value->isObject()) {
            const std::string title = item.name().empty() ? translatedSentence(item).whole : entryTitle(*item.value);
            addBranch(menu, toQt(title).left(60), design, itemPath, pick);
        }
    }
    menu.addSeparator();
    addPlace(menu, Draft::tr("The whole list"), design, path, pick);
}

} // namespace

void addPlaces(QMenu& menu, const Value& design, const std::string& path, const PickPlace& pick) {
    const Field* holder = Place(design, path).field();
    if (holder && holder->type != FieldType::Entry) return addPlacesInField(menu, design, path, pick);
    const Kind kind = placeOfEntry(design, path).entry().kind;
    const Value& entry = valueAt(design, path);
    for (const Field& field : infoOf(kind).fields) {
        const bool changesFights = field.type != FieldType::Prose && field.name != "name" && field.name != "format" &&
                                   field.kind != Kind::Variant && field.kind != Kind::Check;
        if (!changesFights || !fieldApplies(kind, field, entry) || !fitsField(entry[field.name], field)) continue;
        const bool hasParts =
            field.type == FieldType::Entries || field.type == FieldType::Entry || field.type == FieldType::FormulaMap;
        (hasParts ? addBranch : addPlace)(menu, translated(field.label), design, pathInside(path, field.name), pick);
    }
    if (holder || path.empty()) return;
    menu.addSeparator();
    menu.addAction(Draft::tr("Remove it"), [=] { pick(path, {}); });
}

} // namespace buffsmith
