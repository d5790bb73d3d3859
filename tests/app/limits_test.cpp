#include "tests/app/run_cli.h"
#include "tests/support/past_limits.h"

#include <gmock/gmock.h>

namespace buffsmith::test {
namespace {

class Limit : public testing::TestWithParam<PastLimit> {};

TEST_P(Limit, IsRefusedWithItsPlaceAndItsName) {
    const PastLimit& design = GetParam();
    const ScratchFolder folder;
    const CliResult result = runCli({design.command, folder.write("design.buff.json", design.json())});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, testing::AllOf(testing::HasSubstr(design.place), testing::HasSubstr(design.limit)));
}

INSTANTIATE_TEST_SUITE_P(Each, Limit, testing::ValuesIn(designsPastLimits()),
                         [](const auto& each) { return each.param.name; });

} // namespace
} // namespace buffsmith::test
