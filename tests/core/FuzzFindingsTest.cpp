#include "tests/import/Imported.h"

#include <gmock/gmock.h>

// What the fuzz targets have found, cut down to the cause.

namespace redoscope::test {
namespace {

TEST(FuzzFindings, NamedColumnsOfATableWithoutAName) {
    const Imported imported(
        csv({{"SCN", "SQL_REDO"}, {"1", R"(delete from "UNKNOWN"."OBJ# 77" where "ID" = HEXTORAW('c102');)"}}));
    const NamedChange& change = imported.changes().at(0);
    EXPECT_FALSE(change.raw.isWhole());
    EXPECT_THAT(change.caveat(), testing::HasSubstr("its table has no name"));
    EXPECT_THAT(imported.undo(), testing::Not(testing::Contains(testing::StartsWith("insert"))));
}

} // namespace
} // namespace redoscope::test
