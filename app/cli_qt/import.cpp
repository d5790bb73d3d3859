#include "engine/exchange/tables/import.h"
#include "app/cli/options.h"
#include "app/cli/text_table.h"
#include "app/cli_qt/commands.h"
#include "engine/common/files.h"
#include "engine/common/text.h"
#include "engine/design/json.h"
#include "engine/design/path.h"
#include "engine/exchange/tables/design_tables.h"

#include "ui/exchange/table_file.h"

namespace buffsmith::cli {
namespace {

struct ImportCommand {
    std::string file;
    std::string table;
    std::string into;
    std::string output;
    std::string sheet;
    std::string encoding;
    std::string decimal;
    std::vector<std::string> maps;
    bool json = false;
};

ColumnChoice columnChoiceOf(const std::string& typed) {
    const std::size_t equals = typed.rfind('=');
    if (equals == std::string::npos || equals == 0)
        throw DesignError("--map " + typed, message("write it as %1", "COLUMN=FIELD[*SCALE]"));
    const std::string target = typed.substr(equals + 1);
    const std::size_t star = target.find('*');
    return {typed.substr(0, equals), std::string(trimmedCell(target.substr(0, star))),
            star == std::string::npos ? 1 : parseNumber("--map " + typed, target.substr(star + 1))};
}

Imported importFrom(const ImportCommand& given, const Value& design) {
    ImportOptions options;
    if (!given.decimal.empty())
        options.decimalMark = given.decimal == "point" ? DecimalMark::Point : DecimalMark::Comma;
    const std::filesystem::path table = pathFromUtf8(given.table);
    if (given.into == "all") {
        if (!given.maps.empty() || !given.sheet.empty())
            throw DesignError({}, message("--map and --sheet are for one table, not for --into all"));
        const auto [sheets, unread] = readDesignTables(table, given.encoding);
        Imported imported = importDesignTables(design, sheets, options.decimalMark);
        imported.unreadSheets = unread;
        return imported;
    }
    for (const Kind kind : tableKinds())
        if (tableNameOf(kind) == given.into) options.into = kind;
    for (const std::string& map : given.maps) options.choices.push_back(columnChoiceOf(map));
    return importTable(design, TableFile::open(table).read(given.sheet, given.encoding, given.into), options);
}

Imported importNamingCells(const ImportCommand& given) {
    const Value design = readDesignFile(pathFromUtf8(given.file));
    try {
        Imported imported = importFrom(given, design);
        // Errors that were there before are let through, unless the file was no design in the first place.
        if (!design.has("format")) throw DesignError(findProblems(design));
        return imported;
    } catch (const DesignError& error) {
        Problems problems = error.problems();
        for (Problem& problem : problems) {
            if (const std::optional<Message> cell = cellOfProblem(problem)) problem.path = cell->text();
            problem.within.clear();
        }
        throw DesignError(std::move(problems));
    }
}

void runImport(const ImportCommand& given, Console& console) {
    refuseToWriteOver(given.table, pathFromUtf8(given.output));
    const Imported imported = importNamingCells(given);
    writeFile(pathFromUtf8(given.output), toJson(imported.design));
    if (hasErrors(findProblems(imported.design)))
        console.err << "warning: the design had errors before the import, and still has; `check` lists them\n";
    const auto listOf = [](const std::vector<std::string>& texts) { return Value::List(texts.begin(), texts.end()); };
    if (!imported.unmatched.empty()) {
        const std::vector<std::string_view> titles(imported.unmatched.begin(), imported.unmatched.end());
        console.err << "warning: unmatched columns, which --map can give a field: " << printable(joined(titles, ", "))
                    << '\n';
    }
    for (const std::string& name : imported.unreadSheets)
        console.err << "warning: '" << printable(name) << "' is named after no list, and was not read\n";
    if (imported.firstFootnote > 0)
        console.err << "warning: from row " << imported.firstFootnote << " on, the table is taken for footnotes\n";
    if (!imported.guessedX.empty())
        console.err << "warning: no column is named x or level, so '" << printable(imported.guessedX)
                    << "' is x; --map COLUMN=x chooses another\n";
    if (given.json) {
        console.out << toJson(Value::Object{{"added", listOf(imported.added)},
                                            {"changed", listOf(imported.changed)},
                                            {"unchanged", imported.unchangedCount},
                                            {"unmatched", listOf(imported.unmatched)},
                                            {"unread", listOf(imported.unreadSheets)}});
        return;
    }
    for (const std::string& path : imported.added) console.out << "added    " << path << '\n';
    for (const std::string& path : imported.changed) console.out << "changed  " << printable(path) << '\n';
    console.out << printable(given.output) << ": " << imported.added.size() << " added, " << imported.changed.size()
                << " changed, " << imported.unchangedCount << " unchanged\n";
}

} // namespace

void defineImportCommand(CLI::App& command, Console& console) {
    const auto given = std::make_shared<ImportCommand>();
    std::vector<std::string> lists{"all"};
    for (const Kind kind : tableKinds()) lists.emplace_back(tableNameOf(kind));
    command.add_option("FILE", given->file, "The design, a *.buff.json file")->required();
    command.add_option("TABLE", given->table, "A CSV, TSV or xlsx file")->required();
    command.add_option("--into", given->into, "units, effects, params, tables or another list; all for a whole export")
        ->check(CLI::IsMember(lists).description(""))
        ->type_name("LIST")
        ->required();
    command.add_option("-o,--output", given->output, "The design to write; may be FILE")->type_name("OUT")->required();
    command.add_option("--map", given->maps, "Give a column, by title or letter, its field or stat; repeats")
        ->type_name("COLUMN=FIELD[*SCALE]")
        ->allow_extra_args(false);
    command.add_option("--sheet", given->sheet, "Default: the sheet named as the list, or the first")
        ->type_name("NAME");
    command.add_option("--encoding", given->encoding, "Of text that is neither UTF-8 nor marked by a BOM, such as GBK")
        ->type_name("NAME");
    command.add_option("--decimal", given->decimal, "The decimal mark, where the table leaves it open")
        ->check(CLI::IsMember({"point", "comma"}));
    command.add_flag("--json", given->json, "Print what was added and changed as JSON");
    command.footer(
        "Rows update entries by name or label, and add new ones. After a bad cell nothing is written.\n\n"
        "Examples:\n"
        "  buffsmith-cli import game.buff.json units.xlsx --into units -o game.buff.json\n"
        "  buffsmith-cli import game.buff.json buffs.csv --into effects --map 'Time=duration*0.001' -o new.buff.json\n"
        "  buffsmith-cli import game.buff.json levels.csv --into tables --map level=x --map exp=y -o new.buff.json");
    command.callback([given, &console] { runImport(*given, console); });
}

} // namespace buffsmith::cli
