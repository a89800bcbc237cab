#include "core/model/changes/NamedChange.h"
#include "tests/ui/support/DetailScenario.h"
#include "ui/views/detail/PagedText.h"

#include <QBuffer>
#include <QDialog>
#include <QSpinBox>
#include <QTabWidget>

namespace redoscope::test {

using namespace ui;

class ValueViewerTest : public QObject {
    Q_OBJECT

    /// Inserts the value, opens it from the grid, and returns the titles of the viewer's tabs.
    static QString view(WindowDriver& driver, const TemporaryFolder& folder, DataType type,
                        const synthetic::ColumnValue& value, synthetic::LobStorage storage = {}) {
        synthetic::Database database;
        synthetic::Table& books = database.createTable("LIB", "BOOKS", {{"ID"}, {"BODY", type, 0, storage}}, {"ID"});
        synthetic::Session& librarian = database.connect();
        librarian.insert(books, {1, value});
        librarian.commit();
        openScenario(driver, database, folder);
        WindowDriver::clickRow(driver.changes(), 0);
        clickCell(driver, "BODY", 2);
        QTest::keyClick(&driver.find<QTableView>("rowGrid"), Qt::Key_Return);
        const auto& tabs = driver.find<QTabWidget>("valueForms");
        QStringList titles;
        if (QTest::qWaitFor([&] { return tabs.count() > 0; }, patience)) {
            for (int tab = 0; tab < tabs.count(); ++tab) {
                titles << tabs.tabText(tab).remove('&');
            }
        }
        return titles.join(' ');
    }

    static std::string save(WindowDriver& driver, const TemporaryFolder& folder) {
        driver.click("saveValue");
        driver.saveAs(folder.path("saved.out"));
        return readFile(folder.path("saved.out"));
    }

private Q_SLOTS:
    void jsonIsIndentedAndKeepsItsNumbers() {
        const TemporaryFolder folder;
        WindowDriver driver;
        const std::string json = "{\"z\":12345678901234567890.10,\"a\":[\"<b>\"]}";
        QCOMPARE(view(driver, folder, DataType::Clob, json), QString("JSON Text Hex"));
        EVENTUALLY(driver.text("valueJson") == "{\n  \"z\": 12345678901234567890.10,\n  \"a\": [\n    \"<b>\"\n  ]\n}");
        driver.find<QTabWidget>("valueForms").setCurrentIndex(1);
        QCOMPARE(save(driver, folder), json);
    }

    void anImageIsShownAndSavedAsItIsStored() {
        QImage image(40, 30, QImage::Format_RGB32);
        image.fill(Qt::red);
        QBuffer png;
        QVERIFY(image.save(&png, "PNG"));
        const std::string bytes = png.data().toStdString();
        const TemporaryFolder folder;
        WindowDriver driver;
        QCOMPARE(view(driver, folder, DataType::Blob, toBuffer(asBytes(bytes)), {.secureFile = false, .inRow = false}),
                 QString("Image Hex"));
        QVERIFY(driver.text("valueDescription").startsWith("PNG, 40 × 30"));
        auto& shown = driver.find<QWidget>("valueImage");
        EVENTUALLY(shown.grab().toImage().pixelColor(shown.rect().center()) == QColor(Qt::red));
        QCOMPARE(save(driver, folder), bytes);
    }

    void aNumberShowsTheBytesOfItsRow() {
        const TemporaryFolder folder;
        WindowDriver driver;
        QCOMPARE(view(driver, folder, DataType::Number, 42), QString("Text Hex"));
        driver.find<QTabWidget>("valueForms").setCurrentIndex(1);
        QCOMPARE(save(driver, folder), std::string("\xc1\x2b"));
        driver.find<QDialog>("valueViewer").reject();
        EVENTUALLY(driver.window().findChild<QDialog*>("valueViewer") == nullptr);
    }

    void aLobTooLargeForACellIsPagedAndSavedWhole() {
        // In UTF-16 a piece of a megabyte ends inside the first face; in UTF-8 the first page ends inside the accent.
        std::string text = std::string(PagedText::pageSize - 1, 'a') + "é";
        text += std::string((1U << 19) - PagedText::pageSize - 1, 'b') + "😀";
        text += std::string(largestLobInCell / 2, 'c') + "the end";
        const TemporaryFolder folder;
        WindowDriver driver;
        QCOMPARE(view(driver, folder, DataType::Clob, text), QString("Text Hex"));
        QCOMPARE(driver.find<QTableView>("rowGrid").currentIndex().data().toString(), QString("large LOB"));
        EVENTUALLY(driver.text("valueText").endsWith("aé"));
        auto& page = driver.find<QSpinBox>("textPage");
        QTest::keyClick(&page, Qt::Key_Up);
        EVENTUALLY(driver.text("valueText").startsWith("bb"));
        page.setValue(page.maximum());
        EVENTUALLY(driver.text("valueText").endsWith("cthe end"));
        QVERIFY(save(driver, folder) == text);
    }
};

const Registration<ValueViewerTest> valueViewerTest;

} // namespace redoscope::test

#include "ValueViewerTest.moc"
