#include "engine/common/limits.h"
#include "tests/app/run_cli.h"

#include <gmock/gmock.h>

namespace buffsmith::test {
namespace {

class Example : public testing::TestWithParam<std::string> {
protected:
    static Value metricsWith(std::vector<std::string> options) {
        options.insert(options.begin(), {"run", exampleFile(GetParam()), "--fights", "20", "--json"});
        const CliResult result = runCli(options);
        EXPECT_EQ(result.status, 0) << result.err;
        return result.json()["metrics"];
    }

    const Value design = example(GetParam());
};

TEST_P(Example, IsInTheBytesThatTheProgramSaves) {
    EXPECT_EQ(readFile(examplePath(GetParam()), limits::fileBytes), toJson(design));
}

TEST_P(Example, HasNoWarnings) {
    for (const Problem& problem : findProblems(design)) ADD_FAILURE() << problem.path;
}

TEST_P(Example, HasANoteSlidersAVariantAndChecks) {
    EXPECT_NE(design["note"].text(), "");
    for (const char* list : {"params", "variants", "checks"}) EXPECT_FALSE(design[list].items().empty()) << list;
}

TEST_P(Example, PassesItsChecks) {
    const CliResult result = runCli({"check", exampleFile(GetParam())});
    EXPECT_EQ(result.status, 0) << result.out << result.err;
}

TEST_P(Example, ChangesItsFightsWithEverySliderAndVariant) {
    const Value asItIs = metricsWith({});
    for (const Value& param : design["params"].items()) {
        const auto at = [&](const char* end) {
            return metricsWith({"--set", param["name"].text() + "=" + toJsonLine(param[end])});
        };
        EXPECT_FALSE(at("min") == at("max")) << param["name"].text();
    }
    for (const Value& variant : design["variants"].items())
        EXPECT_FALSE(metricsWith({"--variant", variant["name"].text()}) == asItIs) << variant["name"].text();
}

INSTANTIATE_TEST_SUITE_P(, Example, testing::ValuesIn(exampleNames()), [](const auto& each) { return each.param; });

} // namespace
} // namespace buffsmith::test
