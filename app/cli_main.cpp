#include "app/cli/qt_commands.h"

int main(int argc, char** argv) {
    using namespace buffsmith::cli;
    Console console = standardConsole();
    if (argc > 1 && needsQt(argv[1])) return handOverToQt(argv, console);
    return runCommandLine({argv + 1, argv + argc}, console);
}
