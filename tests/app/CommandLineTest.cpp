#include "tests/support/CommandLine.h"

#include "core/base/Text.h"
#include "core/synthetic/DictionaryFiles.h"
#include "core/synthetic/Sample.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>

namespace redoscope::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

void expectIncludes(const json& found, const json& expected) {
    for (const auto& [key, value] : expected.items()) {
        ASSERT_TRUE(found.contains(key)) << key;
        EXPECT_EQ(found[key], value) << key;
    }
}

class Oracle23 : public testing::Test {
protected:
    void SetUp() override { SKIP_WITHOUT_SHARED_FILES(); }

    static std::string path(const std::string& name = {}) { return sharedPath("real/oracle-23/" + name); }

    static std::vector<json> rows(std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--format", "jsonl", path()});
        const ProcessResult result = runCli(arguments);
        EXPECT_EQ(result.status, 0) << result.errors;
        return jsonLines(result);
    }
};

TEST_F(Oracle23, LogsComeFromTheHeaders) {
    const auto logs = rows({"logs"});
    ASSERT_EQ(logs.size(), 2U);
    expectIncludes(logs[0], {{"file", path("arch1_15_1224959854.dbf")},
                             {"thread", 1},
                             {"sequence", 15},
                             {"first_scn", 2266630},
                             {"next_scn", 2267717},
                             {"first_time", "2026-03-07T01:44:38"},
                             {"next_time", "2026-03-07T01:44:40"},
                             {"version", "23.6.0.0"},
                             {"db_name", "FREE"}});
    EXPECT_TRUE(rows({"verify"}).empty());
}

TEST_F(Oracle23, RecordsAreThoseOfTheReference) {
    std::string table = "rba\tlength\tvld\tscn\tsubscn\topcodes\n";
    for (const json& record : rows({"records"})) {
        table += fmt::format("{}\t{}\t0x{:02x}\t{}\t{}\t{}\n", record["rba"].get<std::string>(),
                             record["length"].dump(), record["vld"].get<int>(), record["scn"].dump(),
                             record["subscn"].dump(), join(record["opcodes"], ","));
    }
    EXPECT_EQ(std::ranges::count(table, '\n'), 1 + 1161);
    EXPECT_EQ(table, readFile(path("records.tsv")));
}

TEST_F(Oracle23, RawChangesAreThoseOfTheReference) {
    const auto expected = jsonLines({.output = readFile(path("changes.jsonl"))});
    const auto found = rows({"changes", "--raw"});
    ASSERT_EQ(found.size(), 14U);
    for (std::size_t i = 0; i < found.size(); ++i) {
        expectIncludes(found[i], expected.at(i));
    }
}

TEST_F(Oracle23, TheUsersInsertHasItsNamesAndItsSession) {
    const std::vector<std::string> options{"--dictionary", path("TEST-chkpt-2266634.json"), "--filter",
                                           "xid = '10.12.572'"};
    const auto with = [&](const char* command) {
        std::vector<std::string> arguments = options;
        arguments.insert(arguments.begin(), command);
        return rows(arguments).at(0);
    };
    expectIncludes(with("changes"),
                   {{"sql_redo", R"(insert into "OLR_TEST"."TEST_CDC"("ID","NAME") values ('1','hello world');)"},
                    {"after", json::parse(readFile(path("logminer-reference.json")))["after"]},
                    {"con_id", 3},
                    {"thread", 1},
                    {"owner", "OLR_TEST"},
                    {"table", "TEST_CDC"},
                    {"rollback", false},
                    {"undone", false}});
    expectIncludes(with("transactions"), {{"xid", "10.12.572"},
                                          {"con_id", 3},
                                          {"outcome", "committed"},
                                          {"start_scn", 2267707},
                                          {"commit_scn", 2267708},
                                          {"changes", 1},
                                          {"undone", 0},
                                          {"user", "OLR_TEST"}});
    EXPECT_THAT(with("dump").dump(), HasSubstr(R"x("label":"New column 2 (NAME)","length":11)x"));
}

TEST_F(Oracle23, TheScriptHoldsNoneOfTheSystemChanges) {
    const ProcessResult named = runCli({"script", "--redo", "--dialect", "plain", "--dictionary", path(), path()});
    EXPECT_EQ(named.status, 0);
    EXPECT_THAT(Mined::Script{named.output}.statements(),
                testing::ElementsAre(R"(insert into "OLR_TEST"."TEST_CDC"("ID","NAME") values (1,'hello world');)"));
    const ProcessResult unnamed =
        runCli({"script", "--redo", path("arch1_15_1224959854.dbf"), path("arch1_16_1224959854.dbf")});
    EXPECT_EQ(unnamed.status, 3);
    EXPECT_THAT(unnamed.errors, HasSubstr("left out 1 change to UNKNOWN.OBJ# 72726"));
}

