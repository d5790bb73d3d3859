#pragma once

#include "app/cli/command_line.h"
#include "engine/common/files.h"
#include "engine/design/json.h"
#include "tests/support/designs.h"

#include <sstream>

namespace buffsmith::test {

struct CliResult {
    int status = 0;
    std::string out;
    std::string err;

    Value json() const { return parseJson(out); }
};

inline CliResult runCli(std::vector<std::string> arguments, bool isWatched = false) {
    std::ostringstream out;
    std::ostringstream err;
    cli::Console console{out, err, isWatched};
    const int status = cli::runCommandLine(std::move(arguments), console);
    return {status, out.str(), err.str()};
}

inline std::string exampleFile(std::string_view name) {
    return pathToUtf8(examplePath(name));
}

} // namespace buffsmith::test
