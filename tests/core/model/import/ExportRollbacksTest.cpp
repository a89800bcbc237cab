#include "tests/core/model/import/Imported.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

namespace redoscope::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char* firstRowId = "AAAR32AAHAAAAFcAAA";
constexpr const char* secondRowId = "AAAR32AAHAAAAFcAAB";
constexpr const char* pendingRowId = "AAAAAAAAAAAAAAAAAA";

/// The columns of one exported row, by name.
using ViewLine = std::map<std::string, std::string>;

ViewLine viewLine(const std::string& operation, const std::string& redo = "", const std::string& rowId = pendingRowId) {
    return {{"OPERATION", operation}, {"SQL_REDO", redo}, {"ROW_ID", rowId}, {"TABLE_NAME", redo.empty() ? "" : "T"}};
}

ViewLine with(ViewLine line, ViewLine columns) {
    columns.merge(line);
    return columns;
}

ViewLine setting(const std::string& terms, const std::string& rowId, const std::string& conditions = R"("ID" = '1')") {
    return viewLine("UPDATE", fmt::format(R"(update "APP"."T" set {} where {};)", terms, conditions), rowId);
}

ViewLine restoring(const std::string& terms, const std::string& rowId = firstRowId) {
    return with(setting(terms, rowId, "ROWID = '" + rowId + "'"), {{"ROLLBACK", "1"}});
}

ViewLine renaming(const std::string& from, const std::string& to, const std::string& rowId = firstRowId) {
    return setting(fmt::format(R"("N" = '{}')", to), rowId, fmt::format(R"("N" = '{}')", from));
}

ViewLine lobCall(const std::string& operation, const std::string& call) {
    return viewLine(operation, R"(DECLARE loc_c CLOB; BEGIN select "DOC" into loc_c from "APP"."T" where "ID" = '1')"
                               " for update; " +
                                   call + " END;");
}

ViewLine writing(const std::string& text, int offset = 1) {
    return lobCall("LOB_WRITE",
                   fmt::format("buf_c := '{}'; dbms_lob.write(loc_c, {}, {}, buf_c);", text, text.size(), offset));
}

ViewLine trimming(int length) {
    return lobCall("LOB_TRIM", fmt::format("dbms_lob.trim(loc_c, {});", length));
}

const ViewLine startLine = viewLine("START");
const ViewLine commitLine = viewLine("COMMIT");
const ViewLine closingLine = viewLine("INTERNAL", "", firstRowId);
const ViewLine emptying = setting(R"("DOC" = EMPTY_CLOB())", pendingRowId);
const ViewLine insertingEmpty = viewLine("INSERT", R"(insert into "APP"."T"("ID","DOC") values ('1',EMPTY_CLOB());)");

/// Rows without an SCN or an XID get their number, and one transaction.
Imported exported(std::vector<ViewLine> lines, const std::vector<std::string>& without = {}) {
    std::vector<std::string> header;
    for (std::size_t place = 0; place < lines.size(); ++place) {
        lines[place].insert({{"SCN", std::to_string(100 + place)}, {"XID", "02000C00F1020000"}, {"ROLLBACK", "0"}});
        for (const auto& [column, value] : lines[place]) {
            if (std::ranges::count(header, column) + std::ranges::count(without, column) == 0) {
                header.push_back(column);
            }
        }
    }
    std::vector<std::vector<std::string>> table{header};
    for (ViewLine& line : lines) {
        std::ranges::transform(header, std::back_inserter(table.emplace_back()),
                               [&](const std::string& column) { return line[column]; });
    }
    return Imported(csv(table));
}

/// The changes that stand. A question mark follows one that scripts leave out.
std::vector<std::string> standing(const Imported& imported) {
    std::vector<std::string> lines;
    for (std::size_t place = 0; place < imported.changes().size(); ++place) {
        const NamedChange& change = imported.changes()[place];
        if (!change.raw.entry.isUndone() && !change.raw.entry.isRollback()) {
            lines.push_back(imported.lines()[place] + (change.caveat().empty() ? "" : " ?"));
        }
    }
    return lines;
}

TEST(ExportRollbacks, OneRowTakesBackPlainColumnsAndLobs) {
    const Imported imported =
        exported({setting(R"("N" = 'b')", pendingRowId, R"("ID" = '1' and "N" = 'a')"), writing("new"), trimming(3),
                  restoring(R"("N" = 'a', "DOC" = EMPTY_CLOB())"), commitLine});
    EXPECT_THAT(imported.lines(),
                ElementsAre("UPDATE T N=a>b ID=1 DOC=?>new (undone)", "UPDATE T N=b>a ID=1 DOC=new>? (rollback)"));
    EXPECT_THAT(imported.faults(), IsEmpty());
}

