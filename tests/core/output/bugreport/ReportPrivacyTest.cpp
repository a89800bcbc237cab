// That nothing of a user's gets into a bug report.

#include "core/redo/vectors/LobVectors.h"
#include "core/redo/vectors/Opcodes.h"
#include "core/synthetic/Database.h"
#include "tests/core/output/bugreport/Reports.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using synthetic::ColumnValues;
using synthetic::Database;
using synthetic::DatabaseOptions;
using synthetic::LobStorage;
using synthetic::Release;
using synthetic::Row;
using synthetic::SupplementalLogging;
using synthetic::SyntheticLogs;
using synthetic::Table;

/// All that a scenario's owner would not share. Two of them differ in every byte, and in no length.
struct Secrets {
    char letter;
    int number;
    std::uint32_t dbid;

    std::string text(std::size_t length) const {
        std::string made(length, letter);
        for (std::size_t i = 0; i < length; ++i) {
            made[i] = static_cast<char>(letter + i % 5);
        }
        return made;
    }
    ColumnValues row(int id, std::size_t length = 12) const {
        return {number + id, text(length), CivilTime{1970 + number % 50, 1 + number % 12, 3, 4, 5, 6}, text(7)};
    }
};

constexpr Secrets oneOwner{'A', 1234511, 1700000001};
constexpr Secrets otherOwner{'Q', 8765431, 99887766};

void changeRows(synthetic::Session& session, Table& table, const Secrets& secrets, std::size_t length) {
    const Row first = session.insert(table, secrets.row(1, length));
    const Row second = session.insert(table, secrets.row(2, length));
    session.update(first, {{"B", secrets.text(length + 1)}});
    session.update(first, {{"D", std::nullopt}}, {.vectorForm = true});
    const synthetic::Savepoint savepoint = session.savepoint();
    session.update(second, {{"B", secrets.text(300)}}, {.vectorForm = true});
    session.remove(first);
    session.rollbackTo(savepoint);
    const std::vector<Row> many = session.insertMany(table, {secrets.row(3), secrets.row(4, 280)});
    session.updateMany(many, {{"D", secrets.text(9)}});
    session.removeMany(many);
    session.remove(second);
    session.commit();
}

void changeLobs(Database& db, synthetic::Session& session, const Secrets& secrets) {
    char name = '0';
    for (const LobStorage storage :
         {LobStorage{}, LobStorage{.cached = true}, LobStorage{.headerBlock = true}, LobStorage{.secureFile = false},
          LobStorage{.secureFile = false, .inRow = false}}) {
        Table& table = db.createTable(secrets.text(4), secrets.text(3) + name++,
                                      {{"A"}, {"B", DataType::Clob, 0, storage}, {"C", DataType::Blob, 0, storage}});
        const Row row = session.insert(table, {secrets.number, secrets.text(40), secrets.text(9000)});
        session.commit();
        session.writeLob(row, "C", 5, secrets.text(20));
        session.commit();
    }
}

/// Has each kind of vector that the writer knows.
SyntheticLogs scenarioOf(const Secrets& secrets, DatabaseOptions options) {
    const bool supplemented = options.supplementalLogging != SupplementalLogging::Off;
    options.name = secrets.text(6);
    options.dbid = secrets.dbid;
    options.resetlogsId = secrets.dbid / 2;
    Database db(options);
    for (int i = 0; i < secrets.number % 7; ++i) { // So that the user's id differs too.
        db.userId("OTHER" + std::to_string(i));
    }
    synthetic::Session& session = db.connect({secrets.text(5), secrets.text(6), secrets.text(7), secrets.text(8),
                                              secrets.text(9), secrets.text(10), secrets.text(11)});
    char name = 'a';
    const auto create = [&](const synthetic::TableOptions& tableOptions) -> Table& {
        return db.createTable(secrets.text(4), secrets.text(3) + name++,
                              {{"A"}, {"B", DataType::Varchar2}, {"C", DataType::Date}, {"D", DataType::Varchar2}},
                              {"A"}, tableOptions);
    };
    session.begin(secrets.text(13));
    changeRows(session, create({}), secrets, 12);
    changeRows(session, create({.rowDependencies = true}), secrets, 12);
    changeRows(session, create({.pieceBytes = 500, .cutColumns = true}), secrets, 1400);
    changeRows(session, create({.cluster = "CLUSTER"}), secrets, 12);
    changeRows(session, create({.compressed = true}), secrets, 12);
    changeRows(session, create({.encrypted = true}), secrets, 12);
    if (supplemented) {
        changeRows(session, create({.indexOrganized = true}), secrets, 12);
    }
    session.directLoad(create({}), {secrets.row(1), secrets.row(2, 400)});
    session.commit();
    changeLobs(db, session, secrets);
    session.executeDdl({.text = secrets.text(5000), .owner = secrets.text(4), .objectName = secrets.text(8)});
    return db.finish();
}

