// Bug reports of records that Oracle wrote.

#include "core/analysis/filter/RecordWalk.h"
#include "core/analysis/inspect/RecordInspector.h"
#include "core/redo/vectors/Opcodes.h"
#include "core/redo/vectors/Structure.h"
#include "tests/core/output/bugreport/Reports.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <set>

namespace redoscope::test {
namespace {

std::vector<std::string> realLogsToReport() {
    std::vector<std::string> paths{sharedPath("real/oracle-23/arch1_15_1224959854.dbf"),
                                   sharedPath("real/oracle-23/arch1_16_1224959854.dbf")};
    for (const auto& entry : std::filesystem::directory_iterator(sharedPath("real/records"))) {
        if (entry.path().extension() == ".arc") {
            paths.push_back(entry.path());
        }
    }
    return paths;
}

/// Values, and all text wherever it stands. Shorter ones would be found in any bytes by chance.
std::set<std::string> secretsOf(const Catalogue& catalogue) {
    constexpr std::size_t shortest = 5;
    std::set<std::string> secrets{catalogue.logs().front().header.databaseName};
    walkRecords(catalogue, {}, [&](const LogFile& log, const Record& record, RedoTime) {
        std::string bytes(asText(record.bytes()));
        for (const FieldNode& vector : inspectRecord(record, log, {}).nodes) {
            for (const FieldNode& field : vector.children) {
                const Bytes value = record.bytes().subspan(field.offset, field.length);
                if (field.label.english() == "ROWID") { // An address, which is kept.
                    bytes.replace(field.offset, field.length, field.length, '\0');
                } else if (field.isColumn() && !parseLobLocator(value) &&
                           std::set(value.begin(), value.end()).size() > 3) {
                    secrets.emplace(asText(value));
                }
            }
        }
        std::string word;
        for (const char character : bytes + '\0') {
            if (std::isalnum(static_cast<unsigned char>(character)) != 0) {
                word += character;
            } else {
                secrets.insert(std::exchange(word, {}));
            }
        }
        return true;
    });
    std::erase_if(secrets, [](const std::string& secret) { return secret.size() < shortest; });
    return secrets;
}

/// The records alone, since a block header can cut through a value.
std::string recordsOfReport(const BugReport& report) {
    std::string bytes;
    forEachRecordOf(report.file.bytes, [&](const Record& record) { bytes += asText(record.bytes()); });
    return bytes;
}

TEST(RealReports, KeepTheStructureOfEveryRecordAndNoneOfItsValuesNamesOrLogins) {
    SKIP_WITHOUT_SHARED_FILES();
    std::size_t records = 0;
    std::size_t secrets = 0;
    for (const std::string& path : realLogsToReport()) {
        SCOPED_TRACE(path);
        Mined original(Catalogue::open({path}));
        const BugReport report = reportOfAll(original.index().catalogue());
        Mined reported(reopenReport(report));
        EXPECT_EQ(reported.problemCodes(), original.problemCodes());
        EXPECT_EQ(unlikeRecordsOf(report), "");
        EXPECT_EQ(shapeOf(reported), shapeOf(original));
        EXPECT_EQ(reported.index().catalogue().logs().at(0).header.databaseId, 0U);

        const std::string bytes = recordsOfReport(report);
        for (const std::string& secret : secretsOf(original.index().catalogue())) {
            EXPECT_EQ(bytes.find(secret), std::string::npos) << toHex(asBytes(secret));
            ++secrets;
        }
        records += report.records.size();
    }
    EXPECT_GT(records, 700U);
    EXPECT_GT(secrets, 500U);
    RecordProperty("records", static_cast<int>(records));
    RecordProperty("secrets", static_cast<int>(secrets));
}

TEST(RealReports, EachRecordByItselfMakesASoundLogWithOnlyStandIns) {
    SKIP_WITHOUT_SHARED_FILES();
    for (const std::string& path : realLogsToReport()) {
        const Catalogue catalogue = Catalogue::open({path});
        for (const RecordPosition position : allRecordsOf(catalogue)) {
            SCOPED_TRACE(path + ' ' + toString(catalogue.log(position.log).rba(position)));
            const BugReport report = makeBugReport(ChangeSource(catalogue), {position}, {}).value();
            ASSERT_TRUE(report.records.at(0).decodesAlike);
            const Catalogue reopened = reopenReport(report);
            const Problems damage = walkRecords(reopened, {}, [](const LogFile& log, const Record& record, RedoTime) {
                for (const FieldNode& vector : inspectRecord(record, log, {}).nodes) {
                    for (const FieldNode& field : vector.children) {
                        const Bytes value = record.bytes().subspan(field.offset, field.length);
                        EXPECT_TRUE(!field.isColumn() || parseLobLocator(value) ||
                                    asText(value).find_first_not_of('x') == std::string_view::npos);
                    }
                }
                return true;
            });
            ASSERT_EQ(codesOf(reopened.problems()) + codesOf(damage), "");
        }
    }
}

} // namespace
} // namespace redoscope::test
