#include "core/synthetic/DictionaryFiles.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>
#include <redoscope/Redoscope.h>

#include <filesystem>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;
using testing::UnorderedElementsAre;

/// A folder with one log, which inserts into ZOO.PETS.
class DictionaryAmongLogs : public testing::Test {
protected:
    using Strings = std::vector<std::string>;

    void SetUp() override {
        Pets pets;
        pets.insertRows(1, 2);
        const auto logs = pets.db.finish();
        m_log = logs.save(m_arch.path()).value().front();
        m_schema = logs.schema;
    }

    std::string writeOwn(const std::string& name = "own.json") const {
        return m_arch.write(name, synthetic::checkpointFiles(m_schema).front().text);
    }

    /// A checkpoint in which the object id of PETS is that of CARS.
    static std::string carsOf(synthetic::DatabaseOptions options) {
        synthetic::Database database(std::move(options));
        database.createTable("ZOO", "CARS",
                             {{"ID", DataType::Number}, {"NAME", DataType::Varchar2}, {"LEGS", DataType::Number}},
                             {"ID"});
        return synthetic::checkpointFiles(database.finish().schema).front().text;
    }

    static std::string foreignCars() { return carsOf({.name = "OTHER", .dbid = 77, .resetlogsId = 1230000000}); }

    static ProcessResult run(Strings command, const Strings& more) {
        command.insert(command.end(), more.begin(), more.end());
        return runCli(command);
    }

    static Strings codesOf(const api::Logs& logs) {
        Strings codes;
        std::ranges::transform(logs.problems(), std::back_inserter(codes), &api::Problem::code);
        return codes;
    }

    /// Demands the same of the listing, of following and of the library, and returns the library's problem codes.
    static Strings expectEverywhere(const Strings& paths, const std::string& table, int status,
                                    const std::string& said) {
        for (const Strings& command : {Strings{"changes"}, {"changes", "--follow", "--idle-timeout", "0"}}) {
            const ProcessResult result = run(command, paths);
            EXPECT_EQ(result.status, status) << result.errors;
            EXPECT_THAT(result.output, HasSubstr(table));
            EXPECT_THAT(result.errors, HasSubstr(said));
        }
        const api::Logs logs(paths);
        std::string named;
        logs.forEachChange({}, [&](const api::Change& change) {
            named = change.table;
            return false;
        });
        EXPECT_THAT(named, HasSubstr(table));
        return codesOf(logs);
    }

    TemporaryFolder m_arch;
    TemporaryFolder m_elsewhere;
    std::string m_log;
    synthetic::Schema m_schema;
};

TEST_F(DictionaryAmongLogs, IsLoadedFromTheFolderOrTheListOfFiles) {
    const std::string own = writeOwn();
    for (const Strings& paths : {Strings{m_arch.path()}, {m_log, own}, {own, m_arch.path()}}) {
        EXPECT_THAT(expectEverywhere(paths, "PETS", 0, "notice: " + own + ": this dictionary lies among the logs"),
                    ElementsAre("dictionary_found"));
    }
    EXPECT_THAT(runCli({"changes", m_log}).output, HasSubstr("OBJ#"));
}

TEST_F(DictionaryAmongLogs, IsLoadedFromABundle) {
    writeOwn();
    const std::string log = std::filesystem::path(m_log).filename();
    for (const auto& [first, second] : {std::pair<std::string, std::string>(log, "own.json"), {"own.json", log}}) {
        const std::string bundle = m_elsewhere.path("logs.tgz");
        ASSERT_EQ(runProcess({"tar", "czf", bundle, "-C", m_arch.path(), first, second}).status, 0);
        for (const std::string& path : {bundle, m_elsewhere.path()}) {
            EXPECT_THAT(expectEverywhere({path}, "PETS", 0, "logs.tgz::own.json"), ElementsAre("dictionary_found"));
        }
    }
}

TEST_F(DictionaryAmongLogs, GivesWayToANamedOneAndIsNotReportedAsSkipped) {
    writeOwn("a.json");
    const std::string named = m_elsewhere.write("cars.json", carsOf({}));
    const ProcessResult result = runCli({"changes", m_arch.path(), "--dictionary", named});
    EXPECT_THAT(result.output, HasSubstr("CARS"));
    EXPECT_EQ(result.errors, "");
    EXPECT_THAT(expectEverywhere({m_arch.path(), named}, "CARS", 0, named), ElementsAre("dictionary_found"));

    const std::string notes = m_arch.write("notes.txt", "Call Ann.\n");
    const auto problems = api::Logs({m_arch.path()}, {.dictionaries = {named}}).problems();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems.front().code, "files_passed_over");
    EXPECT_EQ(problems.front().message, api::Logs({m_arch.path()}).problems().front().message);
    std::filesystem::remove(m_arch.path("a.json"));
    EXPECT_EQ(problems.front().message, api::Logs({m_arch.path()}).problems().front().message);
    EXPECT_THAT(problems.front().message, HasSubstr(notes));
}

