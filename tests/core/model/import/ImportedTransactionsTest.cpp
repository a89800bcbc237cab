#include "core/model/changes/Names.h"
#include "core/model/index/ChangeSource.h"
#include "tests/core/model/import/Imported.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* rowA = "AAAR32AAHAAAAFcAAA";
constexpr const char* rowB = "AAAR32AAHAAAAFcAAB";
constexpr const char* noRow = "AAAAAAAAAAAAAAAAAA";

struct Row {
    std::string operation;
    std::string redo;
    std::string rowId = noRow;
    std::string rollback = "0";
    std::string xid = "02000C00F1020000";
};

Imported mined(const std::vector<Row>& rows, const std::string& rollbackColumn = "ROLLBACK",
               const ImportOptions& options = {}) {
    std::vector<std::vector<std::string>> table{
        {"SCN", "XID", "OPERATION", rollbackColumn, "ROW_ID", "TABLE_NAME", "SQL_REDO"}};
    for (const Row& row : rows) {
        table.push_back(
            {std::to_string(100 + table.size()), row.xid, row.operation, row.rollback, row.rowId, "T", row.redo});
    }
    return Imported(csv(table), options);
}

Row insert(const std::string& id, const std::string& rowId) {
    return {"INSERT", R"(insert into "APP"."T"("ID") values (')" + id + "');", rowId};
}

Row takeBackInsert(const std::string& rowId) {
    return {"DELETE", R"(delete from "APP"."T" where ROWID = ')" + rowId + "';", rowId, "1", "02000C00FFFFFFFF"};
}

Imported dropped(const std::string& scn, const std::string& startScn) {
    return Imported(
        csv({{"SCN", "START_SCN", "COMMIT_SCN", "TIMESTAMP", "START_TIMESTAMP", "XID", "OPERATION", "SQL_REDO"},
             {scn, startScn, "510", "2026-03-09 10:00:05", "2026-03-09 10:00:01", "0A000C0001020000", "DDL",
              "drop table t;"}}));
}

TEST(ImportedTransactions, StartScnAndStartTimestampTellTheBegin) {
    const Imported imported = dropped("500", "490");
    const TransactionEntry transaction = imported.index().transactions()[TransactionId{0}];
    EXPECT_EQ(std::tuple(transaction.firstScn, transaction.lastScn), std::tuple(Scn{490}, Scn{510}));
    EXPECT_EQ(toString(transaction.firstTime, ' '), "2026-03-09 10:00:01");
    EXPECT_TRUE(transaction.flags.has(TransactionFlag::BeginSeen));
    EXPECT_TRUE(imported.index().has(Capability::Scns));
}

TEST(ImportedTransactions, ARoundedStartScnIsNoBegin) {
    const TransactionEntry transaction = dropped("500", "4.9E+02").index().transactions()[TransactionId{0}];
    EXPECT_EQ(transaction.firstScn, Scn{500});
    EXPECT_FALSE(transaction.flags.has(TransactionFlag::BeginSeen));
}

TEST(ImportedTransactions, RowNumbersAreNotMixedWithScns) {
    for (const char* scn : {"", "5.0E+02"}) {
        const Imported imported = dropped(scn, "490");
        const TransactionEntry transaction = imported.index().transactions()[TransactionId{0}];
        EXPECT_EQ(std::tuple(transaction.firstScn, transaction.lastScn), std::tuple(Scn{1}, Scn{1}));
        EXPECT_TRUE(transaction.flags.has(TransactionFlag::BeginSeen));
        EXPECT_FALSE(imported.index().has(Capability::Scns));
    }
}

