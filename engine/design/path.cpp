#include "engine/design/path.h"

#include "engine/common/problem.h"
#include "engine/common/text.h"
#include "engine/design/json.h"
#include "engine/formula/tokens.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace buffsmith {
namespace {

using Steps = std::span<const std::string_view>;

std::optional<std::size_t> indexIn(std::string_view step) {
    std::size_t index = 0;
    const auto [stop, error] = std::from_chars(step.data(), step.data() + step.size(), index);
    return error == std::errc() && stop == step.data() + step.size() ? std::optional(index) : std::nullopt;
}

std::vector<std::string_view> itemNames(const Value& list) {
    std::vector<std::string_view> names;
    for (const Value& item : list.items())
        if (!entryName(item).empty()) names.push_back(entryName(item));
    return names;
}

[[noreturn]] void failOnItem(std::string_view path, const Value& list, std::string_view step) {
    if (indexIn(step))
        throw DesignError(std::string(path), message("there is no item %1: the list has %2, counted from 0", step,
                                                     std::to_string(list.items().size())));
    throw DesignError(std::string(path), message("nothing in the list is named '%1'", step),
                      nearestName(step, itemNames(list)));
}

bool isListType(FieldType type) {
    return type == FieldType::Entries || type == FieldType::Names || type == FieldType::Tags ||
           type == FieldType::References || type == FieldType::Points;
}

std::size_t stepsInside(FieldType type) {
    if (type == FieldType::Points) return 2;
    return isListType(type) || type == FieldType::FormulaMap || type == FieldType::Overrides ? 1 : 0;
}

/// Removing a base that a unit does not have changes nothing, so a slip in its name would pass unseen.
void refuseUnknownStat(const Value& design, std::string_view path) {
    const std::string_view stat = splitPath(path).back();
    if (valueAt(design, path).isNull() && findItem(design["stats"], stat) < 0)
        throw DesignError(std::string(path), messageAboutKind("there is no %1 named '%2'", "stat", stat),
                          nearestName(stat, itemNames(design["stats"])));
}

/// Writes along a path that Place has accepted.
class PathWriter {
public:
    PathWriter(std::string_view path, const Value& value) : m_path(path), m_value(value) {}

    Value intoObject(const Value& object, Kind kind, Steps steps) const {
        const Field* field = findField(kind, steps[0]);
        if (m_value.isNull() && !object.has(steps[0]) && steps.size() > 1) return object;
        if (steps.size() == 1) return m_value.isNull() ? object.without(steps[0]) : object.with(steps[0], m_value);
        const Value& inner = object[steps[0]];
        if (isListType(field->type)) return object.with(steps[0], intoList(inner, *field, steps.subspan(1)));
        return object.with(steps[0], intoObject(inner, field->kind, steps.subspan(1)));
    }

private:
    Value intoList(const Value& list, const Field& field, Steps steps) const {
        Value::List items = list.items();
        const int found = findItem(list, steps[0]);
        if (found < 0) {
            const bool isNewEntry = isName(steps[0]) && m_value.isObject() && findField(field.kind, "name");
            const bool isNewItem = isNewEntry || indexIn(steps[0]) == items.size();
            if (!isNewItem || steps.size() > 1 || m_value.isNull()) failOnItem(m_path, list, steps[0]);
            items.push_back(namedLike(steps[0], field));
        } else if (steps.size() > 1) {
            items[found] = field.type == FieldType::Entries ? intoObject(items[found], field.kind, steps.subspan(1))
                                                            : intoList(items[found], field, steps.subspan(1));
        } else if (m_value.isNull()) {
            items.erase(items.begin() + found);
        } else {
            items[found] = namedLike(steps[0], field);
        }
        return items;
    }

    /// A whole entry that is set by name need not repeat that name.
    Value namedLike(std::string_view step, const Field& field) const {
        if (!m_value.isObject() || m_value.has("name") || indexIn(step) || entryName(m_value) == step ||
            !findField(field.kind, "name"))
            return m_value;
        Value::Object members = m_value.members();
        members.insert(members.begin(), {"name", step});
        return members;
    }

    std::string_view m_path;
    const Value& m_value;
};

} // namespace

std::vector<std::string_view> splitPath(std::string_view path) {
    std::vector<std::string_view> steps;
    for (std::size_t begin = 0; !path.empty() && begin <= path.size(); begin += steps.back().size() + 1)
        steps.push_back(path.substr(begin, path.find('.', begin) - begin));
    return steps;
}