std::vector<DatabaseOptions> privacyVariants() {
    return {
        {.layout = {.release = Release::Oracle23}, .pluggableDatabases = {"PDB"}},
        {.layout = {.byteOrder = ByteOrder::Big, .blockSize = 1024},
         .supplementalLogging = SupplementalLogging::AllColumns},
        {.supplementalLogging = SupplementalLogging::PrimaryKey, .undoBlockBytes = 1000, .splitUndo = true},
        {.layout = {.release = Release::Oracle11},
         .supplementalLogging = SupplementalLogging::Off,
         .inMemoryUndo = true},
        {.layout = {.release = Release::Oracle9i, .byteOrder = ByteOrder::Big}},
    };
}

/// Empty if the reports are the same.
std::string firstDifference(const BugReport& one, const BugReport& other) {
    if (one.file.bytes.size() != other.file.bytes.size()) {
        return "the sizes differ";
    }
    for (const ReportedRecord& record : one.records) {
        std::size_t place = 0;
        for (const FileRange range : one.fileRanges(record)) {
            for (std::size_t offset = range.offset; offset < range.offset + range.length; ++offset, ++place) {
                if (one.file.bytes[offset] != other.file.bytes[offset]) {
                    return fmt::format("byte {} of record {}, with {}", place, toString(record.source),
                                       toString(record.opcodes.back()));
                }
            }
        }
    }
    return one.file.bytes == other.file.bytes ? "" : "the headers differ";
}

ByteBuffer markerBytes(std::size_t length) {
    ByteBuffer bytes(length);
    for (std::size_t i = 0; i < length; ++i) {
        bytes[i] = static_cast<std::uint8_t>("SECRET"[i % 6]);
    }
    return bytes;
}

bool holdsMarker(const BugReport& report) {
    const std::string_view bytes = asText(report.file.bytes);
    return std::ranges::any_of(std::array{"SECR", "ECRE", "CRET", "RETS", "ETSE", "TSEC"},
                               [&](const char* part) { return bytes.find(part) != std::string_view::npos; });
}

BugReport reportOfFile(const ByteBuffer& file) {
    return reportOfAll(Catalogue::open({memorySource("log", file)}));
}

TEST(ReportPrivacy, LogsThatDifferOnlyInValuesNamesAndLoginsGiveTheSameReport) {
    for (const DatabaseOptions& options : privacyVariants()) {
        SCOPED_TRACE(toNumber(options.layout.release));
        const SyntheticLogs one = scenarioOf(oneOwner, options);
        const SyntheticLogs other = scenarioOf(otherOwner, options);
        ASSERT_NE(one.files.front().bytes, other.files.front().bytes);
        EXPECT_EQ(firstDifference(reportOfAll(catalogueOf(one.files)), reportOfAll(catalogueOf(other.files))), "");
        EXPECT_EQ(firstDifference(reportOfAll(catalogueOf(one.files), dictionaryOf(one)),
                                  reportOfAll(catalogueOf(other.files), dictionaryOf(other))),
                  "");
    }
}

TEST(ReportPrivacy, WhatOracleLeavesInUnusedBytesMakesNoDifference) {
    for (DatabaseOptions options : privacyVariants()) {
        SCOPED_TRACE(toNumber(options.layout.release));
        const SyntheticLogs dirty = scenarioOf(oneOwner, options);
        options.layout.junk = false;
        const SyntheticLogs clean = scenarioOf(oneOwner, options);
        ASSERT_NE(dirty.files.front().bytes, clean.files.front().bytes);
        EXPECT_EQ(firstDifference(reportOfAll(catalogueOf(dirty.files)), reportOfAll(catalogueOf(clean.files))), "");
    }
}

TEST(ReportPrivacy, MarkersInValuesUnknownFieldsAndPaddingNeverAppear) {
    for (const DatabaseOptions& options : privacyVariants()) {
        SCOPED_TRACE(toNumber(options.layout.release));
        const ByteBuffer original = scenarioOf(oneOwner, options).files.front().bytes;
        const BugReport report = reportOfFile(original);
        ByteBuffer file = original;
        std::ranges::copy(markerBytes(8), &file[options.layout.blockSize + 28]); // the database's name
        std::ranges::copy(markerBytes(60), &file[options.layout.blockSize + 92]);
        auto reported = report.records.begin();
        forEachRecordOf(original, [&](const Record& record) {
            ByteBuffer planted = toBuffer(record.bytes());
            const ByteBuffer marker = markerBytes(planted.size());
            std::size_t place = 0;
            for (const FileRange range : report.fileRanges(*reported)) {
                for (std::size_t i = 0; i < range.length; ++i, ++place) {
                    const ByteStatus fate = statusOf(report.file.contents[range.offset + i]);
                    planted[place] =
                        fate == ByteStatus::Blanked || fate == ByteStatus::Overwritten ? marker[place] : planted[place];
                }
            }
            patchRecord(file, record, record.bytes(), planted);
            ++reported;
        });
        EXPECT_FALSE(holdsMarker(reportOfFile(file)));
    }
}

