// Scripts are run on H2, and the tables compared with the writer's ledger, value for value.

#include "core/base/Text.h"
#include "core/synthetic/RandomWorkload.h"
#include "tests/core/output/script/Scripted.h"
#include "tests/support/H2Replay.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using synthetic::LedgerTable;
using testing::HasSubstr;

class Replay : public testing::Test {
protected:
    void SetUp() override {
        if (maySkipH2()) {
            GTEST_SKIP() << "needs H2 (libh2-java)";
        }
    }

    static std::uint64_t seeds(std::uint64_t usual) { return numberInVariable("REDOSCOPE_SEEDS", usual); }

    static Mined mine(const synthetic::SyntheticLogs& logs, const std::vector<synthetic::Reference>& references) {
        const auto addKeys = [&](TableDefinition& table) {
            for (const synthetic::Reference& reference : references) {
                if (reference.table == table.name) {
                    table.foreignKeys.push_back({"FK_" + reference.column,
                                                 {table.columnNamed(reference.column)->number},
                                                 table.owner,
                                                 reference.parent,
                                                 {"ID"},
                                                 reference.setsNull ? DeleteRule::SetNull : DeleteRule::Cascade});
                }
            }
        };
        return Mined(catalogueOf(logs.files), dictionaryWith(logs, addKeys));
    }

    static void thereAndBack(H2Replay& h2, const synthetic::SyntheticLogs& logs, ScriptOptions options,
                             const std::vector<synthetic::Reference>& references = {}) {
        const Mined mined = mine(logs, references);
        h2.start(logs.schema, rowsOf(logs, &LedgerTable::initialRows), references);
        for (const ScriptDirection direction : {ScriptDirection::Redo, ScriptDirection::Undo}) {
            options.direction = direction;
            const std::string label =
                "seed " + std::to_string(logs.schema.database.seed) + (options.isUndo() ? ", undo" : ", redo");
            const auto script = mined.script(options);
            EXPECT_GT(script.report.statements, 10U) << label;
            for (const ScriptReport::LeftOut& entry : script.report.leftOut) {
                ADD_FAILURE() << label << ": " << entry.table << ": " << entry.reason.english();
            }
            h2.run(script.text);
            const auto atEnd = options.includeOpen ? &LedgerTable::rows : &LedgerTable::committedRows;
            h2.expect(label, rowsOf(logs, options.isUndo() ? &LedgerTable::initialRows : atEnd));
        }
    }
};

TEST_F(Replay, RandomWorkGoesThereAndBackOnAStockH2) {
    H2Replay h2;
    for (std::uint64_t seed = 1; seed <= seeds(12); ++seed) {
        const ScriptOptions options{.dialect = ScriptDialect::Plain,
                                    .includeOpen = seed % 3 == 0,
                                    .match = seed % 4 == 0 ? RowMatch::Columns : RowMatch::Best,
                                    .commitEvery = seed % 5 == 0 ? 7U : 0U};
        thereAndBack(h2, synthetic::runReplayWorkload({.seed = seed}), options, synthetic::replayReferences());
    }
    EXPECT_EQ(h2.finish(), "");
}

TEST_F(Replay, SoDoLobsAndTheLiteralsForSqlPlus) {
    H2Replay h2(H2Replay::Functions::Oracle);
    for (std::uint64_t seed = 1; seed <= seeds(4); ++seed) {
        thereAndBack(h2, synthetic::runReplayWorkload({.seed = seed, .exotic = true}),
                     {.dialect = ScriptDialect::Plain, .asciiOnly = seed % 2 == 0}, synthetic::replayReferences());
    }
    EXPECT_EQ(h2.finish(), "");
}

TEST_F(Replay, SoDoChainedClusteredAndArrayRowsOfAnyLayout) {
    H2Replay h2;
    for (std::uint64_t seed = 1; seed <= seeds(5); ++seed) {
        const synthetic::RandomWorkloadOptions workload{.seed = seed,
                                                        .steps = 200,
                                                        .supplementalLogging = true,
                                                        .multitenant = false,
                                                        .directLoads = false,
                                                        .lobs = false};
        thereAndBack(h2, synthetic::runRandomWorkload(workload), plainRedo);
    }
    EXPECT_EQ(h2.finish(), "");
}

/// Whatever is undone with a transaction, repeating just that leads back to the end.
TEST_F(Replay, ATransactionIsUndoneWithItsConflicts) {
    H2Replay h2;
    std::uint64_t conflicts = 0;
    for (std::uint64_t seed = 1; seed <= seeds(8); ++seed) {
        const auto logs = synthetic::runReplayWorkload({.seed = seed});
        Mined mined = mine(logs, synthetic::replayReferences());
        const auto changes = mined.changes({.committedOnly = true});
        Selection picked{.pickedTransactions = {changes.at(changes.size() / 2).raw.entry.transaction}};
        ScriptOptions options = plainUndo;
        options.conflicts = ConflictPolicy::UndoToo;
        const auto undo = mined.script(options, picked);
        conflicts += undo.report.conflictCount;
        for (const Conflict& conflict : undo.report.conflicts) {
            picked.pickedTransactions.push_back(conflict.transaction);
        }
        std::ranges::sort(picked.pickedTransactions);

        h2.start(logs.schema, rowsOf(logs, &LedgerTable::committedRows), synthetic::replayReferences());
        h2.run(undo.text);
        h2.run(mined.script(plainRedo, picked).text);
        // A redo finds a row without a key by the values of its own time, and later work may have changed other
        // columns.
        auto expected = rowsOf(logs, &LedgerTable::committedRows);
        expected.erase("VISITS");
        h2.expect("seed " + std::to_string(seed), expected);
    }
    EXPECT_GT(conflicts, 0U);
    EXPECT_EQ(h2.finish(), "");
}

TEST_F(Replay, NoticesAWrongValueAndAMissingDuplicate) {
    Pets pets({}, {});
    pets.ann.insert(pets.table, {1, "Tom"});
    pets.ann.insert(pets.table, {1, "Tom"});
    pets.ann.commit();
    const auto logs = pets.db.finish();
    H2Replay h2;
    h2.start(logs.schema, rowsOf(logs, &LedgerTable::initialRows));
    h2.run("insert into ZOO.PETS values (1, 'Tom', null), (1, 'Tom ', null);");
    h2.expect("wrong", rowsOf(logs, &LedgerTable::committedRows));
    EXPECT_THAT(h2.finish(), testing::AllOf(HasSubstr("lacks 1 546f6d null"), HasSubstr("has 1 546f6d20 null")));
}

} // namespace
} // namespace redoscope::test
