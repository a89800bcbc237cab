#include "core/base/Text.h"
#include "core/model/ddl/DictionaryFit.h"
#include "core/output/script/Literals.h"
#include "core/synthetic/DataDictionary.h"
#include "core/synthetic/DictionaryFiles.h"
#include "core/types/CharacterSets.h"
#include "tests/core/types/ValueSamples.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>
#include <redoscope/Redoscope.h>

namespace redoscope::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// In ZHS16GBK this is 谢小平, and in UTF-8 it is лСƽ.
constexpr std::string_view ambiguousName = "\xd0\xbb\xd0\xa1\xc6\xbd";
constexpr CharacterSetId gbkSet{852};

/// Tables PARTS (ID, NAME) with the ids from 100 on, and with no character set or container.
DictionarySource partsSource(std::uint32_t tables = 1) {
    DictionarySource source{.file = "parts.csv"};
    for (std::uint32_t id = 100; id < 100 + tables; ++id) {
        source.tables[ObjectId{id}] = std::make_shared<const TableDefinition>(
            TableDefinition{"APP", "PARTS", {{1, "ID", {DataType::Number}, 1}, {2, "NAME", {DataType::Varchar2}, 2}}});
    }
    return source;
}

/// Synthetic logs in which each container can have its own table under one id.
struct Tenants {
    explicit Tenants(std::vector<std::string> names = {"SALES", "HR"}) : db({.pluggableDatabases = std::move(names)}) {}

    struct Insert {
        std::uint16_t container = 3;
        std::uint32_t object = 100;
        std::optional<std::uint32_t> segment;
        synthetic::ColumnValues values = {1, "bolt"};
        DataType firstType = DataType::Number;
        bool recursive = false;
    };

    void insert(const Insert& row) {
        std::vector<synthetic::Column> columns{{"ID", row.firstType}, {"NAME", DataType::Varchar2}, {"MORE"}};
        const ContainerId container{row.container};
        synthetic::Session& session = db.connect({.container = container, .recursive = row.recursive});
        session.insert(
            db.createTable("APP", "T", columns, {},
                           {container, ObjectId{row.object}, DataObjectId{row.segment.value_or(row.object)}}),
            row.values);
        session.commit();
    }

    const synthetic::SyntheticLogs& logs() { return finished ? *finished : finished.emplace(db.finish()); }

    /// For each change, its container, its table and its second value; then the codes of the problems.
    std::vector<std::string> read(const std::vector<DictionarySource>& sources, const DictionaryChoices& choices = {}) {
        Dictionary loaded;
        loaded.choose(choices);
        for (const DictionarySource& source : sources) {
            loaded.add(source);
        }
        const Mined mined(catalogueOf(logs().files));
        const LearnedDictionary fitted = fitDictionary(mined.index(), loaded);
        ChangeReader reader(mined.index(), fitted.dictionary);
        std::vector<std::string> lines;
        for (std::uint32_t row = 0; row < mined.index().changes().size(); ++row) {
            const NamedChange change = readNamed(reader, ChangeId{row});
            lines.push_back(std::to_string(toNumber(change.raw.entry.container)) + ' ' +
                            (change.definition != nullptr ? shown(change.columns.at(1).after.value) : "unnamed"));
        }
        for (const Problem& problem : fitted.problems) {
            lines.emplace_back(problem.kind->code);
        }
        return lines;
    }

    synthetic::Database db;
    std::optional<synthetic::SyntheticLogs> finished;
};

TEST(ChosenCharacterSet, ComesFromTheUserOrFromASourceOfTheSameContainer) {
    Tenants tenants;
    tenants.insert({.values = {1, ambiguousName}});
    const std::string unknown = "3 " + shown(ValueFault::CharacterSetNotNamed);
    const auto stating = [](std::uint16_t container) {
        return DictionarySource{.origin = {.container = ContainerId{container}, .characterSet = gbkSet}};
    };
    EXPECT_THAT(tenants.read({partsSource()}), ElementsAre(unknown));
    EXPECT_THAT(tenants.read({partsSource()}, {gbkSet}), ElementsAre("3 谢小平"));
    EXPECT_THAT(tenants.read({partsSource(), stating(3)}), ElementsAre("3 谢小平"));
    EXPECT_THAT(tenants.read({stating(4), partsSource()}), ElementsAre(unknown));
    EXPECT_THAT(tenants.read({partsSource(), stating(3)}, {CharacterSetId::Al32Utf8}),
                ElementsAre("3 谢小平", "character_set_contradicted"));

    DictionarySource typed = partsSource();
    typed.precedence = Precedence::User;
    EXPECT_THAT(tenants.read({typed}, {gbkSet}), ElementsAre("3 谢小平"));
}

