#include "engine/design/path.h"
#include "engine/exchange/tables/csv_reader.h"
#include "engine/exchange/tables/import.h"
#include "engine/exchange/tables/number_formats.h"
#include "engine/exchange/tables/xlsx_reader.h"
#include "tests/engine/exchange/exports.h"

#include <zip.h>

namespace buffsmith::test {
namespace {

using testing::HasSubstr;

/// With members in one order, and a formula that is just a number as that number.
Value inOneForm(const Value& value) {
    if (const std::optional<double> number = numberFromText(value.text())) return *number;
    Value::List items;
    for (const Value& item : value.items()) items.push_back(inOneForm(item));
    Value::Object members;
    for (const auto& [key, member] : value.members())
        if (member != Value::List()) members.push_back({key, inOneForm(member)});
    std::ranges::sort(members, {}, &Value::Member::key);
    return value.isList() ? items : value.isObject() ? members : value;
}

std::vector<Worksheet> sheetsOf(const Export& made) {
    std::vector<Worksheet> sheets;
    for (const auto& [name, bytes] : made.files) {
        if (!isWorkbook(bytes)) sheets.emplace_back(readCsv(bytes)).name = name.substr(0, name.find('.'));
        for (const std::string& sheet : isWorkbook(bytes) ? sheetNames(bytes) : std::vector<std::string>())
            sheets.push_back(readSheet(bytes, sheet));
    }
    return sheets;
}

TEST(TableExport, IsReadBackAsTheSameDesign) {
    auto designs = knownDesigns({"games", "rules"});
    designs.emplace_back("awkward", awkwardDesign());
    designs.emplace_back("doubtful",
                         designWith(R"("effects": [{"name": "name", "duration": "20-10"}, {"name": "Total"}])"));
    for (const auto& [name, design] : designs) {
        for (const auto& [target, headers] : {std::pair("csv", HeaderStyle::Plain),
                                              {"csv", HeaderStyle::Luban},
                                              {"xlsx", name == "awkward" ? HeaderStyle::Plain : HeaderStyle::Luban}}) {
            SCOPED_TRACE(name + " as " + target);
            const std::vector<Worksheet> sheets = sheetsOf(exported(design, target, {.headers = headers}));
            const Imported anew = importDesignTables(Value::Object(), sheets, DecimalMark::Unknown);
            EXPECT_EQ(inOneForm(anew.design), inOneForm(design));
            EXPECT_THAT(anew.unmatched, testing::IsEmpty());
            EXPECT_EQ(importDesignTables(design, sheets, DecimalMark::Unknown).design, design);
        }
    }
}

TEST(TableExport, ListsAndLeavesOutAVariantThatNoLongerFits) {
    const CheckedDesign design(
        withValue(example("duel"), "variants.weaker_jelly.set", Value::Object{{"units.tower.modifiers.1", {}}}));
    const Export made = exportDesign(design.changed("weaker_jelly"), "csv");
    EXPECT_THAT(pathsOf(made.losses), testing::ElementsAre("variants.weaker_jelly", "checks.nerf_is_mild"));
    const Value back = importDesignTables(Value::Object(), sheetsOf(made), DecimalMark::Unknown).design;
    EXPECT_EQ(valueAt(back, "units.tower.modifiers").items().size(), 1);
}

TEST(TableExport, LubanHeadersGiveNamesTypesAndLabels) {
    Export made =
        exported(designWith(R"("params": [{"name": "a", "value": 0.5, "max": 2}, {"name": "b", "value": 1}])"), "csv",
                 {.headers = HeaderStyle::Luban});
    EXPECT_EQ(bytesOf(made, "params.csv"), "\xEF\xBB\xBF##var,name,value,max\r\n##type,string,double,int?\r\n"
                                           "##,Name,Value,Slider to\r\n,a,0.5,2\r\n,b,1,\r\n");
}

TEST(TableExport, ListsATextTooLongForACell) {
    const Value design = withValue(designWith(""), "units.hero.note", std::string(40'000, 'x'));
    EXPECT_THAT(pathsOf(exported(design, "xlsx").losses), testing::ElementsAre("units.hero.note"));
}

std::string workbookWith(const std::string& sheetXml, const std::string& stringsXml = "") {
    const ScratchFolder folder;
    const std::vector<std::pair<const char*, std::string>> parts{
        {"xl/workbook.xml",
         R"(<workbook><sheets><sheet name="old" state="hidden" r:id="z"/><sheet name="s" r:id="a"/></sheets></workbook>)"},
        {"xl/_rels/workbook.xml.rels",
         R"(<R><r Id="a" Target="/xl/s.xml"/><r Id="b" Type="t/sharedStrings" Target="t.xml"/><r Id="c" Type="t/styles" Target="u.xml"/></R>)"},
        {"xl/u.xml", R"(<s><numFmts><f numFmtId="164" formatCode="[h]:mm"/></numFmts>
            <cellXfs><xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="16"/><xf numFmtId="164"/></cellXfs></s>)"},
        {"xl/s.xml", "<worksheet>" + sheetXml + "</worksheet>"},
        {"xl/t.xml", "<sst>" + stringsXml + "</sst>"}};
    zip_t* zip = zip_open(pathToUtf8(folder.path() / "w.xlsx").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, xml] : parts)
        zip_set_file_compression(zip, zip_file_add(zip, name, zip_source_buffer(zip, xml.data(), xml.size(), 0), 0),
                                 ZIP_CM_DEFLATE, 1);
    zip_close(zip);
    return readFile(folder.path() / "w.xlsx", SIZE_MAX);
}

std::string refusalOfWorkbook(const std::string& workbook) {
    try {
        importTable(designWith(""), readSheet(workbook, "s"), {Kind::Param});
    } catch (const DesignError& error) {
        return error.what();
    }
    return {};
}

TEST(Workbook, GivesRichTextSavedValuesAndTheNamesUnderAMergedCell) {
    const std::string workbook = workbookWith(R"(<sheetData>
        <row r="2"><c r="B2" t="s"><v>0</v></c><c t="inlineStr"><is><t>Slider</t></is></c><c r="E2" t="str"><v>value</v></c></row>
        <row><c r="C3" t="str"><v>min</v></c><c t="str"><v>max</v></c></row>
        <row><c r="B4"><v>7</v></c><c><v>0</v></c><c><v>9</v></c><c><f>0.1+0.2</f><v>0.30000000000000004</v></c></row>
        </sheetData><mergeCells><mergeCell ref="B2:B3"/><mergeCell ref="C2:D2"/></mergeCells>)",
                                              "<si><r><t>na</t></r><r><t>me</t></r><rPh><t>x</t></rPh></si>");
    EXPECT_THAT(sheetNames(workbook), testing::ElementsAre("s", "old"));
    EXPECT_EQ(importTable(designWith(""), readSheet(workbook, "s"), {Kind::Param}).design["params"],
              parseJson(R"([{"name": "_7", "label": "7", "min": 0, "max": 9, "value": 0.3}])"));
}

TEST(Workbook, AnErrorOrAFormulaWithoutItsValueIsABadCell) {
    for (const std::string cell : {R"(<c t="e"><v>#DIV/0!</v></c>)", "<c><f>A1</f></c>"})
        EXPECT_THAT(
            refusalOfWorkbook(workbookWith(R"(<sheetData><row><c t="str"><v>name</v></c><c t="str"><v>note</v></c></row>
                                                      <row><c><v>1</v></c>)" +
                                           cell + "</row></sheetData>")),
            HasSubstr("B2: the spreadsheet has no value"));
}

/// The params `a` and `b`, with these cells for their values.
std::string workbookOfParams(const std::string& a, const std::string& b, const std::string& merges = {}) {
    return workbookWith(R"(<sheetData><row><c t="str"><v>name</v></c><c t="str"><v>value</v></c></row>
        <row><c t="str"><v>a</v></c>)" +
                        a + R"(</row><row><c t="str"><v>b</v></c>)" + b + "</row></sheetData>" + merges);
}

