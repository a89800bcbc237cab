#include "core/output/restore/LoaderField.h"
#include "core/output/script/SqlNames.h"
#include "core/types/TypeNames.h"
#include "tests/core/output/restore/LoaderReader.h"
#include "tests/core/output/restore/Restored.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class LoaderFolders : public testing::Test {
protected:
    /// Ends the scenario, and writes the table as it then is.
    LoaderFiles write(const std::string& table, const RestoreOptions& options = intoNewTable) {
        const Mined mined(m_pets.db.finish());
        return writeLoaderFiles(rowsToRestore(mined, {.table = table}), options, {folder()}).value();
    }

    /// From another place than they were written to.
    LoadedTable load() const {
        std::filesystem::rename(folder(), m_scratch.path("moved"));
        return LoadedTable::read(m_scratch.path("moved/load.ctl"));
    }

    std::string folder() const { return m_scratch.path("new/load"); }

    std::vector<std::string> filesBelow(const std::string& name) const {
        std::vector<std::string> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(m_scratch.path(name))) {
            if (entry.is_regular_file()) {
                files.push_back(entry.path().lexically_relative(m_scratch.path(name)).string());
            }
        }
        std::ranges::sort(files);
        return files;
    }

    synthetic::Table& tableOfLobs() {
        return m_pets.db.createTable("ZOO", "FILES",
                                     {{"LOB_FILE_2"}, {"BODY", DataType::Clob}, {"SCAN", DataType::Blob}});
    }

    static std::string timesOver(std::string_view text, std::size_t count) {
        std::string all;
        while (all.size() < text.size() * count) {
            all += text;
        }
        return all;
    }

    Pets m_pets;
    TemporaryFolder m_scratch;
};

TEST_F(LoaderFolders, AwkwardTextComesBackAsItWas) {
    const std::vector<std::string> texts{"plain",
                                         "  blanks  ",
                                         " ",
                                         "\"",
                                         "\"\",\"",
                                         "a,b",
                                         "line\nbreak\r\n",
                                         "\n",
                                         "\x1e\n00000005",
                                         "back\\slash\\\"",
                                         "Müller 😀 \xEF\xBB\xBF",
                                         std::string("nul\0byte", 8),
                                         "NULL",
                                         "-- remark",
                                         timesOver("\"", 3000),
                                         timesOver("ü", 1500)};
    for (std::size_t id = 0; id < texts.size(); ++id) {
        m_pets.ann.insert(m_pets.table, {id, texts[id], std::nullopt});
    }
    m_pets.ann.insert(m_pets.table, {99, std::nullopt, "-0.05"});
    m_pets.ann.commit();
    const LoaderFiles files = write("PETS");
    EXPECT_EQ(files.report.restored, texts.size() + 1);
    EXPECT_THAT(files.toRun, ElementsAre(folder() + "/create.sql", folder() + "/load.ctl"));
    EXPECT_THAT(filesBelow("new/load"), ElementsAre("create.sql", "load.ctl", "rows.dat"));
    EXPECT_THAT(readFile(files.toRun.front()),
                AllOf(HasSubstr("sys_context("), HasSubstr("\ncreate table \"ZOO\".\"COPY\"")));
    EXPECT_THAT(readFile(files.toRun.back()),
                AllOf(HasSubstr("-- Verdict: INCOMPLETE"), HasSubstr("-- Database: "), HasSubstr("any session"),
                      HasSubstr("AL32UTF8 sqlldr userid=USER@SERVICE control=load.ctl")));

    const LoadedTable table = load();
    EXPECT_EQ(table.owner + '.' + table.name, "ZOO.COPY");
    std::vector<LoadedTable::Row> expected;
    expected.reserve(texts.size() + 1);
    for (const std::string& text : texts) {
        expected.push_back({{"ID", std::to_string(expected.size())}, {"NAME", text}, {"LEGS", std::nullopt}});
    }
    expected.push_back({{"ID", "99"}, {"NAME", std::nullopt}, {"LEGS", "-005E-2"}});
    EXPECT_EQ(table.rows, expected);
}

