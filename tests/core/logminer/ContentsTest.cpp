#include "core/synthetic/Sample.h"
#include "tests/core/logminer/Answers.h"
#include "tests/support/Pets.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <atomic>

namespace redoscope::test {
namespace {

using namespace logminer;
using enum MiningOption;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string fromView = " FROM V$LOGMNR_CONTENTS ";
const std::string newId = "DBMS_LOGMNR.MINE_VALUE(REDO_VALUE, 'ZOO.PETS.ID')";

/// Several sessions at once, so that transactions interleave, over a few logs.
synthetic::SyntheticLogs busyLogs() {
    Pets pets;
    synthetic::Session& bob = pets.db.connect({.user = "BOB"});
    for (int id = 0; id < 200; ++id) {
        const auto row = bob.insert(pets.table, {-id - 1, "bob's"});
        pets.insertRows(id, id);
        bob.update(row, {{"LEGS", 2}});
        if (id % 7 == 0) {
            id % 3 == 0 ? bob.rollback() : bob.commit();
            pets.db.advanceTime(std::chrono::seconds(10));
        }
        if (id % 50 == 49) {
            pets.db.switchLog();
        }
    }
    return pets.db.finish();
}

class CountingSource final : public ByteSource {
public:
    explicit CountingSource(const synthetic::LogFile& file)
        : ByteSource(file.name), m_bytes(memorySource(file.name, file.bytes)) {}

    std::uint64_t size() const override { return m_bytes->size(); }
    Result<std::size_t> read(std::uint64_t offset, std::span<std::uint8_t> buffer) const override {
        ++reads;
        return m_bytes->read(offset, buffer);
    }

