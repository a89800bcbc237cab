#include "core/synthetic/DictionaryFiles.h"
#include "core/synthetic/Sample.h"
#include "tests/support/H2Replay.h"
#include "tests/support/Pets.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/views/script/ExportDialog.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>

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
        if (!QTest::qWaitFor([&] { return !driver.text("status").startsWith("Making"); }, patience)) {
            return -1;
        }
        driver.click("go");
        if (!QTest::qWaitFor([&] { return driver.text("status").startsWith("Written"); }, patience)) {
            return -1;
        }
        return QString::fromStdString(readFile(folder.path("script.sql"))).count(text, Qt::CaseInsensitive);
    }

    /// Ann renames two pets, and Bob then renames the first again.
    static void openQuarrel(WindowDriver& driver, const TemporaryFolder& folder) {
        Pets pets({.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey});
        const synthetic::Row first = pets.table.preload({1, "Tom"});
        pets.ann.update(first, {{"NAME", "Thomas"}});
        pets.ann.update(pets.table.preload({2, "Rex"}), {{"NAME", "Rexy"}});
        pets.ann.commit();
        synthetic::Session& bob = pets.db.connect({.user = "BOB"});
        bob.update(first, {{"NAME", "Tommy"}});
        bob.commit();
        const synthetic::SyntheticLogs logs = pets.db.finish();
        driver.open(
            {.paths = logs.save(folder.path("logs")).value(),
             .dictionaries = {folder.write("names.json", synthetic::checkpointFiles(logs.schema).front().text)}});
        driver.filter("user = 'ANN'");
        driver.trigger("exportScript");
    }

private Q_SLOTS:
    void bringsBackTheSamplesDeletedRowsOnH2() {
        if (maySkipH2()) {
            QSKIP("needs H2 (libh2-java)");
        }
        const TemporaryFolder folder;
        WindowDriver driver;
        driver.openSample();
        WindowDriver::clickRow(driver.transactions(), WindowDriver::rowWith(driver.transactions(), "DAVE"));
        driver.trigger("exportUndoScript");
        driver.find<QComboBox>("dialect").setCurrentIndex(1);
        chooseFile(driver, folder.path("undo.sql"));
        EVENTUALLY(driver.text("status") == "Ready to export 329 statements.");
        QVERIFY(driver.text("preview").contains(R"(insert into "SHOP"."ORDER_ITEMS")"));
        QVERIFY(!QFile::exists(folder.path("undo.sql").c_str()));
        driver.click("go");
        EVENTUALLY(driver.text("status").startsWith("Written"));

        const synthetic::SyntheticLogs sample = synthetic::makeSample();
        TableRows rows = rowsOf(sample, &synthetic::LedgerTable::committedRows);
        std::erase_if(rows, [](const auto& table) { return table.first != "ORDER_ITEMS"; });
        H2Replay h2;
        h2.start(sample.schema, rows);
        for (const synthetic::LedgerChange& change : sample.ledger.changes) {
            if (sample.ledger.transactions[change.transaction].user == "DAVE") {
                synthetic::LedgerRow& row = rows.at("ORDER_ITEMS").emplace_back();
                for (const auto& [number, cell] : change.before) {
                    row.values.push_back(cell);
                }
            }
        }
        h2.run(readFile(folder.path("undo.sql")));
        h2.expect("after the undo", rows);
        QCOMPARE(QString::fromStdString(h2.finish()), QString());
    }

    void offersToStopSkipOrUndoAConflict() {
        const TemporaryFolder folder;
        WindowDriver driver;
        openQuarrel(driver, folder);
        driver.click("undo");
        EVENTUALLY(driver.text("conflicts").contains("BOB"));
        QVERIFY(!driver.find<QPushButton>("go").isEnabled());
        QVERIFY(driver.text("preview").isEmpty());

        driver.click("conflictsUndo");
        QCOMPARE(exportAndCount(driver, "update \"ZOO\""), 3);

        // Export is pressed before the script is there, but what is left out has to be seen first.
        chooseFile(driver, folder.path("skip.sql"));
        driver.click("conflictsSkip");
        driver.click("go");
        EVENTUALLY(driver.text("status").contains("1 change is left out"));
        QVERIFY(driver.text("report").contains("later work changed the same data"));
        QVERIFY(!QFile::exists(folder.path("skip.sql").c_str()));
        QCOMPARE(exportAndCount(driver, "update \"ZOO\".\"PETS\" set \"NAME\" = 'Rex'"), 1);
        QVERIFY(!driver.text("preview").contains("Thomas"));
    }

    void previewsEachChoice() {
        const TemporaryFolder folder;
        WindowDriver driver;
        openQuarrel(driver, folder);
        driver.find<QLineEdit>("remaps").setText("zoo");
        QVERIFY(driver.text("status").contains("OLD=NEW"));
        driver.find<QLineEdit>("remaps").setText("zoo=farm");
        EVENTUALLY(driver.text("preview").contains(R"(update "FARM"."PETS")"));
        driver.find<QLineEdit>("keys").setText("PETS=AGE");
        QVERIFY(driver.text("status").contains("has no column AGE"));
        driver.find<QLineEdit>("keys").setText("PETS=NAME");
        driver.find<QComboBox>("commit").setCurrentIndex(1);
        driver.click("stopPreview");
        QVERIFY(driver.text("status").contains("stopped"));
        QCOMPARE(exportAndCount(driver, R"(where "NAME" = 'Tom';)"), 1);
        QVERIFY(driver.text("preview").endsWith("commit;\n"));

        driver.find<QComboBox>("split").setCurrentIndex(1);
        chooseFile(driver, folder.path("redo.sql"));
        driver.click("compressed");
        driver.click("go");
        EVENTUALLY(driver.text("status").startsWith("Written"));
        QVERIFY(readFile(folder.path("redo.001.ZOO.PETS.sql.zst")).starts_with("\x28\xb5\x2f\xfd"));
    }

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
        EVENTUALLY(driver.text("status") == "An empty script cannot be exported.");
        QCOMPARE(driver.text("verdictMeaning"), "These changes have no commit in the logs.");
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
        EVENTUALLY(driver.text("verdictMeaning") == "Every change is left out.");
        QVERIFY(!driver.find<QPushButton>("go").isEnabled());
        QVERIFY(driver.text("report").contains("Left out"));
    }

    void neverOverwritesWhatIsOpen() {
        WindowDriver driver;
        driver.openSample();
        const OpenRequest request = driver.context().document.request();
        const TemporaryFolder folder;
        QVERIFY(QFile::link(request.paths.back().c_str(), folder.path("link.sql").c_str()));
        driver.trigger("exportScript");
        EVENTUALLY(driver.text("status").startsWith("Ready"));
        for (const std::string& path : {request.paths.front(), request.dictionaries.front(), folder.path("link.sql")}) {
            const std::string before = readFile(path);
            chooseFile(driver, path);
            driver.click("go");
            QVERIFY(driver.text("status").contains("Replace it?"));
            driver.click("replace");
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
            driver.setGateShut(true);
            driver.trigger("exportScript");
            chooseFile(driver, folder.path("script.sql"));
            driver.click("go");
            driver.click("close");
            QVERIFY(driver.text("status").contains("cancelled"));
            QVERIFY(driver.find<ExportDialog>().isVisible());
        }
        QVERIFY(QDir(folder.path().c_str()).isEmpty(QDir::Files | QDir::Hidden));
    }
};

const Registration<ExportTest> exportTest;

} // namespace redoscope::test

#include "ExportTest.moc"
