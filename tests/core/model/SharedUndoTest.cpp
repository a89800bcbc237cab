// With shared undo, the undo vectors name the root and all others the pluggable database.

#include "core/analysis/statistics/RedoCauses.h"
#include "core/model/changes/Names.h"
#include "core/output/script/LogMinerText.h"
#include "core/synthetic/RandomWorkload.h"
#include "tests/core/model/RewrittenLogs.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

constexpr std::size_t containerInVector = 24;

std::vector<LooseRecord> withSharedUndo(std::vector<LooseRecord> records) {
    for (LooseRecord& record : records) {
        for (const auto& [opcode, offset] : record.opcodes) {
            if (opcode.layer == 5 && vectorKind(opcode) != VectorKind::Session) {
                record.vectors[offset + containerInVector] = 1;
            }
        }
    }
    return records;
}

/// Each transaction, each change with its SQL, and how many vectors are put down to each transaction.
std::vector<std::string> allThatIsShown(const synthetic::SyntheticLogs& logs) {
    Mined mined(logs);
    std::vector<std::string> lines{mined.problemCodes()};
    const SlotHolders holders(mined.index().transactions());
    RedoCauses causes(mined.index(), holders);
    std::map<TransactionId, int> vectors;
    walkRecords(mined.index().catalogue(), {}, [&](const LogFile&, const Record& record, RedoTime) {
        std::ranges::for_each(causes.of(record), [&](const CausedVector& vector) { ++vectors[vector.transaction]; });
        return true;
    });
    std::uint32_t number = 0;
    for (const TransactionEntry& entry : mined.transactions()) {
        lines.push_back(testing::PrintToString(std::tuple(
            toString(entry.xid), toNumber(entry.container), toString(entry.outcome), entry.flags.bits(), entry.changes,
            entry.undone, userOf(entry, mined.index(), mined.dictionary()), vectors[TransactionId{number++}])));
    }
    for (const NamedChange& change : mined.changes()) {
        lines.push_back(testing::PrintToString(
            std::tuple(toNumber(change.raw.entry.transaction), toNumber(change.raw.entry.container), redoSql(change))));
    }
    return lines;
}

void expectSameAsWithLocalUndo(const synthetic::SyntheticLogs& logs, const std::vector<LooseRecord>& records) {
    EXPECT_EQ(allThatIsShown(withRecords(logs, withSharedUndo(records))), allThatIsShown(withRecords(logs, records)));
}

TEST(SharedUndo, ChangesLobsLoadsAndDdlBelongToTheirTransactions) {
    for (const auto level : {synthetic::SupplementalLogging::Minimal, synthetic::SupplementalLogging::Off}) {
        Pets pets({.pluggableDatabases = {"ZOO"}, .supplementalLogging = level});
        synthetic::Table& books = pets.db.createTable("ZOO", "BOOKS", {{"ID"}, {"TEXT", DataType::Clob}}, {"ID"});
        runDdl(pets, "alter table pets add (age number)");
        const synthetic::Row book = pets.ann.insert(books, {1, std::string(9000, 'a')});
        const auto savepoint = pets.ann.savepoint();
        pets.ann.insert(pets.table, {1, "phantom"});
        pets.ann.rollbackTo(savepoint);
        pets.ann.commit();
        pets.ann.appendLob(book, "TEXT", "more");
        pets.ann.commit();
        pets.ann.directLoad(pets.table, {{2}, {3}});
        pets.ann.commit();
        const auto logs = pets.db.finish();
        expectSameAsWithLocalUndo(logs, looseRecordsOf(logs));

        const Mined mined(withRecords(logs, withSharedUndo(looseRecordsOf(logs))));
        EXPECT_THAT(mined.transactions(),
                    testing::AllOf(testing::SizeIs(4),
                                   testing::Each(testing::Field(&TransactionEntry::outcome, Outcome::Committed)),
                                   testing::Each(testing::Field(&TransactionEntry::container, ContainerId{3}))));
    }
}

TEST(SharedUndo, DdlThatBeganBeforeTheLogsFindsItsCommit) {
    Pets pets({.pluggableDatabases = {"ZOO"}});
    runDdl(pets, "truncate table pets");
    const auto logs = pets.db.finish();
    std::vector<LooseRecord> records = withSharedUndo(looseRecordsOf(logs));
    records.erase(records.begin());
    const auto transactions = Mined(withRecords(logs, records)).transactions();
    ASSERT_EQ(transactions.size(), 1U);
    EXPECT_EQ(std::tuple(transactions[0].outcome, transactions[0].container, transactions[0].members.count),
              std::tuple(Outcome::Committed, ContainerId{3}, 1U));
}

TEST(SharedUndo, AParallelStatementStaysOneUnit) {
    Pets pets({.pluggableDatabases = {"ZOO"}, .supplementalLogging = synthetic::SupplementalLogging::Off});
    synthetic::Session& server = pets.db.connect();
    server.beginParallel(pets.ann.begin());
    server.insert(pets.table, {1});
    server.commit();
    const auto logs = pets.db.finish();
    const Mined mined(withRecords(logs, withSharedUndo(looseRecordsOf(logs))));
    EXPECT_EQ(mined.transactions().at(0).container, ContainerId{3});
    EXPECT_THAT(mined.script(plainRedo).statements(), testing::IsEmpty()) << "the coordinator has not committed";
}

TEST(SharedUndo, UnreadableRedoMarksOnlyItsOwnContainer) {
    Pets pets({.pluggableDatabases = {"ZOO", "FARM"}});
    synthetic::Table& cows = pets.db.createTable("FARM", "COWS", {{"ID"}}, {}, {.container = ContainerId{4}});
    synthetic::Session& bob = pets.db.connect({.container = ContainerId{4}});
    bob.insert(cows, {1});
    bob.commit(); // His next transaction then has another slot than hers.
    pets.ann.insert(pets.table, {1});
    bob.insert(cows, {2});
    bob.directLoad(cows, {{3}}, synthetic::LoadLogging::NoLogging);
    ASSERT_NE(std::pair(bob.xid()->segment, bob.xid()->slot), std::pair(pets.ann.xid()->segment, pets.ann.xid()->slot));
    bob.commit();
    pets.ann.commit();
    const auto logs = pets.db.finish();
    const auto transactions = Mined(withRecords(logs, withSharedUndo(looseRecordsOf(logs)))).transactions();
    ASSERT_EQ(transactions.size(), 3U);
    EXPECT_EQ(std::tuple(transactions[1].container, transactions[1].isIncomplete()), std::tuple(ContainerId{3}, false));
    EXPECT_EQ(std::tuple(transactions[2].container, transactions[2].isIncomplete()), std::tuple(ContainerId{4}, true));
}

TEST(SharedUndo, RandomWorkloadsReadAsWithLocalUndo) {
    const char* wanted = std::getenv("REDOSCOPE_SEEDS");
    std::uint64_t left = wanted != nullptr ? std::stoull(wanted) : 10;
    for (std::uint64_t seed = 1; left > 0; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const auto logs = synthetic::runRandomWorkload(
            {.seed = seed, .steps = 100, .layout = synthetic::Layout{}, .onlineLogs = false, .rac = false});
        if (!logs.schema.database.pluggableDatabases.empty()) {
            --left;
            // The writer gives all containers the same slots, which they could not share.
            std::vector<LooseRecord> records = looseRecordsOf(logs);
            std::erase_if(records, [](const LooseRecord& record) { return record.vectors.at(containerInVector) != 3; });
            expectSameAsWithLocalUndo(logs, records);
        }
    }
}

} // namespace
} // namespace redoscope::test
