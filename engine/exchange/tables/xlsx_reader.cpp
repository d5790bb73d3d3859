#include "engine/exchange/tables/xlsx_reader.h"

#include "engine/common/problem.h"
#include "engine/common/text.h"
#include "engine/exchange/tables/number_formats.h"

#include <pugixml.hpp>
#include <zip.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>

namespace buffsmith {
namespace {

[[noreturn]] void failOnWorkbook(std::string_view part) {
    throw DesignError({}, message("this is not an xlsx workbook, or it is damaged: cannot read %1", part));
}

/// Some programs give every name a prefix.
bool isNamed(std::string_view name, std::string_view local) {
    return name.substr(name.find(':') + 1) == local;
}

pugi::xml_node childNamed(pugi::xml_node parent, std::string_view local) {
    return parent.find_child([&](pugi::xml_node child) { return isNamed(child.name(), local); });
}

/// Reads the parts of the zip file, within bounds: a small one can unpack to gigabytes.
class Package {
public:
    explicit Package(std::string_view bytes) {
        if (!bytes.starts_with("PK"))
            throw DesignError({}, message("this is an old .xls workbook, or one with a password; save it as .xlsx"));
        zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
        m_zip.reset(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
        if (m_zip) return;
        zip_source_free(source);
        failOnWorkbook("zip");
    }

    pugi::xml_document part(const std::string& name) const {
        // Each tag and attribute takes up to 128 bytes once parsed, so they have a limit too.
        constexpr std::size_t mostMarks = 3'000'000;
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen(m_zip.get(), name.c_str(), ZIP_FL_NOCASE), zip_fclose);
        if (!file) failOnWorkbook(name);
        std::string xml;
        std::size_t marks = 0;
        std::array<char, 65536> block{};
        while (const zip_int64_t count = zip_fread(file.get(), block.data(), block.size())) {
            if (count < 0) failOnWorkbook(name);
            xml.append(block.data(), static_cast<std::size_t>(count));
            marks +=
                std::count_if(block.data(), block.data() + count, [](char byte) { return byte == '<' || byte == '='; });
            if (xml.size() > tableLimits::bytes || marks > mostMarks)
                throw DesignError({}, message("%1 unpacks to more than the limit of 32 MiB, or of 3,000,000 tags and "
                                              "attributes; save the rows that you need in a workbook of their own",
                                              name));
        }
        pugi::xml_document document;
        if (!document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata_single))
            failOnWorkbook(name);
        return document;
    }

    /// The part that the workbook refers to by that id, or as that type; empty if there is none.
    std::string related(std::string_view idOrType) const {
        const pugi::xml_document relations = part("xl/_rels/workbook.xml.rels");
        for (const pugi::xml_node relation : relations.document_element().children()) {
            const std::string_view type = relation.attribute("Type").value();
            if (relation.attribute("Id").value() != idOrType && type.substr(type.rfind('/') + 1) != idOrType) continue;
            const std::string target = relation.attribute("Target").value();
            return target.starts_with('/') ? target.substr(1) : "xl/" + target;
        }
        return {};
    }

    /// The names, and the id of each.
    std::pair<std::vector<std::string>, std::vector<std::string>> sheets() const {
        const pugi::xml_document workbook = part("xl/workbook.xml");
        std::vector<std::string> names;
        std::vector<std::string> ids;
        for (const bool wantsHidden : {false, true}) {
            for (const pugi::xml_node sheet : childNamed(workbook.document_element(), "sheets").children()) {
                if ((std::string_view(sheet.attribute("state").as_string("visible")) != "visible") != wantsHidden)
                    continue;
                names.emplace_back(sheet.attribute("name").value());
                ids.emplace_back(
                    sheet.find_attribute([](pugi::xml_attribute each) { return isNamed(each.name(), "id"); }).value());
            }
        }
        if (names.empty()) failOnWorkbook("xl/workbook.xml");
        return {names, ids};
    }

private:
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip{nullptr, zip_discard};
};

/// Of a string with or without formatted runs. Excel writes a control character as `_x000D_`.
std::string textOfString(pugi::xml_node item) {
    std::string text;
    for (const pugi::xml_node child : item.children()) {
        if (isNamed(child.name(), "t")) text += child.text().get();
        if (isNamed(child.name(), "r")) text += childNamed(child, "t").text().get();
    }
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned code = 0;
        const char* const from = text.data() + at;
        const bool isEscape = text.size() - at >= 7 && std::string_view(from, 4) == "_x00" && from[6] == '_' &&
                              std::from_chars(from + 4, from + 6, code, 16).ptr == from + 6 && code < 0x80;
        plain += isEscape ? static_cast<char>(code) : *from;
        if (isEscape) at += 6;
    }
    return plain;
}

