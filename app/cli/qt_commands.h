#pragma once

#include "app/cli/command_line.h"

#include <array>

namespace buffsmith::cli {

struct QtCommand {
    const char* name;
    const char* help;
};

/// These are run by buffsmith-cli-qt, so that the others need not wait for Qt to load.
inline constexpr std::array qtCommands{
    QtCommand{"chart", "Draw a chart as PNG, SVG or PDF, or give its data as CSV"},
    QtCommand{"report", "Write a review of the design as one HTML file"},
    QtCommand{"import", "Update units, effects, params or tables from a CSV, TSV or xlsx file"},
};

bool needsQt(std::string_view command);

/// Runs buffsmith-cli-qt, from this program's folder, with this program's arguments. Gives the exit status.
int handOverToQt(char** argv, Console& console);

} // namespace buffsmith::cli
