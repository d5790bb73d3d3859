#include "ui/exchange/table_file.h"

#include "engine/common/files.h"
#include "engine/exchange/tables/csv_reader.h"
#include "engine/exchange/tables/design_tables.h"
#include "engine/exchange/tables/xlsx_reader.h"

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
    return readSheet(*m_bytes, std::ranges::find(names, preferred) == names.end() ? names.front() : preferred);
}

std::vector<Worksheet> readDesignTables(const std::filesystem::path& place, const std::string& encoding) {
    const std::optional<TableFile> workbook =
        std::filesystem::is_directory(place) ? std::nullopt : std::optional(TableFile::open(place));
    const std::vector<std::string> names = workbook ? workbook->sheetNames() : std::vector<std::string>();
    std::vector<Worksheet> sheets;
    for (const Kind kind : tableKinds()) {
        const std::string name(tableNameOf(kind));
        if (std::ranges::find(names, name) != names.end()) {
            sheets.push_back(workbook->read(name, {}));
        } else if (!workbook && std::filesystem::exists(place / (name + ".csv"))) {
            sheets.emplace_back(TableFile::open(place / (name + ".csv")).read({}, encoding)).name = name;
        }
    }
    return sheets;
}

} // namespace buffsmith
