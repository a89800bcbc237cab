// A filter chooses what is undone, so it selects what was meant or it is refused.

#include "core/analysis/filter/FilterText.h"
#include "core/analysis/filter/Selector.h"
#include "core/analysis/history/RowHistory.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using FilterCases = std::vector<std::pair<std::string, std::string>>;

/// STATUS is text in ORDERS, and a number in JOBS and in a table of Oracle's. IDLE has no changes.
synthetic::SyntheticLogs ordersAndJobs() {
    synthetic::Database db;
    synthetic::Table& orders = db.createTable("SHOP", "ORDERS",
                                              {{"ID"},
                                               {"STATUS", DataType::Varchar2},
                                               {"AT", DataType::Date},
                                               {"CODE", DataType::Char, 5},
                                               {"TAG", DataType::Raw},
                                               {"NOTE", DataType::Varchar2},
                                               {"Note", DataType::Varchar2},
                                               {"SHAPE", DataType::Opaque}});
    synthetic::Table& jobs = db.createTable("SHOP", "JOBS", {{"JOB"}, {"STATUS"}});
    synthetic::Table& own = db.createTable("SYS", "SEQ$", {{"N"}, {"NOTE"}});
    db.createTable("SHOP", "IDLE", {{"SLEEP"}});
    synthetic::Session& ann = db.connect({.user = "ANN"});
    const synthetic::Row first =
        ann.insert(orders, {1, "PAID", CivilTime{2026, 3, 9, 8, 59, 59}, "xy", ByteBuffer{0x0A, 0x1B}, "one"});
    ann.insert(orders, {2, "NEW", CivilTime{2026, 3, 9, 9, 0, 30}, "xyz  ", ByteBuffer{0xFF}, "M\xfcller"});
    ann.insert(orders, {100, "10", CivilTime{2026, 3, 10}});
    ann.commit();
    synthetic::Session& bob = db.connect({.user = "BOB"});
    bob.insert(jobs, {7, 1});
    bob.insert(own, {8, 1});
    bob.commit();
    ann.update(first, {{"NOTE", "two"}});
    ann.commit();
    return db.finish();
}

/// The story of what the filter selects, or the place and the cause of its refusal.
std::string outcomeOfFilter(Mined& mined, const std::string& text) {
    const auto filter = Filter::parse(text);
    if (const auto error = filter ? filter->check(mined.index(), mined.dictionary()) : filter.error()) {
        return std::to_string(error->offset) + ": " + error->message.english();
    }
    std::vector<ChangeId> quick;
    std::vector<ChangeId> slow;
    const std::uint32_t count = mined.index().changes().size();
    ParallelSelector(mined.index(), mined.dictionary(), {.filter = *filter}).select(0, count, quick);
    for (std::uint32_t row = 0; row < count; ++row) {
        if (filter->matches(ChangeId{row}, mined.reader())) {
            slow.push_back(ChangeId{row});
        }
    }
    EXPECT_EQ(quick, slow) << text;
    return storyOf(mined.where(text));
}

class ExactFilter : public testing::Test {
protected:
    void expectStories(const FilterCases& cases) {
        for (const auto& [text, story] : cases) {
            EXPECT_EQ(outcomeOfFilter(m_mined, text), story) << text;
        }
    }

    void expectRefusals(const FilterCases& cases) {
        for (const auto& [text, start] : cases) {
            EXPECT_THAT(outcomeOfFilter(m_mined, text), testing::StartsWith(start)) << text;
        }
    }

    synthetic::SyntheticLogs m_logs = ordersAndJobs();
    Mined m_mined{m_logs};
};

TEST_F(ExactFilter, ReadsAValueByItsColumnsType) {
    expectStories({{"new.AT < '2026-03-09T09:00'", "INSERT 1"},
                   {"new.AT <= '2026-3-9 9:00'", "INSERT 1, INSERT 2"},
                   {"new.AT > 2026-03-09", "INSERT 100"},
                   {"new.AT > date '2026-03-09'", "INSERT 1, INSERT 2, INSERT 100"},
                   {"new.AT = timestamp '2026-03-09 09:00:30'", "INSERT 2"},
                   {"new.CODE in ('xy   ', 'xyz')", "INSERT 1, INSERT 2"},
                   {"new.TAG = '0A1B' or new.TAG = hextoraw('FF')", "INSERT 1, INSERT 2"},
                   {"new.TAG like '0A%'", "INSERT 1"},
                   {"new.ID in (1e2, '+2.0')", "INSERT 2, INSERT 100"},
                   {"new.\"Note\" = 'two'", ""}});
}

