#include "engine/exchange/tables/number_formats.h"

#include <algorithm>

namespace buffsmith {
namespace {

/// From ECMA-376, 18.8.30; the dates from 27 to 36 and from 50 to 58 are those of East Asian languages.
CellForm formOfBuiltIn(int id) {
    if (id == 9 || id == 10) return CellForm::Percent;
    const bool isDate =
        (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 58 && id != 48 && id != 49);
    return isDate ? CellForm::Date : CellForm::Plain;
}

} // namespace

CellForm formOfNumberFormat(int id, std::string_view code) {
    constexpr std::string_view dateLetters = "ymdhsYMDHS";
    if (code.empty()) return formOfBuiltIn(id);
    for (std::size_t at = 0; at < code.size(); ++at) {
        const char sign = code[at];
        if (sign == '%') return CellForm::Percent;
        if (dateLetters.find(sign) != std::string_view::npos) return CellForm::Date;
        if (sign == '\\' || sign == '_' || sign == '*') ++at;
        // Text in quotes is only shown. Brackets hold a colour, a language or a condition, unless they are `[h]`.
        const bool isElapsedTime = sign == '[' && code.find_first_not_of(dateLetters, at + 1) == code.find(']', at);
        if (sign == '"' || (sign == '[' && !isElapsedTime))
            at = std::min(code.find(sign == '"' ? '"' : ']', at + 1), code.size());
    }
    return CellForm::Plain;
}

} // namespace buffsmith
