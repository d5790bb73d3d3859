#include "engine/exchange/tables/cell_values.h"

#include "engine/common/problem.h"
#include "engine/common/text.h"
#include "engine/design/json.h"

#include <algorithm>
#include <cmath>

namespace buffsmith {
namespace {

constexpr std::string_view wordSeparators = ",;|";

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
        return needsCellQuotes(inner) ? std::optional(inner) : std::nullopt;
    } catch (const DesignError&) {
        return std::nullopt;
    }
}

bool isPlainWord(const Value& word) {
    return word.text().find_first_of(wordSeparators) == std::string::npos && !word.text().starts_with('[') &&
           !needsCellQuotes(word.text());
}

Value::List wordsOfCell(std::string_view text) {
    Value::List words;
    for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size()))) {
        end = std::min(text.find_first_of(wordSeparators), text.size());
        if (const std::string_view word = trimmedCell(text.substr(0, end)); !word.empty()) words.emplace_back(word);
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
    const bool isDigitsAndDashes = text.find_first_not_of("0123456789-/") == std::string::npos && !text.ends_with('-');
    if (isDigitsAndDashes && (text.find('-', 1) != std::string::npos || std::ranges::count(text, '/') > 1))
        throw DesignError({}, message("'%1' looks like a range or a date; if it is a formula, put spaces in it", text));
    if (text.starts_with('(') && text.ends_with(')') && TableNumbers::isNumber({0, text.substr(1, text.size() - 2)}))
        throw DesignError({}, message("'%1' may be a negative number; write it without brackets", text));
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
    if (value.isText()) return needsCellQuotes(value.text()) ? quotedJson(value.text()) : value;
    if (!value.isList() && !value.isObject()) return value;
    if (!holdsWords(field) || value.items().empty() || !std::ranges::all_of(value.items(), isPlainWord))
        return toJsonLine(value);
    std::vector<std::string_view> words;
    for (const Value& word : value.items()) words.push_back(word.text());
    return joined(words, ", ");
}

double numberOfCell(const SheetCell& cell, double scale, const TableNumbers& numbers) {
    refuseUnreadable(cell);
    // These two scales say that the column is in hundredths, or hundredths of those, which 12% says by itself.
    if ((scale == 0.01 || scale == 0.0001) && isPercent(cell)) scale = 1;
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
