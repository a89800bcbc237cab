#include "core/model/import/Import.h"

#include "tests/ui/support/WindowDriver.h"
#include "ui/views/case/CaseFile.h"

#include <QComboBox>
#include <QDate>
#include <QDialog>
#include <QLocale>
#include <QPushButton>
#include <QTreeWidget>

namespace redoscope::test {

using namespace ui;

class ImportTest : public QObject {
    Q_OBJECT

    static std::string exportAt(const std::string& time) {
        const std::string start = '\t' + time + "\t02000C00F1020000\t";
        return "SCN\tTIMESTAMP\tXID\tSQL_REDO\n1" + start + R"(insert into "ZOO"."PETS"("NAME") values ('Rex');)" +
               "\n2" + start + R"(insert into "ZOO"."PETS"("NAME") values ('Tom');)" + "\n3" + start + "commit;\n";
    }

    /// Waits for the preview, and gives the verdict and the first line.
    static QString previewIn(WindowDriver& driver, const QString& encoding) {
        driver.find<QComboBox>("encoding").setCurrentText(encoding);
        if (!QTest::qWaitFor([&] { return !driver.text("encodingVerdict").startsWith("Reading"); }, patience)) {
            return {};
        }
        const QTreeWidgetItem* first = driver.find<QTreeWidget>("encodingPreview").topLevelItem(0);
        return driver.text("encodingVerdict") + (first != nullptr ? first->text(0) + ": " + first->text(1) : QString());
    }

    static void useEncoding(WindowDriver& driver) {
        QTest::mouseClick(&driver.find<QPushButton>("useEncoding"), Qt::LeftButton);
        driver.waitUntilIdle();
    }

    static Case savedCase(WindowDriver& driver, const TemporaryFolder& folder) {
        driver.trigger("saveCase");
        driver.saveAs(folder.path("saved.redocase"));
        return readCaseFile(QString::fromStdString(folder.path("saved.redocase"))).value();
    }

    static constexpr auto russianSheet = "OWNER,TABLE_NAME,OBJECT_ID,COLUMN_NAME,DATA_TYPE,SEGMENT_COLUMN_ID\n"
                                         "ZOO,PETS,7,\xC8\xCC\xDF,VARCHAR2,1\n";

    static QString firstColumnName(const Document& document) {
        const auto& sources = document.dictionaryState().loaded().sources();
        return sources.empty() ? QString()
                               : QString::fromStdString(sources.front()->tables.at(ObjectId{7})->columns.front().name);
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
        driver.acceptOffer("Choose the Encoding…");
        QVERIFY(previewIn(driver, "UTF-8").startsWith("Line 2 is not UTF-8"));
        QVERIFY(!driver.find<QPushButton>("useEncoding").isEnabled());
        QVERIFY(previewIn(driver, "klingon").contains("no encoding is called klingon"));
        QVERIFY(previewIn(driver, "windows-1251").contains(u"('ХЕИэ')"));
        QVERIFY(previewIn(driver, "GB18030 (Simplified Chinese)").contains(u"('张三')"));
        useEncoding(driver);
        QVERIFY(driver.banner(Banner::Topic::Databases).isEmpty());
        RowListView& list = driver.changes();
        EVENTUALLY(list.model().rowText(0).contains(u"张三"));
    }

    void theEncodingOfADictionaryIsAskedAboutAndKept() {
        const TemporaryFolder folder;
        WindowDriver driver;
        const Document& document = driver.context().document;
        driver.drop(
            {folder.write("mined.txt", exportAt("2024-02-01 10:00:00")), folder.write("names.csv", russianSheet)});
        EVENTUALLY(driver.banner(Banner::Topic::Dictionary).contains("Which encoding has names.csv"));
        driver.acceptOffer("Choose the Encoding…");
        QVERIFY(previewIn(driver, "windows-1251").contains(u"2: ZOO,PETS,7,ИМЯ"));
        useEncoding(driver);
        EVENTUALLY(firstColumnName(document) == u"ИМЯ");
        const Case saved = savedCase(driver, folder);
        QVERIFY(saved.dictionaryChoices.encoding == "windows-1251" && saved.importing.encoding.empty());
    }

    void aDictionaryAloneIsAskedAboutToo() {
        const TemporaryFolder folder;
        WindowDriver driver;
        const Document& document = driver.context().document;
        driver.drop({folder.write("names.csv", russianSheet)});
        EVENTUALLY(driver.banner(Banner::Topic::Dictionary).contains("Which encoding has names.csv"));
        driver.acceptOffer("Choose the Encoding…");
        QVERIFY(previewIn(driver, "windows-1251").contains(u"ИМЯ"));
        useEncoding(driver);
        EVENTUALLY(firstColumnName(document) == u"ИМЯ");

        // Another dictionary makes the first be read again.
        driver.drop(
            {folder.write("more.csv", "TABLE_NAME,OBJECT_ID,COLUMN_NAME,DATA_TYPE,SEGMENT_COLUMN_ID\nT,8,A,DATE,1\n")});
        EVENTUALLY(document.dictionaryState().loaded().sources().size() == 2);
        QCOMPARE(firstColumnName(document), QString("ИМЯ"));
    }

    void inexactDatesCanBeAccepted() {
        const TemporaryFolder folder;
        WindowDriver driver;
        std::string text = exportAt("2024-02-01 10:00:00");
        driver.drop(
            {folder.write("mined.txt", text.replace(text.find("'Rex'"), 5, "TO_DATE('21-JUL-20', 'DD-MON-RR')"))});
        EVENTUALLY(driver.banner(Banner::Topic::Databases).contains("century"));
        driver.acceptOffer("Assume 1950 to 2049, Midnight and AM");
        EVENTUALLY(driver.banner(Banner::Topic::Databases).isEmpty());
        QVERIFY(savedCase(driver, folder).importing.assumeDates);
    }

    void lineBreaksAreAskedAbout() {
        const TemporaryFolder folder;
        WindowDriver driver;
        driver.drop({folder.write(
            "mined.csv", "SCN,SQL_REDO\r\n1,\"insert into \"\"A\"\".\"\"T\"\"(\"\"C\"\") values ('a\r\nb');\"\r\n")});
        EVENTUALLY(driver.banner(Banner::Topic::Databases).contains("line breaks"));
        driver.acceptOffer("CR LF, as on Windows");
        EVENTUALLY(driver.banner(Banner::Topic::Databases).isEmpty());
        QVERIFY(savedCase(driver, folder).importing.lineBreaks == LineBreak::CrLf);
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
