#pragma once

#include "engine/design/value.h"

namespace buffsmith {

/// Past one of these an imported table is refused, before it takes much time or memory.
namespace tableLimits {

inline constexpr std::size_t bytes = std::size_t{32} << 20;
inline constexpr std::size_t rows = 100'000;
inline constexpr std::size_t columns = 1'000;
inline constexpr std::size_t cells = 500'000;

} // namespace tableLimits

/// What a workbook shows a value as.
enum class CellForm : std::uint8_t {
    Plain,
    Percent,
    /// Or a time; the number counts days.
    Date,
    /// An error such as #DIV/0!, or a formula that was saved without its value.
    NoValue
};

struct SheetCell {
    /// From 0.
    int column = 0;
    /// A number, a flag, or a text without space around it.
    Value value;
    CellForm form = CellForm::Plain;

    std::string text() const;
};

struct SheetRow {
    /// From 1, as a spreadsheet shows it.
    int number = 0;
    std::vector<SheetCell> cells;
    /// With the blank ones; 0 unless the table is text with commas.
    int commaSeparatedCells = 0;

    /// Null if it is blank.
    const SheetCell* cell(int column) const;
    std::string text(int column) const;
};

struct MergedCells {
    int firstRow = 0;
    int lastRow = 0;
    int firstColumn = 0;
    int lastColumn = 0;
};

/// The filled cells of a table, in order; blank rows and cells take no room.
class Worksheet {
public:
    std::string name;
    /// What separated the cells of a text file; 0 in a workbook.
    char delimiter = 0;
    std::vector<MergedCells> merges;

    const std::vector<SheetRow>& rows() const { return m_rows; }

    /// Passes over a blank. Throws DesignError past a limit, or if the cell comes before the last one.
    void add(int row, SheetCell cell);
    /// For text: the row had this many cells, with the blank ones.
    void endRow(int row, int cellCount);

    /// From that row on, a cell that is merged down over several rows stands in each. Throws DesignError past a limit.
    Worksheet withMergesFilled(int firstRow) const;

private:
    std::vector<SheetRow> m_rows;
    std::size_t m_cellCount = 0;
    std::size_t m_textBytes = 0;
};

/// `A` for 0, `AA` for 26.
std::string columnLetters(int column);
/// Such as `C5`.
std::string cellName(int row, int column);

/// As a spreadsheet shows it: to 15 digits, so that 95040.000000000015 is 95040.
std::string tableNumberText(double number);
double asTableNumber(double number);

/// Without the spaces around it, those of Chinese and French typing too.
std::string_view trimmedCell(std::string_view text);

} // namespace buffsmith