Value paramsOfWorkbook(const std::string& workbook, double scale = 1) {
    return importTable(designWith(""), readSheet(workbook, "s"), {Kind::Param, {{"value", "value", scale}}})
        .design["params"];
}

TEST(Workbook, ADateOrATimeIsABadCell) {
    // What a spreadsheet makes of a typed 1-2, and of 1:30.
    EXPECT_THAT(
        refusalOfWorkbook(workbookOfParams(R"(<c s="2"><v>45293</v></c>)", R"(<c s="3"><v>0.0625</v></c>)")),
        testing::AllOf(HasSubstr("B2: the spreadsheet holds a date"), HasSubstr("B3: the spreadsheet holds a date")));
}

TEST(Workbook, ALetterInQuotesOrBracketsDoesNotMakeADate) {
    for (const char* code : {"General", R"(0.0" days")", R"(0\s)", "#,##0_);[Red](#,##0)", "[Magenta]0", "0.00E+00"})
        EXPECT_EQ(formOfNumberFormat(164, code), CellForm::Plain) << code;
    for (const char* code : {"[$-409]d-mmm", "[s]", R"(m"月"d"日")"})
        EXPECT_EQ(formOfNumberFormat(164, code), CellForm::Date) << code;
    EXPECT_EQ(formOfNumberFormat(164, "[Blue]0.0%"), CellForm::Percent);
}

