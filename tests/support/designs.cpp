#include "tests/support/designs.h"

#include "engine/common/files.h"
#include "engine/design/json.h"
#include "engine/design/path.h"

#include <algorithm>
#include <random>

namespace buffsmith::test {

std::filesystem::path sourcePath(std::string_view relative) {
    return pathFromUtf8(BUFFSMITH_SOURCE_DIR) / pathFromUtf8(relative);
}

std::filesystem::path examplePath(std::string_view name) {
    return sourcePath("examples/" + std::string(name) + ".buff.json");
}

Value example(std::string_view name) {
    return readDesignFile(examplePath(name));
}

std::vector<std::string> exampleNames() {
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("examples")))
        if (file.path().extension() == ".json") names.push_back(pathToUtf8(file.path().stem().stem()));
    std::ranges::sort(names);
    return names;
}

Value designWith(std::string_view members) {
    Value design = parseJson("{" + std::string(members) + "}");
    if (!design.has("format")) design = design.with("format", 1);
    if (design.has("scenarios")) return design;
    for (const std::string name : {"hero", "dummy"})
        if (findItem(design["units"], name) < 0) design = withValue(design, "units." + name, Value::Object());
    return design.with("scenarios", parseJson(R"([{"name": "main", "duration": 10,
        "units": [{"unit": "hero", "team": "blue"}, {"unit": "dummy", "team": "red"}]}])"));
}

Rules rulesOf(const Value& design, std::string_view scenario) {
    return compileRules(CheckedDesign(design), scenario);
}

ScratchFolder::ScratchFolder()
    : m_path(std::filesystem::temp_directory_path() / ("buffsmith-test-" + std::to_string(std::random_device()()))) {
    std::filesystem::create_directories(m_path);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::string ScratchFolder::write(std::string_view name, std::string_view bytes) const {
    const std::filesystem::path file = m_path / pathFromUtf8(name);
    writeFile(file, bytes);
    return pathToUtf8(file);
}

} // namespace buffsmith::test

void buffsmith::PrintTo(const Value& value, std::ostream* out) {
    *out << toJsonLine(value);
}
