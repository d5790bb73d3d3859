#include "app/cli/command_line.h"

#include <iostream>

#ifdef _WIN32
#define NOMINMAX
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace buffsmith::cli {

Console standardConsole() {
#ifdef _WIN32
    SetConsoleOutputCP(CP_UTF8);
    return {std::cout, std::cerr, _isatty(2) != 0};
#else
    return {std::cout, std::cerr, isatty(STDERR_FILENO) != 0};
#endif
}

} // namespace buffsmith::cli
