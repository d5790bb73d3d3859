#include "app/cli/qt_commands.h"

#include "engine/common/files.h"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

#include <algorithm>

#ifdef _WIN32
#define NOMINMAX
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace buffsmith::cli {

bool needsQt(std::string_view command) {
    return std::ranges::find(qtCommands, command, &QtCommand::name) != qtCommands.end();
}

int handOverToQt([[maybe_unused]] char** argv, Console& console) {
    std::error_code error;
    std::filesystem::path program = boost::dll::program_location(error).replace_filename("buffsmith-cli-qt");
#ifdef _WIN32
    program += ".exe";
    STARTUPINFOW start{sizeof start};
    PROCESS_INFORMATION process{};
    // The command line goes on as it was typed, so nothing needs quoting again.
    std::wstring line = GetCommandLineW();
    if (!error &&
        CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &process)) {
        DWORD status = BadInput;
        WaitForSingleObject(process.hProcess, INFINITE);
        GetExitCodeProcess(process.hProcess, &status);
        return static_cast<int>(status);
    }
    if (!error) error = {static_cast<int>(GetLastError()), std::system_category()};
#else
    if (!error && execv(program.c_str(), argv) != 0) error = {errno, std::generic_category()};
#endif
    console.err << "error: cannot start " << pathToUtf8(program) << ": " << error.message() << '\n';
    return BadInput;
}

} // namespace buffsmith::cli