TEST(ImportedTransactions, ARollbackToASavepointIsPairedWithOrWithoutItsColumn) {
    for (const char* column : {"ROLLBACK", "STATUS"}) {
        const Imported imported = mined(
            {{"START"}, insert("6", rowA), insert("7", rowB), takeBackInsert(rowB), insert("8", rowB), {"COMMIT"}},
            column);
        EXPECT_THAT(imported.lines(), ElementsAre("INSERT T ID=6", "INSERT T ID=7 (undone)", "DELETE T ID=7 (rollback)",
                                                  "INSERT T ID=8"));
        const TransactionTable& transactions = imported.index().transactions();
        ASSERT_EQ(transactions.size(), 1U);
        const TransactionEntry transaction = transactions[TransactionId{0}];
        EXPECT_EQ(toString(transaction.xid), "2.12.753");
        EXPECT_EQ(transaction.outcome, Outcome::Committed);
        EXPECT_EQ(std::tuple(transaction.firstScn, transaction.lastScn, transaction.changes, transaction.undone),
                  std::tuple(Scn{101}, Scn{106}, 3U, 1U));
        ASSERT_EQ(transactions.partialRollbacks(transaction), 1U);
        EXPECT_EQ(transactions.rollback(transaction, 0).backTo, ChangeId{0});
        EXPECT_EQ(imported.index().changes().partner(ChangeId{1}), ChangeId{2});
        EXPECT_THAT(imported.undo(), ElementsAre(HasSubstr("= '8'"), HasSubstr("= '6'")));
    }
}

TEST(ImportedTransactions, AFullRollbackTakesBackEachKindOfChange) {
    const Imported imported = mined({
        {"UPDATE", R"(update "APP"."T" set "ID" = '2' where "ID" = '1';)", rowA},
        {"DELETE", R"(delete from "APP"."T" where "ID" = '2';)", rowA},
        {"INSERT", R"(insert into "APP"."T"("ID") values ('2');)", rowA, "1"},
        {"UPDATE", R"(update "APP"."T" set "ID" = '1';)", rowA, "1"},
        {"ROLLBACK"},
    });
    EXPECT_THAT(imported.lines(), ElementsAre("UPDATE T ID=1>2 (undone)", "DELETE T ID=2 (undone)",
                                              "INSERT T ID=2 (rollback)", "UPDATE T ID=2>1 (rollback)"));
    const TransactionEntry transaction = imported.index().transactions()[TransactionId{0}];
    EXPECT_EQ(transaction.outcome, Outcome::RolledBack);
    EXPECT_TRUE(imported.index().transactions().rollback(transaction, 0).full);
}

TEST(ImportedTransactions, OutcomesAreUnknownOnlyWhereTheExportTellsOfNoEnd) {
    const Row other{"COMMIT", "", noRow, "0", "03000C00F1020000"};
    EXPECT_EQ(mined({insert("1", rowA), other}).index().transactions()[TransactionId{0}].outcome, Outcome::Open);
    const Imported endless = mined({insert("1", rowA)});
    EXPECT_EQ(endless.index().transactions()[TransactionId{0}].outcome, Outcome::Unknown);
    EXPECT_TRUE(endless.notes(problems::withoutCommits));
}

TEST(ImportedTransactions, CommittedOnlyOutputIsPutInScnOrder) {
    const Imported imported(
        csv({{"SCN", "COMMIT_SCN", "XIDUSN", "XIDSLT", "XIDSQN", "SESSION_INFO", "SQL_REDO"},
             {"20", "25", "1", "1", "1", "login_username=ANN client_info= OS_program_name=a b", insert("2", "").redo},
             {"10", "30", "2", "2", "2", "", insert("1", "").redo},
             {"28", "30", "2", "2", "2", "", insert("3", "").redo}}));
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT T ID=1", "INSERT T ID=2", "INSERT T ID=3"));
    const TransactionEntry first = imported.index().transactions()[imported.index().transactions().settled(0)];
    EXPECT_EQ(std::tuple(first.outcome, first.lastScn), std::tuple(Outcome::Committed, Scn{25}));
    const OracleSession session = sessionOf(first, imported.index(), {});
    EXPECT_EQ(session.user + '/' + session.program, "ANN/a b");
}

