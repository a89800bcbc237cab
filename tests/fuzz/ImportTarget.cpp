#include "core/logminer/sql/QueryExport.h"
#include "core/model/import/Import.h"
#include "tests/fuzz/Consumers.h"
#include "tests/fuzz/FuzzTargets.h"
#include "tests/fuzz/Scenarios.h"
#include "tests/fuzz/TextSeeds.h"
#include "tests/support/Mined.h"
#include "tests/support/TestFiles.h"

// The first byte chooses the options, and the rest is an export of V$LOGMNR_CONTENTS.

namespace redoscope::fuzz {
namespace {

bool runImport(std::string_view input) {
    static const std::vector<ImportOptions> choices{{},
                                                    {.dateOrder = DateOrder::DayMonthYear, .encoding = "windows-1252"},
                                                    {.source = ExportSource::Dameng, .appendLogic = 2},
                                                    {.columns = {"scn", "sql_redo", "sql_undo"}},
                                                    {.assumeDates = true, .encoding = "GB18030"},
                                                    {.encoding = "UTF-16LE"}};
    const ImportOptions& options = choices[takeChoice(input, choices.size())];
    const test::TemporaryFolder folder;
    const std::string path = folder.write("export", input);
    looksLikeExport(path);
    // The window goes on where the command line stops, with only the outline of the text.
    useProblems(importExport(path, options, OpenQuestions::Warn)->catalogue().problems());
    return useLogs(importExport(path, options), {}) > 0;
}

std::string exportedView(std::string_view columns, logminer::ExportKind kind) {
    const test::Mined mined(tinyLogs());
    const std::string query = "select " + std::string(columns) + " from v$logmnr_contents";
    StringOutput output;
    const auto run = [&](const logminer::ResultReader& reader) {
        return logminer::runQuery(query, {}, mined.index(), mined.dictionary(), reader);
    };
    require(logminer::exportRows(run, kind, output).has_value(), "the view can be exported");
    return output.text();
}

/// What the writer's logs do not give: other types, LOBs, Dameng's spelling, and spools.
Seeds handWrittenExports() {
    Seeds exports;
    for (const std::string_view literal :
         {R"(UNISTR('\00FC\D83D') || UNISTR('\DE00') || CHR(10))", "HEXTORAW('BEEF')", "'3.14E+000'", "-2.50",
          "TO_DATE('03/04/2025 01:02:03', 'MM/DD/YYYY HH24:MI:SS')", "TO_TIMESTAMP('15-JUN-25 12.30.00.123 AM')",
          "TO_TIMESTAMP_TZ('2026-03-29 01:30:00.5 +05:30')", "TO_TIMESTAMP_TZ('2026-03-29 01:30:00 America/Lima')",
          "TO_YMINTERVAL('-0003-06')", "TO_DSINTERVAL('+00005 04:03:02.123456')", "DATE'2026-03-04'",
          "TIMESTAMP'2026-03-04 05:06:07.1 +08:00'", "0xBEEF", "OUT_CLOB", "Unsupported Type"}) {
        exports.push_back("SCN\tSQL_REDO\n1\tinsert into \"A\".\"T\"(\"C\") values (" + std::string(literal) + ");\n");
    }
    exports.emplace_back(R"(SCN|TIMESTAMP|CSF|OPERATION|ROW_ID|SQL_REDO
1|21-JUL-20 04.29.41 PM|0|INSERT|AAAAAAAAAAAAAAAAAA|insert into "A"."T"("ID","DOC") values ('1',EMPTY_CLOB());
2|2020-07-21 16:29:42|1|UPDATE|AAAR32AAHAAAAFcAAA|update "A"."T" a set a."DOC" = 'x
2|2020-07-21 16:29:42|0|UPDATE|AAAR32AAHAAAAFcAAA|y' where a."ID" = '1';
3|2020年7月21日 16:29:43|0|DDL||truncate table a.t;
4|7/21/2020 4:29:44 PM|0|DELETE||delete from "UNKNOWN"."OBJ# 77" where "COL 1" = HEXTORAW('c102') and "COL 2" IS NULL;
)");
    exports.emplace_back(R"(SQL> select scn, operation, sql_redo from v$logmnr_contents;

       SCN OPERATION
---------- ---------
SQL_REDO
------------------------------
        13 INSERT
insert into "APP"."T"("NAME","
ID") values ('Ann Marie de la
Cruz','1');

        14 COMMIT
commit;

2 rows selected.
)");
    exports.emplace_back(R"(行号     SCN OPERATION ROLL_BACK SQL_REDO
-------- --- --------- --------- ------------------------------------
1        8   INSERT    0         INSERT INTO "A"."T"("C") VALUES(1);
2        9   DELETE    0         DELETE FROM "A"."T" WHERE "C" = 1;

2 rows got
)");
    return exports;
}

Seeds importSeeds() {
    constexpr std::string_view usual = "scn, timestamp, xid, operation, row_id, rollback, sql_redo, sql_undo";
    Seeds exports = handWrittenExports();
    exports.push_back(exportedView("*", Format::Csv));
    exports.push_back(exportedView(usual, Format::Csv));
    exports.push_back(exportedView(usual, Format::JsonLines));
    const std::string quoted = "SCN;SQL_REDO\r\n1; \"insert into \"\"A\"\".\"T\"(\"C\") values ('a;\r\nb');\" \r\n";
    exports.insert(exports.end(), {quoted, markedUtf16(quoted), gzipped(quoted)});
    for (std::string& text : exports) {
        text = withChoice(0, text);
    }
    return exports;
}

} // namespace

const Target imports{"imports", runImport, importSeeds, 8U << 10};

} // namespace redoscope::fuzz
