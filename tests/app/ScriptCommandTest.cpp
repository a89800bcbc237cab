#include "core/base/Text.h"
#include "core/synthetic/DictionaryFiles.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <zstd.h>

#include <csignal>
#include <filesystem>
#include <set>

namespace redoscope::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

/// For this process and those it starts, the disk is full once a file has so many bytes.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_before{};
};

/// Ann adds a pet and 300 toys. Then Bob changes the pet.
class ScriptCommand : public testing::Test {
protected:
    void SetUp() override {
        Pets pets;
        synthetic::Table& toys = pets.db.createTable("ZOO", "TOYS/../X", {{"ID"}}, {"ID"});
        const synthetic::Row pet = pets.ann.insert(pets.table, {1, "Müller"});
        for (int id = 1; id <= 300; ++id) {
            pets.ann.insert(toys, {id});
        }
        pets.ann.commit();
        synthetic::Session& bob = pets.db.connect({.user = "BOB"});
        bob.update(pet, {{"LEGS", 4}});
        bob.commit();
        const auto logs = pets.db.finish();
        logs.save(m_inputs.path()).value();
        m_inputs.write("names.json", synthetic::checkpointFiles(logs.schema).front().text);
    }

    ProcessResult script(std::vector<std::string> options) const {
        options.insert(options.begin(),
                       {"script", m_inputs.path(), "--dictionary", m_inputs.path("names.json"), "--dialect", "plain"});
        return runCli(options);
    }

    std::string out(const std::string& name) const { return m_outputs.path(name); }

    std::set<std::string> written() const {
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(m_outputs.path())) {
            names.insert(entry.path().filename());
        }
        return names;
    }

    static std::vector<std::string> statementsOf(const std::string& text) { return Mined::Script{text}.statements(); }

private:
    TemporaryFolder m_inputs;
    TemporaryFolder m_outputs;
};

TEST_F(ScriptCommand, ConflictsDecideTheStatus) {
    const auto undo = [&](const char* policy) {
        return script({"--undo", "--filter", "user = 'ANN'", "--conflicts", policy, "-o", out(policy)});
    };
    const ProcessResult stopped = script({"--undo", "--filter", "user = 'ANN'", "-o", out("default")});
    EXPECT_EQ(stopped.status, 1);
    EXPECT_THAT(stopped.errors, testing::AllOf(HasSubstr("by BOB"), HasSubstr("verdict: refused")));
    EXPECT_THAT(written(), IsEmpty());
    for (const auto& [policy, status, statements] :
         {std::tuple("warn", 3, 301U), {"skip", 3, 300U}, {"undo", 0, 302U}}) {
        const ProcessResult result = undo(policy);
        EXPECT_EQ(result.status, status) << policy;
        EXPECT_THAT(result.errors, HasSubstr(status == 0 ? "verdict: exact" : "verdict: incomplete"));
        EXPECT_THAT(readFile(out(policy)), HasSubstr(status == 0 ? "Verdict: EXACT" : "Verdict: INCOMPLETE"));
        EXPECT_EQ(statementsOf(readFile(out(policy))).size(), statements) << policy;
    }
}

TEST_F(ScriptCommand, PartsBySizeAddUpToTheWhole) {
    ASSERT_EQ(script({"--redo", "--commit", "--split-size", "4k", "-o", out("redo.sql")}).status, 0);
    EXPECT_THAT(written(), ElementsAre("redo.001.sql", "redo.002.sql", "redo.003.sql", "redo.004.sql"));
    std::string all;
    for (const std::string& name : written()) {
        EXPECT_THAT(readFile(out(name)), testing::AllOf(HasSubstr(" of 4: "), HasSubstr("-- Transaction ")));
        all += readFile(out(name));
    }
    EXPECT_EQ(statementsOf(all), statementsOf(script({"--redo", "--commit"}).output));
}

TEST_F(ScriptCommand, PutsNoPartsBesideThoseOfALongerScript) {
    const auto split = [&](const char* size) { return script({"--redo", "--split-size", size, "-o", out("r.sql")}); };
    ASSERT_EQ(split("4k").status, 0);
    EXPECT_EQ(split("4k").status, 0);
    const ProcessResult shorter = split("10k");
    EXPECT_EQ(shorter.status, 1);
    EXPECT_THAT(shorter.errors, HasSubstr("would be taken for one of its parts"));
    EXPECT_THAT(readFile(out("r.001.sql")), HasSubstr("Part 1 of 4"));
}

