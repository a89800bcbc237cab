#include "core/redo/vectors/DdlText.h"

#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

TEST(Secrets, EachFormIsMaskedAndTheRestIsKept) {
    // A tilde stands for the mask.
    const std::vector<std::pair<std::string, std::string>> forms{
        {"create user u identified by pw1 quota 1m on t", "create user u identified by ~ quota 1m on t"},
        {"ALTER USER \"U\"IDENTIFIED BY\"a b;c\" REPLACE \"d e\";", "ALTER USER \"U\"IDENTIFIED BY~ REPLACE ~;"},
        {"alter user u Identified/* it's */\r\n-- x\n bY\t/**/p@ss!",
         "alter user u Identified/* it's */\r\n-- x\n bY\t/**/~"},
        {"alter user u identified by  VALUES 'S:AB;T:CD' account lock",
         "alter user u identified by  VALUES ~ account lock"},
        {"alter user u identified by values", "alter user u identified by ~"},
        {"create database link l connect to u identified by \"it's\" using 'db'",
         "create database link l connect to u identified by ~ using 'db'"},
        {"create shared database link l connect to u identified by a authenticated by v identified by b using 'x'",
         "create shared database link l connect to u identified by ~ authenticated by v identified by ~ using 'x'"},
        {"grant connect to a, b identified by p1, p2", "grant connect to a, b identified by ~, ~"},
        {"create table t (c number encrypt using 'AES256' identified by k, secret number)",
         "create table t (c number encrypt using 'AES256' identified by ~, secret number)"},
        {"administer key management alter keystore password identified by a set b with backup",
         "administer key management alter keystore password identified by ~ set ~ with backup"},
        {"administer key management add secret 's''t' for client 'c' identified by external store",
         "administer key management add secret ~ for client 'c' identified by external store"},
        {"alter pluggable database p unplug into 'p.xml' encrypt using s",
         "alter pluggable database p unplug into 'p.xml' encrypt using ~"},
        {"alter system set wallet open authenticated by \"w\"", "alter system set wallet open authenticated by ~"},
        {"begin execute immediate 'alter user u identified by pw'; end;",
         "begin execute immediate 'alter user u identified by ~'; end;"},
        {"x('alter user u identified by values ''a b''');", "x('alter user u identified by values ~');"},
        {"s := 'alter user u identified by ' || 'p;w'; t;", "s := 'alter user u identified by ~; t;"},
        {"s := 'alter user u identified by \"' || 'p w' || '\"'; t;", "s := 'alter user u identified by ~; t;"},
        {"alter user u identified by q'[a' b]' x", "alter user u identified by ~ x"},
        {"alter user u identified by \"cut sho", "alter user u identified by ~"},
        {"alter user u identified by", "alter user u identified by"},
        {"create user u identified externally", "create user u identified externally"},
        {"alter table t add identified_by date", "alter table t add identified_by date"}};
    for (auto [statement, expected] : forms) {
        for (auto at = expected.find('~'); at != std::string::npos; at = expected.find('~')) {
            expected.replace(at, 1, "********");
        }
        EXPECT_EQ(maskSecrets(statement), expected);
    }
}

TEST(Secrets, NoCommandShowsAPasswordButTheStatementKeepsIt) {
    Pets pets;
    const std::string statement = "create user \"\xE9\" identified\nby hunter2";
    pets.ann.executeDdl({.text = statement});
    // The cut between the two parts of a long statement falls at each place around the password.
    for (std::size_t padding = 3960; padding < 4000; padding += 3) {
        pets.ann.executeDdl({.text = "alter user u" + std::string(padding, ' ') + "identified by hunter2"});
    }
    const synthetic::SyntheticLogs logs = pets.db.finish();
    TemporaryFolder folder;
    logs.save(folder.path("logs"));
    for (std::vector<std::string> command :
         std::vector<std::vector<std::string>>{{"changes"},
                                               {"changes", "--format", "jsonl"},
                                               {"changes", "--format", "csv"},
                                               {"history", "--ddl"},
                                               {"dump", "--hex"},
                                               {"query", "--sql", "select sql_redo from v$logmnr_contents"}}) {
        command.push_back(folder.path("logs"));
        const ProcessResult result = runCli(command);
        EXPECT_THAT(result.output, testing::HasSubstr("by ********")) << command.front() << result.errors;
        EXPECT_THAT(result.output, testing::Not(testing::AnyOf(testing::HasSubstr("hunt"), testing::HasSubstr("ter2"))))
            << command.front();
    }
    const std::string hex = runCli({"dump", "--hex", "--format", "jsonl", folder.path("logs")}).output;
    EXPECT_THAT(hex, testing::HasSubstr("6279202a2a2a2a2a2a2a")); // by *******
    EXPECT_THAT(hex, testing::Not(testing::AnyOf(testing::HasSubstr("68756e74"), testing::HasSubstr("74657232"))));
    Mined mined(catalogueOf(logs.files));
    EXPECT_THAT(mined.where("'hunter2'"), testing::IsEmpty());
    EXPECT_THAT(unmaskedStatement(mined.reader(), ChangeId{0}), testing::EndsWith("by hunter2"));
}

TEST(InternalDdl, OnlyOraclesWorkOnTheRecycleBinIsKnownByItsText) {
    const std::string bin = "\"BIN$Zs1kP0mXRq2gU8eaqMBrbw==$0\"";
    const std::vector<std::pair<std::string, bool>> statements{
        {R"(ALTER TABLE "ZOO"."PETS" RENAME TO )" + bin + ' ', true},
        {R"(ALTER TABLE "ZOO"."PETS" RENAME CONSTRAINT "SYS_C007" TO )" + bin, true},
        {R"(ALTER INDEX "ZOO"."PETS_PK" RENAME TO )" + bin, true},
        {"ALTER TABLE \"ZOO\"." + bin + " RENAME TO \"PETS\"", true},
        {"drop table \"ZOO\"." + bin + " purge", true},
        {"drop table pets AS " + bin, false},
        {"flashback table " + bin + " to before drop", false},
        {"alter index " + bin + " rename to pets_pk", false},
        {"alter table pets rename constraint " + bin + " to pets_pk", false},
        {"create table copy as select * from " + bin, false},
        {"alter table pets rename to \"BIN$OLD\"", false}};
    Pets pets;
    for (const auto& [text, internal] : statements) {
        pets.ann.executeDdl({.text = text});
    }
    const Mined mined(pets.db.finish());
    ASSERT_EQ(mined.index().changes().size(), statements.size());
    for (std::uint32_t place = 0; place < statements.size(); ++place) {
        EXPECT_EQ(mined.index().changes().flags(ChangeId{place}).has(ChangeFlag::Internal), statements[place].second)
            << statements[place].first;
    }
}

} // namespace
} // namespace redoscope::test
