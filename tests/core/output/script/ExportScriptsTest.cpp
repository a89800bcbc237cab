// Scripts from exports, which tell of DDL only by its text, and may tell a row by its key or its ROWID alone.

#include "core/base/Text.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Mined.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

struct ExportedStatement {
    const char* user;
    const char* operation;
    const char* sql;
    const char* rowId = "";
};

/// The statements of one user in a row are one transaction. It undoes those of ANN on APP.T, whose key is ID.
ProcessResult undoAnnIn(const std::vector<ExportedStatement>& statements) {
    std::string text = "SCN,XIDUSN,XIDSLT,XIDSQN,USERNAME,OPERATION,SEG_OWNER,TABLE_NAME,ROW_ID,SQL_REDO\n";
    int transaction = 1;
    for (std::size_t place = 0; place < statements.size(); ++place) {
        const ExportedStatement& row = statements[place];
        const std::string start = join({std::to_string(place + 1), "1,1", std::to_string(transaction), row.user}, ",");
        text.append(join({start, row.operation, "APP,T", row.rowId, enquote(row.sql, '"')}, ",")).append("\n");
        if (place + 1 == statements.size() || std::string_view(row.user) != statements[place + 1].user) {
            text.append(start).append(",COMMIT,,,,commit;\n");
            ++transaction;
        }
    }
    const TemporaryFolder folder;
    return runCli({"script", "--undo", "--dialect", "plain", "--key", "T=ID", "--filter", "user = 'ANN'",
                   folder.write("export.csv", text)});
}

std::vector<std::string> statementsIn(const ProcessResult& result) {
    return Mined::Script{result.output}.statements();
}

TEST(ScriptOfAnExport, PutsNoValueUnderANameThatHasGoneToAnotherColumn) {
    const auto undoBefore = [](const char* ddl) {
        return undoAnnIn(
            {{"ANN", "INSERT", R"(insert into "APP"."T"("ID","PRICE") values ('1','10');)"},
             {"ANN", "UPDATE", R"(update "APP"."T" set "PRICE" = '0' where "ID" = '1' and "PRICE" = '10';)"},
             {"DBA", "DDL", ddl},
             {"DBA", "DDL", "alter table t add price number;"}});
    };
    const ProcessResult renamed = undoBefore("alter table t rename column price to old_price;");
    EXPECT_EQ(renamed.status, 3);
    EXPECT_THAT(renamed.errors, HasSubstr("column PRICE was renamed or dropped"));
    EXPECT_THAT(statementsIn(renamed), ElementsAre(R"(delete from "APP"."T" where "ID" = '1';)"));

    const ProcessResult dropped = undoBefore("alter table t drop column price;");
    EXPECT_EQ(dropped.status, 0);
    EXPECT_EQ(statementsIn(dropped), statementsIn(renamed));
}

TEST(ScriptOfAnExport, DeletesNoRowThatALaterChangeCanHaveBeenTo) {
    const auto undoWith = [](const char* firstRowId, const char* later) {
        return undoAnnIn({{"ANN", "INSERT", R"(insert into "APP"."T"("ID","A") values ('1','a');)", firstRowId},
                          {"BOB", "UPDATE", later, "AAAR99AAHAAAAFcAAA"}});
    };
    const char* byKey =
        R"(update "APP"."T" set "A" = 'b' where "ID" = '1' and "A" = 'a' and ROWID = 'AAAR99AAHAAAAFcAAA';)";
    const char* byRowId = R"(update "APP"."T" set "A" = 'b' where "A" = 'a' and ROWID = 'AAAR99AAHAAAAFcAAA';)";
    EXPECT_EQ(undoWith("AAAR99AAHAAAAFcAAB", byKey).status, 1);
    EXPECT_EQ(undoWith("AAAR99AAHAAAAFcAAB", byRowId).status, 0) << "that is another row of the same segment";
    for (const char* rowId : {"AAAR32AAHAAAAFcAAA", ""}) {
        const ProcessResult result = undoWith(rowId, byRowId);
        EXPECT_EQ(result.status, 3) << rowId;
        EXPECT_THAT(statementsIn(result), IsEmpty());
    }
}

TEST(ScriptOfAnExport, ShiftsKeysWithoutRowIdsOnlyIfOtherColumnsTellTheRowsApart) {
    const auto shift = [](const char* second) {
        return undoAnnIn({{"ANN", "UPDATE", R"(update "APP"."T" set "ID" = '2' where "ID" = '1' and "A" = 'a';)"},
                          {"ANN", "UPDATE", second}});
    };
    EXPECT_THAT(statementsIn(shift(R"(update "APP"."T" set "ID" = '3' where "ID" = '2' and "A" = 'b';)")),
                ElementsAre(EndsWith(R"('1' where "ID" = '2';)"), EndsWith(R"('2' where "ID" = '3';)")));
    const ProcessResult alike = shift(R"(update "APP"."T" set "ID" = '3' where "ID" = '2' and "A" = 'a';)");
    EXPECT_EQ(alike.status, 1);
    EXPECT_THAT(alike.errors, HasSubstr("one row or several"));
}

} // namespace
} // namespace redoscope::test
