#include "core/synthetic/Database.h"
#include "core/synthetic/DictionaryFiles.h"
#include "core/synthetic/Sample.h"
#include "tests/support/Process.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/hex/HexView.h"
#include "ui/views/timeline/TimelineView.h"

#include <QLabel>
#include <QTextDocument>
#include <QTreeView>

namespace redoscope::test {

using namespace ui;

class OpeningTest : public QObject {
    Q_OBJECT

    /// One insert. Returns the log and its dictionary.
    static std::pair<std::string, std::string> writeInsert(const TemporaryFolder& folder,
                                                           const synthetic::DatabaseOptions& options,
                                                           const std::string& value,
                                                           synthetic::TableOptions table = {}) {
        synthetic::Database database(options);
        synthetic::Table& pets = database.createTable(
            "ZOO", "PETS", {{"ID", DataType::Number}, {"NAME", DataType::Varchar2}}, {"ID"}, std::move(table));
        synthetic::Session& keeper = database.connect();
        keeper.insert(pets, {1, value});
        keeper.commit();
        const synthetic::SyntheticLogs logs = database.finish();
        const std::string name = std::to_string(options.dbid);
        return {folder.write(name + ".arc", Bytes(logs.files.front().bytes)),
                folder.write(name + ".json", synthetic::checkpointFiles(logs.schema).front().text)};
    }

private Q_SLOTS:
    void failuresAppearOnTheStartPage() {
        const TemporaryFolder folder;
        WindowDriver driver;
        driver.drop({folder.write("empty.arc", ""), folder.write("notes.txt", std::string(5000, 'x')),
                     folder.path("gone.arc")});
        const QString message = driver.banner(Banner::Topic::Failure);
        QVERIFY2(message.contains("empty.arc: the file is empty"), qPrintable(message));
        QVERIFY(message.contains("notes.txt: not an Oracle redo log") && message.contains("gone.arc"));
        QVERIFY(!driver.context().document.hasLogs());
        QVERIFY(QApplication::activeModalWidget() == nullptr);
    }

    void aFailureLeavesTheOpenLogsOpen() {
        const TemporaryFolder folder;
        WindowDriver driver;
        driver.drop({writeInsert(folder, {}, "Tom").first, folder.write("empty.arc", "")});
        QVERIFY(driver.banner(Banner::Topic::Problems).contains("empty.arc"));
        driver.drop({folder.path("empty.arc")});
        QVERIFY(driver.banner(Banner::Topic::Failure).contains("empty.arc"));
        driver.open({.dictionaries = {folder.path("empty.arc")}});
        QVERIFY(driver.banner(Banner::Topic::Failure).contains("empty.arc"));
        QCOMPARE(driver.changes().model().rowCount(), 1);
    }

    void aDroppedDictionaryRenamesWithoutARescan() {
        const TemporaryFolder folder;
        const auto [log, dictionary] = writeInsert(folder, {}, "Tom");
        WindowDriver driver;
        driver.drop({log});
        const auto index = driver.context().document.snapshot().index;
        WindowDriver::clickRow(driver.changes(), 0);
        EVENTUALLY(driver.text("redoSql").contains("OBJ# "));
        driver.drop({dictionary});
        EVENTUALLY(driver.text("redoSql").contains("\"ZOO\".\"PETS\""));
        QVERIFY(driver.context().document.snapshot().index == index);

        driver.trigger("closeLogs");
        driver.click("recent");
        driver.waitUntilIdle();
        QVERIFY(driver.changes().model().rowText(0).contains("ZOO.PETS"));
    }

    void aDictionaryCanComeBeforeItsLogs() {
        const TemporaryFolder folder;
        const auto [log, dictionary] = writeInsert(folder, {}, "Tom");
        WindowDriver driver;
        driver.drop({dictionary});
        QVERIFY(driver.banner(Banner::Topic::Dictionary).contains("Now open the logs"));
        driver.drop({log});
        QVERIFY(driver.changes().model().rowText(0).contains("ZOO.PETS"));
    }

    void twoDatabasesAreNeverMerged() {
        const TemporaryFolder folder;
        writeInsert(folder, {.name = "EAST", .dbid = 11}, "Tom");
        writeInsert(folder, {.name = "WEST", .dbid = 22}, "Rex");
        WindowDriver driver;
        driver.drop({folder.path()});
        const QString first = driver.window().windowTitle();
        QVERIFY(driver.banner(Banner::Topic::Databases).contains("2 databases"));
        QCOMPARE(driver.changes().model().rowCount(), 1);
        driver.acceptOffer("Switch to");
        QVERIFY(driver.window().windowTitle().startsWith(first.startsWith("EAST") ? "WEST" : "EAST"));
    }