/// Of a reference such as `C12`: the row from 1 and the column from 0.
std::pair<int, int> placeOfReference(std::string_view reference) {
    const std::size_t letters = reference.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (letters < 1 || letters > 3) failOnWorkbook(reference.substr(0, 20));
    int column = 0;
    for (const char letter : reference.substr(0, letters)) column = column * 26 + (letter - 'A' + 1);
    int row = 0;
    std::from_chars(reference.data() + letters, reference.data() + reference.size(), row);
    return {row, column - 1};
}

SheetCell cellOfNode(pugi::xml_node node, int column, std::span<const std::string> strings,
                     std::span<const CellForm> styles) {
    const std::string_view type = node.attribute("t").value();
    if (type == "inlineStr") return {column, textOfString(childNamed(node, "is"))};
    const pugi::xml_text saved = childNamed(node, "v").text();
    const std::string_view text = saved.get();
    if (const pugi::xml_node formula = childNamed(node, "f"); formula && text.empty() && type != "str")
        return {column, "=" + std::string(formula.text().get()), CellForm::NoValue};
    if (text.empty() || type == "str") return {column, text};
    if (type == "e" || type == "d") return {column, text, type == "e" ? CellForm::NoValue : CellForm::Date};
    if (type == "b") return {column, saved.as_bool()};
    if (type == "s") {
        if (saved.as_uint() >= strings.size()) failOnWorkbook("sharedStrings");
        return {column, strings[saved.as_uint()]};
    }
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number))
        return {column, text, CellForm::NoValue};
    const std::size_t style = node.attribute("s").as_uint();
    return {column, asTableNumber(number), style < styles.size() ? styles[style] : CellForm::Plain};
}

std::vector<std::string> sharedStrings(const Package& package) {
    const std::string name = package.related("sharedStrings");
    if (name.empty()) return {};
    const pugi::xml_document table = package.part(name);
    std::vector<std::string> strings;
    // Trimmed once here, or each cell that uses a string of spaces would go through all of it.
    for (const pugi::xml_node item : table.document_element().children())
        strings.emplace_back(trimmedCell(textOfString(item)));
    return strings;
}

std::vector<CellForm> formsOfStyles(const Package& package) {
    const std::string name = package.related("styles");
    if (name.empty()) return {};
    const pugi::xml_document styles = package.part(name);
    std::map<int, CellForm> ownFormats;
    for (const pugi::xml_node format : childNamed(styles.document_element(), "numFmts").children()) {
        const int id = format.attribute("numFmtId").as_int();
        ownFormats[id] = formOfNumberFormat(id, format.attribute("formatCode").value());
    }
    std::vector<CellForm> forms;
    for (const pugi::xml_node style : childNamed(styles.document_element(), "cellXfs").children()) {
        const int id = style.attribute("numFmtId").as_int();
        forms.push_back(ownFormats.try_emplace(id, formOfNumberFormat(id, {})).first->second);
    }
    return forms;
}

} // namespace

bool isWorkbook(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0");
}

std::vector<std::string> sheetNames(std::string_view workbook) {
    return Package(workbook).sheets().first;
}

Worksheet readSheet(std::string_view workbook, std::string_view name) {
    const Package package(workbook);
    const auto [names, ids] = package.sheets();
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        const std::vector<std::string_view> valid(names.begin(), names.end());
        throw DesignError({}, message("the workbook has no sheet '%1', only: %2", name, joined(valid, ", ")),
                          nearestName(name, valid));
    }
    const std::vector<std::string> strings = sharedStrings(package);
    const std::vector<CellForm> styles = formsOfStyles(package);
    const pugi::xml_document document = package.part(package.related(ids[found - names.begin()]));

    Worksheet sheet;
    sheet.name = name;
    int row = 0;
    for (const pugi::xml_node rowNode : childNamed(document.document_element(), "sheetData").children()) {
        row = std::clamp(rowNode.attribute("r").as_int(row + 1), 0, 1 << 30);
        int column = -1;
        for (const pugi::xml_node node : rowNode.children()) {
            const pugi::xml_attribute reference = node.attribute("r");
            column = reference ? placeOfReference(reference.value()).second : column + 1;
            sheet.add(row, cellOfNode(node, column, strings, styles));
        }
    }
    for (const pugi::xml_node merge : childNamed(document.document_element(), "mergeCells").children()) {
        const std::string_view range = merge.attribute("ref").value();
        const auto [firstRow, firstColumn] = placeOfReference(range);
        const auto [lastRow, lastColumn] = placeOfReference(range.substr(range.find(':') + 1));
        sheet.merges.push_back({firstRow, lastRow, firstColumn, lastColumn});
    }
    return sheet;
}

} // namespace buffsmith