TEST_F(LoaderFolders, NamesAndTimesNeedNoSettingOfTheSession) {
    synthetic::Table& odd = m_pets.db.createTable(
        "ZOO", "ODD", {{"Größe\\", DataType::Raw}, {"CONSTANT", DataType::Date}, {"a, b", DataType::Timestamp}});
    m_pets.ann.insert(odd, {ByteBuffer{0, 0x22, 0xFF}, CivilTime{-44, 3, 15, 12, 0, 1},
                            synthetic::encodeTimestamp({2026, 3, 7, 1, 44, 30}, 10)});
    m_pets.ann.commit();
    EXPECT_THAT(write("ODD", {.into = QualifiedName{"Ü", "表\\"}}).toRun, ElementsAre(folder() + "/load.ctl"));
    const LoadedTable table = load();
    EXPECT_EQ(table.owner + '.' + table.name, "Ü.表\\");
    EXPECT_THAT(table.rows, ElementsAre(LoadedTable::Row{{"Größe\\", "0022ff"},
                                                         {"CONSTANT", "-0044-03-15 12:00:01"},
                                                         {"a, b", "2026-03-07 01:44:30.000000010"}}));
    EXPECT_EQ(table.types.at("CONSTANT"), R"(DATE "SYYYY-MM-DD HH24:MI:SS")");
    EXPECT_EQ(table.types.at("a, b"), R"(TIMESTAMP(9) "SYYYY-MM-DD HH24:MI:SS.FF9")");
}

TEST_F(LoaderFolders, TellsANullLobFromAnEmptyOneAndKeepsNoFileOfARowThatIsLeftOut) {
    synthetic::Table& files = tableOfLobs();
    const std::string text = timesOver("Müller \"😀\",\n", 2000);
    m_pets.ann.insert(files, {1, text, ByteBuffer(9000, 0)});
    m_pets.ann.insert(files, {2, "", ByteBuffer{}});
    m_pets.ann.insert(files, {3, std::nullopt, std::nullopt});
    m_pets.ann.insert(files, {4, "kept back", ByteBuffer{0xEF, 0xBB, 0xBF, 0x41}});
    m_pets.ann.insert(files, {std::nullopt, std::nullopt, std::nullopt});
    m_pets.ann.commit();
    const LoaderFiles written = write("FILES");
    EXPECT_EQ(written.report.leftOut, 2U);
    EXPECT_EQ(filesBelow("new/load/lobs").size(), 4U);
    EXPECT_THAT(readFile(written.toRun.back()), AllOf(HasSubstr("lobs has 4 files"), HasSubstr("has only NULL"),
                                                      HasSubstr("may not load the value of SCAN")));
    using Row = LoadedTable::Row;
    EXPECT_THAT(load().rows, ElementsAre(Row{{"LOB_FILE_2", "1"}, {"BODY", text}, {"SCAN", std::string(9000, '\0')}},
                                         Row{{"LOB_FILE_2", "2"}, {"BODY", ""}, {"SCAN", ""}},
                                         Row{{"LOB_FILE_2", "3"}, {"BODY", std::nullopt}, {"SCAN", std::nullopt}}));
}

TEST_F(LoaderFolders, StreamsLobsThatAreTooLargeForACell) {
    // In UTF-16 this takes 10 bytes, so that some pages end within a pair of surrogates.
    const std::string text = timesOver("a😀😀", largestLobInCell / 10 + 1);
    const std::string bytes = timesOver(std::string("\0\xFF\n01234567", 11), largestLobInCell / 11 + 1);
    m_pets.ann.insert(tableOfLobs(), {1, text, toBuffer(asBytes(bytes))});
    m_pets.ann.commit();
    const Mined mined(m_pets.db.finish());
    const PastRows rows = rowsToRestore(mined, {.table = "FILES"});
    EXPECT_EQ(writeLoaderFiles(rows, intoNewTable, {folder()}).value().report.restored, 1U);
    const LoadedTable table = load();
    EXPECT_TRUE(table.rows.at(0).at("BODY") == text);
    EXPECT_TRUE(table.rows.at(0).at("SCAN") == bytes);
    EXPECT_THAT(restoreScriptOf(rows, intoNewTable).report.verdict.reasons.back().message(), HasSubstr("--loader"));
}