TEST_F(ScriptCommand, RefusesToRemapAnUnknownSchema) {
    const ProcessResult result = script({"--redo", "--remap-schema", "ZOOO=FARM", "-o", out("r.sql")});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, HasSubstr("schema ZOOO cannot be remapped"));
    EXPECT_THAT(written(), IsEmpty());
}

TEST_F(ScriptCommand, SplitsByTableUnderHarmlessNames) {
    ASSERT_EQ(
        script({"--redo", "--split-by-table", "--remap-schema", "zoo=farm", "--ascii", "-o", out("r.sql")}).status, 0);
    EXPECT_THAT(written(), ElementsAre("r.001.ZOO.PETS.sql", "r.002.ZOO.TOYS_.._X.sql"));
    EXPECT_THAT(statementsOf(readFile(out("r.001.ZOO.PETS.sql"))),
                ElementsAre(HasSubstr(R"(M\00FCller)"), StartsWith(R"(update "FARM"."PETS")")));
}

TEST_F(ScriptCommand, CompressesToAFileOrAPipe) {
    const std::string plain = script({"--redo"}).output;
    ASSERT_EQ(script({"--redo", "-o", out("redo.sql.zst")}).status, 0);
    for (const std::string& packed : {readFile(out("redo.sql.zst")), script({"--redo", "--zstd"}).output}) {
        std::string text(plain.size(), '\0');
        ASSERT_EQ(ZSTD_decompress(text.data(), text.size(), packed.data(), packed.size()), plain.size());
        EXPECT_EQ(text, plain);
    }
}

TEST_F(ScriptCommand, AFullDiskLeavesNoPart) {
    const FileSizeLimit limit(8000);
    for (const char* option : {"--commit", "--split-by-table"}) {
        const ProcessResult result = script({"--redo", option, "-o", out("redo.sql")});
        EXPECT_EQ(result.status, 1);
        EXPECT_THAT(result.errors, HasSubstr(".sql: cannot be written: File too large"));
        EXPECT_THAT(written(), IsEmpty());
    }
}

TEST_F(ScriptCommand, TakesCommitAndRowOptions) {
    const auto lines = statementsOf(script({"--redo", "--commit-every", "100", "--find-by", "columns"}).output);
    EXPECT_THAT(lines, Contains("commit;").Times(4));
    EXPECT_THAT(lines, Contains(testing::EndsWith("rownum = 1;")));
}

TEST_F(ScriptCommand, TakesColumnsAndOtherNamesForTables) {
    const ProcessResult redo = script({"--redo", "--filter", "user = 'BOB'", "--only-columns", "name,legs",
                                       "--only-columns", "id", "--remap-table", "pets=old"});
    EXPECT_THAT(redo.output,
                testing::AllOf(HasSubstr("only name, legs, id"), HasSubstr("ZOO.PETS is written as ZOO.OLD")));
    EXPECT_THAT(statementsOf(redo.output), ElementsAre(StartsWith(R"(update "ZOO"."OLD" set "LEGS" = 4 )")));
    EXPECT_EQ(script({"--redo", "--only-columns", "paws"}).status, 1);
}

TEST_F(ScriptCommand, RefusesOptionsThatMakeNoSense) {
    const std::vector<std::vector<std::string>> cases{{"--redo", "--split-by-table"},
                                                      {"--redo", "--split-size", "0", "-o", out("x")},
                                                      {"--redo", "--split-size", "99999999999G", "-o", out("x")},
                                                      {"--redo", "--commit-every", "0"},
                                                      {"--redo", "--remap-schema", "ZOO"},
                                                      {"--redo", "--remap-schema", "ZOO=A\"B"},
                                                      {"--redo", "--conflicts", "skip"},
                                                      {"--redo", "--target", "A/"},
                                                      {"--undo", "--include-ddl"},
                                                      {"--redo", "--include-drops"},
                                                      {"--redo", "--remap-table", "PETS"},
                                                      {"--redo", "--only-columns", "ID,"},
                                                      {"--redo", "--only-columns", "ID", "--include-ddl"},
                                                      {"--redo", "--include-ddl", "--split-by-table", "-o", out("x")}};
    for (const auto& options : cases) {
        EXPECT_EQ(script(options).status, 2) << join(options, " ");
    }
}

