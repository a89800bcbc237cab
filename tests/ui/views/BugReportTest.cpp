#include "tests/support/Pets.h"
#include "tests/ui/support/ListDriver.h"
#include "ui/shared/base/CompactTableView.h"
#include "ui/shared/base/PlaceholderStack.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/hex/HexView.h"
#include "ui/views/bugreport/BugReportDialog.h"
#include "ui/views/record/FieldTreeView.h"

#include <QAction>
#include <QPushButton>

namespace redoscope::test {

using namespace ui;

class BugReportTest : public QObject {
    Q_OBJECT

    static synthetic::SyntheticLogs petLogs(int rows) {
        Pets pets;
        pets.insertRows(1, rows);
        return pets.db.finish();
    }

    static bool isPreviewed(WindowDriver& driver) { return driver.find<QPushButton>("saveReport").isEnabled(); }
    static int recordCount(WindowDriver& driver) {
        return driver.find<CompactTableView>("reportRecords").model()->rowCount();
    }
    static ByteBuffer previewedBytes(WindowDriver& driver) {
        return toBuffer(asBytes(driver.find<HexView>("reportBytes").bytes().toStdString()));
    }
    static Catalogue previewedLog(WindowDriver& driver) {
        return Catalogue::open({memorySource("report", previewedBytes(driver))});
    }

    static void saveTo(WindowDriver& driver, const std::string& path) {
        driver.click("saveReport");
        driver.answerFileDialog(path);
    }

private Q_SLOTS:
    void savesTheVeryBytesThatItPreviews() {
        const TemporaryFolder folder;
        WindowDriver driver;
        openLogs(driver, petLogs(3));
        QVERIFY(!driver.find<QAction>("exportBugReport").isEnabled());
        WindowDriver::clickRow(driver.changes(), 0);
        chooseFromMenu(driver.changes(), 0, 0, "Export for a B");
        EVENTUALLY(isPreviewed(driver));
        driver.checkModels();
        QCOMPARE(recordCount(driver), 1);

        auto& tally = driver.find<CompactTableView>("reportTally");
        const auto rowOf = [&](const QString& content) {
            return tally.model()->match(tally.model()->index(0, 2), Qt::DisplayRole, content).value(0);
        };
        QCOMPARE(rowOf("Login details").siblingAtColumn(0).data().toString(), "Overwritten");
        QCOMPARE(rowOf("Padding").siblingAtColumn(0).data().toString(), "Blanked");
        QTest::mouseClick(tally.viewport(), Qt::LeftButton, {}, tally.visualRect(rowOf("Column values")).center());
        const std::vector<QByteArray> lit = driver.find<HexView>("reportBytes").litBytes();
        QVERIFY(std::ranges::count(lit, QByteArray("xxxxx")) == 1); // for "pet 1"

        saveTo(driver, folder.path("report.arc"));
        EVENTUALLY(driver.text("reportStatus").startsWith("Saved as"));
        const std::string saved = readFile(folder.path("report.arc"));
        QVERIFY(saved == asText(previewedBytes(driver)));
        for (const char* secret : {"pet 1", "ANN", "desk7", "SYNTH"}) {
            QCOMPARE(saved.find(secret), std::string::npos);
        }
        Mined reported(Catalogue::open({folder.path("report.arc")}));
        QCOMPARE(reported.problemCodes(), "");
        QCOMPARE(reported.changes().size(), 1U);
    }

    void takesTheSelectedChangesButNotThoseHiddenBetweenThem() {
        WindowDriver driver;
        openLogs(driver, petLogs(4));
        driver.filter("new.ID <> 2");
        WindowDriver::clickRow(driver.changes(), 0);
        WindowDriver::clickRow(driver.changes(), 1, Qt::ShiftModifier);
        driver.trigger("exportBugReport");
        EVENTUALLY(isPreviewed(driver));
        QCOMPARE(recordCount(driver), 2);
    }

    void takesATransactionWithItsEnd() {
        WindowDriver driver;
        openLogs(driver, petLogs(3));
        WindowDriver::clickRow(driver.transactions(), 1);
        driver.trigger("exportBugReport");
        EVENTUALLY(isPreviewed(driver));
        const std::vector<TransactionEntry> transactions = Mined(previewedLog(driver)).transactions();
        QCOMPARE(transactions.size(), 1U);
        QVERIFY(transactions[0].outcome == Outcome::Committed);
        QCOMPARE(transactions[0].changes, 1U);
    }

    void takesARecordFromTheMenuOfItsFields() {
        const synthetic::SyntheticLogs logs = petLogs(2);
        WindowDriver driver;
        openLogs(driver, logs);
        WindowDriver::clickRow(driver.changes(), 0);
        driver.context().state.setFocus(Mined(logs).transactions().back().lastRecord);
        QVERIFY(driver.find<FieldTreeView>().actions().contains(&driver.find<QAction>("exportBugReport")));
        driver.trigger("exportBugReport");
        EVENTUALLY(isPreviewed(driver));
        QCOMPARE(recordCount(driver), 1);
        const auto& records = *driver.find<CompactTableView>("reportRecords").model();
        QVERIFY(records.index(0, 2).data().toString().startsWith("5.4"));
    }

    void saysWhyThereIsNoReport() {
        WindowDriver driver;
        openLogs(driver, petLogs(1));
        driver.context().state.setFocus(RecordPosition{LogId{}, 2, 44});
        driver.trigger("exportBugReport");
        EVENTUALLY(driver.find<PlaceholderStack>("reportPreview").reason().startsWith("No report"));
        QVERIFY(!isPreviewed(driver));
    }

    void neverOverwritesALog() {
        const TemporaryFolder folder;
        const std::vector<std::string> paths = petLogs(1).save(folder.path()).value();
        const std::string before = readFile(paths.front());
        WindowDriver driver;
        driver.open({.paths = paths});
        WindowDriver::clickRow(driver.changes(), 0);
        driver.trigger("exportBugReport");
        EVENTUALLY(isPreviewed(driver));
        saveTo(driver, paths.front());
        EVENTUALLY(driver.text("reportStatus").contains("logs are never overwritten"));
        QCOMPARE(readFile(paths.front()), before);
    }
};

const Registration<BugReportTest> bugReportRegistration;

} // namespace redoscope::test

#include "BugReportTest.moc"
