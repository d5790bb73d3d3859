#include "app/cli_qt/commands.h"

int main(int argc, char** argv) {
    using namespace buffsmith::cli;
    Console console = standardConsole();
    return runCommandLine({argv + 1, argv + argc}, console, [](CLI::App& app, Console& streams) {
        defineChartCommand(*app.get_subcommand("chart"), streams);
        defineReportCommand(*app.get_subcommand("report"), streams);
        defineImportCommand(*app.get_subcommand("import"), streams);
    });
}
