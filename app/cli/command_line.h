#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace buffsmith::cli {

enum ExitStatus : unsigned char { Success = 0, GoalMissed = 1, BadInput = 2 };

struct Console {
    std::ostream& out;
    std::ostream& err;
    /// Whether `err` is a terminal, on which progress is shown.
    bool isWatched = false;
    ExitStatus status = Success;
};

/// The output and error streams of this process.
Console standardConsole();

using AddCommands = void (*)(CLI::App&, Console&);

/// The arguments are those after the program's name. Gives the exit status. The commands that need Qt are only listed,
/// unless `addQtCommands` gives them a body.
int runCommandLine(std::vector<std::string> arguments, Console& console, AddCommands addQtCommands = nullptr);

} // namespace buffsmith::cli
