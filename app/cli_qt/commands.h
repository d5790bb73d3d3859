#pragma once

#include "app/cli/commands.h"

// Each gives its options and its work to one of the commands that app/cli/qt_commands.h lists.
namespace buffsmith::cli {

void defineChartCommand(CLI::App& command, Console& console);
void defineReportCommand(CLI::App& command, Console& console);
void defineImportCommand(CLI::App& command, Console& console);

} // namespace buffsmith::cli
