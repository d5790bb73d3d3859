#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace buffsmith::cli {

/// Without the control characters by which a design's text could steer the terminal.
std::string printable(std::string text, bool keepsLineBreaks = false);

/// Columns that line up in any script.
class TextTable {
public:
    /// One letter for each column: `l` or `r`, for how it is aligned.
    TextTable(std::string alignments, std::vector<std::string> headings);

    /// A row may be short, or empty to leave a gap.
    void add(std::vector<std::string> row);
    bool isEmpty() const { return m_rowCount == 1; }

    friend std::ostream& operator<<(std::ostream& out, const TextTable& table);

private:
    std::string m_alignments;
    std::vector<std::size_t> m_widths;
    /// Each cell ends in a tab and each row in a line break, since a trace may have millions of rows.
    std::string m_cells;
    std::size_t m_rowCount = 0;
};

} // namespace buffsmith::cli
