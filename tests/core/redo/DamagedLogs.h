#pragma once

#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <set>

namespace redoscope::test {

/// Three synthetic logs, which a test spoils and then gives to the command line. ANN has many short transactions, and
/// BOB one from the first log to the last.
class DamagedLogs : public testing::Test {
protected:
    void SetUp() override { generate({}); }

    void generate(synthetic::DatabaseOptions options, int rowsPerLog = 20) {
        blockSize = options.layout.blockSize;
        Pets pets(std::move(options));
        synthetic::Session& bob = pets.db.connect({.user = "BOB"});
        bob.insert(pets.table, {-1, "slow"});
        for (int log = 0; log < 3; ++log) {
            if (log > 0) {
                pets.db.switchLog();
            }
            pets.insertRows(log * rowsPerLog, (log + 1) * rowsPerLog - 1);
        }
        bob.commit();
        whole = files = pets.db.finish().files;
        m_wholeRecords.clear();
    }

    ByteBuffer& middle() { return files[1].bytes; }
    ByteBuffer::iterator at(std::size_t offset) { return middle().begin() + static_cast<std::ptrdiff_t>(offset); }
    void zero(std::size_t block, std::size_t count) { std::fill_n(at(block * blockSize), count * blockSize, 0); }
    void cutOut(std::size_t offset, std::size_t size) { middle().erase(at(offset), at(offset + size)); }

    /// Returns their folder. The names tell nothing of the logs.
    std::string save(const std::vector<synthetic::LogFile>& logs) const {
        std::filesystem::remove_all(folder.path("logs"));
        for (std::size_t place = 0; place < logs.size(); ++place) {
            folder.write("logs/" + std::string(1, static_cast<char>('a' + place)) + ".arc", logs[place].bytes);
        }
        return folder.path("logs");
    }

    /// Saves the logs, and runs the shell command `prepare` in their folder first.
    ProcessResult runOn(const std::vector<synthetic::LogFile>& logs, const std::string& command,
                        const std::string& prepare = ":") const {
        return runCliScript("cd \"$1\" && { " + prepare + "; } && exec \"$cli\" " + command + " --format jsonl .",
                            {save(logs)});
    }
    ProcessResult run(const std::string& command) const { return runOn(files, command, packing); }

    /// What `verify` lists, each as "code file:block".
    std::vector<std::string> problems() const {
        const ProcessResult result = run("verify");
        std::vector<std::string> found;
        for (const auto& row : jsonLines(result)) {
            found.push_back(row["code"].get<std::string>() + ' ' + row["file"].get<std::string>().substr(2) +
                            (row["block"].is_null() ? "" : ':' + row["block"].dump()));
        }
        EXPECT_EQ(result.status, found.empty() ? 0 : 3) << result.errors;
        return found;
    }

    /// The users who have a transaction that is marked incomplete.
    std::multiset<std::string> incomplete() const {
        std::multiset<std::string> users;
        for (const auto& row : jsonLines(run("transactions"))) {
            if (row["incomplete"].get<bool>()) {
                users.insert(row["user"].is_null() ? "" : row["user"].get<std::string>());
            }
        }
        return users;
    }

    /// The records that have a byte in these blocks of the middle log have to be gone, and no others.
    void expectLossOf(std::size_t firstBlock, std::size_t endBlock) {
        if (m_wholeRecords.empty()) {
            m_wholeRecords = jsonLines(runOn(whole, "records"));
        }
        std::vector<std::string> expected;
        for (const auto& row : m_wholeRecords) {
            const std::string rba = row["rba"];
            const std::size_t first = std::stoul(rba.substr(9, 8), nullptr, 16);
            const std::size_t end = std::stoul(rba.substr(18), nullptr, 16) - 16 + row["length"].get<std::size_t>();
            if (row["file"] != "./b.arc" || first >= endBlock || first + (end - 1) / (blockSize - 16) < firstBlock) {
                expected.push_back(rba + row["opcodes"].dump());
            }
        }
        const ProcessResult result = run("records");
        std::vector<std::string> found;
        for (const auto& row : jsonLines(result)) {
            found.push_back(row["rba"].get<std::string>() + row["opcodes"].dump());
        }
        EXPECT_EQ(result.status, 3);
        EXPECT_EQ(expected.size() == m_wholeRecords.size(), endBlock <= 2);
        EXPECT_EQ(found, expected);
    }

    TemporaryFolder folder;
    std::vector<synthetic::LogFile> whole;
    std::vector<synthetic::LogFile> files;
    std::size_t blockSize = 0;
    /// A shell command that run() applies to the files first.
    std::string packing = ":";

private:
    std::vector<nlohmann::json> m_wholeRecords;
};

} // namespace redoscope::test
