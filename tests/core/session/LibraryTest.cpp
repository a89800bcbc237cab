#include "core/synthetic/DictionaryFiles.h"
#include "tests/support/CommandLine.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>
#include <redoscope/Redoscope.h>

#include <filesystem>
#include <future>

namespace redoscope::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

std::vector<api::Change> changesIn(const api::Logs& logs, const api::Selection& selection = {}) {
    std::vector<api::Change> found;
    logs.forEachChange(selection, [&](const api::Change& change) {
        found.push_back(change);
        return true;
    });
    return found;
}

std::vector<api::Transaction> transactionsIn(const api::Logs& logs, const api::Selection& selection = {}) {
    std::vector<api::Transaction> found;
    logs.forEachTransaction(selection, [&](const api::Transaction& transaction) {
        found.push_back(transaction);
        return true;
    });
    return found;
}

std::string shown(const api::Value& value) {
    switch (value.state) {
    case api::Value::State::NotLogged:
        return "?";
    case api::Value::State::Null:
        return "NULL";
    case api::Value::State::NotDecoded:
        return "hex " + value.text;
    case api::Value::State::Decoded:
        break;
    }
    return value.text;
}

std::vector<std::string> valuesOf(const api::Change& change) {
    std::vector<std::string> lines;
    lines.reserve(change.columns.size());
    for (const api::Column& column : change.columns) {
        lines.push_back(column.name + ": " + shown(column.before) + " > " + shown(column.after));
    }
    return lines;
}

/// Ann adds two pets, and takes a third back. Bob changes the first and deletes the second. Ann never ends her next.
class Library : public testing::Test {
protected:
    void SetUp() override {
        Pets pets({.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey});
        const synthetic::Row first = pets.ann.insert(pets.table, {1, "Müller", 2});
        const synthetic::Row second = pets.ann.insert(pets.table, {2, "", 8});
        const auto savepoint = pets.ann.savepoint();
        pets.ann.insert(pets.table, {3, "typo", 0});
        pets.ann.rollbackTo(savepoint);
        pets.ann.commit();
        synthetic::Session& bob = pets.db.connect({.user = "BOB"});
        bob.update(first, {{"LEGS", 4}});
        bob.remove(second);
        bob.commit();
        pets.ann.insert(pets.table, {4, "open", 4});
        const auto logs = pets.db.finish();
        m_log = logs.save(m_folder.path("arch")).value().front();
        m_names = m_folder.write("names.json", synthetic::checkpointFiles(logs.schema).front().text);
    }

    api::Logs open() const { return api::Logs({m_log}, {.dictionaries = {m_names}}); }

    TemporaryFolder m_folder;
    std::string m_log;
    std::string m_names;
};

TEST_F(Library, ListsTransactions) {
    const api::Logs logs = open();
    EXPECT_THAT(logs.problems(), IsEmpty());
    const auto all = transactionsIn(logs);
    ASSERT_EQ(all.size(), 3U);
    EXPECT_EQ(all[0].user + '@' + all[0].host + ' ' + all[0].program, "ANN@desk7 sqlplus");
    EXPECT_EQ(all[0].outcome, api::Outcome::Committed);
    EXPECT_EQ(std::pair(all[0].changes, all[0].undone), std::pair(3UL, 1UL));
    EXPECT_LT(all[0].firstScn, all[0].lastScn);
    EXPECT_THAT(all[0].lastTime, testing::StartsWith("2026-03-09T08:0"));
    EXPECT_TRUE(all[0].beginSeen && !all[0].incomplete);
    EXPECT_EQ(all[2].outcome, api::Outcome::Open);

    EXPECT_EQ(transactionsIn(logs, {.committedOnly = true}).size(), 2U);
    EXPECT_THAT(transactionsIn(logs, {"operation = 'UPDATE'"}), ElementsAre(Field(&api::Transaction::user, "BOB")));
    EXPECT_EQ(changesIn(logs, {"xid = '" + all[1].xid + "'"}).size(), 2U);
}

