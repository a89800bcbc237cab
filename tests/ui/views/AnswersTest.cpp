#include "tests/support/Mined.h"
#include "tests/support/Pets.h"
#include "tests/support/TestFiles.h"
#include "tests/ui/support/TableDriver.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"
#include "ui/views/answers/MinuteChart.h"

#include <QClipboard>

namespace redoscope::test {

using namespace ui;

class AnswersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTheTopRedoProducer() {
        WindowDriver driver;
        driver.openSample();
        driver.checkModels();
        driver.trigger("showVolume");
        auto& table = driver.find<QTableView>("volumeTable");
        QCOMPARE(cellText(table, 0, "Table"), QString("SHOP.ORDERS"));
        const int items = tableRowWith(table, 0, "ORDER_ITEMS");
        const QString changes = cellText(table, items, "Changes").remove(',');

        clickCell(table, items, 0);
        driver.waitUntilIdle();
        QCOMPARE(driver.text("filter"), QString("owner = 'SHOP' and table = 'ORDER_ITEMS'"));
        QCOMPARE(QString::number(driver.context().listing.changes().size()), changes);
        driver.click("by-user");
        QCOMPARE(cellText(table, 0, "User"), QString("SHOP_WEB"));

        // The busiest minutes of that table are those of the accident.
        auto& chart = driver.find<MinuteChart>();
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.peak());
        driver.waitUntilIdle();
        QVERIFY(driver.text("rangeChip").startsWith("14:3"));
        QCOMPARE(cellText(table, 0, "User"), QString("DAVE"));
        driver.click("rangeChip");
        driver.waitUntilIdle();
        QCOMPARE(cellText(table, 0, "User"), QString("SHOP_WEB"));
    }

    void readsTheHistoryOfOneRow() {
        WindowDriver driver;
        driver.openSample();
        driver.checkModels();
        driver.filter("user = 'ANN' and table = 'ORDERS' and old.ID = 50120");
        WindowDriver::clickRow(driver.changes(), 0);
        driver.trigger("rowHistory");
        auto& table = driver.find<QTableView>("historyTable");
        QCOMPARE(cellText(table, 0, "Change"), QString("INSERT"));
        QCOMPARE(cellText(table, 0, "STATUS"), QString("NEW"));
        QCOMPARE(table.currentIndex().row(), 1);
        QCOMPARE(cellText(table, 1, "User"), QString("ANN"));
        QCOMPARE(cellText(table, 1, "STATUS"), QString("→ PAID"));
        const int versions = table.model()->rowCount();

        clickCell(table, 0, 1);
        EVENTUALLY(driver.text("redoSql").startsWith("insert into"));

        typeInto(driver.find<QLineEdit>("historyRow"), "ID=1");
        driver.waitUntilIdle();
        QVERIFY(!table.isVisible());
        typeInto(driver.find<QLineEdit>("historyRow"), "50120");
        driver.waitUntilIdle();
        QVERIFY(table.isVisible());
        QCOMPARE(table.model()->rowCount(), versions);
    }

    void copiesTheScnJustBeforeADrop() {
        WindowDriver driver;
        driver.openSample();
        driver.trigger("showDdl");
        auto& table = driver.find<QTableView>("ddlTable");
        QTest::keyClicks(&driver.find<QLineEdit>("ddlSearch"), "drop table");
        QCOMPARE(table.model()->rowCount(), 1);
        clickCell(table, 0, 0);
        driver.click("copyUntilScn");
        const Index& index = *driver.context().document.snapshot().index;
        const TransactionId dropping = index.changes().transaction(std::get<ChangeId>(driver.context().state.focus()));
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 QString("UNTIL SCN %1").arg(toNumber(index.transactions()[dropping].firstScn)));

        clickCell(table, 0, 2);
        triggerOffer(table, "filterByThis");
        QCOMPARE(driver.text("filter"), QString("owner = 'SHOP' and table = 'PROMO_CODES'"));
    }

    void advisesOnLoggingAndExportsTextAsText() {
        Pets pets;
        synthetic::Table& odd =
            pets.db.createTable("=SUM(1)", "<b>T", {{"ID", DataType::Number}, {"N", DataType::Number}}, {"ID"});
        pets.ann.update(odd.preload({1, 1}), {{"N", 2}});
        pets.ann.commit();
        const TemporaryFolder folder;
        saveWithDictionary(pets.db.finish(), folder.path());
        WindowDriver driver;
        driver.open({.paths = {folder.path()}});
        driver.trigger("showAdvice");
        auto& table = driver.find<QTableView>("adviceTable");
        QCOMPARE(cellText(table, 0, "Level"), QString("minimal"));
        QCOMPARE(cellText(table, 0, "Undo by key"), QString("no"));
        QCOMPARE(driver.text("adviceFix"),
                 QString("ALTER TABLE \"=SUM(1)\".\"<b>T\" ADD SUPPLEMENTAL LOG DATA (PRIMARY KEY) COLUMNS;"));

        table.setFocus();
        driver.trigger("exportFocusedTable");
        driver.saveAs(folder.path("advice.csv"));
        QVERIFY(readFile(folder.path("advice.csv")).find("\n'=SUM(1).<b>T,minimal,22,") != std::string::npos);
        triggerOffer(table, "exportTable");
        driver.saveAs(folder.path("advice.jsonl"));
        QVERIFY(readFile(folder.path("advice.jsonl"))
                    .starts_with("{\"Table\":\"=SUM(1).<b>T\",\"Level\":\"minimal\",\"Cost\":22,"));

        driver.trigger("showVolume");
        triggerOffer(driver.find<MinuteChart>(), "savePicture");
        driver.saveAs(folder.path("chart.png"));
        QVERIFY(QImage(folder.path("chart.png").c_str()).width() > 100);

        const std::string log = driver.context().document.snapshot().index->catalogue().logs().front().name();
        const std::string before = readFile(log);
        triggerOffer(driver.find<MinuteChart>(), "savePicture");
        driver.answerFileDialog(log);
        EVENTUALLY(driver.banner(Banner::Topic::Saving).contains("never overwritten"));
        QVERIFY(readFile(log) == before);
    }
};

const Registration<AnswersTest> answersTest;

} // namespace redoscope::test

#include "AnswersTest.moc"
