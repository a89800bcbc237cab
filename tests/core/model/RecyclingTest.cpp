// A reader builds a change in the memory of earlier ones. Nothing of those may show through.

#include "core/output/script/LogMinerText.h"
#include "core/synthetic/RandomWorkload.h"
#include "tests/support/Mined.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace redoscope::test {
namespace {

std::string allValuesOf(const NamedChange& change) {
    return fmt::format("{} | {} | {} | {} columns | {}", describeImage(change.raw.before),
                       describeImage(change.raw.after), describeImage(change.raw.supplemental), change.columns.size(),
                       redoSql(change));
}

TEST(Recycling, GivesWhatAFreshReaderGives) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Mined mined(synthetic::runRandomWorkload({.seed = seed, .steps = 120}));
        const std::vector<NamedChange> expected = mined.changes();
        ASSERT_FALSE(expected.empty());
        ChangeReader reader(mined.index(), mined.dictionary());
        for (const NamedChange& fresh : expected) {
            NamedChange change = readNamed(reader, fresh.raw.id);
            ASSERT_EQ(allValuesOf(change), allValuesOf(fresh)) << "seed " << seed;
            reader.recycle(std::move(change));
        }
    }
}

} // namespace
} // namespace redoscope::test
