#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace buffsmith::cli {

enum ExitStatus : unsigned char { Success = 0, GoalMissed = 1, BadInput = 2 };

struct Console {
    std::ostream& out;
    std::ostream& err;
    /// Whether `err` is a terminal, on which progress is shown.
    bool isWatched = false;
    ExitStatus status = Success;
};

/// The arguments are those after the program's name. Gives the exit status.
int runCommandLine(std::vector<std::string> arguments, Console& console);

} // namespace buffsmith::cli
