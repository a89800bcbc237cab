// Rollback records that are read before their change, after their commit, or without their change.

#include "core/model/mining/UndoStack.h"
#include "core/synthetic/RandomWorkload.h"
#include "tests/core/model/RewrittenLogs.h"

#include <gmock/gmock.h>

#include <random>

namespace redoscope::test {
namespace {

/// One transaction that inserts a row, takes back some work, and inserts another.
class RollbackOrder : public testing::Test {
protected:
    enum class Work : std::uint8_t { Insert, Update, Delete, Array, Pieces, Lob };

    void play(Work work) {
        synthetic::Database db;
        synthetic::Table& notes =
            db.createTable("ZOO", "NOTES", {{"ID"}, {"TEXT", DataType::Varchar2}}, {}, {.pieceBytes = 64});
        synthetic::Table& books = db.createTable("ZOO", "BOOKS", {{"ID"}, {"TEXT", DataType::Clob}}, {"ID"});
        const synthetic::Row old = notes.preload({7, "old"});
        synthetic::Session& ann = db.connect();
        ann.insert(notes, {1, "first"});
        const auto savepoint = ann.savepoint();
        const Scn before = db.markScn();
        const std::map<Work, std::function<void()>> works{
            {Work::Insert, [&] { ann.insert(notes, {2, "phantom"}); }},
            {Work::Update, [&] { ann.update(old, {{"TEXT", "phantom"}}); }},
            {Work::Delete, [&] { ann.remove(old); }},
            {Work::Array, [&] { ann.insertMany(notes, {{2, "phantom"}, {3, "phantom"}}); }},
            {Work::Pieces, [&] { ann.insert(notes, {2, std::string(150, 'p')}); }},
            {Work::Lob, [&] { ann.insert(books, {2, std::string(9000, 'p')}); }}};
        works.at(work)();
        ann.rollbackTo(savepoint);
        ann.insert(notes, {4, "last"});
        ann.commit();
        logs = db.finish();
        records = looseRecordsOf(logs);
        changes = std::ranges::find_if(records, [&](const LooseRecord& record) { return record.scn > before; });
        rollbacks = std::ranges::find_if(records, &LooseRecord::isRollback);
        rest = std::find_if_not(rollbacks, records.end(), std::mem_fn(&LooseRecord::isRollback));
    }

    void expectPaired() {
        Mined mined(withRecords(logs, records));
        EXPECT_EQ(mined.problemCodes(), "");
        EXPECT_EQ(storyOf(mined.changes()), storyOf(Mined(logs).changes()));
        const auto script = mined.script(plainRedo);
        EXPECT_EQ(script.report.verdict.kind(), Verdict::Kind::Exact);
        EXPECT_THAT(script.statements(),
                    testing::ElementsAre(testing::HasSubstr("'first'"), testing::HasSubstr("'last'")));
    }

    void expectLeftOut() const {
        const Mined mined(withRecords(logs, records));
        EXPECT_EQ(mined.problemCodes(), "unmatched_rollback");
        EXPECT_TRUE(mined.transactions().at(0).isIncomplete());
        const auto script = mined.script(plainRedo);
        EXPECT_EQ(script.report.verdict.kind(), Verdict::Kind::Incomplete);
        EXPECT_THAT(script.statements(), testing::IsEmpty());
    }

    void tieScns() {
        std::for_each(changes, rest, [scn = changes->scn](LooseRecord& record) {
            record.scn = scn;
            record.subScn = 1;
        });
    }

    static constexpr std::array allWork{Work::Insert, Work::Update, Work::Delete, Work::Array, Work::Pieces, Work::Lob};

