#include "core/synthetic/DataDictionary.h"
#include "core/synthetic/DictionaryBuild.h"
#include "core/synthetic/DictionaryFiles.h"
#include "core/synthetic/RandomWorkload.h"
#include "tests/support/CommandLine.h"
#include "tests/support/LiveLogs.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>
#include <utility>

namespace redoscope::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
namespace fs = std::filesystem;
using Words = std::vector<std::string>;

Words operator+(Words left, const Words& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

/// The command line, running while the test goes on.
class Running {
public:
    explicit Running(Words arguments) {
        arguments.insert(arguments.begin(), fs::read_symlink("/proc/self/exe").replace_filename("redoscope-cli"));
        std::vector<char*> pointers(arguments.size() + 1);
        std::ranges::transform(arguments, pointers.begin(), [](std::string& word) { return word.data(); });
        if (posix_spawn(&m_process, pointers.front(), nullptr, nullptr, pointers.data(), environ) != 0) {
            throw std::runtime_error("cannot run " + arguments.front());
        }
    }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() { end(SIGKILL); }

    /// Gives the exit status, or 128 plus the signal.
    int end(int signal) {
        int status = 0;
        if (m_process != 0) {
            ::kill(m_process, signal);
            ::waitpid(std::exchange(m_process, 0), &status, 0);
        }
        return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }

private:
    pid_t m_process = 0;
};

class FollowCommand : public testing::Test {
protected:
    Words follow(const Words& options = {}) const {
        return Words{"changes", logs.path(), "--follow", "--poll-interval", "0.001"} + options;
    }

    Words resumed(const Words& options = {}) const { return follow(Words{"--resume", resume, "-o", output} + options); }
    static ProcessResult untilIdle(const Words& command) {
        return runCli(command + Words{"--idle-timeout", "0", "--gap-timeout", "0"});
    }

    /// The run has to fail, and to leave both files as they were.
    std::string refusalOf(const Words& command) const {
        const auto files = [&] { return std::pair(readFile(resume), readFile(output)); };
        const auto before = files();
        const ProcessResult result = untilIdle(command);
        EXPECT_EQ(result.status, 1) << result.errors;
        EXPECT_EQ(files(), before);
        return result.errors;
    }

    std::size_t rowsWith(const std::string& text) const {
        const Words lines = ProcessResult{.output = readFile(output)}.lines();
        return static_cast<std::size_t>(
            std::ranges::count_if(lines, [&](const std::string& line) { return line.find(text) != line.npos; }));
    }

    Words dictionaryOptions(const synthetic::Schema& schema) const {
        Words options;
        for (const auto& file : synthetic::checkpointFiles(schema)) {
            options = options + Words{"--dictionary", work.write(file.name, file.text)};
        }
        return options;
    }

    std::uintmax_t outputSize() const { return fs::exists(output) ? fs::file_size(output) : 0; }

    void waitForOutputBeyond(std::uintmax_t size) const {
        for (int tries = 0; outputSize() <= size; ++tries) {
            ASSERT_LT(tries, 600'000);
            std::this_thread::sleep_for(100us);
        }
    }

    void put(const synthetic::LogFile& file) const { logs.write(file.name, file.bytes); }

    TemporaryFolder logs;
    TemporaryFolder work;
    std::string output = work.path("out");
    std::string resume = work.path("resume");
};

TEST_F(FollowCommand, PrintsTheRowsThatOneReadingDoes) {
    const auto scenario = synthetic::runRandomWorkload({.seed = 3, .steps = 150});
    ASSERT_TRUE(scenario.save(logs.path()));
    const Words common = dictionaryOptions(scenario.schema) + Words{"--format", "jsonl"};
    for (const Words& options :
         {Words{"--locks"}, Words{"--committed-only", "--raw"}, Words{"--filter", "operation = UPDATE"}}) {
        const ProcessResult once = runCli(Words{"changes", logs.path()} + common + options);
        const ProcessResult followed = untilIdle(follow(common + options));
        EXPECT_EQ(followed.status, once.status) << followed.errors;
        EXPECT_GT(once.lines().size(), 5U);
        EXPECT_THAT(followed.lines(), testing::UnorderedElementsAreArray(once.lines()));
    }
}

TEST_F(FollowCommand, LosesAndRepeatsNothingHoweverItIsKilled) {
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        SCOPED_TRACE(seed);
        const auto scenario =
            synthetic::runRandomWorkload({.seed = seed, .steps = 200, .onlineLogs = false, .indexOrganized = false});
        const Words options =
            dictionaryOptions(scenario.schema) +
            (seed % 2 == 0 ? Words{"--format", "csv"} : Words{"--format", "jsonl", "--committed-only"});
        // On a busy machine, every run below may be killed before it has made its resume file.
        ASSERT_EQ(untilIdle(resumed(options)).status, 0);
        LiveLogs live(scenario, logs.path());
        for (std::uint64_t round = 0; !live.isOver(); ++round) {
            Running run(resumed(options));
            // Some die while they start, some while they print, and some between the two files.
            const auto end = std::chrono::steady_clock::now() + 1ms * (round * 37 % 90);
            const std::uintmax_t size = outputSize();
            live.advance(29);
            while (std::chrono::steady_clock::now() < end && (round % 3 == 0 || outputSize() <= size)) {
                std::this_thread::sleep_for(50us);
            }
            live.advance(11);
            ASSERT_EQ(run.end(SIGKILL), 128 + SIGKILL);
        }
        LiveLogs::writeAt(output, outputSize(), hex("7b2268616c66")); // Half a row, whatever the kills left.
        const ProcessResult last = untilIdle(resumed(options));
        const std::string whole = work.path("whole" + std::to_string(seed));
        EXPECT_EQ(last.status, untilIdle(follow(Words{"--resume", whole + ".resume", "-o", whole} + options)).status)
            << last.errors;
        EXPECT_GT(outputSize(), 10'000U);
        ASSERT_EQ(readFile(output), readFile(whole));

        fs::remove_all(logs.path());
        fs::create_directory(logs.path());
        fs::remove(resume);
        fs::remove(output);
    }
}

TEST_F(FollowCommand, GoesOnFromTheMiddleOfALongCatchUp) {
    Pets zoo({.keepLedger = false});
    for (int batch = 0; batch < 20; ++batch) {
        zoo.ann.insertMany(zoo.table, std::vector<synthetic::ColumnValues>(100, {batch, "x", 4}));
        zoo.ann.commit();
    }
    ASSERT_TRUE(zoo.db.finish().save(logs.path()));
    const Words options{"--format", "csv", "--committed-only"};
    const std::string expected = runCli(Words{"changes", logs.path()} + options).output;
    for (const auto& [signal, size] :
         {std::pair(SIGTERM, expected.size() / 20), std::pair(SIGKILL, expected.size() / 8),
          std::pair(SIGKILL, expected.size() * 9 / 10)}) {
        Running run(resumed(options));
        waitForOutputBeyond(size);
        run.end(signal);
    }
    EXPECT_GT(nlohmann::json::parse(readFile(resume))["output"]["bytes"], expected.size() / 3);
    EXPECT_EQ(untilIdle(resumed(options)).status, 0);
    EXPECT_TRUE(readFile(output) == expected);
}

TEST_F(FollowCommand, CarriesAnOpenTransactionOverASignal) {
    Pets zoo;
    synthetic::Session& bob = zoo.db.connect();
    bob.insert(zoo.table, {100, "slow", 4});
    zoo.insertRows(1, 1);
    zoo.db.switchLog();
    bob.commit();
    const auto scenario = zoo.db.finish();
    const Words options = dictionaryOptions(scenario.schema);
    std::uintmax_t size = 0;
    for (const int signal : {SIGINT, SIGTERM}) {
        Running run(resumed(options));
        put(scenario.files[signal == SIGINT ? 0 : 1]);
        waitForOutputBeyond(size);
        EXPECT_EQ(run.end(signal), 0);
        size = outputSize();
    }
    EXPECT_THAT(ProcessResult{.output = readFile(output)}.lines(),
                testing::ElementsAre(HasSubstr("SQL_REDO"), HasSubstr("'pet 1'"), HasSubstr("'slow'")));
}

TEST_F(FollowCommand, FollowsDdlAndRefusesOnceItsLogIsGone) {
    Pets zoo;
    synthetic::DataDictionary dictionary(zoo.db);
    dictionary.preload(zoo.table);
    zoo.insertRows(1, 1);
    zoo.db.switchLog();
    dictionary.renameColumn(zoo.ann, zoo.table, "NAME", "CALLED");
    zoo.insertRows(2, 2);
    zoo.db.switchLog();
    zoo.insertRows(3, 3);
    const auto scenario = zoo.db.finish();
    const Words options =
        dictionaryOptions(Pets().db.finish().schema) + Words{"--filter", "table = 'PETS' and operation = INSERT"};
    {
        Running run(resumed(options));
        put(scenario.files[0]);
        waitForOutputBeyond(0);
        const std::uintmax_t size = outputSize();
        put(scenario.files[1]);
        waitForOutputBeyond(size);
        EXPECT_EQ(run.end(SIGTERM), 0);
    }
    EXPECT_THAT(ProcessResult{.output = readFile(output)}.lines(),
                testing::ElementsAre(testing::_, HasSubstr("\"NAME\""), HasSubstr("\"CALLED\"")));
    fs::remove(logs.path(scenario.files[0].name));
    fs::remove(logs.path(scenario.files[1].name));
    put(scenario.files[2]);
    EXPECT_THAT(refusalOf(resumed(options)), HasSubstr("export the dictionary again"));
    put(scenario.files[1]);
    EXPECT_EQ(untilIdle(resumed(options)).status, 0);
    EXPECT_THAT(ProcessResult{.output = readFile(output)}.lines().back(),
                testing::AllOf(HasSubstr("\"CALLED\""), HasSubstr("'pet 3'")));
}

synthetic::SyntheticLogs threeLogsOfARowEach() {
    Pets zoo;
    for (int id = 1; id <= 3; ++id) {
        zoo.insertRows(id, id);
        zoo.db.switchLog();
    }
    return zoo.db.finish();
}

TEST_F(FollowCommand, ReportsALogThatWentWhileItWasNotRunning) {
    const auto scenario = threeLogsOfARowEach();
    put(scenario.files[0]);
    const Words command = follow({"--resume", resume, "--format", "jsonl"});
    EXPECT_EQ(untilIdle(command).lines().size(), 1U);
    fs::remove(logs.path(scenario.files[0].name));
    put(scenario.files[2]);
    const ProcessResult later = untilIdle(command);
    EXPECT_EQ(later.lines().size(), 1U);
    EXPECT_EQ(later.status, 3);
    EXPECT_THAT(later.errors, HasSubstr("taken up at sequence 101"));
}

TEST_F(FollowCommand, ReportsAGapThatWasFilledWhileItWasNotRunning) {
    const auto scenario = threeLogsOfARowEach();
    put(scenario.files[0]);
    put(scenario.files[2]);
    EXPECT_EQ(untilIdle(resumed()).status, 3);
    put(scenario.files[1]);
    const ProcessResult later = untilIdle(resumed());
    EXPECT_EQ(later.status, 3);
    EXPECT_THAT(later.errors, HasSubstr("sequence 101 arrived after later redo"));
}

TEST_F(FollowCommand, RefusesOnceTheLogThatNamedATableIsGone) {
    for (const bool build : {true, false}) {
        SCOPED_TRACE(build);
        Pets zoo;
        synthetic::DataDictionary dictionary(zoo.db);
        if (build) {
            dictionary.preload(zoo.table);
            synthetic::DictionaryBuild(zoo.db).write(zoo.ann, dictionary.entries(), [](const std::string&) {});
        } else {
            dictionary.createTable(zoo.ann, zoo.table);
        }
        zoo.db.switchLog();
        zoo.insertRows(1, 1);
        zoo.db.switchLog();
        zoo.insertRows(2, 2);
        const auto scenario = zoo.db.finish();
        put(scenario.files[0]);
        put(scenario.files[1]);
        const Words command = resumed({"--filter", "table = 'PETS'"});
        EXPECT_EQ(untilIdle(command).status, 0);
        EXPECT_EQ(untilIdle(command).status, 0);
        fs::remove(logs.path(scenario.files[0].name));
        put(scenario.files[2]);
        EXPECT_THAT(refusalOf(command), HasSubstr("tables have no names now"));
        EXPECT_EQ(untilIdle(command + dictionaryOptions(scenario.schema)).status, 0);
        EXPECT_EQ(rowsWith("'pet "), 2U);
        fs::remove(resume);
        fs::remove(output);
        fs::remove(logs.path(scenario.files[2].name));
    }
}

TEST_F(FollowCommand, RefusesToGoOnWithoutItsDictionary) {
    const auto scenario = threeLogsOfARowEach();
    const Words command = resumed({"--filter", "table = 'PETS'"});
    const Words named = command + dictionaryOptions(scenario.schema);
    const Words damaged{"--dictionary", work.write("names.txt", "no names here")};
    put(scenario.files[0]);
    EXPECT_EQ(untilIdle(command + damaged).status, 1);
    EXPECT_FALSE(fs::exists(resume));
    ASSERT_EQ(untilIdle(named).status, 0);

    put(scenario.files[1]);
    EXPECT_THAT(refusalOf(command), HasSubstr("a dictionary of the earlier run is missing"));
    EXPECT_THAT(refusalOf(command + damaged), HasSubstr("could not be loaded"));
    EXPECT_THAT(refusalOf(command + Words{"--dictionary", work.path("absent")}), HasSubstr("could not be loaded"));
    EXPECT_EQ(untilIdle(named).status, 0);
    EXPECT_EQ(rowsWith("'pet "), 2U);

    // A resume file need not list the named tables.
    auto point = nlohmann::json::parse(readFile(resume));
    ASSERT_EQ(point.erase("named_tables"), 1U);
    work.write("resume", point.dump());
    put(scenario.files[2]);
    EXPECT_THAT(refusalOf(command), HasSubstr("a dictionary of the earlier run is missing"));
    EXPECT_EQ(untilIdle(named).status, 0);
    EXPECT_EQ(rowsWith("'pet "), 3U);
}

TEST_F(FollowCommand, TakesADictionaryThatLacksATableOnlyUntilThatTableChanges) {
    Pets zoo;
    synthetic::Table& toys = zoo.db.createTable("ZOO", "TOYS", {{"ID", DataType::Number}}, {"ID"});
    for (int id = 1; id <= 2; ++id) {
        zoo.insertRows(id, id);
        zoo.db.switchLog();
    }
    zoo.insertRows(3, 3);
    zoo.ann.insert(toys, {7});
    zoo.ann.commit();
    const auto scenario = zoo.db.finish();
    const Words command = resumed({"--filter", "owner = 'ZOO'"});
    put(scenario.files[0]);
    ASSERT_EQ(untilIdle(command + dictionaryOptions(scenario.schema)).status, 0);

    const Words petsOnly = command + dictionaryOptions(Pets().db.finish().schema);
    put(scenario.files[1]);
    EXPECT_EQ(untilIdle(petsOnly).status, 0);
    EXPECT_EQ(rowsWith("'pet "), 2U);
    put(scenario.files[2]);
    EXPECT_THAT(refusalOf(petsOnly), HasSubstr("has lost its name"));
    EXPECT_EQ(untilIdle(command + dictionaryOptions(scenario.schema)).status, 0);
    EXPECT_EQ(rowsWith("'pet "), 3U);
    EXPECT_EQ(rowsWith("\"TOYS\""), 1U);
}

TEST_F(FollowCommand, DoesNotAdvanceWithAFilterWhoseNamesNothingHas) {
    const auto scenario = threeLogsOfARowEach();
    put(scenario.files[0]);
    const auto errorOf = [&](const std::string& filter, const Words& options) {
        const ProcessResult result = untilIdle(resumed({"--filter", filter}) + options);
        EXPECT_EQ(result.status, 1) << filter;
        return result.errors;
    };
    for (const char* filter : {"table = 'PETS'", "owner like 'Z%'", "new.LEGS = 4"}) {
        EXPECT_THAT(errorOf(filter, {}), HasSubstr("the filter needs the names of tables"));
    }
    const Words names = dictionaryOptions(scenario.schema);
    EXPECT_THAT(errorOf("table = 'PETZ'", names), HasSubstr("table PETZ (did you mean PETS?)"));
    EXPECT_THAT(errorOf("owner = 'FARM'", names), HasSubstr("owner FARM"));
    EXPECT_THAT(errorOf("table = 'PETS' and new.LEGZ = 4", names), HasSubstr("column LEGZ"));
    EXPECT_EQ(untilIdle(resumed({"--filter", "table != 'PETZ' and new.legs = 4"}) + names).status, 0);
    EXPECT_EQ(rowsWith("'pet "), 1U);
}

TEST_F(FollowCommand, KeepsToItsCharacterSet) {
    const auto scenario = threeLogsOfARowEach();
    put(scenario.files[0]);
    ASSERT_EQ(untilIdle(resumed()).status, 0);
    ASSERT_EQ(untilIdle(resumed({"--charset", "ZHS16GBK"})).status, 0);
    put(scenario.files[1]);
    EXPECT_THAT(refusalOf(resumed()), HasSubstr("--charset ZHS16GBK"));
    EXPECT_THAT(refusalOf(resumed({"--charset", "AL32UTF8"})), HasSubstr("--charset ZHS16GBK"));
    EXPECT_EQ(untilIdle(resumed({"--charset", "zhs16gbk"})).status, 0);
    EXPECT_EQ(rowsWith("insert into"), 2U);
}

TEST_F(FollowCommand, KeepsAnOutputWhoseResumeFileIsGone) {
    put(threeLogsOfARowEach().files[0]);
    work.write("out", "");
    ASSERT_EQ(untilIdle(resumed()).status, 0);
    ASSERT_EQ(rowsWith("INSERT"), 1U);
    const std::string mistyped = work.path("resum");
    EXPECT_THAT(refusalOf(follow({"--resume", mistyped, "-o", output})), HasSubstr("is not empty"));
    EXPECT_FALSE(fs::exists(mistyped));
}

TEST_F(FollowCommand, MarksTheRowsOfTransactionsThatCrossAGap) {
    Pets zoo;
    synthetic::Session& across = zoo.db.connect();
    synthetic::Session& within = zoo.db.connect();
    zoo.insertRows(1, 1);
    across.insert(zoo.table, {10, "before", 4});
    zoo.db.switchLog();
    across.insert(zoo.table, {11, "lost", 4});
    within.insert(zoo.table, {20, "lost", 4});
    zoo.db.switchLog();
    across.insert(zoo.table, {12, "after", 4});
    across.commit();
    within.insert(zoo.table, {21, "after", 4});
    within.commit();
    zoo.insertRows(2, 2);
    const auto scenario = zoo.db.finish();
    put(scenario.files[0]);
    put(scenario.files[2]);
    const Words command = follow(dictionaryOptions(scenario.schema) + Words{"--committed-only"});
    std::map<std::string, bool> complete;
    for (const nlohmann::json& row : jsonLines(untilIdle(command + Words{"--format", "jsonl"}))) {
        complete[row["after"]["ID"]] = row["complete"];
        EXPECT_EQ(row["notes"].dump().find("transaction is incomplete") == std::string::npos, row["complete"]);
    }
    const std::map<std::string, bool> expected{{"1", true}, {"10", false}, {"12", false}, {"21", false}, {"2", true}};
    EXPECT_EQ(complete, expected);
    EXPECT_THAT(untilIdle(command).lines(), testing::Contains(HasSubstr("committed, INCOMPLETE")).Times(3));
}

TEST_F(FollowCommand, RefusesWhatWouldSpoilAFile) {
    Pets zoo;
    zoo.insertRows(1, 2);
    const std::string log = zoo.db.finish().save(logs.path()).value().front();
    const std::string bytes = readFile(log);
    const auto refusal = [](const Words& command) {
        const ProcessResult result = untilIdle(command);
        return result.status == 1 ? result.errors : "";
    };
    EXPECT_THAT(refusal(follow({"-o", log})), HasSubstr("never overwritten"));
    EXPECT_THAT(refusal(follow({"--resume", log})), HasSubstr("not a resume file"));
    EXPECT_THAT(refusal(follow({"--resume", output, "-o", output})), HasSubstr("both"));
    EXPECT_THAT(refusal(follow({work.path("absent")})), HasSubstr("no such file"));
    EXPECT_EQ(readFile(log), bytes);

    ASSERT_EQ(untilIdle(resumed()).status, 0);
    EXPECT_THAT(refusal(resumed({"--raw"})), HasSubstr("other options: --format table --output"));
    const std::string other(outputSize() + 10, 'x');
    work.write("out", other);
    EXPECT_THAT(refusal(resumed()), HasSubstr("not the output of the earlier run"));
    EXPECT_EQ(readFile(output), other);
    fs::remove(output);
    EXPECT_THAT(refusal(resumed()), HasSubstr("is gone"));

    EXPECT_EQ(runCli({"changes", logs.path(), "--resume", resume}).status, 2);
    EXPECT_EQ(runCli(follow({"--idle-timeout", "nan"})).status, 2);
}

TEST_F(FollowCommand, WritesAFileWithoutFollowingToo) {
    Pets zoo;
    zoo.insertRows(1, 2);
    ASSERT_TRUE(zoo.db.finish().save(logs.path()));
    EXPECT_EQ(runCli({"changes", logs.path(), "-o", output}).output, "");
    EXPECT_EQ(readFile(output), runCli({"changes", logs.path()}).output);
}

} // namespace
} // namespace redoscope::test
