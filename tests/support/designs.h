#pragma once

#include "engine/design/value.h"
#include "engine/rules/compile.h"

#include <filesystem>

namespace buffsmith::test {

std::filesystem::path sourcePath(std::string_view relative);

/// `examples/NAME.buff.json`
std::filesystem::path examplePath(std::string_view name);
Value example(std::string_view name);
std::vector<std::string> exampleNames();

/// A design from the members of its JSON object. Unless they say otherwise it has the format, and a 10 s scenario of
/// the unit `hero` against the unit `dummy`; either unit that is missing is added, empty.
Value designWith(std::string_view members);
Rules rulesOf(const Value& design, std::string_view scenario = {});

/// A new empty folder, removed with all in it when this goes out of scope.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return m_path; }
    /// Gives the file's path, as UTF-8.
    std::string write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path m_path;
};

} // namespace buffsmith::test

namespace buffsmith {

void PrintTo(const Value& value, std::ostream* out);

} // namespace buffsmith
