#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace redoscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class BugReportCommand : public testing::Test {
protected:
    BugReportCommand() {
        Pets pets;
        pets.insertRows(1, 3);
        const synthetic::SyntheticLogs logs = pets.db.finish();
        saveWithDictionary(logs, m_logs.path());
        m_log = m_logs.path(logs.files.front().name);
        for (const NamedChange& change : Mined(logs).changes()) {
            m_changes.push_back(change.raw);
        }
    }

    ProcessResult run(std::vector<std::string> options) const {
        options.insert(options.begin(), {"bug-report", m_log, "--no-cache"});
        return runCli(options);
    }
    std::string address(std::size_t change) const { return toString(m_changes.at(change).rba); }
    std::string target() const { return m_output.path("report.arc"); }
    std::vector<nlohmann::json> savedChanges() const {
        const ProcessResult result = runCli({"changes", target(), "--no-cache", "--format", "jsonl"});
        EXPECT_EQ(result.status, 0) << result.errors;
        return jsonLines(result);
    }

    TemporaryFolder m_logs;
    TemporaryFolder m_output;
    std::string m_log;
    std::vector<Change> m_changes;
};

/// Reads the dump at the end of a preview back.
std::string bytesOfPreview(const ProcessResult& result) {
    std::string bytes;
    for (const std::string& line : result.lines()) {
        if (line.starts_with("00")) {
            while (bytes.size() < std::stoul(line.substr(0, 6), nullptr, 16)) {
                bytes += bytes.substr(bytes.size() - 16);
            }
            bytes += asText(hex(line.substr(6, 49)));
        }
    }
    return bytes;
}

TEST_F(BugReportCommand, PreviewsTheVeryBytesThatItSaves) {
    const ProcessResult preview = run({"--rba", address(0), "--rba", address(2)});
    EXPECT_EQ(preview.status, 0) << preview.errors;
    EXPECT_THAT(preview.errors, HasSubstr("nothing was written"));
    for (const std::string& part : {address(2), std::string("overwritten  column values"),
                                    std::string("overwritten  login details"), std::string("blanked      padding")}) {
        EXPECT_THAT(preview.output, HasSubstr(part));
    }

    const ProcessResult saved = run({"--rba", address(0), "--rba", address(2), "-o", target()});
    EXPECT_EQ(saved.status, 0) << saved.errors;
    EXPECT_EQ(saved.output, preview.output);
    EXPECT_EQ(readFile(target()), bytesOfPreview(preview));
    EXPECT_EQ(savedChanges().size(), 2U);
    for (const char* secret : {"pet 1", "ANN", "desk7", "sqlplus", "SYNTH"}) {
        EXPECT_THAT(readFile(m_log), HasSubstr(secret));
        EXPECT_THAT(readFile(target()), Not(HasSubstr(secret)));
    }
}

TEST_F(BugReportCommand, TakesAFilter) {
    const ProcessResult result =
        run({"--dictionary", m_logs.path(), "--filter", "new.ID = 2", "--format", "jsonl", "-o", target()});
    EXPECT_EQ(result.status, 0) << result.errors;
    ASSERT_EQ(jsonLines(result).size(), 1U);
    EXPECT_EQ(jsonLines(result)[0]["rba"], address(1));
    EXPECT_EQ(jsonLines(result)[0]["decodes_alike"], true);
    EXPECT_EQ(savedChanges().size(), 1U);
}

TEST_F(BugReportCommand, TakesARange) {
    EXPECT_EQ(run({"--start-scn", toString(m_changes[1].entry.scn), "-o", target()}).status, 0);
    EXPECT_EQ(savedChanges().size(), 2U);
}

TEST_F(BugReportCommand, NeverOverwritesAnInput) {
    for (const auto& input : std::filesystem::directory_iterator(m_logs.path())) {
        const std::string before = readFile(input.path());
        const ProcessResult result = run({"--dictionary", m_logs.path(), "--rba", address(0), "-o", input.path()});
        EXPECT_EQ(result.status, 1) << input.path();
        EXPECT_EQ(readFile(input.path()), before);
    }
}

TEST_F(BugReportCommand, SaysWhyThereIsNoReport) {
    EXPECT_EQ(run({}).status, 2);
    EXPECT_EQ(run({"--rba", address(0), "--committed-only"}).status, 2);
    const ProcessResult astray = run({"--rba", "0x000064.00000002.0020", "-o", target()});
    EXPECT_EQ(astray.status, 1);
    EXPECT_THAT(astray.errors, HasSubstr("no sound record begins at 0x000064.00000002.0020"));
    const ProcessResult nothing = run({"--end-scn", "5", "-o", target()});
    EXPECT_EQ(nothing.status, 1);
    EXPECT_THAT(nothing.errors, HasSubstr("no record is chosen"));
    EXPECT_FALSE(std::filesystem::exists(target()));
}

} // namespace
} // namespace redoscope::test
