// Whatever a random workload does, the reader has to find what the writer's ledger says.

#include "core/synthetic/RandomWorkload.h"

#include "core/types/LobLocator.h"
#include "tests/support/Mined.h"
#include "tests/support/TestFiles.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace redoscope::test {
namespace {

using Key = std::pair<ContainerId, Xid>;

RowImage imageOf(const synthetic::ColumnMap& columns) {
    RowImage image;
    for (const auto& [number, cell] : columns) {
        image.push_back({number, cell.value_or(ByteBuffer{})});
    }
    return image;
}

Operation operationOf(synthetic::Operation operation) {
    constexpr std::array operations{Operation::Insert, Operation::Update, Operation::Delete, Operation::Lock};
    return operations.at(toNumber(operation));
}

/// A user who updates only the empty LOBs of the row just inserted logs what Oracle logs for a single insert. The
/// reader shows one change for both, where the ledger has two.
bool fillsLobsByHand(const std::vector<const synthetic::LedgerChange*>& changes) {
    const auto isFill = [](const synthetic::LedgerChange* insert, const synthetic::LedgerChange* update) {
        return insert->operation == synthetic::Operation::Insert && update->operation == synthetic::Operation::Update &&
               insert->rowId == update->rowId && update->lobsBefore.size() == update->before.size();
    };
    return std::ranges::adjacent_find(changes, isFill) != changes.end();
}

class LedgerCheck {
public:
    explicit LedgerCheck(const synthetic::RandomWorkloadOptions& options)
        : m_logs(synthetic::runRandomWorkload(options)),
          // Small stretches, so that records and writes often straddle two.
          m_mined(catalogueOf(m_logs.files), dictionaryOf(m_logs), {.threads = 2, .stretchSize = 8192}) {}

    void run() {
        for (const Problem& problem : m_mined.index().problems()) {
            const bool excusable = m_logs.schema.database.supplementalLogging == synthetic::SupplementalLogging::Off &&
                                   problem.record.has_value();
            EXPECT_TRUE(problem.kind->severity == Severity::Notice || excusable) << problem.message();
        }
        const std::vector<TransactionEntry> found = m_mined.transactions();
        ASSERT_EQ(found.size(), m_logs.ledger.transactions.size());
        std::map<Key, TransactionEntry> byKey;
        for (const TransactionEntry& entry : found) {
            byKey[{entry.container, entry.xid}] = entry;
        }
        std::map<std::size_t, std::vector<const synthetic::LedgerChange*>> changes;
        for (const synthetic::LedgerChange& change : m_logs.ledger.changes) {
            changes[change.transaction].push_back(&change);
        }
        for (std::size_t i = 0; i < found.size() && !testing::Test::HasFailure(); ++i) {
            const synthetic::LedgerTransaction& expected = m_logs.ledger.transactions[i];
            SCOPED_TRACE("transaction " + toString(expected.xid));
            checkTransaction(byKey.at({expected.container, expected.xid}), expected, changes[i]);
        }
        checkOrderAndDdl();
    }

private:
    void checkTransaction(const TransactionEntry& found, const synthetic::LedgerTransaction& expected,
                          const std::vector<const synthetic::LedgerChange*>& changes) {
        constexpr std::array outcomes{Outcome::Open, Outcome::Committed, Outcome::RolledBack};
        EXPECT_EQ(found.outcome, outcomes.at(toNumber(expected.outcome)));
        EXPECT_EQ(found.firstScn, expected.start.scn);
        EXPECT_TRUE(found.flags.has(TransactionFlag::BeginSeen));
        EXPECT_FALSE(found.flags.has(TransactionFlag::LostRedo));
        if (expected.end) {
            EXPECT_EQ(found.lastScn, expected.end->scn);
        }
        const OracleSession& session = m_mined.index().sessions()[found.session];
        EXPECT_EQ(std::tie(session.user, session.host, session.program),
                  std::tie(expected.user, expected.host, expected.program));

        if (fillsLobsByHand(changes)) {
            return;
        }
        std::vector<Change> rows;
        for (std::uint32_t place = 0; place < found.members.count; ++place) {
            Change change = m_mined.reader().read(m_mined.index().transactions().member(found, place));
            if (isRowOperation(change.entry.operation) || change.entry.operation == Operation::Unsupported) {
                rows.push_back(std::move(change));
            }
        }
        if (std::ranges::all_of(changes,
                                [](const auto* change) { return change->groupingLogged && change->valuesLogged; })) {
            ASSERT_EQ(rows.size(), changes.size());
            for (std::size_t i = 0; i < rows.size(); ++i) {
                checkChange(rows[i], *changes[i]);
            }
        } else {
            checkNothingIsWrong(found, rows, changes);
        }
    }

