#include "core/import/Import.h"

#include "tests/ui/WindowDriver.h"

#include <QDate>
#include <QLocale>

namespace redoscope::test {

using namespace ui;

class ImportTest : public QObject {
    Q_OBJECT

    static std::string exportAt(const std::string& time) {
        const std::string start = '\t' + time + "\t02000C00F1020000\t";
        return "SCN\tTIMESTAMP\tXID\tSQL_REDO\n1" + start + R"(insert into "ZOO"."PETS"("NAME") values ('Rex');)" +
               "\n2" + start + R"(insert into "ZOO"."PETS"("NAME") values ('Tom');)" + "\n3" + start + "commit;\n";
    }

private Q_SLOTS:
    void aDroppedExportOpensLikeALog() {
        const TemporaryFolder folder;
        WindowDriver driver;
        driver.checkModels();
        driver.drop({folder.write("mined.txt", exportAt("2024-02-01 10:00:00"))});
        QVERIFY(driver.banner(Banner::Topic::Dictionary).contains("LogMiner export from Oracle"));
        RowListView& tree = driver.transactions();
        const int row = WindowDriver::expandRowWith(tree, "2.12.753");
        EVENTUALLY(tree.model().rowText(row + 1).contains("Rex"));
        WindowDriver::clickRow(tree, row + 1);
        driver.filter("new.NAME = 'Tom'");
        RowListView& list = driver.changes();
        QCOMPARE(list.model().rowCount(), 1);
        EVENTUALLY(list.model().rowText(0).contains("Tom"));
    }

    void anAmbiguousDateIsAskedAbout() {
        const TemporaryFolder folder;
        WindowDriver driver;
        driver.drop({folder.write("mined.txt", exportAt("01/02/2024 10:00:00"))});
        QVERIFY(driver.banner(Banner::Topic::Databases).contains("Which day is 01/02/2024"));
        driver.acceptOffer(QLocale().toString(QDate(2024, 1, 2), u"d MMMM yyyy"));
        driver.waitUntilIdle();
        const Document& document = driver.context().document;
        QVERIFY(toString(document.snapshot().index->changes().time(ChangeId{0})) == "2024-01-02T10:00:00");
        QVERIFY(driver.banner(Banner::Topic::Databases).isEmpty());
        QVERIFY(!affectsResult(document.problems()));
    }

    void anEncodingIsAskedAbout() {
        const TemporaryFolder folder;
        WindowDriver driver;
        std::string text = exportAt("2024-02-01 10:00:00");
        driver.drop({folder.write("mined.txt", text.replace(text.find("Rex"), 3, "\xD5\xC5\xC8\xFD"))});
        QVERIFY(driver.banner(Banner::Topic::Databases).contains("Which encoding"));
        driver.acceptOffer("GB18030");
        driver.waitUntilIdle();
        QVERIFY(driver.banner(Banner::Topic::Databases).isEmpty());
        RowListView& list = driver.changes();
        EVENTUALLY(list.model().rowText(0).contains(u"张三"));
    }

    void damengsLoggingLevelIsAskedAbout() {
        const TemporaryFolder folder;
        WindowDriver driver;
        driver.drop({folder.write("mined.txt", "ROLL_BACK\tSQL_REDO\n0\tDELETE FROM \"A\".\"T\" WHERE \"ID\" = 1;\n")});
        QVERIFY(driver.banner(Banner::Topic::Databases).contains("RLOG_APPEND_LOGIC"));
        driver.acceptOffer("Yes, Rows Are Whole");
        driver.waitUntilIdle();
        QVERIFY(driver.context().document.request().importing.appendLogic == 2);
        QVERIFY(driver.banner(Banner::Topic::Databases).isEmpty());
    }

    void aDamengArchiveOffersTheScript() {
        const TemporaryFolder folder;
        WindowDriver driver;
        driver.drop({folder.write("ARCHIVE_LOCAL1_20140505155106577.log", std::string(5000, 'x'))});
        QVERIFY(driver.banner(Banner::Topic::Failure).contains("Dameng"));
        driver.acceptOffer("Save the Script…");
        driver.saveAs(folder.path("export.sql"));
        QVERIFY(readFile(folder.path("export.sql")) == disqlExportScript());
    }
};

const Registration<ImportTest> importTest;

} // namespace redoscope::test

#include "ImportTest.moc"