/// Each statement is a transaction on APP.T.
ProcessResult undoOfExport(const std::vector<std::pair<std::string, std::string>>& statements) {
    std::string text = "SCN,XIDUSN,XIDSLT,XIDSQN,OPERATION,SEG_OWNER,TABLE_NAME,SQL_REDO\n";
    int scn = 0;
    for (const auto& [operation, sql] : statements) {
        const std::string start = join({std::to_string(++scn), "1,1", std::to_string(text.size()), ""}, ",");
        text.append(start).append(operation).append(",APP,T,").append(enquote(sql, '"')).append("\n");
        text.append(start).append("COMMIT,,,commit;\n");
    }
    const TemporaryFolder folder;
    return runCli({"script", "--undo", "--dialect", "plain", folder.write("export.csv", text)});
}

TEST(ScriptOfAnExport, NeedsOnlyTheColumnsThatADeletedRowHad) {
    const auto undoWith = [](const char* ddl) {
        return undoOfExport({{"DELETE", R"(delete from "APP"."T" where "ID" = '1';)"},
                             {"DDL", ddl},
                             {"INSERT", R"(insert into "APP"."T"("ID","X","Y","D") values ('2','n',NULL,)"
                                        "TO_DATE('2026-03-04 10:00:00','YYYY-MM-DD HH24:MI:SS'));"}});
    };
    const ProcessResult added = undoWith("alter table t add (y number(5,2), x char(1));");
    EXPECT_EQ(added.status, 0) << added.errors;
    EXPECT_THAT(added.output, HasSubstr(R"(insert into "APP"."T"("ID") values ('1');)"));
    EXPECT_THAT(undoWith("alter table t add unique (x);").errors, HasSubstr("the value of X is not in the export"));
}

TEST(ScriptOfAnExport, SparesATableThatWasMadeAgain) {
    const ProcessResult result = undoOfExport({{"INSERT", R"(insert into "APP"."T"("ID") values ('1');)"},
                                               {"DDL", "drop table t purge;"},
                                               {"DDL", "create table t (id number);"},
                                               {"INSERT", R"(insert into "APP"."T"("ID") values ('2');)"}});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, HasSubstr("APP.T was truncated, dropped, renamed or replaced at SCN 2, after 1 change"));
    EXPECT_EQ(result.output, "");
}

TEST(ScriptOfAnExport, FromDamengIsInDamengsDialect) {
    const TemporaryFolder folder;
    const std::string path = folder.write("dm.csv", R"(SCN,XID,OPERATION,ROLL_BACK,SEG_OWNER,TABLE_NAME,SQL_REDO
1,0000000000003039,INSERT,0,APP,T,"INSERT INTO ""APP"".""T""(""ID"", ""D"", ""B"") VALUES(1, DATE'2026-03-04', 0xBEEF);"
2,0000000000003039,UPDATE,0,APP,T,"UPDATE ""APP"".""T"" SET ""B"" = 0xAB WHERE ""ID"" = 1 AND ""B"" = 0xBEEF;"
3,0000000000003039,UPDATE,0,APP,T,"UPDATE ""APP"".""T"" SET ""B"" = 0xCD WHERE ""B"" = 0xEF;"
4,0000000000003039,COMMIT,0,,,
)");
    const ProcessResult result = runCli({"script", "--undo", path});
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.errors, HasSubstr("left out 1 change to APP.T: the logs give neither a key"));
    EXPECT_THAT(result.output, testing::AllOf(HasSubstr("dm.csv"), HasSubstr("set char_code utf8"),
                                              HasSubstr(R"(set "B" = 0xBEEF where "ID" = 1 and "B" = 0xAB;)"),
                                              HasSubstr(R"("D" = DATE'2026-03-04' and "B" = 0xBEEF and rownum = 1;)")));
}

} // namespace
} // namespace redoscope::test