int findItem(const Value& list, std::string_view nameOrIndex) {
    const Value::List& items = list.items();
    if (const auto index = indexIn(nameOrIndex)) return *index < items.size() ? static_cast<int>(*index) : -1;
    const auto found = std::ranges::find(items, nameOrIndex, entryName);
    return found == items.end() || nameOrIndex.empty() ? -1 : static_cast<int>(found - items.begin());
}

const Value& valueAt(const Value& design, std::string_view path) {
    const Value* value = &design;
    for (const std::string_view step : splitPath(path))
        value = value->isList() ? &value->at(static_cast<std::size_t>(findItem(*value, step))) : &(*value)[step];
    return *value;
}

Value withValue(const Value& design, std::string_view path, const Value& value) {
    const Place place(design, path);
    if (value.isNull() && place.isInsideField() && place.field()->kind == Kind::Stat) refuseUnknownStat(design, path);
    return path.empty() ? value : PathWriter(path, value).intoObject(design, Kind::Design, splitPath(path));
}

std::string expandPath(const Value& design, std::string_view path) {
    if (isName(path) && findItem(design["params"], path) >= 0) return "params." + std::string(path) + ".value";
    if (path.find('.') != std::string_view::npos || findField(Kind::Design, path)) return std::string(path);
    throw DesignError(std::string(path), message("there is no param named '%1'", path),
                      nearestName(path, itemNames(design["params"])));
}

Place::Place(const Value& design, std::string_view path) : m_entries{Entry::root(design)} {
    const std::vector<std::string_view> steps = splitPath(path);
    for (std::size_t at = 0; at < steps.size();) {
        const std::string_view step = steps[at++];
        const Field* field = findField(entry().kind, step);
        if (!field)
            throw DesignError(std::string(path), message("unknown field '%1'", step),
                              nearestName(step, fieldNames(entry().kind)));
        const std::size_t left = steps.size() - at;
        if (left > 0 && (field->type == FieldType::Entry || field->kind == Kind::Selector)) {
            m_entries.push_back(entry().child(step));
        } else if (left > 0 && field->type == FieldType::Entries) {
            const Value& list = entry()[step];
            const int found = findItem(list, steps[at++]);
            if (found < 0 && left > 1) failOnItem(path, list, steps[at - 1]);
            m_entries.push_back(entry().child(step, found < 0 ? list.items().size() : static_cast<std::size_t>(found)));
        } else if (left > stepsInside(field->type)) {
            throw DesignError(std::string(path), message("the path goes on past '%1', which has no such part", step));
        } else {
            m_field = field;
            m_isInsideField = left > 0;
            return;
        }
    }
}

std::optional<double> numberFromText(std::string_view text) {
    Token token = tokenAt(text, 0);
    const double sign = token.text == "-" ? -1 : 1;
    if (token.text == "-" || token.text == "+") token = tokenAt(text, token.end());
    const bool isNumber = token.type == Token::Type::Number && std::isfinite(token.number) &&
                          tokenAt(text, token.end()).type == Token::Type::End;
    return isNumber ? std::optional(sign * token.number) : std::nullopt;
}

Value valueFromText(const Place& place, std::string_view text) {
    const std::string_view first = tokenAt(text, 0).text;
    const Field* field = place.field();
    const FieldType type = field ? field->type : FieldType::Entry;
    if (text == "null") return {};
    if (type == FieldType::Prose || type == FieldType::Text || type == FieldType::Tag)
        return first.starts_with('"') && first.size() == text.size() ? parseJson(text) : Value(text);
    if (first == "{" || first == "[" || first.starts_with('"')) return parseJson(text);
    if (isWord(text, "true") || isWord(text, "false")) return isWord(text, "true");
    // In a formula a percentage stays as it was typed.
    const bool staysText = type == FieldType::Tags || (text.find('%') != std::string_view::npos &&
                                                       type != FieldType::Number && type != FieldType::Points);
    const std::optional<double> number = numberFromText(text);
    return number && !staysText ? Value(*number) : Value(text);
}

Value withVariant(const Value& design, std::string_view name) {
    const Value& variants = design["variants"];
    const int found = isName(name) ? findItem(variants, name) : -1;
    if (found < 0)
        throw DesignError("variants", message("there is no variant named '%1'", name),
                          nearestName(name, itemNames(variants)));
    Value changed = design;
    Problems problems;
    for (const auto& [path, value] : variants.at(found)["set"].members()) {
        try {
            changed = withValue(changed, expandPath(changed, path), value);
        } catch (const DesignError& error) {
            problems.push_back(error.problems().front());
            problems.back().path = "variants." + std::string(name) + ".set." + path;
        }
    }
    if (!problems.empty()) throw DesignError(std::move(problems));
    return changed;
}

} // namespace buffsmith
