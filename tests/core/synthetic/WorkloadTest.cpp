#include "core/synthetic/LogFolder.h"
#include "core/synthetic/OltpWorkload.h"
#include "core/synthetic/RandomWorkload.h"
#include "tests/core/synthetic/ReferenceDecoder.h"
#include "tests/support/TestFiles.h"

#include <algorithm>

namespace redoscope::synthetic {
namespace {

class WriterRandomWorkload : public testing::TestWithParam<int> {};

TEST_P(WriterRandomWorkload, ReferenceDecoderAgrees) {
    SKIP_WITHOUT_SHARED_FILES();
    expectReferenceRows(runRandomWorkload({.seed = static_cast<std::uint64_t>(GetParam()),
                                           .supplementalLogging = GetParam() % 3 != 0,
                                           .logSwitches = false}));
}

INSTANTIATE_TEST_SUITE_P(, WriterRandomWorkload, testing::Range(1, 10));

/// The stored values that are not NULL, by table and ROWID.
using Tables = std::map<std::tuple<ContainerId, ObjectId, RowId>, ColumnMap>;

void assign(ColumnMap& row, const ColumnMap& columns) {
    for (const auto& [column, value] : columns) {
        row.erase(column);
        if (value) {
            row[column] = value;
        }
    }
}

Tables replay(const SyntheticLogs& logs) {
    Tables tables;
    for (const LedgerChange& change : logs.ledger.changes) {
        if (logs.ledger.transactions[change.transaction].outcome != Outcome::Committed) {
            continue;
        }
        const Tables::key_type key{change.container, change.tableId, change.rowId.value()};
        if (change.operation == Operation::Delete) {
            tables.erase(key);
        } else {
            assign(tables[key], change.supplemental);
            assign(tables[key], change.after);
            assign(tables[key], {change.lobsAfter.begin(), change.lobsAfter.end()});
        }
    }
    return tables;
}

Tables committedRows(const Ledger& ledger) {
    Tables tables;
    for (const LedgerTable& table : ledger.tables) {
        for (const LedgerRow& row : table.committedRows) {
            ColumnMap& columns = tables[{table.container, table.objectId, row.rowId.value()}];
            for (std::size_t i = 0; i < row.values.size(); ++i) {
                assign(columns, {{static_cast<ColumnNumber>(i + 1), row.values[i]}});
            }
        }
    }
    return tables;
}

TEST(WriterWorkloads, CommittedChangesAddUpToTheTables) {
    for (std::uint64_t seed = 1; seed <= 15; ++seed) {
        const SyntheticLogs logs = runRandomWorkload(
            {.seed = seed, .supplementalLogging = true, .oldReleases = true, .indexOrganized = false});
        EXPECT_TRUE(replay(logs) == committedRows(logs.ledger)) << "seed " << seed;
        EXPECT_TRUE(std::ranges::is_sorted(logs.ledger.changes, {}, [](const auto& change) { return change.at.scn; }));
    }
}

TEST(WriterWorkloads, OltpHasItsMixOfOperations) {
    SKIP_WITHOUT_SHARED_FILES();
    Database db;
    runOltpWorkload(db, 2000);
    const SyntheticLogs logs = db.finish();
    std::map<Operation, int> counts;
    for (const LedgerChange& change : logs.ledger.changes) {
        counts[change.operation] += change.rollback ? 0 : 1;
    }
    EXPECT_NEAR(counts[Operation::Insert], 900, 80);
    EXPECT_NEAR(counts[Operation::Update], 800, 80);
    EXPECT_NEAR(counts[Operation::Delete], 300, 60);
    expectReferenceRows(logs);
}

TEST(WriterWorkloads, StreamingWithoutALedgerGivesTheSameBytes) {
    Database inMemory({.logBlocks = 500});
    runHugeTransaction(inMemory, 1000);
    const SyntheticLogs expected = inMemory.finish();

    const test::TemporaryFolder temporary;
    LogFolder folder(temporary.path());
    Database streamed({.logBlocks = 500, .keepLedger = false}, folder);
    runHugeTransaction(streamed, 1000);
    EXPECT_TRUE(streamed.finish().ledger.changes.empty());

    ASSERT_EQ(folder.paths().value().size(), expected.files.size());
    for (std::size_t i = 0; i < expected.files.size(); ++i) {
        EXPECT_TRUE(test::readFile(folder.paths()->at(i)) == asText(expected.files[i].bytes)) << i;
    }
}

} // namespace
} // namespace redoscope::synthetic
