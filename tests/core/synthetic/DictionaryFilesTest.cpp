#include "core/synthetic/DictionaryFiles.h"

#include "core/dictionary/loader/DictionaryLoader.h"
#include "tests/core/synthetic/Scenario.h"

namespace redoscope::synthetic {
namespace {

Schema twoContainers() {
    Database db({.pluggableDatabases = {"SALES", "STAFF"}});
    db.createTable("SHOP", "ORDERS", textColumns(2), {"ID"});
    db.createTable("HR", "PEOPLE", {{"BORN", DataType::Date}, {"PHOTO", DataType::Blob}}, {},
                   {.container = ContainerId{4}});
    return db.finish().schema;
}

TEST(WriterDictionary, EachContainerHasACheckpointThatLoads) {
    const Schema schema = twoContainers();
    const test::TemporaryFolder folder;
    for (const TextFile& file : checkpointFiles(schema)) {
        folder.write(file.name, file.text);
    }
    const LoadedDictionary loaded = loadDictionary({folder.path()});
    EXPECT_TRUE(loaded.problems.empty());
    for (const TableSchema& table : schema.tables) {
        const TableDefinition* found =
            loaded.dictionary.table(table.container, table.objectId, schema.database.firstScn);
        ASSERT_NE(found, nullptr) << table.name;
        EXPECT_EQ(found->displayName(), table.owner + "." + table.name);
        EXPECT_EQ(found->primaryKey, table.key);
        EXPECT_EQ(found->columns.back().type.dataType, table.columns.back().type);
    }
}

TEST(WriterDictionary, MyLogListsCoverOneContainer) {
    const std::vector<TextFile> files = myLogFiles(twoContainers(), ContainerId{4});
    EXPECT_EQ(files.at(0).name, "LOGTAB.TXT");
    EXPECT_EQ(files.at(0).text, "1,73001,PEOPLE,\n");
    EXPECT_EQ(files.at(1).name, "LOGCOL.TXT");
    EXPECT_EQ(files.at(1).text, "1,1,BORN,DATE\n1,2,PHOTO,BLOB\n");
}

} // namespace
} // namespace redoscope::synthetic