TEST(ExportRollbacks, OfTwoUpdatesOfOneLobOnlyTheSecondIsTakenBack) {
    EXPECT_THAT(standing(exported({writing("kept"), trimming(4), writing("gone!"), trimming(5),
                                   restoring(R"("DOC" = EMPTY_CLOB())"), commitLine})),
                ElementsAre("UPDATE T ID=1 DOC=?>kept"));
}

TEST(ExportRollbacks, AnInsertOutlivesTheUpdateOfItsLob) {
    EXPECT_THAT(standing(exported({startLine, insertingEmpty, setting(R"("DOC" = 'gone')", firstRowId),
                                   restoring(R"("DOC" = EMPTY_CLOB())"), commitLine})),
                ElementsAre("INSERT T ID=1 DOC="));
}

TEST(ExportRollbacks, OnlyInternalRowsTellWhetherEmptyingALobWasAStatementOfItsOwn) {
    const ViewLine filling = setting(R"("DOC" = 'gone')", firstRowId);
    const ViewLine undo = restoring(R"("DOC" = EMPTY_CLOB())");
    EXPECT_THAT(standing(exported({emptying, closingLine, filling, undo, commitLine})),
                ElementsAre("UPDATE T DOC=?> ID=1"));
    EXPECT_THAT(standing(exported({viewLine("INTERNAL"), emptying, filling, undo, commitLine})), IsEmpty());
    EXPECT_THAT(standing(exported({emptying, filling, restoring(R"("DOC" = 'old')"), commitLine})), IsEmpty());

    const Imported open = exported({emptying, filling, undo, commitLine});
    EXPECT_THAT(standing(open), ElementsAre("UPDATE T DOC=?>? ID=1 ?"));
    EXPECT_THAT(open.faults(), ElementsAre(testing::HasSubstr("unsettled_rows, line 4")));
}

TEST(ExportRollbacks, APartialWriteIsTakenBack) {
    const Imported imported = exported({writing("end", 90), closingLine, restoring(R"("DOC" = NULL)"), commitLine});
    EXPECT_THAT(standing(imported), IsEmpty());
    EXPECT_THAT(imported.faults(), IsEmpty());
}

TEST(ExportRollbacks, WritesWithoutLocatorRowsMayBeSeveralCalls) {
    EXPECT_THAT(
        standing(exported({insertingEmpty, writing("ab"), writing("cd", 3), restoring(R"("DOC" = NULL)"), commitLine})),
        ElementsAre("INSERT T ID=1 DOC=abcd ?"));
}

TEST(ExportRollbacks, RowsThatAreKeptAsTextGoWithTheirStatement) {
    const std::vector<ViewLine> insert{insertingEmpty, viewLine("XML DOC BEGIN", "XML DOC BEGIN: select"),
                                       viewLine("XML DOC WRITE", "<a/>"), setting(R"("DOC" = 'x')", firstRowId)};
    EXPECT_EQ(standing(exported(insert)).front(), "INSERT T ID=1 DOC=x ?");
    std::vector<ViewLine> undone = insert;
    undone.push_back(with(viewLine("DELETE", R"(delete from "APP"."T";)", firstRowId), {{"ROLLBACK", "1"}}));
    EXPECT_THAT(standing(exported(undone)), IsEmpty());
}

TEST(ExportRollbacks, ALobThatIsOnlyPartlyThereIsNotEmptied) {
    EXPECT_EQ(standing(exported({emptying, writing("tail", 5), commitLine})).front(), "UPDATE T DOC=?>? ID=1");
    // The query kept only INSERT, UPDATE, DELETE and COMMIT.
    EXPECT_THAT(standing(exported({insertingEmpty, commitLine})), ElementsAre("INSERT T ID=1 DOC=?"));
}

TEST(ExportRollbacks, AnUpdateByRowIdAloneIsNotMergedWithTheInsertBeforeIt) {
    const ViewLine update = setting(R"("DOC" = 'x')", secondRowId, fmt::format("ROWID = '{}'", secondRowId));
    EXPECT_THAT(standing(exported({insertingEmpty, closingLine, update})),
                ElementsAre("INSERT T ID=1 DOC=", "UPDATE T DOC=?>x"));
    EXPECT_THAT(standing(exported({startLine, insertingEmpty, update})),
                ElementsAre("INSERT T ID=1 DOC= ?", "UPDATE T DOC=?>x ?"));
}

