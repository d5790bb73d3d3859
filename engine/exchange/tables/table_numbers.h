#pragma once

#include "engine/exchange/tables/sheet.h"

#include <cstdint>
#include <optional>

namespace buffsmith {

enum class DecimalMark : std::uint8_t { Unknown, Point, Comma };

/// Reads numbers as a table's author wrote them: `1.5` or `1,5`, `12%`, `1 300`. What `1,234` means is told by the
/// table's other numbers, or else by its delimiter.
class TableNumbers {
public:
    TableNumbers(char delimiter, DecimalMark given) : m_delimiter(delimiter), m_given(given) {}

    /// Show it every cell that may hold a number before reading any.
    void learnFrom(const SheetCell& cell);

    /// Absent if the cell is not a number. Throws DesignError, without a path, if it could be either of two.
    std::optional<double> read(const SheetCell& cell) const;

    static bool isNumber(const SheetCell& cell);

private:
    DecimalMark markFor(std::string_view text) const;

    char m_delimiter;
    DecimalMark m_given;
    bool m_hasSeenPoint = false;
    bool m_hasSeenComma = false;
};

} // namespace buffsmith
