// What an export tells beyond its statements: PXID, INFO, the SRC_CON columns, and gaps.

#include "core/model/changes/ChangeReader.h"
#include "core/model/ddl/LearnedDictionary.h"
#include "core/model/index/ChangeSource.h"
#include "tests/core/model/import/Imported.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::ElementsAre;

const std::string insertOfOne = R"(insert into "APP"."T"("ID") values ('1');)";

/// Each row has the XID, the operation, SQL_REDO and the further columns.
std::string exportWith(std::vector<std::string> further, std::vector<std::vector<std::string>> rows) {
    for (std::size_t place = 0; place < rows.size(); ++place) {
        rows[place].insert(rows[place].begin(), std::to_string(100 + place));
    }
    further.insert(further.begin(), {"SCN", "XID", "OPERATION", "SQL_REDO"});
    rows.insert(rows.begin(), further);
    return csv(rows);
}

template <typename Field>
std::vector<Field> ofEachTransaction(const Imported& imported, Field TransactionEntry::* field) {
    std::vector<Field> values;
    values.reserve(imported.index().transactions().size());
    for (std::uint32_t number = 0; number < imported.index().transactions().size(); ++number) {
        values.push_back(imported.index().transactions()[TransactionId{number}].*field);
    }
    return values;
}

TEST(ImportedFacts, PxidNamesTheCoordinatorInAnySpelling) {
    const auto parents = [](const std::vector<std::string>& columns, std::vector<std::string> pxid) {
        pxid.insert(pxid.begin(), {"1.2.3", "INSERT", insertOfOne});
        std::vector<std::string> server = pxid;
        server[0] = "4.5.6";
        return ofEachTransaction(Imported(exportWith(columns, {pxid, server})), &TransactionEntry::parent);
    };
    const auto expected = ElementsAre(Xid{}, Xid{1, 2, 3});
    EXPECT_THAT(parents({"PXIDUSN", "PXIDSLT", "PXIDSQN"}, {"1", "2", "3"}), expected);
    EXPECT_THAT(parents({"PXID"}, {"0100020003000000"}), expected);
    EXPECT_THAT(parents({"PXID"}, {"0001000200000003"}), expected);
    EXPECT_THAT(parents({"PXID"}, {"0000000000000000"}), ElementsAre(Xid{}, Xid{}));
}

TEST(ImportedFacts, InfoOrElseTheTextMarksInternalDdl) {
    const std::string rename = R"(ALTER TABLE "APP"."T" RENAME TO "BIN$abc==$0" ;)";
    const Imported imported(
        exportWith({"INFO"}, {{"1.2.3", "DDL", "create index i on t (id);", "INTERNAL DDL (PlSql=0)"},
                              {"1.2.3", "DDL", "create index i on t (id);", "USER DDL (PlSql=0)"},
                              {"1.2.3", "INSERT", insertOfOne, "INTERNAL DDL"},
                              {"1.2.3", "DDL", rename, ""}}));
    std::vector<bool> internal;
    internal.reserve(imported.index().changes().size());
    for (std::uint32_t number = 0; number < imported.index().changes().size(); ++number) {
        internal.push_back(imported.index().changes().flags(ChangeId{number}).has(ChangeFlag::Internal));
    }
    EXPECT_THAT(internal, ElementsAre(true, false, false, true));
}