    void gapsAreMarkedAndDamageLeadsToItsBytes() {
        const TemporaryFolder folder;
        synthetic::SyntheticLogs logs = synthetic::makeSample();
        const std::size_t damaged = std::size_t{40} * 512 + 100;
        std::ranges::copy(asBytes("DAMAGE"), &logs.files.at(1).bytes.at(damaged));
        logs.files.erase(logs.files.begin() + 4);
        QVERIFY(logs.save(folder.path()).has_value());

        WindowDriver driver;
        driver.drop({folder.path()});
        QCOMPARE(driver.find<TimelineView>().shown().layout.gaps.size(), 1U);
        driver.acceptOffer("Show Problems");
        auto& list = driver.find<QTreeView>("problemList");
        const QModelIndex problem =
            list.model()->match(list.model()->index(0, 2), Qt::DisplayRole, "block 40").value(0);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(problem).center());
        EVENTUALLY(driver.find<HexView>().bytes().mid(100, 6) == "DAMAGE");
    }

    void transactionsThatAreNotWholeAreMarked() {
        synthetic::Database database;
        synthetic::Table& pets = database.createTable("ZOO", "PETS", {{"ID", DataType::Number}});
        synthetic::Session& keeper = database.connect();
        for (int id = 1; id <= 3; ++id) {
            keeper.insert(pets, {id});
            database.switchLog();
        }
        keeper.commit();
        const TemporaryFolder folder;
        const std::vector<std::string> logs = database.finish().save(folder.path()).value();

        WindowDriver driver;
        driver.drop({logs.at(2), logs.at(3)});
        QVERIFY(driver.transactions().model().rowText(0).contains("begin not seen"));
        driver.drop({logs.at(0), logs.at(2), logs.at(3)});
        QVERIFY(driver.transactions().model().rowText(0).contains("incomplete"));
    }

    void aChainedRowHasRecordsToStepThrough() {
        const TemporaryFolder folder;
        writeInsert(folder, {}, std::string(90, 'a') + std::string(90, 'z'), {.pieceBytes = 128, .cutColumns = true});
        WindowDriver driver;
        driver.drop({folder.path()});
        WindowDriver::clickRow(driver.changes(), 0);
        EVENTUALLY(driver.text("recordTitle").startsWith("Record 1 of 2"));
        const auto firstPiece = driver.find<HexView>().litBytes();
        driver.click("nextRecord");
        EVENTUALLY(driver.text("recordTitle").startsWith("Record 2 of 2"));
        QVERIFY(!firstPiece.empty() && driver.find<HexView>().litBytes() != firstPiece);
    }

    void aLogThatShrinksIsReportedInPlace() {
        const TemporaryFolder folder;
        const std::string log = writeInsert(folder, {}, "Tom").first;
        WindowDriver driver;
        driver.drop({log});
        QVERIFY(QFile::resize(log.c_str(), 0));
        WindowDriver::clickRow(driver.changes(), 0);
        EVENTUALLY(!driver.text("caution").isEmpty());
    }

    void logContentIsNeverMarkup() {
        const TemporaryFolder folder;
        writeInsert(folder, {.name = "<b>X</b>"}, "<h1>big</h1>\n%1");
        WindowDriver driver;
        driver.drop({folder.path()});
        const RowListModel& model = driver.changes().model();
        EVENTUALLY(model.rowText(0).contains("<h1>big</h1>"));
        QVERIFY(!model.rowText(0).contains('\n'));
        QTextDocument toolTip;
        toolTip.setHtml(model.index(0, 0).data(Qt::ToolTipRole).toString());
        QVERIFY(toolTip.toPlainText().contains("<h1>big</h1>"));
        for (const QLabel* label : driver.window().findChildren<QLabel*>()) {
            QCOMPARE(label->textFormat(), Qt::PlainText);
        }
    }

    void theProgramAnswersWithoutADisplay() {
        const auto run = [](const char* argument) {
            return runProcess({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "QT_QPA_PLATFORM",
                               REDOSCOPE_PROGRAM, argument});
        };
        QVERIFY(run("--version").output.starts_with("redoscope "));
        QVERIFY(run("--help").output.find("--dictionary") != std::string::npos);
        QCOMPARE(run("--no-such-option").status, 2);
        const ProcessResult sample = run("--sample");
        QCOMPARE(sample.status, 1);
        QVERIFY(sample.errors.find("redoscope-cli") != std::string::npos);
    }
};

const Registration<OpeningTest> openingTest;

} // namespace redoscope::test

#include "OpeningTest.moc"
