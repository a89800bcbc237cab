// That a bug report is a sound log, and decodes or fails as its original does.

#include "core/output/bugreport/BugReportProblems.h"
#include "core/output/bugreport/ChosenRecords.h"
#include "core/output/bugreport/StandIns.h"
#include "core/redo/vectors/Opcodes.h"
#include "core/redo/vectors/Structure.h"
#include "core/synthetic/RandomWorkload.h"
#include "tests/core/output/bugreport/Reports.h"
#include "tests/support/Pets.h"

#include <gmock/gmock.h>

namespace redoscope::test {
namespace {

using synthetic::Release;

TEST(ReportStructure, IsKeptInEveryReleaseByteOrderAndBlockSize) {
    std::uint64_t seed = 0;
    for (const Release release : {Release::Oracle8i, Release::Oracle9i, Release::Oracle10, Release::Oracle11,
                                  Release::Oracle12R1, Release::Oracle12R2, Release::Oracle19, Release::Oracle23}) {
        for (const ByteOrder order : {ByteOrder::Little, ByteOrder::Big}) {
            SCOPED_TRACE(++seed);
            const synthetic::Layout layout{.release = release,
                                           .byteOrder = order,
                                           .blockSize = std::array{512U, 1024U, 4096U}[seed % 3],
                                           .strands = static_cast<std::uint16_t>(1 + seed % 2)};
            const auto logs = synthetic::runRandomWorkload({.seed = seed, .steps = 80, .layout = layout});
            Mined original(catalogueOf(logs.files));
            const BugReport report = reportOfAll(original.index().catalogue(), dictionaryOf(logs));
            Mined reported(reopenReport(report));

            const LogLayout& found = reported.index().catalogue().logs().at(0).layout;
            EXPECT_EQ(toNumber(found.version), toNumber(release));
            EXPECT_EQ(found.byteOrder, order);
            EXPECT_EQ(found.blockSize, layout.blockSize);
            EXPECT_TRUE(found.verifyChecksums);
            EXPECT_EQ(codesOf(reported.index().catalogue().problems()), "");
            EXPECT_EQ(reported.problemCodes(), original.problemCodes());
            EXPECT_EQ(unlikeRecordsOf(report), "");
            EXPECT_GT(reported.index().changes().size(), 10U);
            EXPECT_EQ(shapeOf(reported), shapeOf(original));
        }
    }
}

TEST(ReportStructure, OneRecordKeepsItsTimeAndItsLargeScn) {
    Pets pets({.firstScn = Scn{0x9000'0000'0000}, .commitsPerLwn = 40});
    pets.insertRows(1, 40);
    pets.db.advanceTime(std::chrono::hours(2));
    pets.insertRows(41, 80);
    Mined original(pets.db.finish());
    const ChangeEntry wanted = original.changes().at(70).raw.entry;

    Mined reported(reopenReport(makeBugReport(original.index().source(), {wanted.position}, {}).value()));
    EXPECT_EQ(reported.problemCodes(), "");
    ASSERT_EQ(reported.changes().size(), 1U);
    EXPECT_EQ(reported.changes()[0].raw.entry.scn, wanted.scn);
    EXPECT_EQ(toString(reported.changes()[0].raw.entry.time), "2026-03-09T10:00:00");
}

TEST(ReportStructure, StandInsDecodeAsTheirTypes) {
    const std::vector<std::pair<DataType, std::vector<std::size_t>>> lengths{
        {DataType::Number, {1, 2, 3, 21}},
        {DataType::Date, {7}},
        {DataType::Timestamp, {7, 11}},
        {DataType::TimestampWithZone, {13}},
        {DataType::IntervalYearToMonth, {5}},
        {DataType::IntervalDayToSecond, {11}},
        {DataType::BinaryFloat, {4}},
        {DataType::BinaryDouble, {8}},
        {DataType::Boolean, {1}},
        {DataType::Varchar2, {1, 4000}},
        {DataType::Raw, {16}},
    };
    for (const auto& [type, sizes] : lengths) {
        for (const std::size_t size : sizes) {
            const ByteBuffer value = standInValue(type, size);
            EXPECT_EQ(value.size(), size);
            EXPECT_TRUE(decodeValue(value, {.dataType = type}).decoded()) << toNumber(type) << ' ' << size;
        }
    }
}

TEST(ReportStructure, RowsAndLobsStillDecodeWithTheDictionary) {
    for (const synthetic::LobStorage storage :
         {synthetic::LobStorage{}, synthetic::LobStorage{.cached = true}, synthetic::LobStorage{.headerBlock = true},
          synthetic::LobStorage{.secureFile = false}, synthetic::LobStorage{.secureFile = false, .inRow = false}}) {
        synthetic::Database db;
        synthetic::Table& table = db.createTable("A", "B",
                                                 {{"ID"},
                                                  {"BORN", DataType::Date},
                                                  {"NOTE", DataType::Clob, 0, storage},
                                                  {"PHOTO", DataType::Blob, 0, storage}});
        synthetic::Session& session = db.connect();
        session.insert(table, {1234, CivilTime{2011, 5, 6, 7, 8, 9}, "abc", std::string(20000, 'p')});
        session.commit();
        const synthetic::SyntheticLogs logs = db.finish();

        Mined reported(reopenReport(reportOfAll(catalogueOf(logs.files), dictionaryOf(logs))), dictionaryOf(logs));
        const std::vector<NamedColumn> columns = reported.changes().at(0).columns;
        ASSERT_EQ(columns.size(), 4U);
        EXPECT_EQ(columns[0].after.value.text, "1.01");
        EXPECT_EQ(columns[1].after.value.text, "2000-01-01 00:00:00");
        EXPECT_EQ(columns[2].after.value.text, "\u7878\u7878\u7878");
        EXPECT_TRUE(columns[3].after.value.text == toHex(ByteBuffer(20000, 'x'))) << columns[3].after.remark.english();
    }
}

struct Breakage {
    Opcode opcode;
    /// From 1.
    std::size_t field;
    std::size_t offset;
    std::uint8_t byte;
    const char* problem;
};

TEST(ReportStructure, ARecordThatDoesNotDecodeFailsTheSameWay) {
    Pets pets({.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey});
    const synthetic::Row row = pets.ann.insert(pets.table, {1, "Tom", 4});
    pets.ann.update(row, {{"NAME", "Thomas"}, {"LEGS", 3}}, {.vectorForm = true});
    pets.ann.updateMany(pets.ann.insertMany(pets.table, {{2, "Rex", 4}, {3, "Polly", 2}}), {{"NAME", "Other"}});
    pets.ann.directLoad(pets.table, {{4, "Nemo", 0}});
    pets.ann.executeDdl({.text = "drop table pets" + std::string(5000, ' ')}); // In parts.
    const ByteBuffer sound = pets.db.finish().files.front().bytes;

    for (const Breakage breakage : std::vector<Breakage>{
             {{11, 2}, 2, 18, 7, "short_field"},           // more columns than fields
             {{11, 2}, 2, 10, 0x1E, "unknown_opcode"},     // the operation
             {{11, 5}, 4, 0, 90, "short_field"},           // a packed length
             {{11, 11}, 4, 3, 90, "short_field"},          // one in an array
             {{11, 11}, 4, 2, 1, "inconsistent_vector"},   // its number of columns
             {{11, 11}, 3, 0, 200, "inconsistent_vector"}, // the size of a row
             {{11, 19}, 6, 0, 2, "inconsistent_vector"},
             {{19, 1}, 1, 0, 7, "inconsistent_vector"}, // the kind of block
             {{19, 1}, 1, 104, 0x40, "compressed_block"},
             {{24, 1}, 1, 16, 77, "unknown_opcode"},
         }) {
        SCOPED_TRACE(toString(breakage.opcode) + " at " + std::to_string(breakage.offset));
        ByteBuffer file = sound;
        forEachRecordOf(sound, [&](const Record& record) {
            for (const Vector& vector : record.vectors()) {
                if (vector.opcode == breakage.opcode) {
                    patchRecord(file, record, optionalField(vector.fields, breakage.field).subspan(breakage.offset),
                                std::array{breakage.byte});
                }
            }
        });
        Mined original(Catalogue::open({memorySource("log", file)}));
        const BugReport report = reportOfAll(original.index().catalogue());
        Mined reported(reopenReport(report));
        EXPECT_EQ(original.problemCodes(), breakage.problem);
        EXPECT_EQ(reported.problemCodes(), breakage.problem);
        EXPECT_EQ(unlikeRecordsOf(report), "");
        EXPECT_EQ(shapeOf(reported), shapeOf(original));
    }
}

TEST(ReportStructure, SaysSoWhereStructureHadToBeBlanked) {
    Pets pets;
    pets.ann.update(pets.table.preload({1, "Tom", 4}), {{"NAME", "Thomas"}, {"LEGS", 3}});
    const ByteBuffer sound = pets.db.finish().files.front().bytes;
    ByteBuffer file = sound;
    forEachRecordOf(sound, [&](const Record& record) {
        for (const Vector& vector : record.vectors()) {
            if (vector.opcode == Opcode{11, 5}) {
                patchRecord(file, record, vector.fields[2], asBytes("word")); // for the column positions
            }
        }
    });
    const BugReport report = reportOfAll(Catalogue::open({memorySource("log", file)}));
    EXPECT_THAT(unlikeRecordsOf(report), testing::HasSubstr("11.5"));
    EXPECT_EQ(asText(report.file.bytes).find("word"), std::string_view::npos);
}

std::string refusalOf(const Catalogue& catalogue, std::vector<RecordPosition> positions) {
    const auto report = makeBugReport(ChangeSource(catalogue), std::move(positions), {});
    return report ? "none" : std::string(report.error().kind->code);
}

TEST(ReportRefusal, OfWhatIsNoRecordOrCannotBeMadeSafe) {
    Pets pets;
    pets.insertRows(1, 1);
    const ByteBuffer sound = pets.db.finish().files.front().bytes;
    const Catalogue catalogue = Catalogue::open({memorySource("log", sound)});
    const RecordPosition first = allRecordsOf(catalogue).front();
    EXPECT_EQ(refusalOf(catalogue, {first, first}), "none");
    EXPECT_EQ(refusalOf(catalogue, {}), "report_empty");
    EXPECT_EQ(refusalOf(catalogue, {{first.log, first.block, 44}}), "report_no_record");
    EXPECT_EQ(refusalOf(catalogue, {{first.log, 1, 16}}), "report_no_record");
    EXPECT_EQ(refusalOf(catalogue, {{first.log, 900, 16}}), "report_no_record");

    std::vector<RecordPosition> many;
    for (std::uint32_t block = 0; block <= BugReport::mostRecords; ++block) {
        many.push_back({first.log, block, 16});
    }
    EXPECT_EQ(refusalOf(catalogue, many), "report_too_large");

    ByteBuffer file = sound;
    forEachRecordOf(sound, [&](const Record& record) {
        const Bytes lengths = record.vectors().front().bytes.subspan(record.layout().vectorHeaderSize());
        patchRecord(file, record, lengths, std::array<std::uint8_t, 1>{3});
    });
    EXPECT_EQ(refusalOf(Catalogue::open({memorySource("log", file)}), {first}), "report_unsafe");
}

TEST(ReportRefusal, OfLogsWithDifferentLayouts) {
    std::vector<synthetic::LogFile> files;
    for (const std::uint32_t blockSize : {512U, 1024U}) {
        Pets pets({.layout = {.blockSize = blockSize}, .firstSequence = blockSize});
        pets.insertRows(1, 1);
        files.push_back(pets.db.finish().files.front());
    }
    const Catalogue catalogue = catalogueOf(files);
    EXPECT_EQ(refusalOf(catalogue, allRecordsOf(catalogue)), "report_layouts_differ");
}

TEST(ReportRefusal, OfAnAddressThatTwoThreadsHave) {
    Pets pets({.threads = 2});
    pets.insertRows(1, 1);
    pets.db.connect({.thread = 2}).insert(pets.table, {2});
    const Catalogue catalogue = catalogueOf(pets.db.finish().files);
    const auto found = findRecordAt(catalogue, {100, 2, 16});
    ASSERT_FALSE(found);
    EXPECT_TRUE(found.error().is(problems::reportOfSeveralThreads));
}

} // namespace
} // namespace redoscope::test