TEST_F(Library, GivesValuesAndSql) {
    const auto changes = changesIn(open(), {.committedOnly = true});
    ASSERT_EQ(changes.size(), 4U);
    EXPECT_THAT(valuesOf(changes[0]), ElementsAre("ID: ? > 1", "NAME: ? > Müller", "LEGS: ? > 2"));
    EXPECT_THAT(valuesOf(changes[2]), ElementsAre("ID: 1 > 1", "LEGS: 2 > 4"));
    EXPECT_THAT(valuesOf(changes[3]), ElementsAre("ID: 2 > ?", "NAME: NULL > ?", "LEGS: 8 > ?"));

    const api::Change& update = changes[2];
    EXPECT_EQ(update.operation, api::Operation::Update);
    EXPECT_EQ(update.owner + '.' + update.table, "ZOO.PETS");
    EXPECT_TRUE(!update.columns[0].written && update.columns[1].written);
    EXPECT_THAT(update.sqlRedo, AllOf(HasSubstr(R"(set "LEGS" = '4')"), HasSubstr("ROWID = '" + update.rowId + "'")));
    EXPECT_THAT(update.sqlUndo, HasSubstr(R"(set "LEGS" = '2')"));
    EXPECT_EQ(update.caveat, "");
}

TEST_F(Library, MarksWorkThatDidNotLast) {
    const auto changes = changesIn(open());
    ASSERT_EQ(changes.size(), 7U);
    EXPECT_TRUE(changes[2].undone && !changes[2].rollback);
    EXPECT_TRUE(changes[3].rollback && !changes[3].undone);
    EXPECT_EQ(changes[6].outcome, api::Outcome::Open);
}

TEST_F(Library, GoesOnInHexWithoutItsDictionary) {
    const api::Logs logs({m_log}, {.dictionaries = {m_folder.path("absent.json")}});
    EXPECT_THAT(logs.problems(), ElementsAre(AllOf(Field(&api::Problem::code, "unreadable"),
                                                   Field(&api::Problem::severity, api::Severity::Error),
                                                   Field(&api::Problem::message, HasSubstr("absent.json")))));
    const api::Change change = changesIn(logs).front();
    EXPECT_EQ(change.owner, "UNKNOWN");
    EXPECT_THAT(valuesOf(change), Contains("COL 1: ? > hex c102"));
}

TEST_F(Library, StopsWhenTheVisitorSaysSo) {
    int visits = 0;
    open().forEachChange({}, [&](const api::Change&) { return ++visits < 2; });
    open().forEachTransaction({}, [&](const api::Transaction&) { return ++visits < 0; });
    EXPECT_EQ(visits, 3);
}

TEST_F(Library, ServesSeveralThreads) {
    const api::Logs logs = open();
    auto other = std::async(std::launch::async, [logs] { return changesIn(logs, {"new.LEGS = 4"}).size(); });
    EXPECT_EQ(changesIn(logs, {"new.LEGS = 4"}).size(), 2U);
    EXPECT_EQ(other.get(), 2U);
}

TEST_F(Library, TellsOfALogThatShrankSinceItWasOpened) {
    const api::Logs logs = open();
    std::filesystem::resize_file(m_log, 1024);
    const api::Change change = changesIn(logs).front();
    EXPECT_THAT(change.columns, IsEmpty());
    EXPECT_NE(change.caveat, "");
}

TEST_F(Library, ThrowsWhereNothingCanBeDone) {
    EXPECT_THAT([] { api::Logs({}, {}); }, ThrowsMessage<api::Error>(HasSubstr("no logs")));
    EXPECT_THAT([&] { api::Logs({m_names}, {}); }, ThrowsMessage<api::Error>(HasSubstr("names.json")));
    EXPECT_THAT([&] { changesIn(open(), {"scn >"}); }, ThrowsMessage<api::Error>(HasSubstr("filter, at byte 6")));
}

