#include "engine/exchange/tables/cell_values.h"

#include "engine/common/problem.h"
#include "engine/common/text.h"
#include "engine/design/json.h"

#include <algorithm>
#include <cmath>

namespace buffsmith {
namespace {

/// The place and the length of the first mark between words; at the end if there is none.
std::pair<std::size_t, std::size_t> firstSeparator(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at)
        for (const std::string_view mark : {",", ";", "|", "，", "；", "、"})
            if (text.substr(at).starts_with(mark)) return {at, mark.size()};
    return {text.size(), 0};
}

/// Such as `10-15%`, `40 / 60 / 80` or `(2)`: it would work as a formula, but in a table it is likelier to be a range,
/// a number for each rank, a date or a negative number.
bool isDoubtfulFormula(const std::string& text) {
    const auto isNumber = [](std::string_view part) { return TableNumbers::isNumber({0, trimmedCell(part)}); };
    if (text.starts_with('(') && text.ends_with(')')) return isNumber(text.substr(1, text.size() - 2));
    const char mark = text.find('/') == std::string::npos ? '-' : '/';
    std::vector<std::string_view> parts;
    for (std::string_view rest = text;;) {
        // The first character may be a sign.
        const std::size_t end = rest.find(mark, 1);
        parts.push_back(trimmedCell(rest.substr(0, end)));
        if (!isNumber(parts.back())) return false;
        if (end == std::string_view::npos) break;
        rest.remove_prefix(end + 1);
    }
    const bool isComplement = parts.size() == 2 && parts[0] == "1" && text.find(" - ") == 1 && text.ends_with('%');
    return parts.size() > (mark == '/' ? 2 : 1) && !isComplement;
}

std::optional<std::string> unquotedCell(const std::string& text);

/// Whether a cell would lose something of the text, which is then written in quotes as in JSON.
bool needsCellQuotes(const std::string& text) {
    return text.empty() || trimmedCell(text) != text || text.find_first_of({"\r\0", 2}) != std::string::npos ||
           unquotedCell(text);
}

std::optional<std::string> unquotedCell(const std::string& text) {
    if (!text.starts_with('"') || !text.ends_with('"')) return std::nullopt;
    try {
        const std::string inner = parseJson(text).text();
        return needsCellQuotes(inner) || isDoubtfulFormula(inner) ? std::optional(inner) : std::nullopt;
    } catch (const DesignError&) {
        return std::nullopt;
    }
}

bool isPlainWord(const Value& word) {
    return firstSeparator(word.text()).second == 0 && !word.text().starts_with('[') && !needsCellQuotes(word.text());
}

Value::List wordsOfCell(std::string_view text) {
    Value::List words;
    while (!text.empty()) {
        const auto [end, length] = firstSeparator(text);
        if (const std::string_view word = trimmedCell(text.substr(0, end)); !word.empty()) words.emplace_back(word);
        text.remove_prefix(end + length);
    }
    return words;
}

std::optional<bool> flagOfCell(std::string_view text) {
    const auto isOneOf = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&](std::string_view word) { return isWord(text, word); });
    };
    if (isOneOf({"true", "yes", "是"})) return true;
    if (isOneOf({"false", "no", "否"})) return false;
    return std::nullopt;
}

Value formulaOfCell(const SheetCell& cell, const std::string& text, double scale, const TableNumbers& numbers) {
    if (numbers.read(cell)) return numberOfCell(cell, scale, numbers);
    if (const std::optional<bool> flag = flagOfCell(text)) return *flag;
    if (isDoubtfulFormula(cell.text()))
        throw DesignError({}, message("'%1' may be a range, a list, a date or a negative number; give one number, or "
                                      "start a formula with =",
                                      text));
    return scale == 1 ? text : "(" + text.substr(text.starts_with('=') ? 1 : 0) + ") * " + exactNumber(scale);
}

bool isPercent(const SheetCell& cell) {
    return cell.form == CellForm::Percent || cell.value.text().ends_with('%') || cell.value.text().ends_with("％");
}

} // namespace

void refuseUnreadable(const SheetCell& cell) {
    if (cell.form == CellForm::NoValue)
        throw DesignError({}, message("the spreadsheet has no value for '%1'", cell.text()));
    if (cell.form == CellForm::Date)
        throw DesignError({}, message("the spreadsheet holds a date or a time here; format the cell as a number or as "
                                      "text, and type it again"));
}

bool holdsNumbers(const Field& field) {
    return field.type == FieldType::Number || field.type == FieldType::Formula ||
           field.type == FieldType::FixedFormula || field.type == FieldType::FormulaMap ||
           field.type == FieldType::Points;
}

bool holdsWords(const Field& field) {
    return field.type == FieldType::Names || field.type == FieldType::Tags || field.type == FieldType::References;
}

Value cellOf(const Field& field, const Value& value) {
    if (const std::string& text = value.text(); value.isText())
        return needsCellQuotes(text) || (holdsNumbers(field) && isDoubtfulFormula(text)) ? quotedJson(text) : value;
    if (!value.isList() && !value.isObject()) return value;
    if (!holdsWords(field) || value.items().empty() || !std::ranges::all_of(value.items(), isPlainWord))
        return toJsonLine(value);
    std::vector<std::string_view> words;
    for (const Value& word : value.items()) words.push_back(word.text());
    return joined(words, ", ");
}

double numberOfCell(const SheetCell& cell, double scale, const TableNumbers& numbers) {
    refuseUnreadable(cell);
    // Such a scale says that the column counts hundredths or less, and 12% says by itself what it counts.
    if (scale > 0 && scale <= 0.01 && isPercent(cell)) scale = 1;
    const std::optional<double> number = numbers.read(cell);
    if (!number || !std::isfinite(*number * scale))
        throw DesignError({}, message("expected a number, not '%1'", cell.text()));
    return asTableNumber(*number * scale);
}

Value valueOfCell(const SheetCell& cell, const Field& field, bool isInside, double scale, const TableNumbers& numbers) {
    refuseUnreadable(cell);
    const std::string text = unquotedCell(cell.text()).value_or(cell.text());
    if (holdsWords(field) && !isInside) return text.starts_with('[') ? parseJson(text) : wordsOfCell(text);
    switch (field.type) {
    case FieldType::Number: return numberOfCell(cell, scale, numbers);
    case FieldType::Flag:
        if (const std::optional<bool> flag = text == "1" || text == "0" ? text == "1" : flagOfCell(text)) return *flag;
        throw DesignError({}, message("expected true or false, not '%1'", text));
    case FieldType::Formula:
    case FieldType::FixedFormula: return field.allowsWord(text) ? text : formulaOfCell(cell, text, scale, numbers);
    case FieldType::Choice:
        for (const std::string_view word : field.words)
            if (isWord(text, word)) return word;
        return text;
    case FieldType::FormulaMap:
    case FieldType::Points:
        if (isInside) return formulaOfCell(cell, text, scale, numbers);
        [[fallthrough]];
    case FieldType::Entry:
    case FieldType::Entries:
    case FieldType::Overrides:
    case FieldType::Receiver: return text.starts_with('[') || text.starts_with('{') ? parseJson(text) : text;
    default: return text;
    }
}

} // namespace buffsmith