    synthetic::SyntheticLogs logs;
    std::vector<LooseRecord> records;
    /// Where the work that is taken back, its rollback and all later records begin.
    std::vector<LooseRecord>::iterator changes;
    std::vector<LooseRecord>::iterator rollbacks;
    std::vector<LooseRecord>::iterator rest;
};

TEST_F(RollbackOrder, InAnEarlierLwnItIsPaired) {
    for (const Work work : allWork) {
        SCOPED_TRACE(int{toNumber(work)});
        play(work);
        std::rotate(changes, rollbacks, rest);
        expectPaired();
    }
}

TEST_F(RollbackOrder, AtTheSameScnItIsPaired) {
    for (const Work work : allWork) {
        SCOPED_TRACE(int{toNumber(work)});
        play(work);
        tieScns();
        std::rotate(changes, rollbacks, rest);
        expectPaired();
    }
}

TEST_F(RollbackOrder, InAThreadThatIsReadFirstItIsPaired) {
    for (const Work work : allWork) {
        SCOPED_TRACE(int{toNumber(work)});
        play(work);
        tieScns();
        for (LooseRecord& record : records) {
            record.thread = record.isRollback() ? 1 : 2;
        }
        expectPaired();
    }
}

TEST_F(RollbackOrder, BetweenThePiecesOfItsRowItIsPaired) {
    play(Work::Pieces);
    ASSERT_GT(rollbacks - changes, 2);
    std::rotate(changes + 1, rollbacks, rest);
    expectPaired();
}

TEST_F(RollbackOrder, ItDoesNotTakeBackTheWorkThatFollowedIt) {
    play(Work::Insert);
    std::iter_swap(rollbacks, rest); // The last insert has the ROWID and the fingerprint of the phantom.
    const auto script = Mined(withRecords(logs, records)).script(plainRedo);
    EXPECT_THAT(script.statements(), testing::ElementsAre(testing::HasSubstr("'first'"), testing::HasSubstr("'last'")));
}

TEST_F(RollbackOrder, TheSubScnTellsItFromTheWorkThatFollowedIt) {
    play(Work::Insert);
    rest->scn = rollbacks->scn;
    rest->subScn = static_cast<std::uint16_t>(rollbacks->subScn + 1);
    std::iter_swap(rollbacks, rest);
    const auto script = Mined(withRecords(logs, records)).script(plainRedo);
    EXPECT_EQ(script.report.verdict.kind(), Verdict::Kind::Exact);
    EXPECT_THAT(script.statements(), testing::ElementsAre(testing::HasSubstr("'first'"), testing::HasSubstr("'last'")));
}

TEST_F(RollbackOrder, ATieWithTheWorkThatFollowedItMarksTheTransaction) {
    play(Work::Insert);
    rest->scn = rollbacks->scn;
    rest->subScn = rollbacks->subScn;
    expectPaired();
    std::iter_swap(rollbacks, rest);
    expectLeftOut();
}

TEST_F(RollbackOrder, OneTooManyDoesNotWaitForLaterWork) {
    play(Work::Insert);
    rest->scn = rollbacks->scn;
    rest->subScn = static_cast<std::uint16_t>(rollbacks->subScn + 1);
    records.insert(rest, LooseRecord(*rollbacks));
    expectLeftOut();
}

TEST_F(RollbackOrder, WithoutItsChangeItIsReported) {
    for (const Work work : allWork) {
        SCOPED_TRACE(int{toNumber(work)});
        play(work);
        records.erase(changes, rollbacks);
        expectLeftOut();
    }
}

TEST_F(RollbackOrder, BeforeTheBeginItMarksTheTransaction) {
    play(Work::Insert);
    std::rotate(records.begin(), rollbacks, rest);
    expectLeftOut();
}

TEST_F(RollbackOrder, AfterTheCommitItMarksTheTransaction) {
    play(Work::Insert);
    std::rotate(rollbacks, rest, records.end());
    expectLeftOut();
}

TEST(RollbackOrderAtRandom, AScriptIsTheSameOrIncomplete) {
    const char* wanted = std::getenv("REDOSCOPE_SEEDS");
    int exact = 0;
    for (std::uint64_t seed = 1; seed <= (wanted != nullptr ? std::stoull(wanted) : 20); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const auto logs = synthetic::runRandomWorkload({.seed = seed,
                                                        .steps = 120,
                                                        .layout = synthetic::Layout{},
                                                        .supplementalLogging = true,
                                                        .onlineLogs = false,
                                                        .multitenant = false,
                                                        .rac = false});
        std::vector<LooseRecord> records = looseRecordsOf(logs);
        const auto expected = Mined(withRecords(logs, records)).script(plainRedo).statements();
        std::mt19937_64 random(seed);
        for (auto run = records.begin(); run != records.end();) {
            run = std::find_if(run, records.end(), std::mem_fn(&LooseRecord::isRollback));
            const auto end = std::find_if_not(run, records.end(), std::mem_fn(&LooseRecord::isRollback));
            const auto steps = std::min(run - records.begin(), static_cast<std::ptrdiff_t>(random() % 3));
            std::rotate(run - steps, run, end);
            run = end;
        }
        const Mined mined(withRecords(logs, records));
        if (mined.problemCodes().find("unmatched_rollback") == std::string::npos) {
            ++exact;
            EXPECT_EQ(mined.script(plainRedo).statements(), expected);
        } else {
            EXPECT_EQ(mined.script(plainRedo).report.verdict.kind(), Verdict::Kind::Incomplete);
        }
    }
    EXPECT_GT(exact, 0);
}

TEST(RollbackAcrossAGap, WhatIsInTheLogsIsPaired) {
    Pets pets({}, {});
    pets.ann.insert(pets.table, {1});
    pets.ann.insert(pets.table, {2});
    pets.db.switchLog();
    pets.ann.insert(pets.table, {3});
    pets.db.switchLog();
    pets.ann.insert(pets.table, {4});
    pets.ann.rollback();
    const auto logs = pets.db.finish();
    Mined mined(catalogueOf({logs.files[0], logs.files[2]}), dictionaryOf(logs));
    EXPECT_EQ(storyOf(mined.changes()), "xINSERT 1, xINSERT 2, xINSERT 4, -DELETE 4, -DELETE, -DELETE 2, -DELETE 1");
    EXPECT_EQ(mined.problemCodes(), "gap");
}

/// A search through the stack for each rollback would take about 10^11 steps.
TEST(RollbackAcrossAGap, EachSearchHasAConstantCost) {
    constexpr std::uint32_t part = 200'000;
    const auto identity = [](std::uint32_t number) {
        // As in Oracle, only the first record of a block has a fingerprint that other blocks do not repeat.
        return UndoIdentity{.fingerprint = number % 50 == 0 ? 1000 + number : number % 50,
                            .block = Dba{1 + number / 50}};
    };
    const auto rollback = [&](std::uint32_t number) {
        UndoIdentity named = identity(number);
        named.block = number % 50 == 0 ? Dba{} : named.block;
        return named;
    };
    UndoStack stack;
    for (std::uint32_t number = 0; number < 2 * part; ++number) {
        stack.push({identity(number)});
    }
    // The changes of a third part lie in a gap, and so do the rollbacks of the second.
    std::uint32_t right = 0;
    for (std::uint32_t number = 3 * part; number-- > 2 * part;) {
        right += stack.find(rollback(number)) ? 0 : 1;
    }
    for (std::uint32_t number = part; number-- > 0;) {
        right += stack.find(rollback(number)) == number ? 1 : 0;
        stack.markApplied(number);
    }
    EXPECT_EQ(right, 2 * part);
    EXPECT_EQ(stack.find(rollback(7)), std::nullopt);
    for (std::uint32_t number = 2 * part; number-- > part;) {
        stack.markApplied(number);
    }
    EXPECT_EQ(stack.size(), 0U);
    stack.push({identity(7)});
    stack.push({identity(8)});
    EXPECT_EQ(stack.find(rollback(7)), 0U);
}

} // namespace
} // namespace redoscope::test
