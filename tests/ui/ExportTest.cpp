#include "tests/ui/WindowDriver.h"
#include "ui/script/ExportDialog.h"

#include <QDir>
#include <QLineEdit>

namespace redoscope::test {

using namespace ui;

class ExportTest : public QObject {
    Q_OBJECT

    static void chooseFile(WindowDriver& driver, const std::string& path) {
        driver.find<QLineEdit>("path").setText(path.c_str());
    }

    /// How often the text is in the script.
    static qsizetype exportAndCount(WindowDriver& driver, const QString& text) {
        const TemporaryFolder folder;
        chooseFile(driver, folder.path("script.sql"));
        driver.click("go");
        if (!QTest::qWaitFor([&] { return driver.text("status").startsWith("Written"); }, patience)) {
            return -1;
        }
        return QString::fromStdString(readFile(folder.path("script.sql"))).count(text, Qt::CaseInsensitive);
    }

private Q_SLOTS:
    void undoesTheSelectedTransaction() {
        WindowDriver driver;
        driver.openSample();
        RowListView& tree = driver.transactions();
        const int row = WindowDriver::rowWith(tree, "DAVE");
        const int before = tree.model().rowCount();
        WindowDriver::expandRowWith(tree, "DAVE");
        const int deleted = tree.model().rowCount() - before;
        WindowDriver::clickRow(tree, row);
        driver.trigger("exportScript");
        driver.click("selectedRows");
        driver.click("undo");
        QCOMPARE(exportAndCount(driver, "insert into \"SHOP\".\"ORDER_ITEMS\""), deleted);
        QVERIFY(driver.text("status").contains("Transactions: 1."));
        QVERIFY(driver.text("report").contains("Triggers"));
    }

    void takesOnlyTheSelectedChanges_data() {
        QTest::addColumn<bool>("inTree");
        QTest::newRow("tree") << true;
        QTest::newRow("list") << false;
    }

    void takesOnlyTheSelectedChanges() {
        QFETCH(bool, inTree);
        WindowDriver driver;
        driver.openSample();
        driver.filter("user = 'DAVE'");
        RowListView& list = inTree ? driver.transactions() : driver.changes();
        WindowDriver::expandRowWith(list, "ORDER_ITEMS");
        WindowDriver::clickRow(list, 2);
        WindowDriver::clickRow(list, 4, Qt::ShiftModifier);
        WindowDriver::clickRow(list, 9, Qt::ControlModifier);
        driver.trigger("exportScript");
        driver.click("selectedRows");
        QCOMPARE(exportAndCount(driver, "delete from"), 4);
    }

    void includesOpenTransactionsOnRequest() {
        WindowDriver driver;
        driver.openSample();
        driver.filter("outcome = 'open'");
        driver.trigger("exportScript");
        QCOMPARE(exportAndCount(driver, "update \"SHOP\""), 0);
        QVERIFY(driver.text("report").contains("not included"));
        driver.click("includeOpen");
        QCOMPARE(exportAndCount(driver, "update \"SHOP\""), driver.changes().model().rowCount());
        QVERIFY(driver.text("report").contains("did not commit"));
    }

    void listsWhatItLeftOut() {
        WindowDriver driver;
        driver.openSample();
        // Alone, this log has neither a dictionary nor the build that is in the first.
        driver.open({.paths = {driver.context().document.request().paths.at(1)}});
        driver.trigger("exportScript");
        QCOMPARE(exportAndCount(driver, "insert into"), 0);
        QVERIFY(driver.text("report").contains("Left out"));
    }

    void neverOverwritesWhatIsOpen() {
        WindowDriver driver;
        driver.openSample();
        const OpenRequest request = driver.context().document.request();
        const TemporaryFolder folder;
        QVERIFY(QFile::link(request.paths.back().c_str(), folder.path("link.sql").c_str()));
        driver.trigger("exportScript");
        for (const std::string& path : {request.paths.front(), request.dictionaries.front(), folder.path("link.sql")}) {
            const std::string before = readFile(path);
            chooseFile(driver, path);
            driver.click("go");
            QVERIFY(driver.text("status").contains("Replace it?"));
            driver.click("go");
            EVENTUALLY(driver.text("status").contains("never overwritten"));
            QVERIFY(readFile(path) == before);
        }
        chooseFile(driver, folder.path("no/such/folder.sql"));
        driver.click("go");
        EVENTUALLY(driver.text("status").startsWith("Nothing was written. folder.sql"));
    }

    void cancellingLeavesNoFile() {
        const TemporaryFolder folder;
        {
            WindowDriver driver;
            driver.openGatedSample(false);
            driver.waitUntilIdle();
            driver.trigger("exportScript");
            chooseFile(driver, folder.path("script.sql"));
            driver.setGateShut(true);
            driver.click("go");
            driver.click("close");
            QVERIFY(driver.text("status").contains("cancelled"));
            QVERIFY(driver.find<ExportDialog>().isVisible());
        }
        QVERIFY(QDir(folder.path().c_str()).isEmpty(QDir::Files | QDir::Hidden));
    }
};

const Registration<ExportTest> registration;

} // namespace redoscope::test

#include "ExportTest.moc"