TEST_F(DictionaryAmongLogs, OfAnotherDatabaseIsNotUsed) {
    const std::string foreign = m_arch.write("z.json", foreignCars());
    EXPECT_THAT(expectEverywhere({m_arch.path()}, "OBJ#", 0, "z.json: this dictionary is of another database"),
                ElementsAre("dictionary_not_used"));
    writeOwn();
    EXPECT_THAT(expectEverywhere({m_arch.path()}, "PETS", 0, "own.json"),
                UnorderedElementsAre("dictionary_not_used", "dictionary_found"));
    expectEverywhere({m_log, foreign}, "CARS", 3, "not from the database of the logs");
}

TEST_F(DictionaryAmongLogs, ThatIsOlderThanTheLogsNeedsConfirming) {
    const std::string stale = m_arch.write("stale.json", carsOf({.firstScn = Scn{1000}}));
    expectEverywhere({m_arch.path()}, "CARS", 3, "warning: " + stale + ": this dictionary is of SCN 1000");
    EXPECT_EQ(runCli({"script", "--undo", m_arch.path()}).status, 3);
    EXPECT_EQ(runCli({"changes", m_arch.path(), "--dictionary", stale}).status, 0);
    writeOwn();
    expectEverywhere({m_arch.path()}, "PETS", 3, "own.json");
}

TEST_F(DictionaryAmongLogs, ThatNamesNoDatabaseNeedsConfirming) {
    for (const synthetic::TextFile& file : synthetic::myLogFiles(m_schema)) {
        m_arch.write(file.name, file.text);
    }
    EXPECT_THAT(expectEverywhere({m_arch.path()}, "PETS", 3, "does not say which database"),
                ElementsAre("dictionary_found", "dictionary_unconfirmed"));
    const ProcessResult named = runCli({"changes", m_arch.path(), "--dictionary", m_arch.path()});
    EXPECT_EQ(named.status, 0);
    EXPECT_EQ(named.errors, "");
}

TEST_F(DictionaryAmongLogs, OfARestoredCopyNeedsConfirming) {
    m_arch.write("copy.json", carsOf({.firstScn = Scn{90000000}, .resetlogsId = 1230000000}));
    expectEverywhere({m_arch.path()}, "CARS", 3, "another incarnation, or of a copy");
    const ProcessResult script = runCli({"script", "--redo", "--dialect=plain", m_arch.path()});
    EXPECT_EQ(script.status, 3);
    EXPECT_THAT(script.output, Not(HasSubstr("\ninsert into")));
    EXPECT_THAT(script.errors, HasSubstr("changes to ZOO.CARS: its dictionary was only found"));
    EXPECT_THAT(runCli({"script", "--redo", "--dialect=plain", "--confirm-table=ZOO.CARS", m_arch.path()}).output,
                HasSubstr("\ninsert into"));
}

TEST_F(DictionaryAmongLogs, InOurFormatIsJudgedByAllOfItsFile) {
    const std::string typed =
        "source,\"x\",\"\",user\ntable,\"ZOO\",\"CARS\",heap,0\ncolumn,1,\"ID\",1,2,22,,,0,\"\",\n"
        "for-object," +
        runCli({"query", "--sql", "select max(data_obj#) x from v$logmnr_contents", "--format", "csv", m_log})
            .lines()
            .back() +
        '\n';
    const auto write = [&](const std::string& sources) {
        m_arch.write("names.txt", "redoscope-dictionary,1\n" + sources + "end,,\n");
    };
    const auto snapshotOf = [](std::uint32_t database, const std::string& scn) {
        return "source,\"x\",\"\",snapshot\ndatabase," + std::to_string(database) + ",\"\",,," + scn +
               "\ntable,\"A\",\"B\",heap,0\ncolumn,1,\"ID\",1,2,22,,,0,\"\",\nfor-object,7\n";
    };
    const std::uint32_t own = synthetic::DatabaseOptions().dbid;
    write(typed);
    expectEverywhere({m_arch.path()}, "CARS", 3, "does not say which database");
    write(snapshotOf(own, "") + typed);
    expectEverywhere({m_arch.path()}, "CARS", 3, "does not say at which SCN");
    write(snapshotOf(own, "90000000") + typed);
    EXPECT_THAT(expectEverywhere({m_arch.path()}, "CARS", 0, "names.txt"), ElementsAre("dictionary_found"));
    write(snapshotOf(77, "90000000") + typed);
    EXPECT_THAT(expectEverywhere({m_arch.path()}, "OBJ#", 0, "names.txt"), ElementsAre("dictionary_not_used"));
}

TEST_F(DictionaryAmongLogs, DoesNotConcernTheCommandsThatNeedNoNames) {
    m_arch.write("stale.json", carsOf({.firstScn = Scn{1000}}));
    m_arch.write("cut.json", carsOf({}).substr(0, 500));
    for (const char* command : {"logs", "verify", "records"}) {
        const ProcessResult result = runCli({command, m_arch.path()});
        EXPECT_EQ(result.status, 0) << command;
        EXPECT_THAT(result.output + result.errors, Not(HasSubstr(".json"))) << command;
    }
}

