#include "engine/exchange/export.h"
#include "app/cli/options.h"
#include "app/cli/text_table.h"
#include "engine/common/files.h"
#include "engine/design/json.h"

namespace buffsmith::cli {
namespace {

struct ExportCommand : DesignOptions {
    std::string target;
    std::string folder;
    std::string headers;
    std::vector<std::string> effects;
    std::vector<std::string> gameLists;
    bool acceptsLosses = false;
};

ExportOptions exportOptionsOf(const ExportCommand& given) {
    if (!given.headers.empty() && given.target != "csv" && given.target != "xlsx")
        throw DesignError("--headers", message("this goes only with %1", "--to csv or xlsx"));
    if (!given.gameLists.empty() && given.target != "dst")
        throw DesignError("--map", message("this goes only with %1", "--to dst"));
    ExportOptions options{given.effects, given.headers == "luban" ? HeaderStyle::Luban : HeaderStyle::Plain};
    options.seed = given.seed;
    for (const std::string& pair : given.gameLists) {
        const std::size_t equals = pair.find('=');
        if (equals == std::string::npos) throw DesignError("--map " + pair, message("write it as %1", "STAT=LIST"));
        const std::string stat = pair.substr(0, equals);
        if (std::ranges::count(options.gameLists, stat, &std::pair<std::string, std::string>::first) > 0)
            throw DesignError("--map " + pair, message("'%1' is given twice", stat));
        options.gameLists.emplace_back(stat, pair.substr(equals + 1));
    }
    return options;
}

void runExport(const ExportCommand& given, Console& console) {
    const CheckedDesign design = given.load(console);
    if (!given.scenario.empty()) design.findScenario(given.scenario);
    Export made = exportDesign(design, given.target, exportOptionsOf(given));
    for (Problem& loss : made.losses) loss.isWarning = given.acceptsLosses;
    printProblems(made.losses, console);
    if (!made.losses.empty() && !given.acceptsLosses)
        throw DesignError({}, message("nothing was written, because %1 cannot carry what is listed above; give "
                                      "--accept to export without it",
                                      given.target));
    const std::filesystem::path folder = pathFromUtf8(given.folder);
    for (const ExportedFile& file : made.files) refuseToWriteOver(given.file, folder / pathFromUtf8(file.name));
    writeExport(made, folder, given.acceptsLosses);
    for (const std::string& name : made.unwrittenFiles)
        if (std::error_code ignored; exists(folder / name, ignored))
            console.err << "warning: " << name
                        << " in that folder is no part of this export, but import would read it too\n";

    Value::List files;
    Value::List losses;
    for (const ExportedFile& file : made.files) files.emplace_back(file.name);
    for (const Problem& loss : made.losses)
        losses.emplace_back(Value::Object{{"path", loss.path}, {"cause", loss.cause.text()}});
    if (given.json) {
        console.out << toJson(Value::Object{{"files", files}, {"losses", losses}});
        return;
    }
    for (const Value& file : files) console.out << printable(pathToUtf8(folder / pathFromUtf8(file.text()))) << '\n';
}

} // namespace

void addExportCommand(CLI::App& app, Console& console) {
    CLI::App& command = *app.add_subcommand("export", "Write the effects out for a game or a spreadsheet");
    const auto given = std::make_shared<ExportCommand>();
    given->addTo(command);
    command.add_option("--to", given->target, "One of the targets below")->type_name("TARGET")->required();
    command.add_option("-o,--output", given->folder, "The folder to write into")->type_name("DIR")->required();
    command.add_option("--effect,--effects", given->effects, "Only this effect and what it needs; repeats")
        ->type_name("NAME")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_option("--headers", given->headers, "For csv and xlsx (default: plain)")
        ->check(CLI::IsMember({"plain", "luban"}));
    command.add_option("--map", given->gameLists, "For dst: the game's list that a stat stands for; repeats")
        ->type_name("STAT=LIST")
        ->allow_extra_args(false);
    command.add_flag("--accept", given->acceptsLosses, "Export although the target cannot carry what is listed");
    std::string footer = "Targets:\n";
    for (const ExportTarget& target : exportTargets())
        footer.append("  ").append(target.name).append(8 - target.name.size(), ' ').append(target.help.text() + "\n");
    command.footer(footer + "\nExamples:\n"
                            "  buffsmith-cli export examples/duel.buff.json --to json -o out\n"
                            "  buffsmith-cli export examples/duel.buff.json --to lua --effect bleed -o out");
    command.callback([given, &console] { runExport(*given, console); });
}

} // namespace buffsmith::cli
