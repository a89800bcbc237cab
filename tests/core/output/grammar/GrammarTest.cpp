// H2 cannot run the sqlplus dialect or our export scripts, so an independent PL/SQL grammar has to accept them.

#include "core/base/Text.h"
#include "core/output/restore/OracleWays.h"
#include "core/output/script/Literals.h"
#include "core/synthetic/TableDdl.h"
#include "tests/core/output/script/DeclaredTables.h"
#include "tests/core/output/script/Scripted.h"
#include "tests/core/types/ValueSamples.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/Process.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const ScriptOptions sqlPlusUndo{.direction = ScriptDirection::Undo};

class Grammar : public testing::Test {
protected:
    /// `./dev test` installs the parser beside this link to tests/core/output/grammar/check-sql.js.
    static std::string checker() { return sourcePath("build/grammar/check-sql.js"); }

    void SetUp() override {
        if (!isCi() && !std::filesystem::exists(checker())) {
            GTEST_SKIP() << "needs the PL/SQL parser that ./dev test installs";
        }
    }

    /// Returns the text, so that a test can make sure that it has the shape in question.
    std::string add(std::string script) {
        m_files.push_back(m_folder.write(fmt::format("{}.sql", m_files.size()), script));
        m_texts.push_back(std::move(script));
        return m_texts.back();
    }

    /// The parser is slow to start, so it gets all scripts at once.
    ProcessResult parse() const {
        std::vector<std::string> command{"node", "--preserve-symlinks-main", checker()};
        command.insert(command.end(), m_files.begin(), m_files.end());
        return runProcess(command);
    }