TEST(ExportRollbacks, WithoutItsColumnARollbackNeverWipesALob) {
    const ViewLine deletion = viewLine("DELETE", R"(delete from "APP"."T" where "ID" = '1';)", firstRowId);
    const Imported imported = exported({setting(R"("DOC" = 'gone')", firstRowId), restoring(R"("DOC" = EMPTY_CLOB())"),
                                        deletion, with(insertingEmpty, {{"ROW_ID", firstRowId}}), commitLine},
                                       {"ROLLBACK"});
    EXPECT_THAT(standing(imported), IsEmpty());
}

TEST(ExportRollbacks, OneThatFindsNoChangeCastsDoubtOnItsRowAlone) {
    const Imported imported = exported({startLine, renaming("x", "y", secondRowId), renaming("a", "b"),
                                        restoring(R"("N" = 'b')"), renaming("b", "c"), commitLine});
    EXPECT_THAT(standing(imported), ElementsAre("UPDATE T N=x>y", "UPDATE T N=a>b ?", "UPDATE T N=b>c ?"));
}

TEST(ExportRollbacks, AnUpdateOfPlainColumnsNeverEndsTheStatementBeforeIt) {
    const ViewLine insert =
        viewLine("INSERT", R"(insert into "APP"."T"("ID","N","DOC") values ('1','a',EMPTY_CLOB());)");
    const Imported imported = exported({insert, renaming("a", "b", secondRowId), writing("x", 9)});
    EXPECT_EQ(imported.changes().at(0).raw.rowId, std::nullopt);
    EXPECT_THAT(standing(exported({writing("kept"), trimming(4),
                                   setting(R"("N" = 'b')", secondRowId, R"("ID" = '1' and "N" = 'a')")})),
                ElementsAre("UPDATE T ID=1 DOC=?>kept", "UPDATE T ID=1 N=a>b"));
}

TEST(ExportRollbacks, AStatementThatFailsBeforeItsLobDoesNotTakeBackTheOneBefore) {
    const ViewLine failing = setting(R"("N" = 'b')", pendingRowId, R"("ID" = '1' and "N" = 'a')");
    const ViewLine undo = restoring(R"("N" = 'a', "DOC" = EMPTY_CLOB())");
    EXPECT_THAT(standing(exported({writing("kept"), trimming(4), closingLine, failing, undo})),
                ElementsAre("UPDATE T ID=1 DOC=?>kept"));
    EXPECT_THAT(standing(exported({writing("kept"), trimming(4), failing, undo})),
                ElementsAre("UPDATE T ID=1 DOC=?>kept ?"));
}

TEST(ExportRollbacks, OneThatIsSpreadOverTwoRowsTakesBackOneStatement) {
    const ViewLine filling = setting(R"("DOC" = 'kept')", firstRowId);
    EXPECT_THAT(standing(exported({insertingEmpty, filling,
                                   viewLine("DELETE", R"(delete from "APP"."T" where "ID" = '1';)", firstRowId),
                                   with(insertingEmpty, {{"ROLLBACK", "1"}}), restoring(R"("DOC" = 'kept')")})),
                ElementsAre("INSERT T ID=1 DOC=kept"));
}

TEST(ExportRollbacks, RowsThatTellLittleStillCastDoubt) {
    EXPECT_THAT(standing(exported({writing("gone"), trimming(4), with(closingLine, {{"ROLLBACK", "1"}})})),
                ElementsAre("UPDATE T ID=1 DOC=?>gone ?"));
    EXPECT_THAT(
        standing(exported({renaming("a", "b"), with(restoring(R"("N" = 'a')"), {{"XID", "0000000000000000"}})})),
        ElementsAre("UPDATE T N=a>b ?"));
    // The query kept only plain statements, and this one goes on in LOB rows.
    EXPECT_THAT(standing(exported({renaming("a", "b", pendingRowId)})), ElementsAre("UPDATE T N=a>b ?"));
}

TEST(ExportRollbacks, AParallelServerHasNotCommittedWhatItsCoordinatorRolledBack) {
    const ViewLine server{{"XID", "03000100F1020000"}, {"PXID", "02000C00F1020000"}};
    const Imported imported =
        exported({with(renaming("a", "b"), server), with(commitLine, server), viewLine("ROLLBACK")});
    EXPECT_EQ(imported.index().transactions()[TransactionId{0}].outcome, Outcome::Unknown);
}

ViewLine atScn(int scn, const ViewLine& line) {
    return with(line, {{"SCN", std::to_string(scn)}});
}