TEST_F(LoaderFolders, NoFolderGetsMoreThanAThousandLobs) {
    synthetic::Table& files = tableOfLobs();
    for (int id = 0; id < 501; ++id) {
        m_pets.ann.insert(files, {id, std::to_string(id), ByteBuffer{1}});
    }
    m_pets.ann.commit();
    write("FILES");
    EXPECT_EQ(filesBelow("new/load/lobs/000/000").size(), 1000U);
    EXPECT_EQ(filesBelow("new/load/lobs/000/001").size(), 2U);
    const LoadedTable table = load();
    ASSERT_EQ(table.rows.size(), 501U);
    for (const LoadedTable::Row& row : table.rows) {
        EXPECT_EQ(row.at("BODY"), row.at("LOB_FILE_2"));
    }
}

TEST_F(LoaderFolders, LeavesNothingAfterARefusalOrAStopAndTouchesNoFolderWithFiles) {
    synthetic::Table& files = tableOfLobs();
    m_pets.db.createTable("ZOO", "COPY", {{"LOB_FILE_2"}, {"BODY", DataType::Clob}, {"SCAN", DataType::Blob}},
                          {"LOB_FILE_2"});
    m_pets.ann.insert(files, {1, "one"});
    m_pets.ann.insert(files, {1, "two"});
    m_pets.ann.commit();
    const Mined mined(m_pets.db.finish());
    const PastRows rows = rowsToRestore(mined, {.table = "FILES"});

    const LoaderFiles refused = writeLoaderFiles(rows, {.into = QualifiedName{"", "COPY"}}, {folder()}).value();
    EXPECT_TRUE(refused.report.verdict.isRefused());
    EXPECT_THAT(refused.toRun, IsEmpty());
    EXPECT_TRUE(std::filesystem::is_empty(m_scratch.path()));

    std::stop_source stop;
    RestoreOptions options{.into = QualifiedName{"", "OTHER"}};
    options.script.onProgress = [&stop](std::uint32_t, std::uint32_t) { stop.request_stop(); };
    EXPECT_TRUE(writeLoaderFiles(rows, options, {m_scratch.path()}, stop.get_token()).value().report.cancelled);
    EXPECT_TRUE(std::filesystem::is_empty(m_scratch.path()));

    const std::string file = m_scratch.write("rows.dat", "mine");
    EXPECT_THAT(writeLoaderFiles(rows, options, {m_scratch.path()}).error().message(), HasSubstr("has files"));
    EXPECT_THAT(writeLoaderFiles(rows, options, {file}).error().message(), HasSubstr("not a folder"));
    EXPECT_FALSE(writeLoaderFiles(rows, options, {file + "/below"}).has_value());
    EXPECT_THAT(filesBelow(""), ElementsAre("rows.dat"));
    EXPECT_EQ(readFile(file), "mine");
}

TEST_F(LoaderFolders, RefusesATypeWithoutASafeField) {
    m_pets.ann.insert(m_pets.table, {1, "Tom", std::nullopt});
    m_pets.ann.commit();
    const auto logs = m_pets.db.finish();
    const Mined mined(catalogueOf(logs.files), dictionaryWith(logs, [](TableDefinition& table) {
                          table.columns[2].type = {.dataType = DataType::Boolean};
                      }));
    const LoaderFiles files =
        writeLoaderFiles(rowsToRestore(mined, {.table = "PETS"}), intoNewTable, {folder()}).value();
    EXPECT_THAT(files.report.verdict.reasons.front().message(), AllOf(HasSubstr("LEGS"), HasSubstr("with a script")));
    EXPECT_TRUE(std::filesystem::is_empty(m_scratch.path()));
}