    void expectAllToParse() const {
        const ProcessResult result = parse();
        EXPECT_EQ(result.status, 0) << result.errors;
        ASSERT_EQ(result.lines().size(), m_files.size());
        for (std::size_t i = 0; i < m_files.size(); ++i) {
            EXPECT_NE(result.lines()[i], "0 " + m_files[i]) << "no statement in:\n" << m_texts[i];
            EXPECT_THAT(result.errors, Not(HasSubstr(m_files[i]))) << abbreviated(m_texts[i], 10'000);
        }
    }

    std::vector<std::string> m_files;

private:
    TemporaryFolder m_folder;
    std::vector<std::string> m_texts;
};

/// An insert, two updates and a delete, in a pluggable database.
synthetic::SyntheticLogs workOnPets(synthetic::SupplementalLogging logging, const std::vector<std::string>& key) {
    Pets pets({.pluggableDatabases = {"SALES"}, .supplementalLogging = logging}, key);
    const synthetic::Row cat = pets.table.preload({1, "Tom", std::nullopt});
    const synthetic::Row dog = pets.table.preload({2, "Rex & Müller", 4});
    pets.ann.update(cat, {{"NAME", std::nullopt}, {"LEGS", 3}});
    pets.ann.update(pets.ann.insert(pets.table, {3, "it's\nnew"}), {{"LEGS", 2}});
    pets.ann.remove(dog);
    pets.ann.commit();
    return pets.db.finish();
}

synthetic::SyntheticLogs swapOfKeys(synthetic::SupplementalLogging logging) {
    Pets pets({.supplementalLogging = logging});
    const synthetic::Row cat = pets.table.preload({1, "Tom", 4});
    const synthetic::Row dog = pets.table.preload({2, "Rex", 4});
    pets.ann.update(cat, {{"ID", 2}, {"NAME", std::nullopt}});
    pets.ann.update(dog, {{"ID", 1}, {"NAME", "Max"}});
    pets.ann.commit();
    return pets.db.finish();
}

synthetic::SyntheticLogs largeLobs() {
    Pets pets;
    synthetic::Table& files =
        pets.db.createTable("ZOO", "FILES", {{"ID"}, {"BODY", DataType::Clob}, {"SCAN", DataType::Blob}}, {"ID"});
    pets.ann.insert(files, {1, repeated("x", 100'000), ByteBuffer(3000, 0xAB)});
    pets.ann.commit();
    return pets.db.finish();
}

synthetic::SyntheticLogs twoDdlStatements() {
    Pets pets;
    pets.ann.executeDdl({"alter table pets add (note varchar2(9) default 'a;b')", synthetic::DdlCommand::AlterTable,
                         "ZOO", "PETS", pets.table.schema().objectId});
    pets.ann.executeDdl({"create role keeper"});
    return pets.db.finish();
}

std::string restoreOfDroppedColumn() {
    Pets pets;
    synthetic::DataDictionary dictionary(pets.db);
    dictionary.preload(pets.table);
    pets.table.preload({1, "Tom", 4});
    pets.insertRows(2, 2);
    synthetic::TableDdl(dictionary, pets.ann).dropColumn(pets.table, "NAME");
    const TemporaryFolder logs;
    saveWithDictionary(pets.db.finish(), logs.path());
    return runCli({"restore", logs.path(), "--no-cache", "--table", "PETS", "--dropped-column", "NAME", "--into",
                   "NAMES", "--create"})
        .output;
}

/// The statements that put the values back, which such a restore has as comments.
std::string wayBackOf(const std::string& restore) {
    std::string statements;
    for (const std::string_view line : split(restore, '\n')) {
        if (line.starts_with("--     merge") || line.starts_with("--     alter")) {
            statements.append(line.substr(2)).append(";\n");
        }
    }
    return statements;
}

/// The grammar lacks MODIFY with an identity clause, so no column is an identity column here.
void addObstacles(TableDefinition& table) {
    table.foreignKeys.push_back({"FK_MOTHER", {3}, "ZOO", "PETS", {"ID"}, DeleteRule::Cascade});
    table.triggers.push_back({"ZOO", "AUDIT_PETS", "BEFORE EACH ROW", "INSERT OR UPDATE OR DELETE"});
}

TEST_F(Grammar, TakesEveryShapeOfTheSqlPlusDialect) {
    using enum synthetic::SupplementalLogging;
    const synthetic::SyntheticLogs keyed = workOnPets(PrimaryKey, {"ID"});
    EXPECT_THAT(add(Mined(keyed).script(sqlPlusUndo).text),
                AllOf(HasSubstr("sys_context("), HasSubstr("insert into "), HasSubstr("update "),
                      HasSubstr("delete from "), HasSubstr("where \"ID\" = 1"), HasSubstr("sql%rowcount")));
    EXPECT_THAT(add(Mined(keyed).script({.commit = true, .commitEvery = 2, .target = "COPY/TEST"}).text),
                AllOf(HasSubstr("'TEST'"), HasSubstr("\ncommit;")));
    EXPECT_THAT(add(Mined(workOnPets(AllColumns, {})).script(sqlPlusUndo).text), HasSubstr("rownum = 1"));
    EXPECT_THAT(add(Mined(workOnPets(Minimal, {"ID"})).script(sqlPlusUndo).text), HasSubstr("ROWID = '"));
    for (const synthetic::SupplementalLogging logging : {Minimal, PrimaryKey}) {
        EXPECT_THAT(add(Mined(swapOfKeys(logging)).script(sqlPlusUndo).text), HasSubstr("One statement for 2 rows"));
    }
    EXPECT_THAT(add(Mined(largeLobs()).script({}).text),
                AllOf(HasSubstr("dbms_lob.append(:clob_2"), HasSubstr("dbms_lob.append(:blob_3")));
    EXPECT_THAT(add(Mined(twoDdlStatements()).script({.includeDdl = true}).text),
                AllOf(HasSubstr("current_schema"), HasSubstr("execute immediate 'create role")));
    const std::string restore = add(restoreOfDroppedColumn());
    EXPECT_THAT(restore, AllOf(HasSubstr("sys_context("), HasSubstr("\ncreate table"), HasSubstr("\ninsert into")));
    EXPECT_THAT(add(wayBackOf(restore)), AllOf(HasSubstr(" add ("), HasSubstr("t.\"ID\" = "), HasSubstr("t.rowid = ")));

    const Mined withObstacles(catalogueOf(keyed.files), dictionaryWith(keyed, addObstacles));
    EXPECT_THAT(add(withObstacles.script(sqlPlusUndo).text), HasSubstr("not exists"));
    const ScriptReport report = withObstacles.script({}).report;
    for (const auto& statements : {report.runBefore, report.runAfter}) {
        EXPECT_THAT(add(join(statements, ";\n") + ";\n"),
                    AllOf(HasSubstr("alter trigger"), HasSubstr("able constraint")));
    }
    expectAllToParse();
}

TEST_F(Grammar, TakesTheLiteralsOfEveryType) {
    const auto addLiteral = [this](const Value& value, const ColumnType& type) {
        const std::string sql = safeLiteral(value, type).value().expression;
        add(fmt::format("begin\n  update T set C = {}{};\nend;\n/\n", sql,
                        isComparable(type) ? " where C = " + sql : ""));
    };
    const std::vector<std::pair<std::string_view, std::vector<std::string>>> samples{
        {"NUMBER", {"-0.05", "0." + repeated("0", 129) + "1", "-125" + repeated("0", 100)}},
        {"BINARY_FLOAT", {"-1.5", "NaN"}},
        {"BINARY_DOUBLE", {"1.7976931348623157e+308", "-Inf"}},
        {"DATE", {"2026-03-07 01:44:30", "-4712-01-01 00:00:00"}},
        {"TIMESTAMP", {"2026-03-07 01:44:30.000000010", "-0044-03-15 12:00:00.500000000"}},
        {"TIMESTAMP WITH TIME ZONE",
         {"2024-01-01 12:00:00.000000000 -00:30", "2014-11-02 01:30:00.000000000 -07:00 US/Pacific"}},
        {"TIMESTAMP WITH LOCAL TIME ZONE", {"2026-03-07 01:44:30.000000000"}},
        {"INTERVAL YEAR TO MONTH", {"+99-10", "-100-00"}},
        {"INTERVAL DAY TO SECOND", {"+5 00:00:10.123456000", "-100 00:00:00.000000100"}},
        {"VARCHAR2", {"R&D's\n/\n", "ü&'\\\n😀", repeated("x", 3000)}},
        {"CHAR", {"a  "}},
        {"NVARCHAR2", {"über"}},
        {"LONG", {"long"}},
        {"CLOB", {"", repeated("x", 4001)}},
        {"NCLOB", {repeated("x", 2001)}},
        {"RAW", {"00ff"}},
        {"RAW(32767)", {repeated("ab", 2500)}},
        {"LONG RAW", {"00ff"}},
        {"BLOB", {"", repeated("ab", 2000)}},
        {"ROWID", {"AAANeJAAGAAAADiAAW"}},
        {"XMLTYPE", {"<a/>"}},
        {"BOOLEAN", {"TRUE"}},
    };
    for (const auto& [name, texts] : samples) {
        ColumnType type = typeNamed(name);
        type.characterSet = type.national ? CharacterSetId::Al16Utf16 : CharacterSetId::Al32Utf8;
        type.databaseZone = "+01:00";
        for (const std::string& text : texts) {
            SCOPED_TRACE(name);
            addLiteral({text}, type);
        }
    }
    for (const auto& [name, image] :
         {std::pair{"JSON", "ff4a5a01 0010 0002 0161"}, {"VECTOR", "db 02 0020 02 0000000a 0001 00000007 bfc00000"}}) {
        addLiteral(decodeValue(hex(inlineLob(blobHeader, image)), typeNamed(name)), typeNamed(name));
    }
    addLiteral({"fc62", ValueFault::CharacterSetNotNamed}, typeNamed("VARCHAR2"));
    expectAllToParse();
}

/// The parser takes seconds over its first SELECT, so all that has one is parsed together.
TEST_F(Grammar, TakesOurExportScriptsCreateTableAndFlashback) {
    for (const auto& entry : std::filesystem::directory_iterator(sourcePath("resources/sql"))) {
        if (!entry.path().stem().string().ends_with("-disql")) {
            add(readFile(entry.path()));
        }
    }
    EXPECT_GE(m_files.size(), 2U);
    const std::size_t exports = m_files.size();

    TableDefinition table = tableOfTypes({"NUMBER(9,2)",
                                          "NUMBER(*,0)",
                                          "NUMBER(*,2)",
                                          "NUMBER(5,-1)",
                                          "FLOAT(126)",
                                          "VARCHAR2(9 CHAR)",
                                          "CHAR(3 BYTE)",
                                          "NCHAR(2)",
                                          "NVARCHAR2",
                                          "RAW",
                                          "DATE",
                                          "TIMESTAMP",
                                          "TIMESTAMP(3) WITH TIME ZONE",
                                          "TIMESTAMP WITH LOCAL TIME ZONE",
                                          "INTERVAL YEAR TO MONTH",
                                          "INTERVAL DAY TO SECOND",
                                          "BINARY_FLOAT",
                                          "BINARY_DOUBLE",
                                          "CLOB",
                                          "NCLOB",
                                          "BLOB",
                                          "LONG RAW",
                                          "ROWID",
                                          "UROWID",
                                          "JSON",
                                          "BOOLEAN",
                                          "VECTOR",
                                          "XMLTYPE",
                                          "XMLTYPE"});
    table.primaryKey = {1, 2};
    table.uniqueKeys = {{6}};
    table.columns[2].position = 0;
    table.columns[2].notNull = true;
    EXPECT_THAT(add(withRemarks(createTable(table, {"ZOO", "PETS"}).value())), HasSubstr("invisible not null"));

    const Mined mined(workOnPets(synthetic::SupplementalLogging::Minimal, {"ID"}));
    for (const Accident& accident :
         {Accident{.kind = Accident::Kind::Delete, .lastGoodScn = Scn{5}}, Accident{.statement = "drop table pets"}}) {
        for (const OracleWay& way : oracleWays(accident, {"ZOO", "PETS"}, {}, mined.index(), mined.dictionary())) {
            if (!way.text.starts_with("recover ")) { // That is for RMAN.
                add(way.text + '\n');
            }
        }
    }
    EXPECT_EQ(m_files.size(), exports + 4);
    expectAllToParse();
}

TEST_F(Grammar, RejectsBrokenSql) {
    for (const char* script : {
             "insert into T(A,B) values (1,);\n",
             "update T set A = 1 where B = 1 and;\n",
             "update T set A = 'open where B = 1;\n",
             "update T set A = case when B = 1 then 2 where B = 1;\n",
             "delete from T where not exists (select 1 from C;\n",
             "delete from T where A = 1\ndelete from T where A = 2;\n",
             "delete from T where A = \\1;\n",
             "delete from T where A = 1\n",
             "begin\n  if sql%rowcount != 1 then null;\nend;\n/\n",
             "begin\n  null;\nend;\n",
             "define v = \"dual\"\nselect case when 1 = 1 then 'dual where' else '&v' end from &v;\n",
         }) {
        add(script);
    }
    const ProcessResult result = parse();
    EXPECT_EQ(result.status, 1);
    for (const std::string& file : m_files) {
        EXPECT_THAT(result.errors, HasSubstr(file + ':')) << readFile(file);
    }
}

} // namespace
} // namespace redoscope::test