TEST(ImportedFacts, AnyContainerColumnKeepsTransactionsAndTablesApart) {
    for (const std::string column : {"SRC_CON_NAME", "SRC_CON_UID", "SRC_CON_DBID"}) {
        const Imported imported(exportWith({column}, {{"1.2.3", "INSERT", insertOfOne, "4100000001"},
                                                      {"1.2.3", "INSERT", insertOfOne, "4100000002"},
                                                      {"1.2.3", "COMMIT", "", "4100000002"}}));
        EXPECT_THAT(ofEachTransaction(imported, &TransactionEntry::outcome),
                    ElementsAre(Outcome::Open, Outcome::Committed));
        EXPECT_THAT(ofEachTransaction(imported, &TransactionEntry::container),
                    ElementsAre(firstPlaceholderContainer, ContainerId{60'002}));
        EXPECT_NE(imported.changes()[0].definition, imported.changes()[1].definition);
    }
}

TEST(ImportedFacts, ARowThatLacksAContainerColumnJoinsItsTransaction) {
    const Imported imported(exportWith({"SRC_CON_ID", "SRC_CON_NAME"}, {{"1.2.3", "START", "", "", ""},
                                                                        {"1.2.3", "INSERT", insertOfOne, "3", "PROD"},
                                                                        {"1.2.3", "COMMIT", "", "3", ""}}));
    EXPECT_THAT(ofEachTransaction(imported, &TransactionEntry::container), ElementsAre(ContainerId{3}));
    EXPECT_FALSE(isPlaceholder(ContainerId{3}));
    const DictionaryOrigin origin = learnFromLogs(imported.index(), {}).dictionary.sources().at(0)->origin;
    EXPECT_EQ(std::pair(origin.container, origin.containerName),
              std::pair(std::optional(ContainerId{3}), std::string("PROD")));
}

TEST(ImportedFacts, ADictionaryIsOfTheContainerThatItNames) {
    DictionarySource source{.origin = {.container = ContainerId{4}, .containerName = "PROD"}};
    source.tables[ObjectId{77}] = std::make_shared<const TableDefinition>(
        TableDefinition{"APP", "T", {{.number = 1, .name = "ID", .type = {DataType::Number}, .position = 1}}, {1}});
    Dictionary loaded;
    loaded.add(std::move(source));
    const std::string unnamed = R"x(insert into "UNKNOWN"."OBJ# 77"("COL 1") values (HEXTORAW('c103'));)x";
    const Imported imported(exportWith({"SRC_CON_NAME"}, {{"1.2.3", "INSERT", insertOfOne, "PROD"},
                                                          {"1.2.3", "INSERT", insertOfOne, "TEST"},
                                                          {"1.2.3", "INSERT", unnamed, "PROD"},
                                                          {"1.2.3", "INSERT", unnamed, "TEST"}}),
                            {}, loaded);
    EXPECT_THAT(imported.changes()[0].definition->primaryKey, ElementsAre(1));
    EXPECT_THAT(imported.changes()[1].definition->primaryKey, testing::IsEmpty());
    EXPECT_EQ(imported.lines()[2], "INSERT T ID=2");
    EXPECT_EQ(imported.changes()[3].definition, nullptr);
}

TEST(ImportedFacts, ACommitThatTheExportMayHaveLostIsUnknown) {
    const auto outcomes = [](const std::vector<std::string>& between) {
        return ofEachTransaction(Imported(exportWith({}, {{"1.1.1", "INSERT", insertOfOne},
                                                          {"2.2.2", "INSERT", insertOfOne},
                                                          between,
                                                          {"2.2.2", "INSERT", insertOfOne},
                                                          {"3.3.3", "COMMIT", ""}})),
                                 &TransactionEntry::outcome);
    };
    using enum Outcome;
    EXPECT_THAT(outcomes({"", "INTERNAL", ""}), ElementsAre(Open, Open, Committed));
    EXPECT_THAT(outcomes({"", "MISSING_SCN", ""}), ElementsAre(Unknown, Open, Committed));
    EXPECT_THAT(outcomes({"garbled", "COMMIT", ""}), ElementsAre(Unknown, Unknown, Committed));
    EXPECT_THAT(outcomes({"1.1.2", "COMMIT", ""}), ElementsAre(Unknown, Open, Committed, Committed));
}

TEST(ImportedFacts, PasswordsAreMaskedInStatementsAndProblems) {
    const std::string statement = "alter user u identified by hunter2";
    const Imported imported(exportWith({}, {{"1.2.3", "DDL", statement + ';'},
                                            {"1.2.3", "UPDATE", statement},
                                            {"1.2.3", "UNSUPPORTED", statement},
                                            {statement, "DDL", ""}}));
    ASSERT_EQ(imported.changes().size(), 3U);
    for (const NamedChange& change : imported.changes()) {
        EXPECT_EQ(change.statement, "alter user u identified by ********");
    }
    EXPECT_THAT(imported.faults(), testing::Contains(testing::HasSubstr("identified by ********")));
    EXPECT_THAT(imported.faults(), testing::Each(testing::Not(testing::HasSubstr("hunter2"))));
    const Dictionary none;
    ChangeReader reader(imported.index(), none);
    EXPECT_EQ(unmaskedStatement(reader, ChangeId{0}), statement);
}

} // namespace
} // namespace redoscope::test
