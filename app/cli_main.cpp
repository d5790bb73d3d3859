#include "app/cli/command_line.h"

#include <iostream>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv) {
#ifdef _WIN32
    SetConsoleOutputCP(CP_UTF8);
    const bool isWatched = _isatty(2) != 0;
#else
    const bool isWatched = isatty(STDERR_FILENO) != 0;
#endif
    buffsmith::cli::Console console{std::cout, std::cerr, isWatched};
    return buffsmith::cli::runCommandLine({argv + 1, argv + argc}, console);
}