    void checkChange(const Change& found, const synthetic::LedgerChange& expected) {
        SCOPED_TRACE("change at " + toString(found.rba));
        const ChangeEntry& entry = found.entry;
        // The rollback of an insert whose LOBs were filled later is ours where it deletes the row, not where it empties
        // them.
        EXPECT_TRUE(entry.scn == expected.at.scn || (expected.lobsFilledLater && expected.rollback));
        EXPECT_EQ(std::tuple(entry.operation, entry.object, entry.isRollback(), entry.isUndone()),
                  std::tuple(operationOf(expected.operation), expected.objectId, expected.rollback, expected.undone));
        if (expected.rowIdLogged || found.rowId) {
            EXPECT_EQ(found.rowId, expected.rowId);
        }
        if (expected.columnNumbersLogged || found.isWhole()) {
            EXPECT_TRUE(found.isWhole()) << describe(found.fault).english();
            EXPECT_EQ(describeImage(found.before), describeImage(imageOf(expected.before)));
            EXPECT_EQ(describeImage(found.after), describeImage(imageOf(expected.after)));
            EXPECT_EQ(describeImage(found.supplemental), describeImage(imageOf(expected.supplemental)));
            checkLobs(found, Side::Undo, expected.lobsBefore, false);
            checkLobs(found, Side::Redo, expected.lobsAfter, !expected.rollback);
        }
    }

    /// A new value has to be there. An old one may not be in the logs, but must never be wrong.
    void checkLobs(const Change& change, Side side, const std::map<ColumnNumber, ByteBuffer>& expected, bool required) {
        for (const auto& [number, value] : expected) {
            const ColumnData* column = findColumn(side == Side::Undo ? change.before : change.after, number);
            ASSERT_NE(column, nullptr);
            const LobLocator locator = parseLobLocator(column->bytes).value();
            LobReader& lobs = m_mined.reader().lobs();
            ByteBuffer content;
            const bool whole = lobs.stream(lobs.trace(change, side, locator), locator, [&](Bytes bytes) {
                content.insert(content.end(), bytes.begin(), bytes.end());
            });
            EXPECT_TRUE(whole ? content == value : !required)
                << (whole ? "wrong " : "missing ") << (side == Side::Undo ? "old" : "new") << " LOB "
                << toHex(column->bytes).substr(0, 90);
        }
    }

    /// Without supplemental logging a change can fall apart into its pieces. Each that passes for whole must then be
    /// true, and inserts and deletes must all be there unless the transaction is marked.
    static void checkNothingIsWrong(const TransactionEntry& transaction, const std::vector<Change>& rows,
                                    const std::vector<const synthetic::LedgerChange*>& changes) {
        const auto within = [](const RowImage& image, const synthetic::ColumnMap& truth) {
            return std::ranges::all_of(image, [&](const ColumnData& column) {
                const auto known = truth.find(column.number);
                return known != truth.end() && known->second.value_or(ByteBuffer{}) == column.bytes;
            });
        };
        for (const Change& row : rows) {
            const auto explains = [&](const synthetic::LedgerChange* change) {
                return operationOf(change->operation) == row.entry.operation &&
                       change->rollback == row.entry.isRollback() && change->undone == row.entry.isUndone() &&
                       (!row.rowId || row.rowId == change->rowId) && within(row.before, change->before) &&
                       within(row.after, change->after);
            };
            EXPECT_TRUE(!row.isWhole() || std::ranges::any_of(changes, explains))
                << toString(row.rba) << ' ' << toString(row.entry.operation) << ' ' << describeImage(row.before)
                << " -> " << describeImage(row.after);
        }
        for (const auto operation : {synthetic::Operation::Insert, synthetic::Operation::Delete}) {
            const auto expected = std::ranges::count(changes, operation, &synthetic::LedgerChange::operation);
            const auto found =
                std::ranges::count(rows, operationOf(operation), [](const Change& row) { return row.entry.operation; });
            EXPECT_TRUE(found == expected || transaction.isIncomplete());
        }
    }

    void checkOrderAndDdl() {
        const ChangeTable& changes = m_mined.index().changes();
        for (std::uint32_t row = 1; row < changes.size(); ++row) {
            ASSERT_LE(changes.scn(ChangeId{row - 1}), changes.scn(ChangeId{row}));
        }
        const auto statements = m_mined.where("operation = 'DDL'");
        ASSERT_EQ(statements.size(), m_logs.ledger.ddl.size());
        for (std::size_t i = 0; i < statements.size(); ++i) {
            EXPECT_EQ(statements[i].statement, m_logs.ledger.ddl[i].statement.text);
        }
    }

    synthetic::SyntheticLogs m_logs;
    Mined m_mined;
};

void checkSeeds(synthetic::RandomWorkloadOptions options) {
    const std::uint64_t seeds = numberInVariable("REDOSCOPE_SEEDS", 60);
    for (options.seed = 1; options.seed <= seeds && !testing::Test::HasFailure(); ++options.seed) {
        SCOPED_TRACE("seed " + std::to_string(options.seed));
        LedgerCheck(options).run();
    }
}

TEST(RandomWorkload, IsReadBackWithSupplementalLogging) {
    checkSeeds({.supplementalLogging = true, .oldReleases = true});
}

TEST(RandomWorkload, IsReadBackWithoutSupplementalLogging) {
    checkSeeds({.supplementalLogging = false, .oldReleases = true});
}

TEST(RandomWorkload, IsReadBackExactlyWithoutSupplementalLoggingWhileRowsHaveOnePiece) {
    checkSeeds({.supplementalLogging = false, .chaining = false, .compression = false, .indexOrganized = false});
}

} // namespace
} // namespace redoscope::test
