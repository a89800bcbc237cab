#include "tests/ui/support/WindowDriver.h"
#include "ui/shared/hex/HexView.h"
#include "ui/shared/theme/Theme.h"
#include "ui/views/timeline/TimelineView.h"

#include <QLineEdit>
#include <QTreeView>

namespace redoscope::test {

using namespace ui;

class RealLogsTest : public QObject {
    Q_OBJECT

    static QRgb paperBehind(HexView& hex, std::uint32_t offset) {
        return hex.viewport()->grab().toImage().pixel(hex.digitsArea(offset).topLeft() + QPoint(1, 1));
    }

private Q_SLOTS:
    void initTestCase() {
        if (!haveSharedFiles()) {
            QSKIP("needs logs written by Oracle");
        }
    }

    void followsAnInsertToItsBytesAndExportsIt() {
        WindowDriver driver;
        driver.checkModels();
        driver.open({.paths = {sharedPath("real/oracle-23")}});
        QVERIFY(driver.banner(Banner::Topic::Dictionary).contains("TEST-chkpt-2266634.json"));

        RowListView& tree = driver.transactions();
        WindowDriver::clickRow(tree, WindowDriver::expandRowWith(tree, "10.12.572") + 1);
        EVENTUALLY(!driver.text("redoSql").isEmpty());
        QCOMPARE(driver.text("redoSql"),
                 QString("insert into \"OLR_TEST\".\"TEST_CDC\"(\"ID\",\"NAME\") values ('1','hello world');"));
        QVERIFY(driver.text("undoSql").startsWith("delete from \"OLR_TEST\".\"TEST_CDC\""));

        auto& hex = driver.find<HexView>();
        EVENTUALLY(hex.litBytes() == (std::vector<QByteArray>{"\xc1\x02", "hello world"}));
        QCOMPARE(paperBehind(hex, static_cast<std::uint32_t>(hex.bytes().indexOf("hello world"))),
                 color(ColorRole::NewValue).rgb());

        // Even when they are listed, Oracle's own changes stay out of a script.
        driver.trigger("showSystemChanges");
        QVERIFY(driver.changes().model().rowCount() >= 14);
        const TemporaryFolder folder;
        driver.trigger("exportScript");
        driver.find<QLineEdit>("path").setText(folder.path("redo.sql").c_str());
        EVENTUALLY(driver.text("status").startsWith("Ready"));
        driver.click("go");
        EVENTUALLY(driver.text("status").contains("Statements: 1."));
        const QString script = QString::fromStdString(readFile(folder.path("redo.sql")));
        QCOMPARE(script.count("insert into", Qt::CaseInsensitive), 1);
        QVERIFY(script.contains("\"OLR_TEST\".\"TEST_CDC\"") && script.contains("'hello world'"));
        QVERIFY(!script.contains("\"SYS\"") && !script.contains("OBJ#"));
    }

    void logsOfAFewSecondsHaveBarsOfTheirOwn() {
        WindowDriver driver;
        driver.open({.paths = {sharedPath("real/oracle-23")}});
        const auto& timeline = driver.find<TimelineView>();
        QCOMPARE(timeline.shown().layout.bars.size(), 2U);
        for (const TimelineLayout::Bar& bar : timeline.shown().layout.bars) {
            QVERIFY(
                timeline.detailsAt(timeline.areaOf(bar).center()).startsWith(QString("Sequence %1").arg(bar.sequence)));
        }
    }

    void coloursSupplementalBytesAndFindsTheirField() {
        WindowDriver driver;
        driver.checkModels();
        driver.open({.paths = {sharedPath("real/records/supplemental-pk.arc")}});
        WindowDriver::clickRow(driver.changes(), 0);
        const QByteArray key = QByteArray::fromHex("c40d23394f");
        auto& hex = driver.find<HexView>();
        EVENTUALLY(std::ranges::count(hex.litBytes(), key) == 1);
        const auto offset = static_cast<std::uint32_t>(hex.bytes().indexOf(key));
        for (std::uint32_t byte = offset; byte < offset + 5; ++byte) {
            QCOMPARE(paperBehind(hex, byte), color(ColorRole::Supplemental).rgb());
        }

        // With another field lit, they keep a paler shade of their colour.
        QTest::mouseClick(hex.viewport(), Qt::LeftButton, {}, hex.digitsArea(offset - 4).center());
        QCOMPARE(paperBehind(hex, offset + 2), tint(ColorRole::Supplemental, 0.3F).rgb());

        QTest::mouseClick(hex.viewport(), Qt::LeftButton, {}, hex.digitsArea(offset + 2).center());
        const QModelIndexList fields = driver.find<QTreeView>("fieldTree").selectionModel()->selectedRows();
        QCOMPARE(fields.size(), 1);
        QCOMPARE(fields.front().data().toString(), QString("Supplemental column 1"));
        QVERIFY(hex.litBytes() == std::vector{key});
    }
};

const Registration<RealLogsTest> realLogsTest;

} // namespace redoscope::test

#include "RealLogsTest.moc"