    mutable std::atomic<int> reads = 0;

private:
    std::shared_ptr<const ByteSource> m_bytes;
};

TEST(Contents, ARollbackToASavepointLeavesACompensatingRow) {
    Pets pets;
    pets.ann.insert(pets.table, {6});
    const auto savepoint = pets.ann.savepoint();
    pets.ann.insert(pets.table, {7});
    pets.ann.rollbackTo(savepoint);
    pets.ann.insert(pets.table, {8});
    pets.ann.commit();
    const Mined mined(pets.db.finish());

    EXPECT_EQ(answerOf(mined, "SELECT OPERATION, OPERATION_CODE, ROLLBACK, " + newId + fromView),
              "START 6 0 NULL | INSERT 1 0 6 | INSERT 1 0 7 | DELETE 2 1 NULL | INSERT 1 0 8 | COMMIT 7 0 NULL");
    EXPECT_EQ(answerOf(mined, "SELECT OPERATION, SEQUENCE#, " + newId + fromView, {{CommittedDataOnly}}),
              "START 1 NULL | INSERT 2 6 | INSERT 3 8 | COMMIT 4 NULL");
    const std::string filled =
        "SELECT COUNT(START_SCN), COUNT(COMMIT_SCN), COUNT(NULLIF(PXID, XID)), MIN(USERNAME)" + fromView;
    EXPECT_EQ(answerOf(mined, filled), "0 1 0 ANN");
    EXPECT_EQ(answerOf(mined, filled, {{CommittedDataOnly}}), "4 4 0 ANN");
    EXPECT_EQ(answerOf(mined, "SELECT COUNT(PXIDSQN)" + fromView, {{CommittedDataOnly}}), "4");
}

TEST(Contents, CommittedDataComesWholeAndInCommitOrder) {
    Pets pets;
    synthetic::Session& bob = pets.db.connect({.user = "BOB"});
    bob.insert(pets.table, {1});
    pets.insertRows(2, 2);
    const Scn beforeBobCommits = pets.db.markScn();
    bob.commit();
    bob.insert(pets.table, {3});
    bob.rollback();
    bob.insert(pets.table, {4});
    const Mined mined(pets.db.finish());

    const std::string story = "SELECT OPERATION || " + newId + fromView;
    EXPECT_EQ(answerOf(mined, story),
              "START | INSERT1 | START | INSERT2 | COMMIT | COMMIT | START | INSERT3 | DELETE | "
              "ROLLBACK | START | INSERT4");
    EXPECT_EQ(answerOf(mined, story, {{CommittedDataOnly}}), "START | INSERT2 | COMMIT | START | INSERT1 | COMMIT");
    EXPECT_EQ(answerOf(mined, story, {{CommittedDataOnly}, {.lastScn = beforeBobCommits}}), "START | INSERT2 | COMMIT");
    EXPECT_EQ(answerOf(mined, story, {.filter = Filter::parse("new.ID = 2").value()}), "START | INSERT2 | COMMIT");
}

TEST(Contents, OptionsChangeTheText) {
    Pets pets;
    const auto row = pets.ann.insert(pets.table, {1, "Tom"});
    pets.ann.update(row, {{"NAME", "Bo"}, {"LEGS", 4}});
    pets.ann.commit();
    const Mined mined(pets.db.finish());

    EXPECT_EQ(answerOf(mined, "SELECT SQL_REDO" + fromView, {{PrintPrettySql, NoRowIdInStatement}}),
              "set transaction read write; | "
              "insert into \"ZOO\".\"PETS\"\n values\n    \"ID\" = 1,\n    \"NAME\" = 'Tom',\n    \"LEGS\" IS NULL; | "
              "update \"ZOO\".\"PETS\"\n  set\n    \"NAME\" = 'Bo',\n    \"LEGS\" = 4\n  where\n"
              "    \"NAME\" = 'Tom' and\n    \"LEGS\" IS NULL; | commit;");
    EXPECT_EQ(answerOf(mined, "SELECT NVL(SQL_UNDO, SQL_REDO)" + fromView + "WHERE OPERATION_CODE IN (7, 1)",
                       {parseMiningOptions("2130").value()}),
              R"(delete from "ZOO"."PETS" where "ID" = '1' and "NAME" = 'Tom' and "LEGS" IS NULL | commit)");

    const std::string table = "SELECT MAX(TABLE_NAME), MAX(STATUS), MAX(INFO)" + fromView;
    EXPECT_EQ(answerOf(mined, table, {{DictFromOnlineCatalog}}), "PETS 0 NULL");
    EXPECT_THAT(answerOf(mined, table, {{DictFromRedoLogs}}),
                testing::MatchesRegex("OBJ# [0-9]+ 2 Dictionary Mismatch"));
}

TEST(Contents, OptionsAreTakenByNameOrSum) {
    const MiningOptions usual{CommittedDataOnly, DictFromOnlineCatalog, NoSqlDelimiter, NoRowIdInStatement};
    EXPECT_EQ(parseMiningOptions("2130"), usual);
    EXPECT_EQ(parseMiningOptions("dbms_logmnr.committed_data_only + 16,NO_SQL_DELIMITER+NO_ROWID_IN_STMT"), usual);
    EXPECT_THAT(parseMiningOptions("1024").error().english(), HasSubstr("CONTINUOUS_MINE"));
    EXPECT_THAT(parseMiningOptions("130").error().english(), HasSubstr("128"));
    EXPECT_THAT(parseMiningOptions("24").error().english(), HasSubstr("DDL_DICT_TRACKING"));
    EXPECT_THAT(parseMiningOptions("FAST").error().english(), HasSubstr("FAST"));
}

TEST(Contents, LongStatementsAreSplitOnlyOnRequestAndBetweenCharacters) {
    Pets pets;
    std::string name;
    for (int i = 0; i < 1330; ++i) {
        name += "€";
    }
    pets.ann.insert(pets.table, {1, name});
    const Mined mined(pets.db.finish());
    const std::string inserts = fromView + "WHERE OPERATION = 'INSERT'";

    EXPECT_EQ(answerOf(mined, "SELECT CSF" + inserts), "0");
    const MiningRequest splitting{.splitsLongSql = true};
    EXPECT_EQ(answerOf(mined, "SELECT CSF" + inserts + " AND LENGTHB(SQL_REDO) <= 4000", splitting), "1 | 0");
    std::string pieces = answerOf(mined, "SELECT SQL_UNDO" + inserts, splitting);
    EXPECT_TRUE(isValidUtf8(pieces));
    EXPECT_EQ(pieces.erase(pieces.find(" | "), 3), answerOf(mined, "SELECT SQL_UNDO" + inserts));
}

TEST(Contents, AColumnIsAValueOrNullOrNotLogged) {
    Pets pets({.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey});
    const auto row = pets.ann.insert(pets.table, {1, "Tom", 4});
    pets.ann.update(row, {{"NAME", synthetic::ColumnValue{}}});
    const Mined mined(pets.db.finish());
    const auto mine = [&](const char* image, const char* column) {
        return answerOf(mined, fmt::format("SELECT sys.dbms_logmnr.mine_value({0}, '{1}'), "
                                           "DBMS_LOGMNR.COLUMN_PRESENT({0}, '{1}') {2} WHERE OPERATION = 'UPDATE'",
                                           image, column, fromView));
    };
    EXPECT_EQ(mine("UNDO_VALUE", "zoo.pets.name"), "Tom 1");
    EXPECT_EQ(mine("REDO_VALUE", "ZOO.PETS.NAME"), "NULL 1");
    EXPECT_EQ(mine("REDO_VALUE", "ZOO.PETS.ID"), "1 1");
    EXPECT_EQ(mine("REDO_VALUE", "ZOO.PETS.LEGS"), "NULL 0");
    EXPECT_EQ(mine("REDO_VALUE", "ZOO.KEEPERS.ID"), "NULL 0");
    EXPECT_THAT(mine("REDO_VALUE", "PETS.ID"), HasSubstr("OWNER.TABLE.COLUMN"));
}

TEST(Contents, ConditionsOnTheIndexGiveTheSameRowsInTheSameOrder) {
    const Mined mined(busyLogs());
    const std::string xid = answerOf(mined, "SELECT MAX(XID)" + fromView + "WHERE USERNAME = 'BOB'");
    const std::string other = answerOf(mined, "SELECT MIN(XID)" + fromView);
    const std::string scn = answerOf(mined, "SELECT MAX(SCN)" + fromView + "WHERE ROWNUM < 500");
    const std::string query = "SELECT RS_ID, OPERATION, SEQUENCE#" + fromView + "WHERE ";
    for (const char* pattern : {"SCN = {0}", "SCN > {0}", "SCN < {0}.5", "SCN BETWEEN {0} - 90 AND '{0}'",
                                "XID = '{1}'", "XID IN ('{1}', '{2}', '00')", "OPERATION IN ('UPDATE', 'COMMIT')",
                                "OPERATION_CODE = 36 OR TABLE_NAME = 'PETS'", "XID = '{1}' OR SCN = {0}",
                                "SEG_OWNER = 'ZOO' AND SCN < 1e30"}) {
        const std::string condition = fmt::format(fmt::runtime(pattern), scn, xid, other);
        for (const MiningOptions options : {MiningOptions{}, MiningOptions{CommittedDataOnly}}) {
            const std::string hidden =
                answerOf(mined, fmt::format("{}CASE WHEN {} THEN 1 END = 1", query, condition), {options});
            EXPECT_THAT(hidden, Not(StartsWith("error")));
            EXPECT_TRUE(!hidden.empty() || options.has(CommittedDataOnly)) << condition;
            EXPECT_TRUE(answerOf(mined, query + condition, {options}) == hidden) << condition;
        }
    }
}

TEST(Contents, EveryChangeLiesBetweenItsStartAndItsEnd) {
    Mined mined(synthetic::makeSample());
    const std::string rows = "(SELECT ROWNUM n, XID, OPERATION_CODE code" + fromView + ')';
    EXPECT_EQ(answerOf(mined, "SELECT COUNT(*) FROM " + rows + " WHERE code IN (1, 2, 3, 5, 10, 11, 25, 29, 255)"),
              std::to_string(mined.changes({.includeLocks = true}).size()));
    EXPECT_EQ(answerOf(mined, "SELECT XID FROM " + rows +
                                  " GROUP BY XID HAVING MIN(n) <> MIN(DECODE(code, 6, n)) OR "
                                  "MAX(n) <> MAX(DECODE(code, 7, n, 36, n))"),
              "");
}

TEST(Contents, KeysAreAnsweredWithoutReadingTheLogs) {
    const auto logs = busyLogs();
    const auto source = std::make_shared<CountingSource>(logs.files[0]);
    const Mined mined(Catalogue::open(std::vector<std::shared_ptr<const ByteSource>>{source}), dictionaryOf(logs));
    source->reads = 0;
    EXPECT_EQ(
        answerOf(mined, "SELECT TABLE_NAME, COUNT(*)" + fromView + "WHERE OPERATION = 'INSERT' GROUP BY TABLE_NAME"),
        "PETS 100");
    EXPECT_EQ(answerOf(mined, "SELECT SQL_REDO" + fromView + "WHERE SQL_REDO LIKE '%x%' AND SEG_OWNER = 'HR'"), "");
    EXPECT_EQ(source->reads, 0);
    answerOf(mined, "SELECT SQL_REDO" + fromView);
    EXPECT_GT(source->reads, 0);
}

TEST(Contents, JoinsOnXidAndScnSeekAndAQueryCanBeStopped) {
    const Mined mined(busyLogs());
    std::stop_source stop;
    int rows = 0;
    const auto effort = [&](const std::string& condition, int limit) {
        int steps = 0;
        const auto count = [&](ResultRow&&) { return ++rows > 0; };
        const auto work = [&] { ++steps == limit&& stop.request_stop(); };
        EXPECT_TRUE(runQuery(
            "SELECT COUNT(*)" + fromView + "a, V$LOGMNR_CONTENTS b WHERE a.OPERATION = 'COMMIT' AND " + condition, {},
            mined.index(), mined.dictionary(), {[](const auto&) {}, count, work}, stop.get_token()));
        return steps;
    };
    const int scanning = effort("a.XIDSQN <= b.XIDSQN", 0);
    EXPECT_LT(effort("a.XID = b.XID", 0) * 3, scanning);
    EXPECT_LT(effort("a.SCN = b.SCN", 0) * 3, scanning);
    EXPECT_EQ(rows, 3);
    EXPECT_EQ(effort("a.XIDSQN <= b.XIDSQN", 20), 20);
    EXPECT_EQ(rows, 3);
}

TEST(Contents, GapsAndDamageAreRowsInTheirPlace) {
    auto logs = busyLogs();
    logs.files.erase(logs.files.begin() + 1);
    logs.files[1].bytes.at(512 * 40 + 200) ^= 1;
    const Mined mined(logs);

    const std::string breaks = "SELECT OPERATION, STATUS, INFO" + fromView + "WHERE STATUS > 1000";
    const std::uint32_t missing = logs.files[0].sequence + 1;
    const std::string gap =
        fmt::format("Missing log file(s) for thread number 1, sequence number(s) {0} to {0}", missing);
    const std::string both = "MISSING_SCN 1291 " + gap + " | CORRUPTED_BLOCKS 1343 corrupt blocks 40 to 40 skipped";
    EXPECT_EQ(answerOf(mined, breaks), both);
    EXPECT_EQ(answerOf(mined, breaks, {{CommittedDataOnly, SkipCorruption}}), both);
    EXPECT_EQ(answerOf(mined, "SELECT COUNT(*) FROM (SELECT STATUS, LAG(RBABLK) OVER (ORDER BY ROWNUM) b, LEAD(RBABLK) "
                              "OVER (ORDER BY ROWNUM) a" +
                                  fromView + ") WHERE STATUS = 1343 AND b < 40 AND a > 40"),
              "1");
    EXPECT_THAT(answerOf(mined, breaks, {MiningOptions{}}),
                HasSubstr("damaged at block 40; the option SKIP_CORRUPTION"));
    EXPECT_THAT(answerOf(mined, breaks, {{DdlDictTracking}}), HasSubstr("allows no missing log"));
    EXPECT_EQ(answerOf(mined, "SELECT FILENAME, INFO FROM V$LOGMNR_LOGS WHERE STATUS = 4"), gap + " MISSING_LOGFILE");
    EXPECT_THAT(answerOf(mined, "SELECT SCN_TO_TIMESTAMP(LOW_SCN + 5) FROM V$LOGMNR_LOGS WHERE STATUS = 4"),
                HasSubstr("do not cover SCN"));
}

TEST(Contents, ScnAndTimeMapToEachOther) {
    const Mined mined(busyLogs());
    const std::string rows = "SELECT COUNT(*)" + fromView + "WHERE OPERATION = 'UPDATE' AND ROLLBACK = 0 AND ";
    EXPECT_EQ(answerOf(mined, rows + "SCN_TO_TIMESTAMP(SCN) = TIMESTAMP"), "200");
    EXPECT_EQ(answerOf(mined, rows + "TIMESTAMP_TO_SCN(TIMESTAMP) <= SCN AND "
                                     "SCN_TO_TIMESTAMP(TIMESTAMP_TO_SCN(TIMESTAMP)) = TIMESTAMP"),
              "200");
    EXPECT_THAT(answerOf(mined, "SELECT TIMESTAMP_TO_SCN(DATE '1999-01-01') FROM DUAL"), HasSubstr("do not cover"));
}

TEST(Contents, TheLogViewsTellArchivedFromOnline) {
    Pets pets({.onlineLogs = synthetic::OnlineLogs::Current});
    pets.insertRows(1, 1);
    pets.db.switchLog();
    pets.insertRows(2, 2);
    const auto logs = pets.db.finish();
    const Mined mined(logs);
    EXPECT_EQ(answerOf(mined, "SELECT NAME, THREAD#, NEXT_CHANGE# FROM v$archived_log"),
              logs.files[0].name + " 1 " + toString(logs.files[0].nextScn));
    EXPECT_EQ(answerOf(mined, "SELECT COUNT(*) FROM v$archived_log WHERE dest_id = 1 AND standby_dest = 'NO' AND "
                              "archived = 'YES' AND status = 'A' AND deleted = 'NO' AND completion_time = next_time"),
              "1");
    EXPECT_EQ(answerOf(mined, "SELECT SEQUENCE#, STATUS, NEXT_CHANGE# FROM SYS.V_$LOG"),
              std::to_string(logs.files[1].sequence) + " CURRENT NULL");
    EXPECT_EQ(
        answerOf(mined, "SELECT TYPE, STATUS FROM V$LOGMNR_LOGS", {.range = {.firstScn = logs.files[1].firstScn}}),
        "ARCHIVED 2 | ONLINE 0");
}

} // namespace
} // namespace redoscope::test
