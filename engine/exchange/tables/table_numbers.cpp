#include "engine/exchange/tables/table_numbers.h"

#include "engine/common/problem.h"
#include "engine/common/text.h"
#include "engine/design/path.h"

#include <algorithm>

namespace buffsmith {
namespace {

std::string withAsciiSigns(std::string text) {
    // A Chinese keyboard's full-width forms of the characters from ! to ?, digits among them.
    for (std::size_t at = 0; (at = text.find("\xEF\xBC", at)) != std::string::npos && at + 2 < text.size(); ++at)
        if (const auto last = static_cast<unsigned char>(text[at + 2]); last < 0xA0)
            text.replace(at, 3, 1, static_cast<char>(last - 0x60));
    for (const auto& [typed, plain] : {std::pair<std::string_view, const char*>("−", "-"),
                                       {"’", "'"},
                                       {"\xC2\xA0", " "},
                                       {"\xE2\x80\xAF", " "},
                                       {" %", "%"}})
        for (std::size_t at = 0; (at = text.find(typed, at)) != std::string::npos;)
            text.replace(at, typed.size(), plain);
    return text;
}

/// Takes out the marks between groups of three digits; false if anything else stands between the digits.
bool removeGrouping(std::string& whole) {
    const std::size_t first = whole.find_first_not_of("0123456789");
    if (first == std::string::npos) return true;
    const char separator = whole[first];
    if (first == 0 || first > 3 || whole[0] == '0' || (whole.size() - first) % 4 != 0) return false;
    for (std::size_t at = first; at < whole.size(); ++at)
        if ((at - first) % 4 == 0 ? whole[at] != separator : whole[at] < '0' || whole[at] > '9') return false;
    std::erase(whole, separator);
    return true;
}

std::optional<double> numberWithMark(const SheetCell& cell, char mark) {
    constexpr std::size_t longestNumber = 60;
    if (cell.value.isNumber()) return cell.value.number();
    if (!cell.value.isText() || cell.form != CellForm::Plain || cell.value.text().size() > longestNumber)
        return std::nullopt;
    const std::string text = withAsciiSigns(cell.value.text());
    const std::size_t begin = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const std::size_t end = std::min(text.find_first_not_of("0123456789., '", begin), text.size());
    const std::size_t point = std::min(text.find(mark), end);
    std::string whole = text.substr(begin, point - begin);
    if (begin == end || !removeGrouping(whole)) return std::nullopt;
    return numberFromText(text.substr(0, begin) + whole +
                          (point < end ? "." + text.substr(point + 1) : text.substr(end)));
}

} // namespace

bool TableNumbers::isNumber(const SheetCell& cell) {
    return numberWithMark(cell, '.') || numberWithMark(cell, ',');
}

void TableNumbers::learnFrom(const SheetCell& cell) {
    const bool fitsPoint = numberWithMark(cell, '.').has_value();
    const bool fitsComma = numberWithMark(cell, ',').has_value();
    m_hasSeenPoint |= fitsPoint && !fitsComma;
    m_hasSeenComma |= fitsComma && !fitsPoint;
}

DecimalMark TableNumbers::markFor(std::string_view text) const {
    if (m_hasSeenPoint != m_hasSeenComma) return m_hasSeenPoint ? DecimalMark::Point : DecimalMark::Comma;
    const bool hasComma = text.find(',') != std::string_view::npos;
    if (m_delimiter == ';') return hasComma ? DecimalMark::Comma : DecimalMark::Unknown;
    return m_delimiter == ',' || !hasComma ? DecimalMark::Point : DecimalMark::Unknown;
}

std::optional<double> TableNumbers::read(const SheetCell& cell) const {
    if (m_given != DecimalMark::Unknown) return numberWithMark(cell, m_given == DecimalMark::Point ? '.' : ',');
    const std::optional<double> byPoint = numberWithMark(cell, '.');
    const std::optional<double> byComma = numberWithMark(cell, ',');
    if (!byPoint || !byComma || byPoint == byComma) return byPoint ? byPoint : byComma;
    const DecimalMark mark = markFor(cell.value.text());
    if (mark == DecimalMark::Unknown)
        throw DesignError({}, message("'%1' may be %2 or %3; choose the decimal mark (--decimal point or comma)",
                                      cell.value.text(), exactNumber(*byPoint), exactNumber(*byComma)));
    return mark == DecimalMark::Point ? byPoint : byComma;
}

} // namespace buffsmith
