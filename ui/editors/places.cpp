#include "ui/editors/places.h"

#include "ui/document/qt_text.h"
#include "ui/studies/study_text.h"

#include <set>

namespace buffsmith {
namespace {

/// Other causes quote the designer's own names, which may well be `period` or `min`.
bool isAboutFields(const Message& cause) {
    static const std::set<std::string_view> patterns{
        "'%1' does nothing without '%2'", "'%1' goes only with: %2",           "'%1' is missing", "'%1' is below '%2'",
        "one of these is needed: %1",     "only one of these can be given: %1"};
    return patterns.contains(cause.pattern);
}

QString itemInWords(const Value& item, int index) {
    if (!entryName(item).empty()) return toQt(entryName(item));
    return item["stat"].isText() ? modifierTitle(toQt(item["stat"].text()), item) : QString("#%1").arg(index + 1);
}

} // namespace

QString pathInWords(const Value& design, std::string_view path) {
    QStringList words;
    const Value* value = &design;
    Kind kind = Kind::Design;
    for (const std::string_view step : splitPath(path)) {
        const int index = findItem(*value, step);
        const Field* field = value->isList() ? nullptr : findField(kind, step);
        value = index < 0 ? &(*value)[step] : &value->at(static_cast<std::size_t>(index));
        if (field) kind = field->type == FieldType::FormulaMap ? Kind::None : field->kind;
        words.append(field ? translated(field->label) : index < 0 ? toQt(step) : itemInWords(*value, index));
    }
    return words.join(" › ");
}

Message causeInLabels(const Value& design, const Problem& problem) {
    Message cause = problem.cause;
    if (!isAboutFields(cause)) return cause;
    try {
        const Place place(design, problem.path);
        for (std::string& fields : cause.arguments) {
            QStringList labels = toQt(fields).split(", ");
            for (QString& each : labels) {
                const Field* field = findField(place.entry().kind, each.toStdString());
                // A selector's path ends at the field that holds it.
                if (!field && place.field()) field = findField(place.field()->kind, each.toStdString());
                if (field) each = translated(field->label);
            }
            fields = labels.join(translated(", ")).toStdString();
        }
        return cause;
    } catch (const DesignError&) {
        // The entry has gone since the problem was found.
        return problem.cause;
    }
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