TEST_F(Oracle23, EveryVectorHasANameAndNoneAFault) {
    const ProcessResult dump = runCli({"dump", path()});
    EXPECT_THAT(dump.output, testing::AllOf(HasSubstr("Vector 5.19: session"), Not(HasSubstr("Not decoded")),
                                            Not(HasSubstr("unknown layer"))));
}

class CommandLine : public testing::Test {
protected:
    /// Saves the logs, and their dictionary in names(). Returns the folder of the logs.
    std::string save(const synthetic::SyntheticLogs& logs) {
        logs.save(folder.path("logs")).value();
        for (const synthetic::TextFile& file : synthetic::checkpointFiles(logs.schema)) {
            folder.write("names/" + file.name, file.text);
        }
        return folder.path("logs");
    }

    std::string names() const { return folder.path("names"); }

    std::string savePets(synthetic::DatabaseOptions options = {}) {
        Pets pets(std::move(options));
        pets.insertRows(1, 3);
        return save(pets.db.finish());
    }

    TemporaryFolder folder;
};

TEST_F(CommandLine, TheSampleIsWholeAndItsAccidentCanBeUndone) {
    const std::string sample = folder.path("sample");
    ASSERT_EQ(runCli({"sample", sample}).status, 0);
    EXPECT_EQ(runCli({"verify", sample}).status, 0);
    const synthetic::Ledger ledger = synthetic::makeSample().ledger;
    EXPECT_EQ(jsonLines(runCli({"changes", "--format=jsonl", sample})).size(),
              ledger.changes.size() + ledger.ddl.size());
    // A column is renamed during the day, so its redo runs only with that DDL.
    EXPECT_EQ(runCli({"script", "--redo", "--dictionary", sample, sample}).status, 3);
    EXPECT_EQ(runCli({"script", "--redo", "--include-ddl", "--include-drops", "--dictionary", sample, sample}).status,
              0);

    const std::string script = folder.path("undo.sql");
    const ProcessResult undo = runCli({"script", "--undo", "--dictionary", sample, "--filter",
                                       "user = 'DAVE' and operation = 'DELETE'", "-o", script, sample});
    EXPECT_EQ(undo.status, 0);
    EXPECT_EQ(undo.output, "");
    EXPECT_THAT(Mined::Script{readFile(script)}.statements(),
                testing::Contains(testing::StartsWith("insert into")).Times(329));
}

TEST_F(CommandLine, TheCatalogueShowsADictionaryBuildOnceTheLogsAreRead) {
    const std::string sample = folder.path("sample");
    std::filesystem::remove(runCli({"sample", sample}).lines().back()); // The names come from the build alone.
    EXPECT_EQ(jsonLines(runCli({"logs", "--format", "jsonl", sample})).at(0)["dictionary_begin"], nullptr);
    const auto scanned = jsonLines(runCli({"logs", "--scan", "--format", "jsonl", sample}));
    expectIncludes(scanned.at(0), {{"dictionary_begin", true}, {"dictionary_end", true}});
    expectIncludes(scanned.at(1), {{"dictionary_begin", false}, {"dictionary_end", false}});
    EXPECT_EQ(
        runCli({"script", "--redo", "--include-ddl", "--include-drops", "--key", "PROMO_CODES=CODE", sample}).status,
        0);
}

TEST_F(CommandLine, WrongUsageExitsWithTwo) {
    const std::string logs = savePets();
    const std::vector<std::vector<std::string>> cases{
        {},
        {"mine", logs},
        {"changes"},
        {"changes", "--format", "xml", logs},
        {"changes", "--start-scn", "-1", logs},
        {"changes", "--start-time", "noon", logs},
        {"changes", "--start-scn", "9", "--end-scn", "1", logs},
        {"changes", "--filter", "scn =", logs},
        {"script", logs},
        {"script", "--redo", "--undo", logs},
        {"script", "--redo", "--dictionary", names(), "--key", "PETS=AGE", logs}};
    for (const auto& arguments : cases) {
        const ProcessResult result = runCli(arguments);
        EXPECT_EQ(result.status, 2) << join(arguments, " ");
        EXPECT_EQ(result.output, "");
        EXPECT_NE(result.errors, "");
    }
    EXPECT_EQ(runCli({"--help"}).status, 0);
}

TEST_F(CommandLine, ABadFileIsNamedAndTheRestStillShown) {
    const std::string empty = folder.write("empty.arc", "");
    const ProcessResult alone = runCli({"changes", empty});
    EXPECT_EQ(alone.status, 1);
    EXPECT_THAT(alone.errors, HasSubstr(empty + ": the file is empty"));

    const std::string logs = savePets();
    const ProcessResult mixed = runCli({"changes", "--format", "jsonl", "--no-cache", empty, logs});
    EXPECT_EQ(mixed.status, 3);
    EXPECT_EQ(mixed.lines().size(), 3U);
    const ProcessResult verified = runCli({"verify", "--format", "jsonl", empty, logs});
    EXPECT_EQ(verified.status, 3);
    expectIncludes(jsonLines(verified).at(0), {{"code", "empty_file"}, {"file", empty}, {"block", nullptr}});
}

