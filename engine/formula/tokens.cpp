#include "engine/formula/tokens.h"

#include "engine/common/text.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <string>

namespace buffsmith {
namespace {

constexpr std::string_view blanks = " \t\r\n";

bool startsNumber(std::string_view text) {
    const char first = text.size() > 1 && text[0] == '.' ? text[1] : text[0];
    return first >= '0' && first <= '9';
}

/// Moves the decimal point instead of dividing, so that 1.1% is the same double as 0.011.
double percentOf(std::string_view digits, double number) {
    if (digits.find_first_of("eE") != std::string_view::npos) return number / 100;
    const std::string shifted = std::string(digits) + "e-2";
    std::from_chars(shifted.data(), shifted.data() + shifted.size(), number);
    return number;
}

Token numberToken(std::string_view rest, std::uint32_t begin) {
    double number = std::numeric_limits<double>::infinity();
    const char* const stop = std::from_chars(rest.data(), rest.data() + rest.size(), number).ptr;
    auto length = static_cast<std::size_t>(stop - rest.data());
    if (const std::size_t next = rest.find_first_not_of(blanks, length); next < rest.size() && rest[next] == '%') {
        number = percentOf(rest.substr(0, length), number);
        length = next + 1;
    }
    return {Token::Type::Number, rest.substr(0, length), begin, number};
}

} // namespace

Token tokenAt(std::string_view formula, std::size_t from) {
    const auto begin = static_cast<std::uint32_t>(std::min(formula.find_first_not_of(blanks, from), formula.size()));
    const std::string_view rest = formula.substr(begin);
    if (rest.empty()) return {Token::Type::End, rest, begin};
    if (startsNumber(rest)) return numberToken(rest, begin);
    if (rest[0] == '\'' || rest[0] == '"') {
        const std::size_t close = rest.find(rest[0], 1);
        if (close == std::string_view::npos) return {Token::Type::UnclosedText, rest, begin};
        return {Token::Type::Text, rest.substr(0, close + 1), begin};
    }
    for (const std::string_view pair : {"<=", ">=", "==", "!="})
        if (rest.starts_with(pair)) return {Token::Type::Symbol, rest.substr(0, 2), begin};
    if (std::string_view("+-*/^<>(),.=").find(rest[0]) != std::string_view::npos)
        return {Token::Type::Symbol, rest.substr(0, 1), begin};
    if (const std::size_t length = nameLength(rest)) return {Token::Type::Word, rest.substr(0, length), begin};
    return {Token::Type::Stray, firstCharacter(rest), begin};
}

} // namespace buffsmith