TEST_F(Library, DoesNotGuessAmongDatabases) {
    Pets other({.dbid = 42});
    other.insertRows(1, 1);
    other.db.finish().save(m_folder.path("other")).value();
    const std::vector paths{m_log, m_folder.path("other")};
    EXPECT_THAT([&] { api::Logs(paths, {}); }, ThrowsMessage<api::Error>(HasSubstr(" 42")));
    EXPECT_EQ(changesIn(api::Logs(paths, {.databaseId = 42})).size(), 1U);
}

TEST_F(Library, WritesTheScriptThatTheCommandLineDoes) {
    const std::string path = m_folder.path("undo.sql");
    const api::ScriptReport report = open().writeScript(
        path, api::Direction::Undo, {.filter = "user = 'BOB'", .dialect = api::Dialect::Plain, .commit = true});
    EXPECT_EQ(std::tuple(report.statements, report.transactions, report.leftOut), std::tuple(2U, 1U, 0U));
    EXPECT_EQ(readFile(path), runCli({"script", m_log, "--dictionary", m_names, "--undo", "--filter", "user = 'BOB'",
                                      "--dialect", "plain", "--commit", "--conflicts", "stop"})
                                  .output);
    EXPECT_EQ(open().writeScript(path, api::Direction::Redo).statements, 4U);
}

TEST_F(Library, PassesOnColumnsRemapsAndDdl) {
    const std::string path = m_folder.path("redo.sql");
    open().writeScript(path, api::Direction::Redo, {.onlyColumns = {"NAME"}, .tableRemaps = {"PETS=OLD"}});
    EXPECT_EQ(readFile(path), runCli({"script", m_log, "--dictionary", m_names, "--redo", "--only-columns", "NAME",
                                      "--remap-table", "PETS=OLD"})
                                  .output);
    open().writeScript(path, api::Direction::Redo, {.includeDdl = true, .includeDrops = true});
    EXPECT_EQ(readFile(path),
              runCli({"script", m_log, "--dictionary", m_names, "--redo", "--include-ddl", "--include-drops"}).output);
    EXPECT_THAT([&] { open().writeScript(path, api::Direction::Redo, {.tableRemaps = {"PETS"}}); },
                ThrowsMessage<api::Error>(HasSubstr("expected OLD=NEW")));
}

TEST_F(Library, StopsAtConflictsUnlessTold) {
    const std::string path = m_folder.path("undo.sql");
    const auto undoAnn = [&](api::OnConflict choice) {
        return open().writeScript(path, api::Direction::Undo, {.filter = "user = 'ANN'", .onConflict = choice});
    };
    EXPECT_THAT([&] { undoAnn(api::ScriptOptions().onConflict); }, ThrowsMessage<api::Error>(HasSubstr("BOB")));
    EXPECT_FALSE(std::filesystem::exists(path));
    EXPECT_EQ(undoAnn(api::OnConflict::Warn).conflicts, 1U);
    EXPECT_EQ(undoAnn(api::OnConflict::Skip).statements, 0U);
    EXPECT_EQ(undoAnn(api::OnConflict::UndoToo).statements, 4U);
}

TEST_F(Library, GivesTheReasonsOfARefusalAsValues) {
    try {
        open().writeScript(m_folder.path("undo.sql"), api::Direction::Undo, {.filter = "user = 'ANN'"});
        FAIL() << "the script was written";
    } catch (const api::ScriptRefused& refusal) {
        EXPECT_EQ(refusal.verdict().kind, api::Verdict::Kind::Refused);
        const api::Problem& reason = refusal.verdict().reasons.at(0);
        EXPECT_EQ(reason.severity, api::Severity::Error);
        EXPECT_THAT(refusal.what(), HasSubstr(reason.message));
    }
}

TEST_F(Library, NeverOverwritesItsInputs) {
    for (const std::string& input : {m_log, m_names}) {
        const std::string before = readFile(input);
        EXPECT_THAT([&] { open().writeScript(input, api::Direction::Redo); },
                    ThrowsMessage<api::Error>(HasSubstr("cannot be written")));
        EXPECT_EQ(readFile(input), before);
    }
}

} // namespace
} // namespace redoscope::test
