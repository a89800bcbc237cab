#include "core/synthetic/Sample.h"

#include "core/base/io/IoProblems.h"
#include "tests/core/synthetic/ReferenceDecoder.h"
#include "tests/support/TestFiles.h"

#include <algorithm>

namespace redoscope::synthetic {
namespace {

TEST(Sample, IsADozenLogsInThreeGroups) {
    const std::vector<LogFile> files = makeSample().files;
    ASSERT_EQ(files.size(), 12U);
    for (std::size_t i = 0; i < files.size(); ++i) {
        EXPECT_TRUE(files[i].name.starts_with("synthetic_"));
        EXPECT_EQ(files[i].group, i % 3 + 1);
        EXPECT_EQ(files[i].state, i + 1 < files.size() ? LogState::Archived : LogState::Current);
        EXPECT_EQ(files[i].nextScn, i + 1 < files.size() ? files[i + 1].firstScn : infiniteScn);
    }
}

TEST(Sample, TellsItsStory) {
    const Ledger ledger = makeSample().ledger;
    const auto& transactions = ledger.transactions;
    EXPECT_EQ(std::ranges::count(transactions, Outcome::Open, &LedgerTransaction::outcome), 1);
    EXPECT_EQ(std::ranges::count(transactions, Outcome::RolledBack, &LedgerTransaction::outcome), 1);
    EXPECT_EQ(std::ranges::count(transactions, 1U, &LedgerTransaction::partialRollbacks), 1);
    EXPECT_GT(std::ranges::count(transactions, true, &LedgerTransaction::recursive), 10);

    const auto accident = std::ranges::find(transactions, "DAVE", &LedgerTransaction::user);
    ASSERT_NE(accident, transactions.end());
    EXPECT_EQ(accident->outcome, Outcome::Committed);
    EXPECT_GT(accident->changes, 200U);

    const auto typo = std::ranges::find(ledger.changes, true, &LedgerChange::undone);
    ASSERT_LT(typo + 2, ledger.changes.end());
    EXPECT_TRUE(typo[1].rollback);
    EXPECT_EQ(typo[2].operation, Operation::Insert);
    EXPECT_EQ(typo[2].rowId, typo->rowId);
}

TEST(Sample, IsTheSameOnEveryRun) {
    const test::TemporaryFolder folder;
    const auto first = writeSample(folder.path("new/first")).value();
    const auto second = writeSample(folder.path("second")).value();
    ASSERT_EQ(first.size(), 13U);
    EXPECT_TRUE(first.back().ends_with(".json"));
    for (std::size_t i = 0; i < first.size(); ++i) {
        EXPECT_TRUE(test::readFile(first[i]) == test::readFile(second[i])) << first[i];
    }
}

TEST(Sample, ReportsAFolderThatCannotBeMade) {
    const test::TemporaryFolder folder;
    const auto result = writeSample(folder.write("file", "") + "/sample");
    ASSERT_FALSE(result);
    EXPECT_TRUE(result.error().is(problems::unwritable));
}

TEST(Sample, ReferenceDecoderAgrees) {
    SKIP_WITHOUT_SHARED_FILES();
    expectReferenceRows(makeSample());
}

} // namespace
} // namespace redoscope::synthetic