/// The field of a value, or "refused".
std::string loaderFieldOf(std::string_view type, const Value& value, const std::string& zone = "+01:00",
                          CharacterSetId databaseSet = CharacterSetId::Al32Utf8) {
    ColumnDefinition column{.name = "C", .type = parseTypeName(type).value()};
    column.type.databaseZone = zone;
    const auto field = LoaderField::of(column, databaseSet);
    if (!field) {
        return "no field";
    }
    try {
        std::string record;
        field->append(value, record);
        return record;
    } catch (const Refusal&) {
        return "refused";
    }
}

TEST(LoaderFields, NumbersHaveNoDecimalSign) {
    EXPECT_EQ(loaderFieldOf("NUMBER", {"0"}), "0");
    EXPECT_EQ(loaderFieldOf("NUMBER", {"-19.99"}), "-1999E-2");
    EXPECT_EQ(loaderFieldOf("NUMBER", {"0." + std::string(129, '0') + "1"}), "1E-130");
    EXPECT_EQ(loaderFieldOf("NUMBER", {"-125" + std::string(100, '0')}), "-125E100");
    EXPECT_EQ(loaderFieldOf("BINARY_FLOAT", {"0.1"}), "100000001E-9");
    EXPECT_EQ(loaderFieldOf("BINARY_DOUBLE", {"-1.7976931348623157e+308"}), "-17976931348623157E292");
    for (const char* text : {"~", "-~", "Inf", "NaN", "1,2"}) {
        EXPECT_EQ(loaderFieldOf("NUMBER", {text}), "refused") << text;
        EXPECT_EQ(loaderFieldOf("BINARY_DOUBLE", {text}), "refused") << text;
    }
    EXPECT_EQ(loaderFieldOf("BINARY_FLOAT", {"-0"}), "refused");
}

TEST(LoaderFields, TimesStateTheirOffset) {
    const std::string clock = "2014-07-02 01:30:00.000000000";
    EXPECT_EQ(loaderFieldOf("TIMESTAMP WITH TIME ZONE", {clock + " -00:30"}), clock + " -00:30");
    EXPECT_EQ(loaderFieldOf("TIMESTAMP WITH TIME ZONE", {clock + " US/Pacific"}), "refused");
    EXPECT_EQ(loaderFieldOf("TIMESTAMP WITH LOCAL TIME ZONE", {clock}), clock + " +01:00");
    EXPECT_EQ(loaderFieldOf("TIMESTAMP WITH LOCAL TIME ZONE", {clock}, "US/Pacific"), clock + " -07:00");
    EXPECT_EQ(loaderFieldOf("TIMESTAMP WITH LOCAL TIME ZONE", {clock}, ""), "no field");
    EXPECT_EQ(loaderFieldOf("INTERVAL YEAR TO MONTH", {"+99-10"}), "99-10");
    EXPECT_EQ(loaderFieldOf("INTERVAL DAY TO SECOND", {"-1 02:03:04.560000000"}), "-1 02:03:04.560000000");
}

TEST(LoaderFields, RefusesWhatTheServerWouldRejectOrConvert) {
    EXPECT_EQ(loaderFieldOf("LONG RAW", {std::string(4000, 'a')}).size(), 4000U);
    EXPECT_EQ(loaderFieldOf("LONG RAW", {std::string(4002, 'a')}), "refused");
    EXPECT_EQ(loaderFieldOf("NVARCHAR2", {"表"}), "\"表\"");
    EXPECT_EQ(loaderFieldOf("NVARCHAR2", {"表"}, "", CharacterSetId{178}), "refused");
    EXPECT_EQ(loaderFieldOf("NVARCHAR2", {"abc"}, "", CharacterSetId{178}), "\"abc\"");
    EXPECT_EQ(loaderFieldOf("VARCHAR2", {"表", ValueFault::None, {0xB1, 0xED}}), "refused");
    EXPECT_EQ(loaderFieldOf("VARCHAR2", {""}), "refused");
    for (const char* type : {"JSON", "VECTOR", "ROWID", "UROWID", "BOOLEAN"}) {
        EXPECT_EQ(loaderFieldOf(type, {"1"}), "no field") << type;
    }
}

} // namespace
} // namespace redoscope::test