ViewLine inRecord(int block, const ViewLine& line, int place = 0) {
    return with(atScn(7, line),
                {{"RS_ID", fmt::format(" 0x000001.{:08x}.0010 ", block)}, {"SSN", std::to_string(place)}});
}

TEST(ExportOrder, IsThatOfRsIdAndSsn) {
    EXPECT_THAT(standing(exported({inRecord(4, renaming("a", "c")), inRecord(3, renaming("b", "a"), 1),
                                   inRecord(3, renaming("a", "b"))})),
                ElementsAre("UPDATE T N=a>b", "UPDATE T N=b>a", "UPDATE T N=a>c"));
}

TEST(ExportOrder, IsThatOfTheFileWhereOnlyThatFitsTheValues) {
    EXPECT_THAT(standing(exported({inRecord(9, renaming("a", "b")), inRecord(3, renaming("b", "c"))})),
                ElementsAre("UPDATE T N=a>b", "UPDATE T N=b>c"));
}

TEST(ExportOrder, IsThatOfTheFileWhereAddressesDoNotAscendWithScns) {
    const ViewLine there = inRecord(9, renaming("a", "b"));
    const ViewLine back = inRecord(3, renaming("b", "a"));
    EXPECT_THAT(standing(exported({there, back, atScn(8, inRecord(10, commitLine))})),
                ElementsAre("UPDATE T N=b>a", "UPDATE T N=a>b"));
    EXPECT_THAT(standing(exported({there, back, atScn(8, inRecord(4, commitLine))})),
                ElementsAre("UPDATE T N=a>b", "UPDATE T N=b>a"));
}

TEST(ExportOrder, WithoutThemValuesOrderTheChangesToARow) {
    for (const int commitScn : {9, 7}) {
        EXPECT_THAT(standing(exported(
                        {atScn(commitScn, commitLine), atScn(7, renaming("b", "c")), atScn(7, renaming("a", "b"))})),
                    ElementsAre("UPDATE T N=a>b", "UPDATE T N=b>c"));
    }
}

TEST(ExportOrder, ValuesThatFitBothWaysNeedTheOrderInWhichTheyWereMined) {
    const ViewLine there = atScn(7, renaming("a", "b"));
    const ViewLine back = atScn(7, renaming("b", "a"));
    EXPECT_THAT(standing(exported({there, back, atScn(9, commitLine)})),
                ElementsAre("UPDATE T N=a>b", "UPDATE T N=b>a"));
    const Imported newestFirst = exported({atScn(9, commitLine), there, back});
    EXPECT_THAT(standing(newestFirst), ElementsAre("UPDATE T N=a>b ?", "UPDATE T N=b>a ?"));
    EXPECT_TRUE(newestFirst.notes(problems::unorderedRows));
}

TEST(ExportOrder, RepeatedRowsCountOnceButThoseOfAnArrayDiffer) {
    const ViewLine one = inRecord(3, viewLine("INSERT", R"(insert into "APP"."T"("N") values ('a');)", firstRowId));
    const ViewLine other = with(one, {{"ROW_ID", secondRowId}});
    for (const auto& without : std::vector<std::vector<std::string>>{{}, {"SSN"}, {"RS_ID", "SSN"}}) {
        const Imported imported = exported({one, other, one, other}, without);
        EXPECT_THAT(standing(imported), ElementsAre("INSERT T N=a", "INSERT T N=a"));
        EXPECT_TRUE(imported.notes(problems::repeatedRows));
    }
    EXPECT_THAT(standing(exported({one, other}, {"ROW_ID"})), ElementsAre("INSERT T N=a ?", "INSERT T N=a ?"));
}

TEST(ExportOrder, EqualUpdatesAreKeptWhereTheyCanRecur) {
    const ViewLine there = atScn(7, renaming("a", "b"));
    const ViewLine back = atScn(7, renaming("b", "a"));
    EXPECT_EQ(standing(exported({there, back, there, back})).size(), 4U);
    EXPECT_THAT(standing(exported({there, there})), ElementsAre("UPDATE T N=a>b"));
    const ViewLine same = atScn(7, setting(R"("DOC" = 'v')", firstRowId));
    EXPECT_THAT(standing(exported({same, same, restoring(R"("DOC" = 'v')")})), ElementsAre("UPDATE T DOC=?>v ID=1 ?"));
}

TEST(ExportOrder, AnOverlapThatBeginsWithinAnScnIsInDoubt) {
    const ViewLine change = atScn(7, renaming("a", "b"));
    EXPECT_THAT(standing(exported({change, change, atScn(7, restoring(R"("N" = 'a')"))})),
                ElementsAre("UPDATE T N=a>b ?"));
}

