#include "core/base/io/CsvLine.h"
#include "core/synthetic/DictionaryFiles.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace redoscope::test {
namespace {

using testing::HasSubstr;

TEST(CsvGuards, LeaveNumbersAlone) {
    for (const std::string number :
         {"-1", "+1", "-0.5", "-.5", "-1.5E-130", "-1e+999", "-Inf", "-~", "-99999999999999999999999999999999999999"}) {
        EXPECT_EQ(csvLine({number}, CsvGuard::Apostrophe), number);
    }
}

TEST(CsvGuards, GoBeforeFormulasAndComeOffAgain) {
    for (const std::string text :
         {"=1", "-1+1", "-1e", "-", "--1", "-.", "-nan(A1)", "+A1", "@x", "\tx", "'=1", "''-1"}) {
        std::vector fields{csvLine({text}, CsvGuard::Apostrophe)};
        EXPECT_EQ(fields.front(), '\'' + text);
        removeGuards(fields);
        EXPECT_EQ(fields.front(), text);
        EXPECT_EQ(csvLine({text}, CsvGuard::None), text);
    }
    for (const std::string text : {"", "'", "''", "'tis", "a=1"}) {
        std::vector fields{csvLine({text}, CsvGuard::Apostrophe)};
        removeGuards(fields);
        EXPECT_EQ(csvLine({text}, CsvGuard::Apostrophe), text);
        EXPECT_EQ(fields.front(), text);
    }
}

class CsvOfCommands : public testing::Test {
protected:
    using Texts = std::vector<std::string>;

    CsvOfCommands() {
        Pets zoo;
        int id = 0;
        for (const std::string& user : users) {
            synthetic::Session& session = zoo.db.connect({.user = user});
            session.insert(zoo.table, {++id, "=1+1", -1});
            session.commit();
        }
        const auto scenario = zoo.db.finish();
        log = folder.write("a.arc", scenario.files.front().bytes);
        for (const auto& file : synthetic::checkpointFiles(scenario.schema)) {
            dictionary = folder.write(file.name, file.text);
        }
    }

    std::string csvOf(Texts command) const {
        command.insert(command.end(), {log, "--dictionary", dictionary, "--format", "csv"});
        const ProcessResult result = runCli(command);
        EXPECT_EQ(result.status, 0) << result.errors;
        return result.output;
    }

    Texts usersImportedFrom(const std::string& csv) const {
        Texts found;
        for (const auto& row : jsonLines(runCli({"changes", "--format", "jsonl", folder.write("in.csv", csv)}))) {
            found.push_back(row["user"]);
        }
        return found;
    }

    const Texts users{"=A", "'=B", "''-1", "'C", "-1", "@D,E"};
    TemporaryFolder folder;
    std::string log;
    std::string dictionary;
};

TEST_F(CsvOfCommands, GuardsTextButNoNumber) {
    EXPECT_THAT(csvOf({"history", "--table", "PETS", "--row", "1"}), HasSubstr(",1,'=1+1,-1\n"));
    EXPECT_EQ(csvOf({"query", "--sql", "select -1.5 a, to_char(-2) b, '-x' c from dual"}), "A,B,C\n-1.5,-2,'-x\n");
}

TEST_F(CsvOfCommands, IsExactOnRequest) {
    for (Texts command : std::vector<Texts>{{"changes"},
                                            {"changes", "--follow", "--idle-timeout", "0"},
                                            {"transactions"},
                                            {"stats", "--by", "user"},
                                            {"history", "--table", "PETS", "--row", "1"},
                                            {"query", "--sql", "select username, scn from v$logmnr_contents"}}) {
        SCOPED_TRACE(command.front());
        EXPECT_THAT(csvOf(command), HasSubstr("'=A,"));
        command.emplace_back("--exact-csv");
        EXPECT_THAT(csvOf(command), testing::ContainsRegex("[,\n]=A,"));
    }
}

TEST_F(CsvOfCommands, IsImportedWithTheValuesThatWereExported) {
    const std::string file = folder.path("export.csv");
    csvOf({"query", "--export", file});
    const std::string guarded = readFile(file);
    EXPECT_THAT(guarded, HasSubstr(",'=A,"));
    EXPECT_EQ(usersImportedFrom(guarded), users);
    EXPECT_EQ(usersImportedFrom(guarded.substr(0, guarded.size() - 1) + "\r\n\r\n"), users);

    csvOf({"query", "--export", file, "--exact-csv"});
    EXPECT_THAT(readFile(file), HasSubstr(",=A,"));
    EXPECT_EQ(usersImportedFrom(readFile(file)), users);

    const std::string some = "select scn, xid, username, operation, sql_redo from v$logmnr_contents";
    EXPECT_EQ(usersImportedFrom(csvOf({"query", "--sql", some})), users);
    EXPECT_EQ(usersImportedFrom(csvOf({"query", "--sql", some + " where username = '''=B'", "--exact-csv"})),
              Texts{"'=B"});
}

TEST_F(CsvOfCommands, KeepsTheApostrophesOfOtherTools) {
    const std::string sql = R"("insert into ""A"".""T""(""N"") values ('1');")";
    const auto imported = [&](const std::string& first, const std::string& second) {
        return usersImportedFrom("SCN,USERNAME,SQL_REDO,XIDUSN,XIDSLT,XIDSQN\n" + first + sql + ",1,1,1\n" + second +
                                 sql + ",2,2,2\n");
    };
    const Texts expected{"'=A", "B"};
    EXPECT_EQ(imported("1,'=A,", "2,B,"), expected);
    EXPECT_EQ(imported(R"(1,"'=A",)", R"(2,"B",)"), expected);
    EXPECT_EQ(imported(R"("1","'=A",)", R"("2","B",)"), expected);
    EXPECT_EQ(imported(R"("1",'=A,)", R"("2",B,)"), expected);
}

TEST_F(CsvOfCommands, JoinsAStatementThatIsCutBeforeASign) {
    const auto valueFrom = [&](const std::string& rows) {
        const std::string file = folder.write("in.csv", "SCN,CSF,SQL_REDO\n" + rows);
        return jsonLines(runCli({"changes", "--format", "jsonl", file})).at(0)["after"]["N"];
    };
    const std::string head = R"(insert into "A"."T"("N") values ()";
    for (const CsvGuard guard : {CsvGuard::None, CsvGuard::SignedApostrophe}) {
        const auto line = [&](const char* goesOn, const std::string& piece) {
            return csvLine({"1", goesOn, piece}, guard) + '\n';
        };
        EXPECT_EQ(valueFrom(line("1", head) + line("0", "'-5');")), "-5");
        EXPECT_EQ(valueFrom(line("1", head + '\'') + line("0", "-5');")), "-5");
    }
}

} // namespace
} // namespace redoscope::test
