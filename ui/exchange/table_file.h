#pragma once

#include "engine/exchange/tables/sheet.h"

#include <filesystem>

namespace buffsmith {

/// A table as it was saved or copied: a workbook, or text in some encoding. All here throws DesignError.
class TableFile {
public:
    explicit TableFile(std::string bytes) : m_bytes(std::make_shared<const std::string>(std::move(bytes))) {}
    static TableFile open(const std::filesystem::path& file);

    /// Empty for text.
    std::vector<std::string> sheetNames() const;

    /// Without a `sheet`, the one named `preferred` or else the first. Without an `encoding`, UTF-8 or what a BOM says.
    Worksheet read(const std::string& sheet, const std::string& encoding, std::string_view preferred = {}) const;

private:
    std::shared_ptr<const std::string> m_bytes;
};

struct DesignSheets {
    /// Each named as its list.
    std::vector<Worksheet> sheets;
    /// The sheets or files that are named after no list.
    std::vector<std::string> unread;
};

/// The tables of an export that are in a workbook, or in a folder of CSV files.
DesignSheets readDesignTables(const std::filesystem::path& place, const std::string& encoding);

} // namespace buffsmith