TEST(ChosenCharacterSet, CanBeChangedAndKeepsTheNationalSetApart) {
    DictionarySource source;
    source.tables[ObjectId{1}] = source.tables[ObjectId{2}] = std::make_shared<const TableDefinition>(
        TableDefinition{"A", "T", {{1, "N", typeNamed("NVARCHAR2(5)")}, {2, "V", typeNamed("VARCHAR2(5)")}}});
    Dictionary dictionary;
    dictionary.add(source);
    const auto sets = [&](const DictionaryChoices& choices) {
        dictionary.choose(choices);
        const TableDefinition* table = dictionary.table({}, ObjectId{1}, {});
        EXPECT_EQ(table, dictionary.table({}, ObjectId{2}, {}));
        return nameOf(table->columns[0].type.characterSet) + ' ' + nameOf(table->columns[1].type.characterSet);
    };
    EXPECT_EQ(sets({gbkSet}), "0 ZHS16GBK");
    EXPECT_EQ(sets({CharacterSetId::Al32Utf8, CharacterSetId::Utf8}), "UTF8 AL32UTF8");
    EXPECT_EQ(sets({}), "0 0");
}

TEST(ChosenCharacterSet, ReadsDdlAndLoginNames) {
    Dictionary dictionary;
    EXPECT_EQ(databaseText(ambiguousName, {}, dictionary), R"(\xd0\xbb\xd0\xa1\xc6\xbd)");
    dictionary.choose({gbkSet});
    EXPECT_EQ(databaseText(ambiguousName, {}, dictionary), "谢小平");
}

TEST(ChosenCharacterSet, ReadsTheNamesThatTheLogsTeach) {
    const auto learnedName = [](DataType type, const DictionaryChoices& choices) {
        synthetic::Database db;
        synthetic::DataDictionary catalog(db);
        catalog.createTable(db.connect(), db.createTable("APP", "T", {{std::string(ambiguousName), type}}, {},
                                                         {.objectId = ObjectId{100}}));
        const Scn later = db.markScn();
        const Mined mined(catalogueOf(db.finish().files));
        Dictionary loaded;
        loaded.choose(choices);
        return fitDictionary(mined.index(), loaded).dictionary.table({}, ObjectId{100}, later)->columns.at(0).name;
    };
    EXPECT_EQ(learnedName(DataType::Number, {}), "COL 1");
    EXPECT_EQ(learnedName(DataType::Number, {gbkSet}), "谢小平");
    EXPECT_EQ(learnedName(DataType::Varchar2, {}), "лСƽ"); // COL$ says that this column is in AL32UTF8.
}

TEST(UnknownCharacterSet, ScriptsGetTheExactBytesOrNothing) {
    const auto literal = [](const ColumnType& type, std::string_view digits, SqlFlavor flavor = SqlFlavor::Oracle) {
        const auto found = safeLiteral(decodeValue(hex(digits), type), type, {flavor});
        return found ? toUpper(found->expression) : "none";
    };
    const ColumnType text{DataType::Varchar2};
    EXPECT_EQ(literal(text, "d0bb"), "UTL_RAW.CAST_TO_VARCHAR2(HEXTORAW('D0BB'))");
    EXPECT_EQ(literal({.dataType = DataType::Char, .national = true}, "0041"),
              "UTL_RAW.CAST_TO_NVARCHAR2(HEXTORAW('0041'))");
    EXPECT_NE(literal(text, repeated("d0", 2000)), "none");
    EXPECT_EQ(literal(text, repeated("d0", 2001)), "none");
    EXPECT_EQ(literal(text, "d0bb", SqlFlavor::Dameng), "none");
    EXPECT_EQ(literal({DataType::Varchar2, CharacterSetId::Al32Utf8}, "fc"), "none");
    const std::string lob = inlineLob("0070 0001 02 0c 00 80 0001 00000001000000000042", "d0bb");
    EXPECT_EQ(decodeValue(hex(lob), {DataType::Clob}).fault, ValueFault::CharacterSetNotNamed);
    EXPECT_EQ(literal({DataType::Clob}, lob), "none");
}

