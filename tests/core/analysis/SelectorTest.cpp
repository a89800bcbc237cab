// The selector takes short cuts through the index and the bytes. They must never change what a filter finds.

#include "core/analysis/filter/Selector.h"

#include "core/analysis/filter/FilterText.h"
#include "core/synthetic/RandomWorkload.h"
#include "core/synthetic/SeededRandom.h"
#include "tests/support/Mined.h"
#include "tests/support/TestFiles.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace redoscope::test {
namespace {

/// Makes filters out of what the changes of some logs hold, so that most find some changes and not all.
class FilterDealer {
public:
    FilterDealer(Mined& mined, std::uint64_t seed) : m_mined(mined), m_changes(mined.changes()), m_random(seed) {}

    std::string filter(int depth) {
        switch (depth == 0 ? 0 : m_random.below(6)) {
        case 1:
            return fmt::format("not ({})", filter(depth - 1));
        case 2:
        case 3: {
            const std::string left = filter(depth - 1);
            const char* joint = m_random.percent(50) ? "and" : "or";
            return fmt::format("({}) {} ({})", left, joint, filter(depth - 1));
        }
        default: {
            const NamedChange& change = m_random.pick(m_changes);
            return m_random.percent(50) && !change.columns.empty() ? onValue(change) : onKey(change);
        }
        }
    }

private:
    std::string onKey(const NamedChange& change) {
        const ChangeEntry& entry = change.raw.entry;
        const TransactionEntry transaction = m_mined.index().transactions()[entry.transaction];
        const std::vector<std::string> conditions{
            fmt::format("scn <= {}", toNumber(entry.scn)),
            fmt::format("object_id != {}", toNumber(entry.object)),
            fmt::format("con_id = {}", toNumber(entry.container)),
            fmt::format("time >= '{}'", toString(entry.time, ' ')),
            equalsCondition("xid", toString(transaction.xid)),
            fmt::format("xid != '{}'", toString(transaction.xid)),
            fmt::format("sequence >= {}", change.raw.rba.sequence),
            fmt::format("block < {}", change.raw.rba.block),
            equalsCondition("outcome", toString(transaction.outcome)),
            equalsCondition("operation", toString(entry.operation)),
            equalsCondition("table", change.table.name),
            equalsCondition("owner", change.table.owner),
            equalsCondition("user", userOf(transaction, m_mined.index(), m_mined.dictionary())),
            "host is null",
            "xid is null",
            "undone",
            "rollback = false",
            "thread = 1",
            "opcode = '11.5'"};
        return m_random.pick(conditions);
    }

    std::string onValue(const NamedChange& change) {
        const NamedColumn& column = m_random.pick(change.columns);
        const bool old = m_random.percent(50);
        const std::string field = columnField(old ? "old" : "new", column.name);
        const std::string& text = (old ? column.oldValue() : column.newValue()).value.text;
        const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '\''; };
        if (text.empty() || !std::ranges::all_of(text, isPlain)) {
            return field + " is null";
        }
        const std::string part = text.substr(m_random.below(text.size()), 6);
        const std::vector<std::string> conditions{equalsCondition(field, text), equalsCondition(field, text),
                                                  fmt::format("{} like '%{}%'", field, part),
                                                  fmt::format("'{}'", part)};
        return m_random.pick(conditions);
    }

    Mined& m_mined;
    std::vector<NamedChange> m_changes;
    synthetic::SeededRandom m_random;
};

/// Returns how many of the filters found some changes and not all.
int compareWithSingleTests(Mined& mined, std::uint64_t seed, int filters) {
    FilterDealer dealer(mined, seed);
    const std::uint32_t total = mined.index().changes().size();
    int telling = 0;
    for (int round = 0; round < filters; ++round) {
        const std::string text = dealer.filter(2);
        const Scn firstScn = round % 7 == 2 ? mined.index().changes().scn(ChangeId{total / 3}) : Scn{};
        const Selection selection{.range = {.firstScn = firstScn},
                                  .filter = Filter::parse(text).value(),
                                  .committedOnly = round % 4 == 1,
                                  .includeSystemChanges = round % 3 != 0,
                                  .includeLocks = round % 5 == 0};
        std::vector<ChangeId> expected;
        for (std::uint32_t row = 0; row < total; ++row) {
            if (isSelected(ChangeId{row}, selection, mined.reader())) {
                expected.push_back(ChangeId{row});
            }
        }
        std::vector<ChangeId> found;
        const SelectorCounts counts =
            ParallelSelector(mined.index(), mined.dictionary(), selection).select(0, total, found);
        EXPECT_EQ(found, expected) << "seed " << seed << ": " << text;
        telling += !found.empty() && found.size() < counts.listed ? 1 : 0;
    }
    return telling;
}

TEST(Selector, FindsWhatTestingEachChangeFinds) {
    int telling = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const synthetic::SyntheticLogs logs = synthetic::runRandomWorkload({.seed = seed, .steps = 120});
        Mined mined(catalogueOf(logs.files), seed % 4 == 0 ? Dictionary() : dictionaryOf(logs));
        telling += compareWithSingleTests(mined, seed, 40);
    }
    EXPECT_GT(telling, 240);
}

TEST(Selector, DoesSoAcrossSharesAndChunksOfTheIndex) {
    Mined mined(synthetic::runRandomWorkload({.seed = 3, .steps = 3000, .chaining = false, .lobs = false}));
    ASSERT_GT(mined.index().changes().size(), 2 * Selector::bestCount);
    EXPECT_GT(compareWithSingleTests(mined, 3, 16), 6);
}

TEST(Selector, DoesSoOnRealLogsToo) {
    SKIP_WITHOUT_SHARED_FILES();
    Mined mined(Catalogue::open({sharedPath("real/oracle-23")}));
    EXPECT_GT(compareWithSingleTests(mined, 1, 100), 30);
}

} // namespace
} // namespace redoscope::test
