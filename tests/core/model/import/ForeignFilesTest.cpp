#include "core/base/Identifiers.h"
#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/model/import/Import.h"
#include "core/redo/log/ForeignFile.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/Process.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Two logs, as a.arc and b.arc.
class ForeignFiles : public testing::Test {
protected:
    void SetUp() override {
        Pets pets;
        pets.insertRows(1, 100);
        pets.db.switchLog();
        pets.insertRows(101, 200);
        ASSERT_TRUE(pets.db.finish().save(folder.path("logs")));
        shell("set -- logs/*; cp $1 a.arc; cp $2 b.arc");
    }

    void shell(const std::string& commands) const {
        const ProcessResult result = runProcess({"sh", "-ec", "cd \"$0\"; " + commands, folder.path()});
        ASSERT_EQ(result.status, 0) << result.errors;
    }

    std::string messagesOf(const std::string& name, const ImportOptions& options = {}) const {
        std::string messages;
        const Catalogue catalogue = openLogsOrExport({folder.path(name)}, {}, options)->catalogue();
        for (const Problem& problem : catalogue.problems()) {
            messages += problem.message() + '\n';
        }
        return messages;
    }

    TemporaryFolder folder;
};

TEST_F(ForeignFiles, AreNamedForWhatTheyAre) {
    shell("mkdir xl; echo x > xl/workbook.xml; echo x > content.xml; zip -qr a.xlsx xl; zip -q a.ods content.xml; "
          "zip -q -P secret locked.zip a.arc; : > empty.csv");
    folder.write("a.xls", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1");
    folder.write("a.Z", "\x1f\x9d\x90");
    folder.write("a.7z", "7z\xbc\xaf\x27\x1c");
    folder.write("a.html", "<html>\n<table border='1'>\n<tr>\n<th scope=\"col\">\nSQL_REDO\n</th>\n</tr>\n");
    folder.write("prompt.html", "SQL&gt; select sql_redo from v$logmnr_contents;\n<br>\n<th>\nSQL_REDO\n</th>\n");
    folder.write("a.xml", "<?xml version='1.0'?>\n<RESULTS><ROW/></RESULTS>\n");
    folder.write("sp2.csv", "SP2-0310: unable to open file\n");
    folder.write("ora.lst", "SQL> select scn, sql_redo from v$logmnr_contents;\nselect scn, sql_redo from "
                            "v$logmnr_contents\n  *\nERROR at line 1:\nORA-01306: not started\n\n\nSQL> spool off\n");
    folder.write("none.lst", "\nno rows selected\n\n");
    folder.write("echo.lst", "SQL> select scn, sql_redo from v$logmnr_contents;\n\n未选定行\n");
    folder.write("rows.sql", "REM INSERTING into X\nSET DEFINE OFF;\n"
                             "Insert into X (SCN,XID,SQL_REDO,INFO) values (1,'1.2.3','commit;',null);\n");
    shell("gzip -k a.html");
    for (const auto& [name, words] :
         std::vector<std::pair<std::string, std::string>>{{"a.xlsx", "workbook"},
                                                          {"a.ods", "workbook"},
                                                          {"a.xls", "workbook"},
                                                          {"locked.zip", "password on a.arc"},
                                                          {"a.Z", "(.Z); unpack it"},
                                                          {"a.7z", "7-Zip"},
                                                          {"a.html", "HTML"},
                                                          {"a.html.gz", "HTML"},
                                                          {"prompt.html", "HTML"},
                                                          {"a.xml", "XML"},
                                                          {"empty.csv", "is empty"},
                                                          {"none.lst", "selected no rows"},
                                                          {"echo.lst", "selected no rows"},
                                                          {"rows.sql", "INSERT statements"},
                                                          {"sp2.csv", "SP2-0310: unable to open file"},
                                                          {"ora.lst", "ORA-01306: not started"}}) {
        EXPECT_THAT(messagesOf(name), AllOf(HasSubstr(words), Not(HasSubstr("not an Oracle redo log")))) << name;
        EXPECT_THAT(nameForeignFile(folder.path(name)).value().message(), HasSubstr(words)) << name;
    }
    EXPECT_THAT(messagesOf("a.xls", {.columns = {"SQL_REDO"}}), HasSubstr("workbook"));
    shell("zip -q a.xlsx content.xml");
    EXPECT_THAT(loadDictionary({folder.path("a.xlsx")}).problems.at(0).message(), HasSubstr("workbook"));
}

TEST_F(ForeignFiles, TheQueryBesideAnExportIsPassedOver) {
    shell("mkdir sent");
    folder.write("sent/mined.csv", "SCN,SQL_REDO\n1,commit;\n");
    folder.write("sent/export.sql", sqlPlusExportScript());
    folder.write("sent/disql.sql", disqlExportScript());
    folder.write("sent/query.txt", "select scn, xid,\n operation, sql_redo\nfrom v$logmnr_contents;\n");
    shell("zip -qr sent.zip sent");
    for (const char* name : {"sent", "sent.zip"}) {
        EXPECT_FALSE(openLogsOrExport({folder.path(name)})->has(Capability::Records)) << messagesOf(name);
    }
    folder.write("sent/more.sql", "SQL> select scn, sql_redo from v$logmnr_contents;\nSCN,SQL_REDO\n2,commit;\n");
    EXPECT_THAT(messagesOf("sent"), HasSubstr("one at a time"));
}

TEST_F(ForeignFiles, ASpoolWithoutHeadingsLeadsToTheOption) {
    folder.write("a.lst", "      1000 INSERT\ninsert into \"A\".\"T\"(\"C\") values ('1');\n");
    EXPECT_THAT(messagesOf("a.lst"), HasSubstr("--columns"));
}

TEST_F(ForeignFiles, InAFolderOnlyThoseThatShouldBeLogsAreErrors) {
    shell("echo '<html></html>' > logs/a.html; zip -q -P secret logs/notes.zip logs/a.html");
    EXPECT_FALSE(affectsResult(Catalogue::open({folder.path("logs")}).problems()));
    shell("zip -q -P secret logs/more.zip a.arc");
    folder.write("logs/1_9.arc.Z", "\x1f\x9d\x90");
    EXPECT_THAT(messagesOf("logs"), AllOf(HasSubstr("password"), HasSubstr("(.Z)")));
}

TEST_F(ForeignFiles, ALogThatWasCopiedAsText) {
    const std::string log = readFile(folder.path("a.arc"));
    std::string longer;
    for (const char byte : log) {
        longer += byte == '\n' ? "\r\n" : std::string(1, byte);
    }
    // A CR LF goes into one block, and a second word keeps its checksum right.
    std::string shorter = log;
    for (std::size_t byte = 0; byte < 2; ++byte) {
        char& first = shorter[5 * 512 + 100 + byte];
        char& partner = shorter[5 * 512 + 200 + byte];
        partner = static_cast<char>(partner ^ first ^ "\r\n"[byte]);
        first = "\r\n"[byte];
    }
    for (auto at = shorter.find("\r\n"); at != std::string::npos; at = shorter.find("\r\n", at + 1)) {
        shorter.erase(at, 1);
    }
    folder.write("longer.arc", longer);
    folder.write("shorter.arc", shorter);
    folder.write("cut.arc", std::string(log).erase(5 * 512 + 100, 1));
    shell("gzip -k longer.arc a.arc");
    std::string packed;
    for (const char byte : readFile(folder.path("a.arc.gz"))) {
        packed += byte == '\n' ? "\r\n" : std::string(1, byte);
    }
    folder.write("packed.arc.gz", packed);
    for (const char* name : {"longer.arc", "shorter.arc", "longer.arc.gz", "packed.arc.gz"}) {
        EXPECT_THAT(messagesOf(name), HasSubstr("FTP in text")) << name;
    }
    EXPECT_THAT(messagesOf("cut.arc"), AllOf(HasSubstr("cut out"), Not(HasSubstr("FTP"))));
}

TEST_F(ForeignFiles, ACutTarIsNoticedWhereverItIsCut) {
    shell("tar cf whole.tar a.arc b.arc");
    EXPECT_THAT(messagesOf("whole.tar"), Not(HasSubstr("cut short")));
    const std::string whole = readFile(folder.path("whole.tar"));
    const std::size_t second = 512 + readFile(folder.path("a.arc")).size();
    for (const std::size_t size : {second - 1024, second, second + 100, second + 4096}) {
        folder.write("cut.tar", whole.substr(0, size));
        shell("gzip -kf cut.tar");
        for (const char* name : {"cut.tar", "cut.tar.gz"}) {
            EXPECT_THAT(messagesOf(name), HasSubstr("cut short")) << name << size;
            EXPECT_FALSE(Catalogue::open({folder.path(name)}).logs().empty());
        }
    }
}

TEST_F(ForeignFiles, NamesInAZipNeedNoLocale) {
    shell("cp a.arc 日志.arc; cp b.arc журнал.arc; LC_ALL=C.UTF-8 zip -q names.zip 日志.arc журнал.arc");
    const Catalogue catalogue = Catalogue::open({folder.path("names.zip")});
    ASSERT_EQ(catalogue.logs().size(), 2U);
    EXPECT_THAT(catalogue.logs()[0].name(), testing::EndsWith("::日志.arc"));
    EXPECT_EQ(Catalogue::open({folder.path("names.zip::журнал.arc")}).logs().size(), 1U);
}

TEST_F(ForeignFiles, AFullDiskNamesTheFolder) {
    shell("mkdir scratch; zip -q logs.zip a.arc");
    for (const auto& [command, full] :
         {std::pair("changes --output out.txt a.arc", "/logs"), std::pair("changes logs.zip", "/scratch"),
          std::pair("query --export out.db a.arc", "/scratch")}) {
        const ProcessResult result = runCliScript(
            R"(cd "$1"; export TMPDIR="$PWD/scratch"; cp a.arc logs.zip logs; cd logs; ulimit -f 8; exec "$cli" )" +
                std::string(command) + " --no-cache",
            {folder.path()});
        EXPECT_EQ(result.status, 1) << command;
        EXPECT_THAT(result.errors, HasSubstr(folder.path() + full)) << command;
    }
}

TEST(ScnText, AsPeopleWriteIt) {
    for (const char* text : {"48212391", "48,212,391", "48 212 391", "0x2dfa9a7", "0X02DFA9A7", "0x0000.02dfa9a7"}) {
        EXPECT_EQ(parseScn(text), Scn{48212391}) << text;
    }
    EXPECT_EQ(parseScn("0x0001.00000002"), Scn{0x100000002});
    for (const char* text : {"", "0x", "1,2", "1001,1002", ",123", "48,212,", "4.8E7", "0x1.2", "-1"}) {
        EXPECT_EQ(parseScn(text), std::nullopt) << text;
    }
}

TEST(ScnText, InOptionsAndFilters) {
    const TemporaryFolder folder;
    std::string rows = "SCN\tSQL_REDO\n";
    for (const char* scn : {"100", "200", "48212391", "48212392"}) {
        rows += std::string(scn) + "\tinsert into \"A\".\"T\"(\"C\") values ('1');\n";
    }
    const std::string path = folder.write("a.tsv", rows);
    const auto count = [&](const std::string& option, const std::string& value) {
        const ProcessResult result = runCli({"changes", "--format", "jsonl", option, value, path});
        return result.status == 2 ? -1 : std::ssize(result.lines());
    };
    EXPECT_EQ(count("--start-scn", "48,212,392"), 1);
    EXPECT_EQ(count("--end-scn", "0x0000.02dfa9a7"), 3);
    EXPECT_EQ(count("--filter", "scn between 48,212,391 and 48,212,392"), 2);
    EXPECT_EQ(count("--filter", "scn = 0x0000.02dfa9a7"), 1);
    EXPECT_EQ(count("--filter", "scn in (100,200)"), 2);
    EXPECT_EQ(count("--filter", "scn in ('48,212,391', 100, 0xc8)"), 3);
    EXPECT_EQ(count("--filter", "scn in (48,212,391)"), -1);
}

} // namespace
} // namespace redoscope::test