TEST(ImportedTransactions, AGapMarksWhatIsOpen) {
    const Imported imported = mined({insert("1", rowA), {"MISSING_SCN"}, {"COMMIT"}});
    EXPECT_THAT(imported.faults(), ElementsAre(HasSubstr("gap, line 3")));
    EXPECT_THAT(imported.undo(), ElementsAre(HasSubstr("open across a gap")));
}

const Row insertWithLobs{"INSERT",
                         R"(insert into "APP"."T"("ID","DOC","PIC") values ('1',EMPTY_CLOB(),EMPTY_BLOB());)"};
const Row locator{"SEL_LOB_LOCATOR", "DECLARE \n loc_c CLOB; \n buf_c VARCHAR2(6174); \nBEGIN\n"
                                     R"( select "DOC" into loc_c from "APP"."T" where "ID" = '1' for update;)"};

Row write(const std::string& text, int amount, int offset) {
    return {"LOB_WRITE", "\n buf_c := '" + text + "';\n  dbms_lob.write(loc_c, " + std::to_string(amount) + ", " +
                             std::to_string(offset) + ", buf_c);"};
}

TEST(ImportedLobs, RowsThatFillAnInsertAreFoldedIntoIt) {
    const Imported imported =
        mined({insertWithLobs,
               locator,
               write("grüß ", 5, 1),
               write("it''s", 4, 6),
               {"UPDATE", R"(update "APP"."T" set "PIC" = HEXTORAW('cafe') where "ID" = '1';)", rowA},
               {"COMMIT"}});
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT T ID=1 DOC=grüß it's PIC=cafe"));
    EXPECT_EQ(imported.changes().front().raw.rowId, parseRowId(rowA));
    EXPECT_EQ(imported.index().transactions()[TransactionId{0}].changes, 1U);
    EXPECT_THAT(imported.faults(), IsEmpty());
}

TEST(ImportedLobs, TheRowIdCanComeOnAnInternalRow) {
    const Imported imported = mined({insertWithLobs, locator, write("a", 1, 1), {"INTERNAL", "", rowA}});
    EXPECT_EQ(imported.changes().at(0).raw.rowId, parseRowId(rowA));
}

TEST(ImportedLobs, WritesAndATrimAreAnUpdateEvenAsBlocksOfTheirOwn) {
    const Imported imported = mined({{"LOB_WRITE", locator.redo + write("abc", 3, 1).redo + "\nEND;"},
                                     {"LOB_TRIM", locator.redo + " dbms_lob.trim(loc_c, 3);\nEND;"}});
    EXPECT_THAT(imported.lines(), ElementsAre("UPDATE T ID=1 DOC=?>abc"));
}

TEST(ImportedLobs, AWriteToAPartIsNoValue) {
    const Imported imported = mined({locator, write("abc", 3, 1), {"COMMIT"}});
    EXPECT_THAT(imported.lines(), ElementsAre("LOB_WRITE T DOC=?>? ID=1"));
    EXPECT_EQ(imported.changes().front().columns.front().after.remark.english(), "3 written at offset 1");
    EXPECT_THAT(imported.undo(), ElementsAre(HasSubstr("LEFT OUT")));
}

TEST(ImportedLobs, AFoldedInsertIsRolledBackAsOne) {
    const Imported imported =
        mined({insertWithLobs,
               {"UPDATE", R"(update "APP"."T" set "DOC" = 'x', "PIC" = NULL where "ID" = '1';)", rowA},
               {"UPDATE", R"(update "APP"."T" set "DOC" = NULL;)", rowA, "1"},
               takeBackInsert(rowA)});
    EXPECT_THAT(imported.lines(),
                ElementsAre("INSERT T ID=1 DOC=x PIC=NULL (undone)", "DELETE T ID=1 DOC=x PIC=NULL (rollback)"));
}

Row dameng(const std::string& operation, const std::string& redo, const std::string& rolledBack = "0") {
    return {operation, redo, "", rolledBack, "0x0000000000003039"};
}

