#pragma once

#include "app/cli/command_line.h"

#include <CLI/CLI.hpp>

// Each adds one command, from the file of its name.
namespace buffsmith::cli {

void addRunCommand(CLI::App& app, Console& console);
void addTraceCommand(CLI::App& app, Console& console);
void addStatsCommand(CLI::App& app, Console& console);
void addExportCommand(CLI::App& app, Console& console);
void addSchemaCommand(CLI::App& app, Console& console);
void addCompareCommand(CLI::App& app, Console& console);
void addWorthCommand(CLI::App& app, Console& console);
void addWeightsCommand(CLI::App& app, Console& console);
void addSweepCommand(CLI::App& app, Console& console);
void addMatchupsCommand(CLI::App& app, Console& console);
void addSolveCommand(CLI::App& app, Console& console);
void addCheckCommand(CLI::App& app, Console& console);

} // namespace buffsmith::cli
