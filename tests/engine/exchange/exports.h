#pragma once

#include "engine/common/files.h"
#include "engine/design/json.h"
#include "engine/exchange/export.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdlib>

namespace buffsmith::test {

inline Export exported(const Value& design, std::string_view target, const ExportOptions& options = {}) {
    return exportDesign(CheckedDesign(design), target, options);
}

inline std::string& bytesOf(Export& made, std::string_view name) {
    return made.files.at(std::ranges::find(made.files, name, &ExportedFile::name) - made.files.begin()).bytes;
}

inline std::vector<std::string> pathsOf(const Problems& problems) {
    std::vector<std::string> paths;
    paths.reserve(problems.size());
    for (const Problem& problem : problems) paths.push_back(problem.path);
    return paths;
}

/// What the command printed, and "FAILED" after that if it failed.
inline std::string outputOf(const std::filesystem::path& folder, const std::string& command) {
    const int status =
        std::system(("cd \"" + pathToUtf8(folder) + "\" && (" + command + ") > output.txt 2>&1").c_str());
    return readFile(folder / "output.txt", SIZE_MAX) + (status == 0 ? "" : "FAILED");
}

/// The examples and the designs of the cases in these folders, by name.
inline std::vector<std::pair<std::string, Value>> knownDesigns(std::initializer_list<const char*> caseFolders) {
    std::vector<std::pair<std::string, Value>> designs;
    for (const std::string& name : exampleNames()) designs.emplace_back(name, example(name));
    for (const char* folder : caseFolders)
        for (const auto& file : std::filesystem::directory_iterator(sourcePath("tests/cases") / folder))
            if (const Value design = readDesignFile(file)["design"]; design.isObject())
                designs.emplace_back(pathToUtf8(file.path().stem()), design);
    return designs;
}

/// Names and words that would break out of a string, a comment, a cell or a folder.
inline Value awkwardDesign() {
    return designWith(R"x(
        "name": "../\"]] */ --[[ \\", "note": "=cmd|' /C calc'!A0\r\n]==] \u2028 @RECORDING@ _x0041_ ",
        "params": [{"name": "end", "value": 2, "label": "+1", "note": "'=x"}, {"name": "class", "value": 3},
                   {"name": "Class", "value": 4}, {"name": "暴击率", "value": 0.5}, {"name": "Params", "value": 1}],
        "tables": [{"name": "nil", "points": [[0, 1], [10, 3]], "label": "\"quoted\""}],
        "functions": [{"name": "less", "args": ["local", "int", "值"], "formula": "(local < int) + 值 - -1"}],
        "stats": [{"name": "function", "fold": "add", "base": "end"}, {"name": "攻击", "fold": "multiply"}],
        "stages": ["while", "new"],
        "adjustments": [
            {"name": "then", "side": "source", "chance": "暴击率", "multiply": "less(class, Class, nil(time)) * Params",
             "tag": "a \"b\" ]] */ 100%", "note": "*/ } \"; //"},
            {"name": "_1", "side": "target", "stage": "new", "when": "hit.has('a \"b\" ]] */ 100%')", "into": "goto",
             "add": "=source.by_source('function', '../x y')"},
            {"name": "Обрыв", "side": "target", "stage": "new", "add": "hit.goto * source.攻击"}],
        "effects": [{"name": "流血", "duration": 5, "tags": ["a,b", " c"], "label": "",
                     "modifiers": [{"stat": "攻击", "key": "]]\n", "value": "-1 * -2"}]}],
        "units": [
            {"name": "hero", "label": "@SUM(1;2)", "adjustments": ["then"], "effects": ["流血"],
             "modifiers": [{"stat": "function", "source": "../x y", "key": "%41 \"", "value": 5}],
             "abilities": [{"name": "do", "cooldown": 1, "do": [{"damage": "function", "tags": ["]]"]}]}]},
            {"name": "dummy", "adjustments": ["_1", "Обрыв"]}])x");
}

} // namespace buffsmith::test
