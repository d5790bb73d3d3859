#include "tests/app/run_cli.h"

#include <gmock/gmock.h>

#include <algorithm>

// The format of a case is described in tests/cases/README.md.
namespace buffsmith::test {
namespace {

std::vector<std::string> caseNames() {
    std::vector<std::string> names;
    for (const auto& file : std::filesystem::recursive_directory_iterator(sourcePath("tests/cases")))
        if (file.path().extension() == ".json")
            names.push_back(pathToUtf8(file.path().parent_path().filename()) + "/" + pathToUtf8(file.path().stem()));
    std::ranges::sort(names);
    return names;
}

Value picked(const Value& value, std::string_view path) {
    if (path.empty()) return value;
    const std::string step(path.substr(0, path.find('/')));
    const std::string_view rest = path.substr(std::min(path.size(), step.size() + 1));
    if (step == "#") return value.items().size();
    if (step == "*") {
        Value::List each;
        for (const Value& item : value.items()) each.push_back(picked(item, rest));
        return each;
    }
    if (value.isList()) return picked(value.at(std::stoul(step)), rest);
    const auto found = std::ranges::find(value.members(), step, &Value::Member::key);
    return found == value.members().end() ? "(missing)" : picked(found->value, rest);
}

bool agrees(const Value& got, const Value& wanted, const Value& within) {
    if (wanted.isList() && got.isList())
        return std::ranges::equal(got.items(), wanted.items(),
                                  [&](const Value& a, const Value& b) { return agrees(a, b, within); });
    if (!wanted.isNumber() || !got.isNumber()) return got == wanted;
    return std::abs(got.number() - wanted.number()) <= within.number(1e-9 * std::max(1.0, std::abs(wanted.number())));
}

class Case : public testing::TestWithParam<std::string> {};

TEST_P(Case, Holds) {
    const Value given = readDesignFile(sourcePath("tests/cases/" + GetParam() + ".json"));
    const ScratchFolder folder;
    const std::string file =
        folder.write("case.buff.json", given.has("text") ? given["text"].text() : toJson(given["design"]));
    ASSERT_FALSE(given["expect"].items().empty());
    for (const Value& expected : given["expect"].items()) {
        SCOPED_TRACE(toJsonLine(expected["args"]));
        std::vector<std::string> arguments;
        for (const Value& argument : expected["args"].items()) arguments.push_back(argument.text());
        arguments.insert(arguments.begin() + 1, {file, "--json"});
        const CliResult result = runCli(arguments);
        ASSERT_EQ(result.status, expected.has("error") ? 2 : 0) << result.err;
        for (const Value& word : expected["error"].items()) EXPECT_THAT(result.err, testing::HasSubstr(word.text()));
        if (expected.has("error")) continue;
        const Value printed = result.json();
        for (const auto& [path, wanted] : expected["values"].members())
            EXPECT_TRUE(agrees(picked(printed, path), wanted, expected["within"]))
                << path << ": wanted " << toJsonLine(wanted) << ", got " << toJsonLine(picked(printed, path));
    }
}

INSTANTIATE_TEST_SUITE_P(, Case, testing::ValuesIn(caseNames()), [](const auto& instance) {
    std::string name = instance.param;
    std::ranges::replace(name, '/', '_');
    return name;
});

} // namespace
} // namespace buffsmith::test
