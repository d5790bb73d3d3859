#include "ui/editors/places.h"

#include "engine/common/text.h"
#include "ui/document/qt_text.h"

#include <algorithm>

namespace buffsmith {
namespace {

template <typename NameItem>
std::string withItemsNamed(const Value& design, std::string_view path, const NameItem& nameItem) {
    std::string result;
    const Value* value = &design;
    for (const std::string_view step : splitPath(path)) {
        const int index = findItem(*value, step);
        result = pathInside(result, index < 0 ? std::string(step) : nameItem(*value, index));
        value = index < 0 ? &(*value)[step] : &value->at(static_cast<std::size_t>(index));
    }
    return result;
}

} // namespace

std::string pathInside(std::string_view path, std::string_view step) {
    return std::string(path).append(path.empty() ? "" : ".").append(step);
}

std::string outerPath(std::string_view path) {
    const std::size_t dot = path.rfind('.');
    return std::string(path.substr(0, dot == std::string_view::npos ? 0 : dot));
}

bool isWithin(std::string_view path, std::string_view outer) {
    return outer.empty() || (path.starts_with(outer) && (path.size() == outer.size() || path[outer.size()] == '.'));
}

std::string pathByIndex(const Value& design, std::string_view path) {
    return withItemsNamed(design, path, [](const Value&, int index) { return std::to_string(index); });
}

std::string pathByName(const Value& design, std::string_view path) {
    return withItemsNamed(design, path, [](const Value& list, int index) {
        const std::string& name = entryName(list.at(static_cast<std::size_t>(index)));
        return isName(name) && findItem(list, name) == index ? name : std::to_string(index);
    });
}

Place placeOfEntry(const Value& design, std::string_view path) {
    // Every kind of entry has a note.
    return {design, pathInside(path, "note")};
}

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

std::vector<std::string> namesFor(const Entry& entry, const Field& field) {
    std::vector<std::string> names;
    const auto addAll = [&](const Value& list) {
        for (const Value& item : list.items())
            if (!entryName(item).empty()) names.push_back(entryName(item));
    };
    const Entry& design = *entry.enclosing(Kind::Design);
    if (field.type == FieldType::Receiver || field.kind == Kind::ScenarioUnit) {
        const bool mayNameEntries = entry.kind != Kind::Selector && entry.enclosing(Kind::TimelineEntry);
        if (mayNameEntries) addAll((*entry.enclosing(Kind::Scenario))["units"]);
    } else if (field.kind == Kind::Ability) {
        const Entry* own = entry.enclosing(Kind::Unit);
        for (const Value& unit : own ? Value::List{*own->value} : design["units"].items()) addAll(unit["abilities"]);
        std::ranges::sort(names);
        names.erase(std::unique(names.begin(), names.end()), names.end());
    } else if (field.kind == Kind::Stat) {
        for (const Value& stat : design["stats"].items())
            if (stat.has("fold")) names.push_back(entryName(stat));
    } else if (field.name == "with") {
        const Value& effects = design["effects"];
        const Value& effect = effects.at(static_cast<std::size_t>(findItem(effects, entry["apply"].text())));
        for (const Value::Member& input : effect["inputs"].members()) names.push_back(input.key);
    } else {
        addAll(design[infoOf(field.kind).list]);
    }
    return names;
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

bool fitsField(const Value& value, const Field& field) {
    const auto isListOf = [&](const auto& fits) { return value.isList() && std::ranges::all_of(value.items(), fits); };
    if (value.isNull()) return true;
    switch (field.type) {
    case FieldType::Number:
    case FieldType::Formula:
    case FieldType::FixedFormula: return !value.isList() && !value.isObject();
    case FieldType::Flag: return value.isFlag();
    case FieldType::Names:
    case FieldType::Tags:
    case FieldType::References: return isListOf(&Value::isText);
    case FieldType::Entries: return value.isList();
    case FieldType::Points:
        return isListOf([](const Value& point) { return point.isList() && point.items().size() <= 2; });
    case FieldType::FormulaMap:
    case FieldType::Overrides:
    case FieldType::Entry: return value.isObject();
    case FieldType::Receiver: return value.isText() || (value.isObject() && field.kind == Kind::Selector);
    default: return value.isText();
    }
}

} // namespace buffsmith
