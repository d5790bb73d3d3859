#include "ui/exchange/table_file.h"

#include "engine/common/files.h"
#include "engine/common/text.h"
#include "engine/exchange/tables/csv_reader.h"
#include "engine/exchange/tables/design_tables.h"
#include "engine/exchange/tables/xlsx_reader.h"

#include <QDir>
#include <QStringDecoder>

#include <algorithm>

namespace buffsmith {
namespace {

std::string decodedTable(const std::string& bytes, const std::string& encoding) {
    const auto marked = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    const std::string name = encoding.empty() ? QStringConverter::nameForEncoding(marked) : encoding;
    QStringDecoder decoder(name.c_str(), QStringConverter::Flag::Stateless);
    if (!decoder.isValid()) throw DesignError("--encoding", message("there is no encoding named '%1'", name));
    const QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        throw DesignError(
            {}, message("the text is not %1; choose its encoding (--encoding), such as GB18030 or windows-1252", name));
    return text.toStdString();
}

std::vector<std::string> csvFilesIn(const std::filesystem::path& folder) {
    std::vector<std::string> names;
    for (const QString& name : QDir(folder).entryList({"*.csv"}, QDir::Files)) names.push_back(name.toStdString());
    return names;
}

/// As it is written, or else whatever its case.
auto findName(const std::vector<std::string>& names, std::string_view wanted) {
    const auto exact = std::ranges::find(names, wanted);
    return exact != names.end()
               ? exact
               : std::ranges::find_if(names, [&](const std::string& name) { return isWord(name, wanted); });
}

} // namespace

TableFile TableFile::open(const std::filesystem::path& file) {
    return TableFile(readFile(file, tableLimits::bytes));
}

std::vector<std::string> TableFile::sheetNames() const {
    return isWorkbook(*m_bytes) ? buffsmith::sheetNames(*m_bytes) : std::vector<std::string>();
}

Worksheet TableFile::read(const std::string& sheet, const std::string& encoding, std::string_view preferred) const {
    if (!isWorkbook(*m_bytes) && sheet.empty()) return readCsv(decodedTable(*m_bytes, encoding));
    if (!isWorkbook(*m_bytes)) throw DesignError("--sheet", message("only a workbook has sheets"));
    if (!sheet.empty()) return readSheet(*m_bytes, sheet);
    const std::vector<std::string> names = sheetNames();
    const auto found = findName(names, preferred);
    return readSheet(*m_bytes, preferred.empty() || found == names.end() ? names.front() : *found);
}

DesignSheets readDesignTables(const std::filesystem::path& place, const std::string& encoding) {
    const std::optional<TableFile> workbook =
        std::filesystem::is_directory(place) ? std::nullopt : std::optional(TableFile::open(place));
    DesignSheets found{{}, workbook ? workbook->sheetNames() : csvFilesIn(place)};
    for (const Kind kind : tableKinds()) {
        const std::string list(tableNameOf(kind));
        const auto name = findName(found.unread, workbook ? list : list + ".csv");
        if (name == found.unread.end()) continue;
        found.sheets.push_back(workbook ? workbook->read(*name, {})
                                        : TableFile::open(place / pathFromUtf8(*name)).read({}, encoding));
        found.sheets.back().name = list;
        found.unread.erase(name);
    }
    return found;
}

} // namespace buffsmith
