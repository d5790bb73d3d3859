#include "engine/common/text.h"
#include "engine/design/path.h"
#include "engine/fight/fight.h"
#include "engine/formula/parser.h"
#include "tests/support/designs.h"

#include <gmock/gmock.h>

namespace buffsmith::test {
namespace {

using testing::HasSubstr;

/// `three` and `half` are stats, so that what reads them is not worked out ahead.
double valueOfFormula(const std::string& formula) {
    const Value design = designWith(R"(
        "tables": [{"name": "ramp", "points": [[1, 10], [3, 30], [5, 0]]},
                   {"name": "tier", "between": "step", "points": [[0, 1], [0.3, 2]]}],
        "functions": [{"name": "gap", "args": ["a", "value"], "formula": "a - value"}],
        "stats": [{"name": "result", "formula": 0}, {"name": "three", "fold": "add", "base": 3},
                  {"name": "half", "fold": "add", "base": 0.5}])");
    Fight fight(rulesOf(withValue(design, "stats.result.formula", formula)));
    fight.step();
    return fight.stat(0, 0);
}

Problem problemOfFormula(const std::string& formula) {
    try {
        valueOfFormula(formula);
    } catch (const DesignError& error) {
        return error.problems().front();
    }
    return {};
}

std::string repeated(std::string_view text, int times) {
    std::string result;
    for (int i = 0; i < times; ++i) result += text;
    return result;
}

TEST(Formula, OperatorsBindAsInTheRules) {
    const std::vector<std::pair<std::string, double>> expected = {{"1 + 2 * three", 7},
                                                                  {"-three ^ 2", -9},
                                                                  {"2 ^ three ^ 2", 512},
                                                                  {"2 ^ -three", 0.125},
                                                                  {"10 - three - 2", 5},
                                                                  {"12 / three / 2", 2},
                                                                  {"5 - 2 * three", -1},
                                                                  {"2 * (three - 1)", 4},
                                                                  {"not three > 4", 1},
                                                                  {"1 or 0 and 0", 1},
                                                                  {"three and half", 1},
                                                                  {"not 0 and 0", 0},
                                                                  {"=IF(TRUE, +15%, 0)", 0.15},
                                                                  {"Self.three * -half", -1.5},
                                                                  {"gap(three, 1)", 2},
                                                                  {"-(1 - three)", 2},
                                                                  {"1 - three * 2 + 4 - 8 / 2 - 1 + three", -3}};
    for (const auto& [formula, value] : expected) EXPECT_EQ(valueOfFormula(formula), value) << formula;
}

TEST(Formula, APercentageIsTheDecimalItStandsFor) {
    EXPECT_EQ(valueOfFormula("1.1%"), 0.011);
}

TEST(Formula, TablesInterpolateOrStepAndHoldTheirEnds) {
    EXPECT_EQ(valueOfFormula("ramp(half)"), 10);
    EXPECT_EQ(valueOfFormula("ramp(three + 1)"), 15);
    EXPECT_EQ(valueOfFormula("ramp(three * 9)"), 0);
    EXPECT_EQ(valueOfFormula("tier(0.7 - 0.4)"), 2);
    EXPECT_EQ(valueOfFormula("tier(0.29)"), 1);
}

TEST(Formula, AnErrorPointsAtItsPlace) {
    const std::vector<std::tuple<std::string, std::size_t, std::string>> expected = {
        {"1 + * 2", 4, "expected a number"}, {"three = 3", 6, "=="},
        {"(1 + 2", 6, "closing bracket"},    {"has('a", 4, "closing quote"},
        {"1 + thre", 4, "'three'"},          {"three % 2", 6, "mod("},
        {"min(1)", 0, "min(a, b"},           {"2 three", 2, "operator"},
        {"1 + hit.base", 4, "no meaning"},   {"1 ＋ 2", 2, "＋"},
        {"1e999", 0, "out of range"},        {"gap(1)", 0, "2, not 1"}};
    for (const auto& [formula, begin, words] : expected) {
        const Problem problem = problemOfFormula(formula);
        EXPECT_EQ(problem.path, "stats.result.formula") << formula;
        EXPECT_EQ(problem.begin, begin) << formula;
        EXPECT_THAT(problem.describe(), HasSubstr(words));
    }
}

TEST(Formula, NoFiniteNumberIsAnErrorWithItsTime) {
    for (const std::string formula : {"1 / (three - 3)", "sqrt(-three)", "ln(0)", "mod(three, 0)", "(-three) ^ half",
                                      "1e308 * three", "1e308 * 10", "gap(1e308, -1e308)"})
        EXPECT_EQ(problemOfFormula(formula).time, 0) << formula;
}

TEST(Formula, ALongSumIsNotDeep) {
    EXPECT_EQ(valueOfFormula("0" + repeated(" + half", 20'000)), 10'000);
    EXPECT_THROW(parseFormula("0" + repeated("+1", 100'001)), DesignError);
}

TEST(Formula, NestingStopsAtTwoHundred) {
    EXPECT_EQ(valueOfFormula(repeated("(", 200) + "three" + repeated(")", 200)), 3);
    EXPECT_EQ(valueOfFormula(repeated("0 + 1 * abs(", 200) + "three" + repeated(")", 200)), 3);
    EXPECT_THROW(parseFormula(repeated("1 or 1 and 1 < 1 + 1 * abs(", 150) + "1" + repeated(")", 150)), DesignError);
    for (const std::string_view opening : {"(", "-", "not ", "2^", "abs("})
        EXPECT_THAT(problemOfFormula(repeated(opening, 5000) + "1").describe(), HasSubstr("200")) << opening;
}

TEST(Text, NamesAreLettersOfAnyScript) {
    for (const std::string_view name : {"_a1", "攻击", "урон", "शक्ति"}) EXPECT_TRUE(isName(name)) << name;
    for (const std::string_view name : {"", "1a", "a b", "a.b", "攻，", "a\xFF"}) EXPECT_FALSE(isName(name)) << name;
}

TEST(Text, NumbersAreShownWithSensibleDigits) {
    EXPECT_EQ(readableNumber(1234567.8), "1,234,568");
    EXPECT_EQ(readableNumber(-999.996), "-1,000");
    EXPECT_EQ(readableNumber(0.1 + 0.2), "0.3");
    EXPECT_EQ(exactNumber(0.000649), "0.000649");
}

} // namespace
} // namespace buffsmith::test
