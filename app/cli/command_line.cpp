#include "app/cli/command_line.h"

#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/qt_commands.h"
#include "engine/common/text.h"

#include <algorithm>

namespace buffsmith::cli {
namespace {

void addCommands(CLI::App& app, Console& console) {
    addRunCommand(app, console);
    addTraceCommand(app, console);
    addStatsCommand(app, console);
    addExportCommand(app, console);
    addSchemaCommand(app, console);
    addCompareCommand(app, console);
    addWorthCommand(app, console);
    addWeightsCommand(app, console);
    addSweepCommand(app, console);
    addMatchupsCommand(app, console);
    addSolveCommand(app, console);
    addCheckCommand(app, console);
}

void refuseUnknownCommand(const CLI::App& app, const std::string& word) {
    std::vector<std::string_view> names;
    for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
    if (word.starts_with('-') || std::ranges::find(names, word) != names.end()) return;
    throw DesignError({}, message("'%1' is not one of the commands: %2", word, joined(names, ", ")),
                      nearestName(word, names));
}

/// The option parser's own words for these two slips are cryptic, and it lists what is left over backwards.
Problem problemOf(const CLI::App& app, const CLI::ParseError& error) {
    for (const CLI::App* command : app.get_subcommands()) {
        std::vector<std::string> names;
        for (const CLI::Option* option : command->get_options()) {
            names.push_back(option->get_name());
            if (option->count() > 1 && std::string_view(error.what()).starts_with(names.back() + ": At Most"))
                return {names.back(), message("this can be given only once")};
        }
        if (!dynamic_cast<const CLI::ExtrasError*>(&error) || command->remaining().empty()) continue;
        const std::string extra = command->remaining().front();
        const std::vector<std::string_view> valid(names.begin(), names.end());
        return {{},
                message("%1 does not take '%2'", command->get_name(), extra),
                extra.starts_with('-') ? nearestName(extra.substr(0, extra.find('=')), valid) : ""};
    }
    return {{}, message("%1", error.what())};
}

} // namespace

int runCommandLine(std::vector<std::string> arguments, Console& console, AddCommands addQtCommands) {
    CLI::App app("Buffsmith: fights, traces and balance answers from a design file.", "buffsmith-cli");
    app.set_version_flag("--version", "buffsmith-cli " BUFFSMITH_VERSION);
    app.require_subcommand(1);
    app.footer("Examples:\n"
               "  buffsmith-cli run examples/duel.buff.json --fights 10000\n"
               "  buffsmith-cli trace examples/duel.buff.json --fight 3\n"
               "  buffsmith-cli stats examples/duel.buff.json --at 64\n"
               "  buffsmith-cli run --help\n\n"
               "Exit status: 0; 1 for a failed check or a goal out of reach; 2 for bad input or a rule that fails.");
    addCommands(app, console);
    for (const QtCommand& command : qtCommands) app.add_subcommand(command.name, command.help);
    if (addQtCommands) addQtCommands(app, console);
    try {
        if (arguments.empty()) {
            console.err << app.help();
            return BadInput;
        }
        refuseUnknownCommand(app, arguments.front());
        std::ranges::reverse(arguments);
        app.parse(arguments);
        if (!console.out.flush()) throw DesignError({}, message("cannot write the output"));
        return console.status;
    } catch (const CLI::Success& helpOrVersion) {
        return app.exit(helpOrVersion, console.out, console.err);
    } catch (const CLI::ParseError& error) {
        printProblems({problemOf(app, error)}, console);
        console.err << "Run with --help for the options.\n";
    } catch (const DesignError& error) {
        printProblems(error.problems(), console);
    } catch (const std::bad_alloc&) {
        console.err << "error: out of memory\n";
    } catch (const std::exception& error) {
        console.err << "error: " << error.what() << '\n';
    }
    return BadInput;
}

} // namespace buffsmith::cli