TEST(Workbook, APercentageIsNotScaledToHundredthsTwice) {
    const Value twelve = parseJson(R"([{"name": "a", "value": 0.12}, {"name": "b", "value": 0.12}])");
    for (const std::string percent : {R"(<c s="1"><v>0.12</v></c>)", R"(<c t="str"><v>12%</v></c>)"}) {
        EXPECT_EQ(paramsOfWorkbook(workbookOfParams("<c><v>12</v></c>", percent), 0.01), twelve);
        EXPECT_EQ(paramsOfWorkbook(workbookOfParams("<c><v>120</v></c>", percent), 0.001), twelve);
        EXPECT_EQ(paramsOfWorkbook(workbookOfParams(percent, percent), 100).at(0)["value"], Value(12));
    }
}

TEST(Workbook, ACellMergedDownHoldsForEachRow) {
    EXPECT_EQ(paramsOfWorkbook(workbookOfParams("<c><v>5</v></c>", "", R"(<mergeCells><m ref="B2:B3"/></mergeCells>)")),
              parseJson(R"([{"name": "a", "value": 5}, {"name": "b", "value": 5}])"));
}

TEST(Workbook, AHeadingMergedAcrossTheTableIsNoEntry) {
    EXPECT_EQ(paramsOfWorkbook(workbookOfParams("<c><v>5</v></c>", "", R"(<mergeCells><m ref="A3:B3"/></mergeCells>)")),
              parseJson(R"([{"name": "a", "value": 5}])"));
}

TEST(Workbook, IsRefusedPastALimitOrWhenDamaged) {
    EXPECT_THAT(refusalOfWorkbook(
                    workbookWith(R"(<sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>)")),
                HasSubstr("XFD1048576: the table is wider than the limit"));
    EXPECT_THAT(refusalOfWorkbook(workbookWith(std::string(33 << 20, ' '))), HasSubstr("limit of 32 MiB"));
    std::string cells;
    for (int i = 0; i < 40; ++i) cells += R"(<c t="s"><v>0</v></c>)";
    EXPECT_THAT(refusalOfWorkbook(workbookWith("<sheetData><row>" + cells + "</row></sheetData>",
                                               "<si><t>" + std::string(1 << 20, 'x') + "</t></si>")),
                HasSubstr("bytes of text"));
    EXPECT_THAT(refusalOfWorkbook(workbookWith("").substr(0, 300)), HasSubstr("damaged"));
}

} // namespace
} // namespace buffsmith::test