TEST(ReportPrivacy, BodiesOfUnknownAndUndecodedOpcodesAreBlank) {
    const ByteBuffer original = scenarioOf(oneOwner, {}).files.front().bytes;
    for (const Opcode opcode : {Opcode{11, 21}, Opcode{18, 1}, Opcode{10, 8}, Opcode{26, 5}, Opcode{99, 1}}) {
        ByteBuffer file = original;
        forEachRecordOf(original, [&](const Record& record) {
            for (const Vector& vector : record.vectors()) {
                patchRecord(file, record, vector.bytes, std::array{opcode.layer, opcode.code});
            }
        });
        std::size_t fields = 0;
        forEachRecordOf(reportOfFile(file).file.bytes, [&](const Record& record) {
            for (const Vector& vector : record.vectors()) {
                for (const Bytes field : vector.fields) {
                    ASSERT_THAT(toBuffer(field), testing::Each(0)) << toString(opcode);
                    ++fields;
                }
            }
        });
        EXPECT_GT(fields, 1000U);
    }
}

// With a wrong count in a row header, the decoder takes values for a supplemental header, lists and lengths.
TEST(ReportPrivacy, ValuesThatADecoderMistakesForStructureStayOut) {
    const auto logOf = [](const Secrets& secrets, std::size_t countAt, std::uint8_t count) {
        Database db({.supplementalLogging = SupplementalLogging::AllColumns});
        const DataType raw = DataType::Raw;
        Table& table = db.createTable("A", "B", {{"A", raw}, {"B", raw}, {"C", raw}, {"D", raw}, {"E", raw}});
        // As a supplemental header this has a verb, no columns, and possible starts.
        ByteBuffer lookalike{1, 1, 0, 0};
        lookalike.resize(28, static_cast<std::uint8_t>(secrets.number % 9));
        const ColumnValues values{secrets.text(3), lookalike, secrets.text(24), secrets.text(30), lookalike};
        synthetic::Session& session = db.connect();
        const Row row = session.insert(table, values);
        session.update(row, {{"B", secrets.text(90)}, {"C", secrets.text(91)}}, {.vectorForm = true});
        session.remove(row);
        session.remove(session.insertMany(table, {values, values}).front());
        const ByteBuffer original = db.finish().files.front().bytes;
        ByteBuffer file = original;
        forEachRecordOf(original, [&](const Record& record) {
            for (const Vector& vector : record.vectors()) {
                const Bytes header = optionalField(vector.fields, vector.opcode == opcodes::undoRecord ? 4 : 2);
                if ((vector.opcode == opcodes::undoRecord || vector.opcode.layer == 11) && header.size() > countAt) {
                    patchRecord(file, record, header.subspan(countAt), std::array{count});
                }
            }
        });
        return file;
    };
    for (const std::size_t countAt : {18U, 23U}) {
        for (std::uint8_t count = 0; count < 8; ++count) {
            EXPECT_EQ(firstDifference(reportOfFile(logOf(oneOwner, countAt, count)),
                                      reportOfFile(logOf(otherOwner, countAt, count))),
                      "")
                << countAt << ' ' << int{count};
        }
    }
}

TEST(ReportPrivacy, APartOfSplitUndoTellsNothingWithoutTheOthers) {
    const DatabaseOptions options = privacyVariants()[2];
    const SyntheticLogs one = scenarioOf(oneOwner, options);
    const SyntheticLogs other = scenarioOf(otherOwner, options);
    for (const std::size_t step : {2U, 3U, 5U}) {
        const auto reportOfSome = [&](const SyntheticLogs& logs) {
            const Catalogue catalogue = catalogueOf(logs.files);
            std::vector<RecordPosition> positions = allRecordsOf(catalogue);
            std::erase_if(positions, [&, place = 0U](RecordPosition) mutable { return ++place % step == 0; });
            return makeBugReport(ChangeSource(catalogue), positions, {}).value();
        };
        EXPECT_EQ(firstDifference(reportOfSome(one), reportOfSome(other)), "") << step;
    }
}

TEST(ReportPrivacy, AKeyShapedLikeThatOfALobIndexStaysOut) {
    const auto reportOf = [](const Secrets& secrets) {
        Database db({.supplementalLogging = SupplementalLogging::Off});
        const DataType text = DataType::Varchar2;
        Table& table =
            db.createTable("A", "B", {{"A", text}, {"B", text}, {"C", text}}, {"A", "B"}, {.indexOrganized = true});
        db.connect().insert(table, {secrets.text(10), secrets.text(4), secrets.text(28)});
        const SyntheticLogs logs = db.finish();
        int lookalikes = 0;
        forEachRecordOf(logs.files.front().bytes, [&](const Record& record) {
            for (const Vector& vector : record.vectors()) {
                lookalikes += vector.opcode.layer == 10 && findLobIndexEntry(vector, {}) ? 1 : 0;
            }
        });
        EXPECT_EQ(lookalikes, 1);
        return reportOfAll(catalogueOf(logs.files));
    };
    EXPECT_EQ(firstDifference(reportOf(oneOwner), reportOf(otherOwner)), "");
}

} // namespace
} // namespace redoscope::test