TEST(DictionaryContainer, TwinsNeedTheUsersWord) {
    Tenants tenants;
    tenants.insert({});
    tenants.insert({.container = 4});
    EXPECT_THAT(tenants.read({partsSource()}), ElementsAre("3 unnamed", "4 unnamed", "container_not_known"));
    EXPECT_THAT(tenants.read({partsSource()}, {.container = ContainerId{4}}), ElementsAre("3 unnamed", "4 bolt"));
}

TEST(DictionaryContainer, IsFoundByItsUidOrDbid) {
    Tenants tenants;
    tenants.insert({});
    tenants.insert({.container = 4});
    const std::uint32_t uid = tenants.logs().schema.containers.back().uid;
    DictionarySource source = partsSource();
    source.origin = {.databaseId = uid};
    EXPECT_THAT(tenants.read({source}), ElementsAre("3 unnamed", "4 bolt"));
    source.origin = {.containerUid = uid};
    EXPECT_THAT(tenants.read({source}), ElementsAre("3 unnamed", "4 bolt"));

    Tenants other;
    other.insert({});
    EXPECT_THAT(other.read({source}), ElementsAre("3 unnamed", "container_not_known"));
}

TEST(DictionaryContainer, TheRootCountsOnlyForUsersWorkOrTheSameIds) {
    const auto beside = [](const Tenants::Insert& inRoot) {
        Tenants tenants;
        tenants.insert(inRoot);
        tenants.insert({});
        return tenants.read({partsSource()});
    };
    EXPECT_THAT(beside({.container = 1, .object = 500, .recursive = true}), ElementsAre("1 unnamed", "3 bolt"));
    EXPECT_EQ(beside({.container = 1, .recursive = true}).back(), "container_not_known");
    EXPECT_EQ(beside({.container = 1, .object = 500}).back(), "container_not_known");
}

TEST(DictionaryContainer, IsInferredOnlyWhereDdlOnACloneCannotExplainTheDifference) {
    const auto against = [](const Tenants::Insert& rival) {
        Tenants tenants;
        tenants.insert({.segment = 250});
        tenants.insert(rival);
        DictionarySource source = partsSource();
        source.segments[DataObjectId{250}] = ObjectId{100};
        return tenants.read({source});
    };
    const auto inferred = ElementsAre("3 bolt", "4 unnamed", "container_inferred");
    const auto undecided = ElementsAre("3 unnamed", "4 unnamed", "container_not_known");
    EXPECT_THAT(
        against({.container = 4, .segment = 250, .values = {"no number", "x"}, .firstType = DataType::Varchar2}),
        inferred);
    EXPECT_THAT(against({.container = 4}), inferred);
    EXPECT_THAT(against({.container = 4, .object = 500}), inferred);
    EXPECT_THAT(against({.container = 4, .segment = 250}), undecided);
    EXPECT_THAT(against({.container = 4, .segment = 300}), undecided);
    EXPECT_THAT(against({.container = 4, .segment = 250, .values = {1, "added column", 3}}), undecided);
}

TEST(DictionaryContainer, OneFittingTableMayBeChance) {
    for (const std::uint32_t tables : {1U, 3U}) {
        Tenants tenants;
        for (std::uint32_t i = 0; i < tables; ++i) {
            tenants.insert({.object = 100 + i});
        }
        tenants.insert({.container = 4, .object = 500});
        EXPECT_EQ(tenants.read({partsSource(3)}).back(), tables == 1 ? "container_not_known" : "container_inferred");
    }
}

/// Two containers with one table id, and lists that have neither a container nor a character set.
class ChoicesOfTheUser : public testing::Test {
protected:
    void SetUp() override {
        Tenants tenants;
        tenants.insert({.values = {1, ambiguousName}});
        tenants.insert({.container = 4, .values = {7, "foreign"}});
        ASSERT_TRUE(tenants.logs().save(m_logs));
        for (const synthetic::TextFile& file : synthetic::myLogFiles(tenants.logs().schema)) {
            m_names.write(file.name, file.text);
        }
    }

