#include "tests/core/dictionary/DictionarySamples.h"
#include "tests/core/model/import/Imported.h"

#include <gmock/gmock.h>

// What the fuzz targets have found, cut down to the cause.

namespace redoscope::test {
namespace {

TEST(FuzzFindings, NamedColumnsOfATableWithoutAName) {
    const Imported imported(
        csv({{"SCN", "SQL_REDO"}, {"1", R"(delete from "UNKNOWN"."OBJ# 77" where "ID" = HEXTORAW('c102');)"}}));
    const NamedChange& change = imported.changes().at(0);
    EXPECT_FALSE(change.raw.isWhole());
    EXPECT_THAT(change.caveat().english(), testing::HasSubstr("its table has no name"));
    EXPECT_THAT(imported.undo(), testing::Not(testing::Contains(testing::StartsWith("insert"))));
}

TEST(FuzzFindings, TwoColumnsInOnePlaceOfAFlatFile) {
    const auto loaded =
        loadText(sampleText("flat-file.ora") + "INSERT_INTO COL$_TABLE VALUES (510,2,1,'NO',2,22,,,'',2,0,0,0);\n");
    EXPECT_THAT(problemsOf(loaded), testing::StartsWith("columns-clash@"));
    EXPECT_EQ(tableOf(loaded, 510), nullptr);
    EXPECT_NE(tableOf(loaded, 501), nullptr);
}

} // namespace
} // namespace redoscope::test