TEST_F(DictionaryAmongLogs, ThatIsDamagedIsAnError) {
    m_arch.write("own.json", synthetic::checkpointFiles(m_schema).front().text.substr(0, 500));
    expectEverywhere({m_arch.path()}, "OBJ#", 3, "error: " + m_arch.path("own.json"));
}

TEST_F(DictionaryAmongLogs, OurOwnOutputIsNone) {
    const std::string own = writeOwn();
    m_arch.write("tables.csv", runCli({"dictionary", own, "--format", "csv"}).output);
    m_arch.write("columns.jsonl", runCli({"dictionary", own, "--columns", "--format", "jsonl"}).output);
    m_arch.write("counts.txt", "1 200 apples\n2 300 pears\n");
    for (int time = 0; time < 2; ++time) { // Each can be written again.
        for (const Strings& command : {Strings{"changes", "--format", "csv", "-o", m_arch.path("changes.csv")},
                                       {"changes", "--format", "jsonl", "-o", m_arch.path("changes.jsonl")},
                                       {"script", "--redo", "-o", m_arch.path("redo.sql")}}) {
            EXPECT_NE(run(command, {m_arch.path()}).status, 1);
        }
    }
    m_arch.write("export.sql", runCli({"dictionary", "--script"}).output);
    EXPECT_THAT(expectEverywhere({m_arch.path()}, "PETS", 0, own),
                ElementsAre("files_passed_over", "dictionary_found"));
    std::filesystem::remove(own);
    EXPECT_THAT(expectEverywhere({m_arch.path()}, "OBJ#", 0, ""), ElementsAre("files_passed_over"));
}

TEST_F(DictionaryAmongLogs, AloneIsNoLog) {
    const std::string own = writeOwn();
    std::filesystem::remove(m_log);
    for (const std::string& path : {own, m_arch.path()}) {
        for (const Strings& command : {Strings{"changes"}, {"changes", "--follow", "--idle-timeout", "0"}}) {
            const ProcessResult result = run(command, {path});
            EXPECT_EQ(result.status, 1);
            EXPECT_THAT(result.errors, AllOf(HasSubstr("no redo log found"), Not(HasSubstr("not a redo log"))));
        }
        EXPECT_THAT([&] { return api::Logs({path}); }, ThrowsMessage<api::Error>(HasSubstr("no redo log found")));
    }
}

TEST_F(DictionaryAmongLogs, IsNeverOverwritten) {
    const std::string own = writeOwn();
    const std::string before = readFile(own);
    const std::string named = m_elsewhere.write("named.json", before);
    for (const Strings& more : {Strings{}, {"--dictionary", named}}) {
        for (Strings command :
             {Strings{"changes"},
              {"script", "--undo"},
              {"changes", "--follow", "--idle-timeout", "0", "--resume", m_elsewhere.path("resume")}}) {
            command.insert(command.end(), {m_arch.path(), "-o", own});
            const ProcessResult result = run(command, more);
            EXPECT_EQ(result.status, 1);
            EXPECT_THAT(result.errors, HasSubstr("it is the dictionary"));
        }
    }
    EXPECT_THAT([&] { return api::Logs({m_arch.path()}).writeScript(own, api::Direction::Undo); },
                ThrowsMessage<api::Error>(HasSubstr("it is the dictionary")));
    EXPECT_EQ(readFile(own), before);
}

TEST_F(DictionaryAmongLogs, ServesAnExportWhichIsNeverOverwritten) {
    const std::string own = writeOwn();
    std::filesystem::remove(m_log);
    const std::string text =
        "SCN,XID,OPERATION,SEG_OWNER,TABLE_NAME,SQL_REDO\n"
        R"(5,0100020003000000,INSERT,ZOO,PETS,"insert into ""ZOO"".""PETS""(""ID"") values ('1');")"
        "\n";
    const std::string mined = m_arch.write("mined.csv", text);
    const ProcessResult named = runCli({"changes", mined, "--dictionary", own});
    for (const Strings& paths : {Strings{m_arch.path()}, {mined, own}}) {
        const ProcessResult found = run({"changes"}, paths);
        EXPECT_THAT(found.output, AllOf(HasSubstr("PETS"), testing::Eq(named.output)));
        const bool isNamed = paths.size() > 1;
        EXPECT_EQ(found.status, isNamed ? named.status : 3);
        EXPECT_EQ(found.errors.find("of the export's database and time") == std::string::npos, isNamed);
        EXPECT_THAT(found.errors, HasSubstr("notice: " + own + ": this dictionary lies among the logs"));
        EXPECT_THAT(codesOf(api::Logs(paths)), testing::Contains("dictionary_found"));
        EXPECT_THAT(run({"changes", "-o", mined}, paths).errors, HasSubstr("it is the export that is being read"));
    }
    EXPECT_EQ(readFile(mined), text);
}

} // namespace
} // namespace redoscope::test