    ProcessResult changes(std::vector<std::string> options) const {
        options.insert(options.begin(), {"changes", m_logs, "--dictionary", m_names.path(), "--format", "jsonl"});
        return runCli(options);
    }

    TemporaryFolder m_folder;
    TemporaryFolder m_names;
    std::string m_logs = m_folder.path("logs");
};

TEST_F(ChoicesOfTheUser, OnTheCommandLine) {
    const ProcessResult open = changes({});
    EXPECT_EQ(open.status, 3);
    EXPECT_THAT(open.errors, HasSubstr("CON_ID 3, 4, so say which with --dictionary-container"));
    EXPECT_THAT(changes({"--dictionary-container", "3"}).output,
                testing::AllOf(HasSubstr("name it with --charset"), Not(HasSubstr("лСƽ"))));
    const ProcessResult told = changes({"--dictionary-container", "3", "--charset", "zhs16gbk"});
    EXPECT_EQ(told.status, 0) << told.errors;
    EXPECT_THAT(told.output, testing::AllOf(HasSubstr("谢小平"), Not(HasSubstr("foreign"))));

    for (const auto& [option, given, offered] : {std::tuple("--charset", "GBK", "ZHS16GBK"),
                                                 {"--charset", "utf-8", "AL32UTF8"},
                                                 {"--charset", "windows-1252", "WE8MSWIN1252"},
                                                 {"--national-charset", "AL32UTF8", "AL16UTF16"}}) {
        const ProcessResult wrong = changes({option, given});
        EXPECT_EQ(wrong.status, 2);
        EXPECT_THAT(wrong.errors, HasSubstr(offered));
    }
}

TEST_F(ChoicesOfTheUser, WhileFollowing) {
    const ProcessResult open = changes({"--follow", "--idle-timeout", "0"});
    EXPECT_THAT(open.errors, HasSubstr("--dictionary-container"));
    EXPECT_THAT(open.output, testing::AllOf(HasSubstr("OBJ# 100"), Not(HasSubstr("foreign"))));
    EXPECT_THAT(
        changes({"--follow", "--idle-timeout", "0", "--dictionary-container", "3", "--charset", "ZHS16GBK"}).output,
        testing::AllOf(HasSubstr("谢小平"), Not(HasSubstr("foreign"))));
}

TEST(UnknownCharacterSet, DdlIsNotRun) {
    synthetic::Database db;
    db.connect().executeDdl({.text = R"(comment on table T is '\x )" + std::string(ambiguousName) + "'",
                             .owner = "APP",
                             .objectName = "T"});
    const synthetic::SyntheticLogs logs = db.finish();
    const auto statements = [&](const DictionaryChoices& choices) {
        Dictionary dictionary;
        dictionary.choose(choices);
        return join(Mined(catalogueOf(logs.files), dictionary)
                        .script({.dialect = ScriptDialect::Plain, .includeDdl = true})
                        .statements(),
                    "\n");
    };
    EXPECT_THAT(statements({}), Not(HasSubstr("comment on")));
    EXPECT_THAT(statements({gbkSet}), HasSubstr("谢小平"));
}

TEST_F(ChoicesOfTheUser, InTheLibrary) {
    api::OpenOptions options{.dictionaries = {m_names.path()}};
    EXPECT_THAT(api::Logs({m_logs}, options).problems(),
                testing::Contains(testing::Field(&api::Problem::code, "container_not_known")));
    options.characterSet = "ZHS16GBK";
    options.dictionaryContainer = 3;
    const std::string path = m_folder.path("redo.sql");
    const api::ScriptReport report =
        api::Logs({m_logs}, options)
            .writeScript(path, api::Direction::Redo, {.filter = "con_id = 3", .dialect = api::Dialect::Plain});
    EXPECT_EQ(report.verdict.kind, api::Verdict::Kind::Exact);
    EXPECT_THAT(readFile(path), HasSubstr("'谢小平'"));
    options.characterSet = "GBK";
    EXPECT_THAT([&] { api::Logs({m_logs}, options).problems(); },
                testing::ThrowsMessage<api::Error>(HasSubstr("ZHS16GBK")));
}

} // namespace
} // namespace redoscope::test
