#include "ui/editors/places.h"

#include "ui/document/qt_text.h"

namespace buffsmith {

QString pathInWords(const Value& design, std::string_view path) {
    QStringList words;
    const Value* value = &design;
    Kind kind = Kind::Design;
    for (const std::string_view step : splitPath(path)) {
        const int index = findItem(*value, step);
        const Field* field = value->isList() ? nullptr : findField(kind, step);
        value = index < 0 ? &(*value)[step] : &value->at(static_cast<std::size_t>(index));
        if (field) kind = field->type == FieldType::FormulaMap ? Kind::None : field->kind;
        const QString item = entryName(*value).empty() ? QString("#%1").arg(index + 1) : toQt(entryName(*value));
        words.append(field ? translated(field->label) : index < 0 ? toQt(step) : item);
    }
    return words.join(" › ");
}

QStringList textsInUse(const NameIndex& names, std::string_view path) {
    const Place place(names.design(), path);
    const std::string_view field = place.field()->name;
    const Kind kind = place.entry().kind;
    NameIndex::Names texts = field == "source"                            ? names.sources()
                             : field == "key"                             ? names.keys()
                             : field == "into"                            ? names.scratchValues()
                             : field == "dispel" || field == "blocks"     ? names.effectTags()
                             : kind == Kind::Unit || kind == Kind::Effect ? names.unitTags()
                                                                          : names.hitTags();
    if (field == "team") {
        texts.clear();
        for (const Value& entry : (*place.entry().parent)["units"].items()) texts.insert(entry["team"].text());
    }
    QStringList list;
    for (const std::string_view text : texts) list.append(toQt(text));
    return list;
}

} // namespace buffsmith
