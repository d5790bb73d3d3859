#include "engine/design/json.h"
#include "engine/exchange/tables/csv_reader.h"
#include "engine/exchange/tables/import.h"
#include "engine/exchange/tables/xlsx_reader.h"

#include <zip.h>

using namespace buffsmith;

namespace {

/// A changed byte in a zip only fails its checksum, so the bytes are packed into a workbook as its sheet's rows.
std::string workbookWithRows(std::string_view rows) {
    const std::vector<std::pair<const char*, std::string>> parts{
        {"_rels/.rels",
         R"(<Relationships><Relationship Id="r" Type="x/officeDocument" Target="xl/workbook.xml"/></Relationships>)"},
        {"xl/workbook.xml", R"(<workbook><sheets><sheet name="units" r:id="a"/></sheets></workbook>)"},
        {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="a" Type="x/worksheet" Target="a.xml"/>
            <Relationship Id="b" Type="x/sharedStrings" Target="sharedStrings.xml"/></Relationships>)"},
        {"xl/sharedStrings.xml", "<sst><si><t>name</t></si><si><r><t>power</t></r></si></sst>"},
        {"xl/a.xml", std::string(rows)}};
    zip_source_t* bytes = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(bytes);
    zip_t* archive = zip_open_from_source(bytes, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, text] : parts) {
        const auto index = zip_file_add(archive, name, zip_source_buffer(archive, text.data(), text.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    }
    zip_close(archive);
    std::string workbook(rows.size() + 4096, '\0');
    zip_source_open(bytes);
    workbook.resize(zip_source_read(bytes, workbook.data(), workbook.size()));
    zip_source_close(bytes);
    zip_source_free(bytes);
    return workbook;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Value design = parseJson(R"({"format": 1, "stats": [{"name": "power", "fold": "add"}],
        "params": [{"name": "p", "value": 1}], "effects": [{"name": "burn"}], "units": [{"name": "hero"}]})");
    const std::string_view given(reinterpret_cast<const char*>(data), size);
    const std::string bytes = given.starts_with('<') ? workbookWithRows(given) : std::string(given);
    for (const Kind kind : {Kind::Unit, Kind::Effect, Kind::Param, Kind::Table}) {
        try {
            const auto sheet = isWorkbook(bytes) ? readSheet(bytes, sheetNames(bytes).at(0)) : readCsv(bytes);
            toJson(importTable(design, sheet, {kind}).design);
        } catch (const DesignError&) {
            continue;
        }
    }
    return 0;
}