TEST(ImportedDameng, HasItsOwnLiteralsCodesAndRollBack) {
    const Imported imported =
        mined({dameng("INSERT",
                      R"(INSERT INTO "APP"."T"("ID", "S", "D", "TS", "B", "L") VALUES(-2.50, '12', DATE'2026-03-04', )"
                      "TIMESTAMP'2026-03-04 05:06:07.123456 +08:00', 0xDEADBEEF, OUT_CLOB);"),
               dameng("BATCH_UPDATE", R"(UPDATE "APP"."T" SET "S" = '' WHERE "ID" = 2 AND "S" = 'O''Neil';)", "1"),
               dameng("SEQ MODIFY", ""), dameng("XA_COMMIT", "")},
              "ROLL_BACK");
    EXPECT_TRUE(imported.index().source().vendor() == Vendor::Dameng && imported.notes(problems::otherOperation));
    EXPECT_THAT(
        imported.lines(),
        ElementsAre(
            "INSERT T ID=-2.5 S=12 D=2026-03-04 00:00:00 TS=2026-03-04 05:06:07.123456000 +08:00 B=deadbeef L=?",
            "UPDATE T ID=2 S=O'Neil> (undone)", "UNSUPPORTED T"));
    const TransactionEntry transaction = imported.index().transactions()[TransactionId{0}];
    EXPECT_EQ(toString(transaction.xid), "0.0.12345");
    EXPECT_EQ(transaction.outcome, Outcome::Committed);
    EXPECT_THAT(imported.faults(), IsEmpty());
}

TEST(ImportedDameng, IsKnownByItsKeywordsWhereTheColumnIsCalledRollback) {
    const Imported imported = mined({dameng("INSERT", R"(INSERT INTO "APP"."T"("ID") VALUES(1);)", "1")});
    EXPECT_THAT(imported.lines(), ElementsAre("INSERT T ID=1 (undone)"));
}

TEST(ImportedDameng, ADeleteIsUndoneOnlyIfItsRowIsKnownToBeWhole) {
    const Row byKey = dameng("DELETE", R"(DELETE FROM "APP"."T" WHERE "ID" = 1;)");
    const Row whole = dameng("DELETE", R"(DELETE FROM "APP"."T" WHERE "ID" = 1 AND "N" IS NULL;)");
    const Row showsColumns = dameng("INSERT", R"(INSERT INTO "APP"."T"("ID", "N") VALUES(2, 3);)");
    const auto leftOut = HasSubstr("LEFT OUT");
    const auto reinserted = testing::ContainsRegex(R"(\(1, ?NULL\))");

    EXPECT_THAT(mined({showsColumns, byKey}, "ROLL_BACK").undo().at(0), leftOut);
    EXPECT_THAT(mined({showsColumns, whole}, "ROLL_BACK").undo().at(0), reinserted);
    const Imported unknown = mined({whole}, "ROLL_BACK");
    EXPECT_THAT(unknown.undo(), ElementsAre(leftOut));
    EXPECT_TRUE(unknown.notes(problems::partialImages));
    EXPECT_THAT(mined({whole}, "ROLL_BACK", {.appendLogic = 2}).undo(), ElementsAre(reinserted));
}

TEST(ImportedDameng, ARowIdThatDoesNotFitIsLeftOut) {
    Row row = dameng("DELETE", R"(DELETE FROM "APP"."T" WHERE ROWID = 17;)");
    const Imported imported = mined({row}, "ROLL_BACK");
    EXPECT_FALSE(imported.changes().at(0).raw.rowId);
    EXPECT_TRUE(imported.notes(problems::foreignRowId));
    row.rowId = "AAAAAAAAAAAAAAAAAR";
    EXPECT_EQ(mined({row}, "ROLL_BACK").changes().at(0).raw.rowId, parseRowId(row.rowId));
}

} // namespace
} // namespace redoscope::test
