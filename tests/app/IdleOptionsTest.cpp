#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace redoscope::test {
namespace {

class IdleOptions : public testing::Test {
protected:
    IdleOptions() {
        Pets pets;
        pets.insertRows(1, 2);
        const synthetic::SyntheticLogs logs = pets.db.finish();
        saveWithDictionary(logs, folder.path("named"));
        logs.save(folder.path("bare")).value();
        folder.write("mined.csv", "SCN,SQL_REDO\n1,\"insert into \"\"A\"\".\"\"T\"\"(\"\"N\"\") values ('1');\"\n");
        std::filesystem::create_directory(folder.path("out"));
    }

    ProcessResult run(const std::string& words) const {
        return runCliScript(R"(cd "$1"; exec "$cli" )" + words, {folder.path()});
    }

    void expectRefused(const std::vector<std::pair<std::string, std::string>>& cases) const {
        for (const auto& [words, message] : cases) {
            const ProcessResult result = run(words);
            EXPECT_EQ(result.status, 2) << words;
            EXPECT_EQ(result.output, "") << words;
            EXPECT_THAT(result.errors, testing::HasSubstr(message)) << words;
        }
        EXPECT_TRUE(std::filesystem::is_empty(folder.path("out")));
    }

    TemporaryFolder folder;
};

TEST_F(IdleOptions, ThoseOfOtherCommandsAreRefusedWithTheReason) {
    expectRefused({{"script --undo --format csv named", "--format does not apply: a script is SQL"},
                   {"script --undo named --format=csv", "--dialect chooses"},
                   {"script --undo --exact-csv named", "--exact-csv does not apply"},
                   {"verify --end-scn 5 named", "every block of the logs is checked"},
                   {"verify --filter rollback named", "--filter does not apply"},
                   {"logs --committed-only named", "--committed-only does not apply"},
                   {"changes --key PETS=ID named", "'script' finds rows by --key"},
                   {"transactions --key PETS=ID named", "--key does not apply"},
                   {"query --key PETS=ID --export out/a.csv named", "--key does not apply"},
                   {"dump --assume-dates named", "--assume-dates does not apply"},
                   {"lob --format csv named", "as Oracle stores it"},
                   {"export-script --format csv sqlplus", "prints no table"}});
    EXPECT_THAT(run("script --help").output, testing::Not(testing::HasSubstr("--format")));
    EXPECT_THAT(run("verify --help").output, testing::Not(testing::ContainsRegex("--filter|--key|--start-scn")));
}

TEST_F(IdleOptions, ThoseThatAnotherOptionMakesIdleAreRefused) {
    expectRefused({{"changes --exact-csv named", "it is for --format csv"},
                   {"changes --exact-csv -o out/a.xlsx named", "it is for --format csv"},
                   {"changes --format csv -o out/a.xlsx named", "contradicts the name out/a.xlsx"},
                   {"changes -o out/a.xls named", ".xlsx"},
                   {"changes -o out/a.csv.zst named", "not written compressed"},
                   {"changes -o out/a.csv.gz named", "not written compressed"},
                   {"script --redo -o out/a.xlsx named", "asks for a workbook"},
                   {"restore --table PETS --deleted -o out/a.xlsx named", "asks for a workbook"},
                   {"script --redo -o out/a.sql.gz named", "only with zstd"},
                   {"changes -o '' named", "the value is empty"},
                   {"changes --follow -o out/a.xlsx named", "--follow needs another format"},
                   {"changes --follow --idle-timeout 0 --date-order dmy named", "--follow reads only redo"},
                   {"logs --dictionary named named", "need no names"},
                   {"records --charset AL32UTF8 named", "without --filter"},
                   {"stats --key PETS=ID named", "only to --supplemental"},
                   {"history --ddl --key PETS=ID named", "--ddl lists statements"},
                   {"query --export out/a.csv --format xlsx named", "contradicts"},
                   {"query --export out/a.sqlite --format csv named", "SQLite"},
                   {"query --sql 'select 1 from dual' -o out/a.sqlite named", "only --export"},
                   {"bug-report --committed-only -o out/a.xlsx named", "-o saves the report"},
                   {"dictionary --script --charset AL32UTF8", "always prints the same script"},
                   {"dictionary --columns -o out/a.txt named", "add --format"}});
}

TEST_F(IdleOptions, ThoseForAnotherKindOfInputAreRefused) {
    expectRefused({{"changes --date-order dmy -o out/a.csv named", "the input is redo"},
                   {"script --redo --assume-dates named", "the input is redo"},
                   {"changes --encoding GB18030 bare", "--charset"},
                   {"changes --follow --idle-timeout 0 --encoding GB18030 bare", "--charset"},
                   {"changes --dictionary-encoding GB18030 mined.csv", "no dictionary file is read"},
                   {"script --redo --dictionary-container 3 bare", "no dictionary file is read"},
                   {"script --redo --confirm-table NOPE named", "have a table NOPE"},
                   {"script --redo --flavor dameng --identity-table NOPE named", "have a table NOPE"},
                   {"changes --dbid 7 mined.csv", "the input is an export"},
                   {"changes --append-logic 2 mined.csv", "it is for Dameng"},
                   {"dictionary --dictionary named --incarnation 1", "none is given"},
                   {"script --redo --identity-table PETS named", "--flavor dameng"}});
}

TEST_F(IdleOptions, ThoseWithAnEffectOrThatAskForTheUsualAreTaken) {
    for (const char* words :
         {"script --redo --committed-only --key PETS=ID named", "verify --no-cache --dictionary named bare",
          "logs --no-cache --start-scn 1 named", "logs --scan --dictionary named bare",
          "records --dictionary named --filter \"table = 'PETS'\" bare", "stats --supplemental --key PETS=ID named",
          "changes --exact-csv -o out/a.csv named", "changes --format jsonl -o out/a.txt --encoding UTF-8 named",
          "changes --encoding GB18030 --date-order dmy mined.csv", "dictionary --columns named"}) {
        const ProcessResult result = run(words);
        EXPECT_EQ(result.status, 0) << words << '\n' << result.errors;
    }
}

} // namespace
} // namespace redoscope::test
