#include "app/cli/text_table.h"

#include "engine/common/text.h"

#include <algorithm>

namespace buffsmith::cli {

std::string printable(std::string text, bool keepsLineBreaks) {
    const auto isControl = [&](unsigned char byte) {
        return (byte < ' ' || byte == 0x7F) && !(keepsLineBreaks && byte == '\n');
    };
    std::ranges::replace_if(text, isControl, ' ');
    return text;
}

TextTable::TextTable(std::string alignments, std::vector<std::string> headings)
    : m_alignments(std::move(alignments)), m_widths(m_alignments.size()) {
    add(std::move(headings));
}

void TextTable::add(std::vector<std::string> row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::string cell = printable(std::move(row[column]));
        m_widths.at(column) = std::max(m_widths.at(column), displayWidth(cell));
        m_cells.append(cell).push_back('\t');
    }
    m_cells += '\n';
    ++m_rowCount;
}

std::ostream& operator<<(std::ostream& out, const TextTable& table) {
    std::string line;
    for (std::string_view rest = table.m_cells; !rest.empty(); rest.remove_prefix(1)) {
        line.clear();
        for (std::size_t column = 0; rest.front() != '\n'; ++column) {
            const std::string_view cell = rest.substr(0, rest.find('\t'));
            rest.remove_prefix(cell.size() + 1);
            const std::size_t padding = table.m_widths[column] - displayWidth(cell);
            const bool isLeft = table.m_alignments[column] == 'l';
            line.append(isLeft ? 0 : padding, ' ').append(cell).append((isLeft ? padding : 0) + 2, ' ');
        }
        line.erase(line.find_last_not_of(' ') + 1);
        out << line << '\n';
    }
    return out;
}

} // namespace buffsmith::cli