TEST_F(ExactFilter, SaysOfUndecodedTextOnlyWhatIsCertain) {
    expectStories({{"new.NOTE != 'one' and operation = insert", "INSERT 2"},
                   {"new.NOTE like 'M%'", "INSERT 2"},
                   {"new.NOTE < 'a'", ""},
                   {"new.NOTE like '%fc%'", ""},
                   {"new.NOTE = '4dfc6c6c6572'", "INSERT 2"}});
}

TEST_F(ExactFilter, RefusesAValueOfAnotherType) {
    expectRefusals({{"new.AT < 'banana'", "9: column SHOP.ORDERS.AT has the type DATE: expected a date like"},
                    {"not new.AT in ('2026-03-09', '01/02/2026')", "29: column SHOP.ORDERS.AT has"},
                    {"new.ID != 'abc'", "10: column SHOP.ORDERS.ID has the type NUMBER"},
                    {"new.ID = date '2026-03-09'", "14: column SHOP.ORDERS.ID has"},
                    {"new.TAG not like 'xy%'", "17: column SHOP.ORDERS.TAG has the type RAW"},
                    {"new.NOTE > 9", "11: column SHOP.ORDERS.NOTE has the type VARCHAR2"},
                    {"new.NOTE != \"STATUS\"", "12: 'STATUS' is a column"},
                    {"new.SHAPE != '50'", "13: column SHOP.ORDERS.SHAPE cannot be compared"},
                    {"rowid != 'AAAR32'", "9: expected a ROWID"}});
    EXPECT_THAT(rowFilter("ORDERS", "AT=banana", m_mined.dictionary()).error().english(),
                testing::HasSubstr("the type DATE"));
}

TEST_F(ExactFilter, MindsOnlyTheTablesThatItCanReach) {
    expectStories(
        {{"table = 'ORDERS' and new.STATUS = 'PAID'", "INSERT 1"},
         {"user = 'ANN' and new.STATUS = 'PAID'", "INSERT 1"},
         {"new.ID < 5 and new.STATUS = 'PAID'", "INSERT 1"},
         {"not (table != 'ORDERS' or new.STATUS != 'PAID')", "INSERT 1"},
         {"table = 'ORDERS' and new.STATUS = 'NEW' or table = 'JOBS' and new.STATUS > 0", "INSERT 2, INSERT 7"},
         {"(table = 'ORDERS' and new.ID = 1 or table = 'IDLE') and new.STATUS = 'PAID'", "INSERT 1"},
         {"table = 'JOBS' or new.STATUS = 'PAID'", "INSERT 1, INSERT 7"},
         {"new.NOTE = 'one'", "INSERT 1"},
         {"new.SLEEP = 1", ""},
         {"table = 'IDLE' and new.SLEEP = 1", ""}});
    expectRefusals({{"new.STATUS = 'PAID'", "13: column SHOP.JOBS.STATUS has the type NUMBER"},
                    {"table = 'ORDERS' or new.STATUS = 'PAID'", "33: column SHOP.JOBS.STATUS has"},
                    {"owner = 'SYS' and new.NOTE = 'one'", "29: column SYS.SEQ$.NOTE has"}});
}

TEST_F(ExactFilter, RefusesAMisspeltColumn) {
    const std::string unknown = ": no table that the filter can match is known to have a column ";
    expectRefusals({{"not (new.IDD = 1 and user = 'BOB')", "5" + unknown + "IDD (did you mean ID?)"},
                    {"old.STATE is null", "0" + unknown + "STATE"},
                    {"table = 'JOBS' and new.ID != 1", "19" + unknown + "ID"}});
}

TEST_F(ExactFilter, ComparesAColumnWithoutATypeOnlyAsBytes) {
    Mined unnamed(catalogueOf(m_logs.files));
    EXPECT_EQ(outcomeOfFilter(unnamed, "new.\"COL 1\" = 'C103'"), "INSERT c103");
    for (const char* test : {"< 'c103'", "!= 42", "!= 'Tom'", "!= '5'", "not like 'Tom%'"}) {
        EXPECT_THAT(outcomeOfFilter(unnamed, std::string("new.\"COL 1\" ") + test), testing::HasSubstr("has no type"))
            << test;
    }
    EXPECT_THAT(outcomeOfFilter(unnamed, "new.ID = 1"), testing::HasSubstr("known to have a column ID"));
}

