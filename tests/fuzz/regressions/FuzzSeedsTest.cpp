#include "tests/fuzz/FuzzTargets.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace redoscope::fuzz {

void PrintTo(const Target* target, std::ostream* out) {
    *out << target->name;
}

namespace {

using FuzzSeeds = testing::TestWithParam<const Target*>;

TEST_P(FuzzSeeds, GetThroughTheParser) {
    const Target& target = *GetParam();
    const Seeds seeds = target.seeds();
    ASSERT_FALSE(seeds.empty());
    for (const std::string& seed : seeds) {
        EXPECT_LE(seed.size(), target.longestInput);
    }
    // Not all: a run of records may hold no change, and a sample may not be text in every character set.
    EXPECT_GE(static_cast<std::size_t>(std::ranges::count_if(seeds, target.run)), seeds.size() * 2 / 3);
}

TEST_P(FuzzSeeds, NothingIsNoTrouble) {
    EXPECT_NO_THROW(GetParam()->run(""));
}

INSTANTIATE_TEST_SUITE_P(Each, FuzzSeeds, testing::ValuesIn(allTargets().begin(), allTargets().end()));

} // namespace
} // namespace redoscope::fuzz