TEST_F(CommandLine, AScriptNeedsItsDatabaseChosen) {
    savePets({.firstSequence = 500});
    const std::string logs = savePets({.name = "OTHER", .dbid = 7});
    EXPECT_EQ(runCli({"transactions", logs}).status, 3);
    const ProcessResult refused = runCli({"script", "--redo", logs});
    EXPECT_EQ(refused.status, 1);
    EXPECT_EQ(refused.output, "");
    EXPECT_THAT(runCli({"script", "--redo", "--dbid", "7", logs}).output, HasSubstr("OTHER (DBID 7)"));
}

TEST_F(CommandLine, BoundsIncludeBothEnds) {
    const std::string logs = savePets();
    const std::string scn = jsonLines(runCli({"changes", "--format", "jsonl", logs})).at(1)["scn"].dump();
    const auto count = [&](const char* command, std::vector<std::string> bounds) {
        bounds.insert(bounds.begin(), {command, "--format", "jsonl", logs});
        return runCli(bounds).lines().size();
    };
    EXPECT_EQ(count("changes", {"--start-scn", scn}), 2U);
    EXPECT_EQ(count("transactions", {"--start-scn", scn, "--end-scn", scn}), 1U);
    EXPECT_EQ(count("changes", {"--end-time", "2026-03-09"}), 3U);
    EXPECT_EQ(count("records", {"--start-time", "2026-03-10"}), 0U);
}

TEST_F(CommandLine, TextStaysTextInEveryFormat) {
    const std::string text = "=cmd|' /C calc'!A0,\"\x1b[2J\n\xc3\xa9";
    Pets pets;
    synthetic::Session& odd = pets.db.connect({.user = text});
    odd.insert(pets.table, {1, text});
    const std::string logs = save(pets.db.finish());

    EXPECT_EQ(jsonLines(runCli({"changes", "--format", "jsonl", "--dictionary", names(), logs})).at(0)["after"]["NAME"],
              text);
    EXPECT_THAT(runCli({"transactions", "--format", "csv", logs}).output, HasSubstr(",\"'=cmd|' /C calc'!A0,\"\""));
    for (const char* command : {"changes", "transactions", "dump"}) {
        EXPECT_THAT(runCli({command, "--dictionary", names(), logs}).output,
                    testing::AllOf(HasSubstr("\\x1b[2J\\n"), Not(HasSubstr("\x1b"))));
    }
}

TEST_F(CommandLine, NamesComeFromMyLogListsToo) {
    Pets pets;
    pets.insertRows(1, 1);
    const auto logs = pets.db.finish();
    for (const synthetic::TextFile& file : synthetic::myLogFiles(logs.schema)) {
        folder.write("lists/" + file.name, file.text);
    }
    expectIncludes(
        jsonLines(runCli({"changes", "--format", "jsonl", "--dictionary", folder.path("lists"), save(logs)})).at(0),
        {{"owner", nullptr}, {"sql_redo", R"(insert into "PETS"("ID","NAME","LEGS") values ('1','pet 1','4');)"}});
}

TEST_F(CommandLine, ALogIsNeverOverwritten) {
    Pets pets;
    const std::string log = pets.db.finish().save(folder.path()).value().at(0);
    const std::string before = readFile(log);
    EXPECT_EQ(runCli({"script", "--redo", "-o", log, savePets()}).status, 1);
    EXPECT_EQ(readFile(log), before);
}

TEST_F(CommandLine, ALobIsSavedWholeOrNotAtAll) {
    synthetic::Database db;
    synthetic::Table& files = db.createTable("ZOO", "FILES", {{"ID"}, {"BODY", DataType::Blob}});
    synthetic::Session& ann = db.connect();
    ann.update(files.preload({1, ByteBuffer(30'000, 'o')}), {{"BODY", ByteBuffer(50'000, 'n')}});
    const std::string logs = save(db.finish());
    const std::string rba = jsonLines(runCli({"changes", "--format", "jsonl", logs})).at(0)["rba"];

    EXPECT_EQ(runCli({"lob", "--rba", rba, "--column", "2", "-o", folder.path("new"), logs}).status, 0);
    EXPECT_TRUE(readFile(folder.path("new")) == std::string(50'000, 'n'));
    EXPECT_EQ(runCli({"lob", "--rba", rba, "--column", "body", "--old", "--dictionary", names(), "-o",
                      folder.path("old"), logs})
                  .status,
              1);
    EXPECT_FALSE(std::filesystem::exists(folder.path("old")));
}

} // namespace
} // namespace redoscope::test