TEST_F(ExactFilter, TakesWhereAndASemicolon) {
    expectStories({{"new.ID = 1 or new.ID = 2;", "INSERT 1, INSERT 2"},
                   {" WHERE(new.ID = 2) ; ", "INSERT 2"},
                   {bothConditions("where new.ID = 1 or new.ID = 2;", "where new.ID > 1;"), "INSERT 2"},
                   {"new.JOB = 7 or (paid)", "INSERT 1, INSERT 7"},
                   {"table = \"ORDERS\" paid", "INSERT 1"},
                   {"wherever", ""},
                   {"'a && b; --'", ""},
                   {"ann@example.com", ""}});
}

TEST_F(ExactFilter, RefusesWhatWouldPassForAWord) {
    expectRefusals({{"new.ID = 1 && new.ID = 2", "11: '&&' is not"},
                    {"new.ID=1||new.ID=2", "8: '||' is not"},
                    {"new.ID == 1", "7: '==' is not"},
                    {"!undone", "0: '!' is not"},
                    {"time > 2026-03-09 09:00", "18: a time needs quotes"},
                    {"new.AT < 2026-03-09T09:00", "9: a time needs quotes"},
                    {"new.ID = 1; new.ID = 2", "10: ';' can only"},
                    {"undone -- why", "7: a filter cannot have comments"},
                    {"undone /* why */", "7: a filter cannot have comments"},
                    {"undone order by 1", "7: 'order by' has no meaning"},
                    {"undone where paid", "7: 'where' has no meaning"},
                    {"where;", "5: expected a condition"},
                    {"user != \u2018ANN\u2019", "8: '\u2018' is not a plain quote"},
                    {"undone\u00a0or paid", "6: 'U+00A0' has no meaning"},
                    {"new.NOTE != null", "12: nothing is equal"},
                    {"new.NOTE != ''", "12: nothing is equal"},
                    {"new.AT > to_date('2026', 'YYYY')", "9: 'to_date' is a function"},
                    {"upper(new.NOTE) = 'A'", "0: 'upper' is a function"},
                    {"new.AT > sysdate", "9: 'sysdate' has no"},
                    {"new.NOTE like 'a' escape '_'", "18: 'escape' has no"},
                    {"new.NOTE != old.NOTE", "12: 'old.NOTE' is a column"},
                    {"new.ID = 1 or 2", "14: for one of several values"},
                    {"new.NOTE != John Smith", "17: a value of several words"},
                    {"new.NOTE != N'a'", "13: a value of several words"},
                    {"new.AT > '2026-03-09 09:00' PM", "28: a value of several words"},
                    {"user in ('ANN') or 'BOB'", "19: for one of several values"},
                    {"new.ID = 1 + 1", "11: '+' has no"},
                    {"new.ID+1 = 2", "6: '+' has no"},
                    {"new.ID = :id", "9: ':' has no"},
                    {"undone & paid", "7: '&' has no"},
                    {"STATUS not in ('A')", "0: no field is called"},
                    {"''", "0: there is nothing"}});
}

TEST_F(ExactFilter, WidensTestsOfAnXidToItsFamily) {
    const Xid anns = m_mined.transactions().at(0).xid;
    const Xid bobs = m_mined.transactions().at(1).xid;
    const auto story = [&](const std::string& test) {
        const Filter filter = Filter::parse("operation = insert and xid " + test).value();
        const Filter widened =
            filter.withXids([&](Xid xid) { return xid == bobs ? std::vector{anns, bobs} : std::vector<Xid>(); });
        EXPECT_EQ(widened.text(), filter.text());
        return storyOf(m_mined.changes({.filter = widened}));
    };
    EXPECT_EQ(story("in ('1.1.1', '" + toString(bobs) + "')"), "INSERT 1, INSERT 2, INSERT 100, INSERT 7, INSERT 8");
    EXPECT_EQ(story("!= '" + toString(bobs) + "'"), "");
    EXPECT_EQ(story("= '" + toString(anns) + "'"), "INSERT 1, INSERT 2, INSERT 100");
}

} // namespace
} // namespace redoscope::test
