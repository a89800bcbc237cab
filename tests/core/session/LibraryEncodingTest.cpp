#include "tests/support/TestFiles.h"

#include <gtest/gtest.h>
#include <redoscope/Redoscope.h>

#include <algorithm>

namespace redoscope::test {
namespace {

TEST(LibraryEncoding, HoldsForAnExportAndForDictionaries) {
    const TemporaryFolder folder;
    const std::string mined =
        folder.write("mined.csv", "SCN,SQL_REDO\n1,insert into \"A\".\"\xC8\"(\"C\") values ('x');\n");
    const std::string names =
        folder.write("names.csv", "TABLE_NAME,OBJECT_ID,COLUMN_NAME,DATA_TYPE,SEGMENT_COLUMN_ID\n\xC8,7,C,CHAR,1\n");
    EXPECT_THROW(api::Logs({mined}), api::Error);

    const auto dictionaryFails = [&](const std::string& encoding) {
        const api::Logs logs({mined}, {.dictionaries = {names}, .encoding = "cp1251", .dictionaryEncoding = encoding});
        std::string table;
        logs.forEachChange({}, [&](const api::Change& change) {
            table = change.table;
            return false;
        });
        EXPECT_EQ(table, "И");
        return std::ranges::count(logs.problems(), "dictionary-not-utf8", &api::Problem::code) > 0;
    };
    EXPECT_FALSE(dictionaryFails(""));
    EXPECT_TRUE(dictionaryFails("UTF-8"));
}

} // namespace
} // namespace redoscope::test