TEST(ExportOrder, PiecesAreJoinedOnlyWhereTheyFitInOneWay) {
    const auto piece = [](const std::string& text, bool goesOn = true) {
        return with(inRecord(3, viewLine("INSERT", text, firstRowId)), {{"CSF", goesOn ? "1" : "0"}});
    };
    const ViewLine head = piece(R"(insert into "APP"."T"("N") values ('a)");
    const ViewLine tail = piece("z');", false);
    const ViewLine later = atScn(9, commitLine);
    EXPECT_THAT(standing(exported({head, piece("b"), piece("b"), piece("c"), tail, later})),
                ElementsAre("INSERT T N=abbcz"));
    EXPECT_THAT(standing(exported({later, tail, head, piece("b")})), ElementsAre("INSERT T N=abz"));
    const Imported open = exported({later, head, piece("c"), piece("b"), tail});
    EXPECT_THAT(standing(open), ElementsAre("UNSUPPORTED T ?"));
    EXPECT_TRUE(open.notes(problems::brokenStatement));
    EXPECT_THAT(standing(exported({head, with(piece("b"), {{"SCN", "junk"}}), tail, later})),
                ElementsAre("UNSUPPORTED T ?"));
}

std::vector<std::string> xidsOf(const Imported& imported) {
    const TransactionTable& transactions = imported.index().transactions();
    std::vector<std::string> xids;
    xids.reserve(transactions.size());
    for (std::uint32_t place = 0; place < transactions.size(); ++place) {
        xids.push_back(toString(transactions[TransactionId{place}].xid));
    }
    return xids;
}

TEST(ExportXids, ZeroIsNoTransaction) {
    EXPECT_THAT(xidsOf(exported({with(startLine, {{"XID", "0000000000000000"}}), startLine})), ElementsAre("2.12.753"));
}

TEST(ExportXids, BigEndianIsKnownByOtherColumnsOrByTheSlot) {
    EXPECT_THAT(xidsOf(exported({with(startLine, {{"XID", "0002000C000002F1"}})})), ElementsAre("2.12.753"));
    const ViewLine slotZero = with(startLine, {{"XID", "00020000000002F1"}});
    EXPECT_THAT(xidsOf(exported({with(slotZero, {{"XIDUSN", "2"}})})), ElementsAre("2.0.753"));
    EXPECT_THAT(xidsOf(exported({with(slotZero, {{"PXIDUSN", "2"}, {"PXIDSLT", "0"}, {"PXIDSQN", "753"}})})),
                ElementsAre("2.0.753"));
}

TEST(ExportXids, BigEndianBytesCanBeTypedAsTheExportHasThem) {
    EXPECT_EQ(parseXid("0002000C000002F1"), (Xid{2, 12, 753}));
}

TEST(ExportXids, ANumberFromASpreadsheetIsNamedAndItsRowIsKept) {
    const Imported imported = exported({startLine, with(renaming("a", "b"), {{"XID", "4.0009E+14"}})});
    EXPECT_THAT(imported.lines(), ElementsAre("UPDATE T N=a>b"));
    EXPECT_EQ(imported.changes().front().raw.entry.transaction, TransactionId::None);
    EXPECT_THAT(imported.faults(), ElementsAre(testing::HasSubstr("a spreadsheet has made numbers of XIDs")));
}

TEST(ExportRows, OfTemporaryTablesAreNoError) {
    const Imported imported =
        exported({renaming("a", "b"), viewLine("INSERT", "/* No SQL_REDO for temporary tables */"), commitLine});
    EXPECT_THAT(imported.lines(), ElementsAre("UPDATE T N=a>b"));
    EXPECT_THAT(imported.faults(), IsEmpty());
}

TEST(ExportRows, TheWordsLongDataAreNoValue) {
    const ViewLine update = setting(R"("DOC" = 'LONG DATA')", firstRowId);
    EXPECT_THAT(standing(exported({update})), ElementsAre("UPDATE T DOC=?>? ID=1"));
    EXPECT_EQ(standing(exported({update, viewLine("LONG DATA", "text", firstRowId)})).front(),
              "UPDATE T DOC=?>? ID=1 ?");
}

TEST(ExportRows, DBeaversNullIsNoText) {
    const Imported imported = exported({with(renaming("a", "b"), {{"SQL_UNDO", "[NULL]"}, {"COMMIT_SCN", "[NULL]"}})});
    EXPECT_THAT(imported.lines(), ElementsAre("UPDATE T N=a>b"));
    EXPECT_THAT(imported.faults(), IsEmpty());
}

} // namespace
} // namespace redoscope::test
