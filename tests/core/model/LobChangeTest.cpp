#include "core/output/script/LogMinerText.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using testing::HasSubstr;

std::string prose(std::size_t length) {
    std::string text;
    for (int word = 0; text.size() < length; ++word) {
        text += std::to_string(word * 7919 % 10007) + ' ';
    }
    return text.substr(0, length);
}

struct Library {
    explicit Library(synthetic::LobStorage storage = {}, bool fillLater = false)
        : books(db.createTable(
              "LIB", "BOOKS", {{"ID"}, {"TEXT", DataType::Clob, 0, storage}, {"COVER", DataType::Blob, 0, storage}},
              {"ID"}, {.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey, .fillLobsLater = fillLater})),
          ann(db.connect()) {}

    synthetic::Database db;
    synthetic::Table& books;
    synthetic::Session& ann;
};

TEST(Lobs, AnInsertIsOneChangeWithWholeValuesInEveryStorage) {
    const std::vector<synthetic::LobStorage> storages{{},
                                                      {.compressed = true},
                                                      {.cached = true},
                                                      {.headerBlock = true},
                                                      {.secureFile = false},
                                                      {.secureFile = false, .inRow = false}};
    for (const synthetic::LobStorage& storage : storages) {
        for (const std::size_t length : {10U, 200'000U}) {
            for (const bool fillLater : {false, true}) {
                SCOPED_TRACE(testing::Message() << &storage - storages.data() << ' ' << length << ' ' << fillLater);
                Library library(storage, fillLater);
                const auto rowId =
                    library.ann.insert(library.books, {1, prose(length), ByteBuffer(length, 0xAB)}).rowId();
                library.ann.commit();
                Mined mined(library.db.finish());
                const auto changes = mined.changes();
                ASSERT_EQ(storyOf(changes), "INSERT 1");
                EXPECT_EQ(changes[0].raw.rowId, rowId);
                EXPECT_TRUE(changes[0].columns.at(1).after.value.text == prose(length));
                EXPECT_TRUE(changes[0].columns.at(2).after.value.text == toHex(ByteBuffer(length, 0xAB)));
                EXPECT_EQ(mined.transactions().at(0).changes, 1U);
            }
        }
    }
}

TEST(Lobs, AnOldValueThatTheLogsLackIsNotLoggedAndNeverNull) {
    Library library;
    library.ann.remove(library.books.preload({1, prose(20'000)}));
    library.ann.commit();
    Mined mined(library.db.finish());
    const NamedChange change = mined.changes().at(0);
    EXPECT_EQ(change.columns.at(1).before.state, Cell::State::NotLogged);
    EXPECT_THAT(undoSql(change).value(), HasSubstr("values ('1',/* not logged: a LOB of 40000 bytes"));

    const auto script = mined.script({.direction = ScriptDirection::Undo});
    EXPECT_EQ(script.report.statements, 0U);
    EXPECT_THAT(script.report.leftOut.at(0).reason.english(), HasSubstr("TEXT is not known: a LOB of 40000 bytes"));
}

TEST(Lobs, AnOldValueIsFoundWhereTheLogsWroteItUnlessAGapLiesBetween) {
    Library library;
    const synthetic::Row row = library.ann.insert(library.books, {1, prose(20'000)});
    library.ann.commit();
    library.db.switchLog();
    library.db.switchLog();
    library.ann.remove(row);
    library.ann.commit();
    auto logs = library.db.finish();
    EXPECT_TRUE(Mined(logs).changes().at(1).columns.at(1).before.value.text == prose(20'000));
    logs.files.erase(logs.files.begin() + 1);
    EXPECT_FALSE(Mined(logs).changes().at(1).columns.at(1).before.isLogged());
}

TEST(Lobs, WritesAndTrimsGiveTheValueAfterEach) {
    for (const synthetic::LobStorage& storage : {synthetic::LobStorage{}, {.secureFile = false, .inRow = false}}) {
        Library library(storage);
        std::string text = prose(20'000);
        const synthetic::Row row = library.ann.insert(library.books, {1, text});
        library.ann.commit();
        library.ann.writeLob(row, "TEXT", 9000, "PATCH");
        const auto savepoint = library.ann.savepoint();
        library.ann.appendLob(row, "TEXT", "never");
        library.ann.rollbackTo(savepoint);
        library.ann.trimLob(row, "TEXT", 9003);
        library.ann.commit();

        Mined mined(library.db.finish());
        const auto changes = mined.changes();
        ASSERT_EQ(storyOf(changes), "INSERT 1, UPDATE 1, xUPDATE 1, -UPDATE 1, UPDATE 1");
        const auto textOf = [&](std::size_t change, Cell NamedColumn::* image) {
            return (changes[change].columns.at(1).*image).value.text;
        };
        EXPECT_TRUE(textOf(1, &NamedColumn::before) == text);
        text.replace(9000, 5, "PATCH");
        EXPECT_TRUE(textOf(1, &NamedColumn::after) == text);
        EXPECT_TRUE(textOf(2, &NamedColumn::after) == text + "never");
        EXPECT_TRUE(textOf(4, &NamedColumn::before) == text);
        EXPECT_TRUE(textOf(4, &NamedColumn::after) == text.substr(0, 9003));
    }
}

TEST(Lobs, AWriteToAValueFromBeforeTheLogsIsShownAsTheOperation) {
    Library library;
    library.ann.writeLob(library.books.preload({1, std::nullopt, ByteBuffer(40'000, 1)}), "COVER", 20'000,
                         ByteBuffer{0xCA, 0xFE});
    library.ann.commit();
    Mined mined(library.db.finish());
    const Cell after = mined.changes().at(0).columns.back().after;
    EXPECT_FALSE(after.isLogged());
    EXPECT_THAT(after.remark.english(), HasSubstr("2 written at offset 20001: cafe"));
}

TEST(Lobs, ALargeValueStreamsAPageAtATime) {
    Library library;
    const ByteBuffer cover(largestLobInCell + 1, 7);
    library.ann.insert(library.books, {1, std::nullopt, cover});
    library.ann.commit();
    Mined mined(library.db.finish());
    const NamedChange change = mined.changes().at(0);
    EXPECT_THAT(change.columns.at(2).after.remark.english(), HasSubstr("too large to show"));

    const LobLocator locator = parseLobLocator(findColumn(change.raw.after, 3)->bytes).value();
    LobReader& lobs = mined.reader().lobs();
    std::size_t total = 0;
    std::size_t largest = 0;
    EXPECT_TRUE(lobs.stream(lobs.trace(change.raw, Side::Redo, locator), locator, [&](Bytes bytes) {
        total += bytes.size();
        largest = std::max(largest, bytes.size());
    }));
    EXPECT_EQ(total, cover.size());
    EXPECT_LE(largest, 8192U);
}

} // namespace
} // namespace redoscope::test
