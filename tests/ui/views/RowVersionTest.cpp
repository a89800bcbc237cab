#include "core/synthetic/TableDdl.h"
#include "tests/core/output/script/Scripted.h"
#include "tests/ui/support/DetailScenario.h"
#include "tests/ui/support/ListDriver.h"
#include "tests/ui/support/RestoreDriver.h"
#include "ui/shared/document/ViewState.h"

#include <QClipboard>
#include <QComboBox>

namespace redoscope::test {

using namespace ui;

/// What the history of a row gives to Restore This Version and to the Row pane.
class RowVersionTest : public QObject {
    Q_OBJECT

    static synthetic::DatabaseOptions withKeys() {
        return {.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey};
    }

    static void rename(Pets& pets, const synthetic::Row& row, const char* name) {
        pets.ann.update(row, {{"NAME", name}});
        pets.ann.commit();
    }

    static void showHistory(RestoreDriver& driver, int change) {
        WindowDriver::clickRow(driver.changes(), change);
        driver.trigger("rowHistory");
    }

    struct Offered {
        QString subject;
        QString statements;
    };

    static Offered restoreVersion(RestoreDriver& driver, int version) {
        clickCell(driver.find<QTableView>("historyTable"), version, 1);
        driver.take("restoreVersionButton");
        driver.find<QComboBox>("dialect").setCurrentIndex(1);
        driver.settledStatus();
        Offered offered{driver.text("subject"),
                        driver.canSave() ? RestoreDriver::statementsOf(driver.text("preview")) : QString()};
        driver.closeDialog();
        return offered;
    }

private Q_SLOTS:
    void aVersionComesBackAsItIsShownOrNotAtAll() {
        Pets pets(withKeys());
        const synthetic::Row tom = pets.table.preload({1, "Tom", 4});
        rename(pets, tom, "Thomas");
        pets.ann.update(tom, {{"NAME", "Never"}});
        pets.ann.rollback();
        pets.insertRows(2, 2);
        rename(pets, tom, "Sir Thomas");
        RestoreDriver driver;
        openLogs(driver, pets.db.finish());
        driver.filter("new.NAME = 'Thomas'");
        showHistory(driver, 0);
        RestoreDriver::takePictures(driver.window(), "history");

        const Offered first = restoreVersion(driver, 0);
        QVERIFY2(first.subject.startsWith("Restore the row as it was before "), qPrintable(first.subject));
        QCOMPARE(first.statements.count("update "), 2);
        QVERIFY(first.statements.section(u'\n', -1).contains("set \"NAME\" = 'Tom'"));
        const Offered second = restoreVersion(driver, 1);
        QVERIFY(second.subject.startsWith("Restore the row's version of "));
        QVERIFY2(second.subject.contains(": undo 1 change to ZOO.PETS"), qPrintable(second.subject));
        QCOMPARE(second.statements.count("update "), 1);
        QVERIFY(second.statements.contains("set \"NAME\" = 'Thomas'"));

        const QStringList reasons{"This version was rolled back", "This version is a step of a rollback",
                                  "The logs hold no later change"};
        for (int place = 0; place < reasons.size(); ++place) {
            const Offered none = restoreVersion(driver, 2 + place);
            QVERIFY2(none.subject.startsWith(reasons[place]), qPrintable(none.subject));
            QCOMPARE(none.statements, QString());
        }
        driver.changes();
        EVENTUALLY(!driver.find<QAction>("restoreVersion").isEnabled());
    }

    void aDeletedRowComesBackAndItsCascadeIsNamed() {
        PetsWithToys pets(withKeys());
        const synthetic::Row tom = pets.table.preload({1, "Tom", 4});
        pets.ann.remove(pets.table.preload({2, "Rex", 4}));
        pets.ann.remove(pets.toys.preload({7, 1}));
        pets.ann.remove(tom);
        pets.ann.commit();
        const synthetic::SyntheticLogs logs = pets.db.finish();
        const Dictionary dictionary = dictionaryWith(logs, [](TableDefinition& table) {
            if (table.name == "TOYS") {
                table.foreignKeys = {{"FK", {2}, "ZOO", "PETS", {"ID"}, DeleteRule::Cascade}};
            }
        });
        RestoreDriver driver;
        driver.context().document.adopt({{}, sourceOf(catalogueOf(logs.files)), {.dictionary = dictionary}});
        driver.waitUntilIdle();

        showHistory(driver, 0);
        const Offered rex = restoreVersion(driver, 0);
        QCOMPARE(rex.statements.count("insert into"), 1);
        QVERIFY(rex.statements.contains("'Rex'") && !rex.subject.contains("cascaded"));
        showHistory(driver, 2);
        const Offered withToy = restoreVersion(driver, 0);
        QCOMPARE(withToy.statements.count("insert into"), 2);
        QVERIFY2(withToy.subject.endsWith("the rows that its DELETE cascaded to"), qPrintable(withToy.subject));
    }

    void aVersionBeforeMissingRedoOrWithoutACommitIsNotRestored() {
        Pets pets(withKeys());
        const synthetic::Row tom = pets.table.preload({1, "Tom", 4});
        rename(pets, tom, "Thomas");
        pets.db.switchLog();
        pets.ann.update(tom, {{"LEGS", 3}});
        pets.ann.commit();
        pets.db.switchLog();
        rename(pets, tom, "Sir Thomas");
        pets.ann.update(tom, {{"NAME", "Open"}});
        synthetic::SyntheticLogs logs = pets.db.finish();
        logs.files.erase(logs.files.begin() + 1);
        RestoreDriver driver;
        openLogs(driver, logs);
        showHistory(driver, 0);
        const Offered early = restoreVersion(driver, 1);
        QVERIFY2(early.subject.startsWith("Redo that may have changed the row is missing"), qPrintable(early.subject));
        QCOMPARE(early.statements, QString());
        QCOMPARE(restoreVersion(driver, 3).subject, "This version has no commit in the logs.");
    }

    void aVersionThatDdlTookAwayIsNotRestored_data() {
        QTest::addColumn<QString>("reason");
        for (const char* reason : {"The table was truncated", "The table was dropped", "A column was dropped"}) {
            QTest::newRow(reason) << reason;
        }
    }

    void aVersionThatDdlTookAwayIsNotRestored() {
        QFETCH(const QString, reason);
        Pets pets(withKeys());
        synthetic::DataDictionary dictionary(pets.db);
        dictionary.createTable(pets.ann, pets.table);
        rename(pets, pets.ann.insert(pets.table, {1, "Tom", 4}), "Thomas");
        synthetic::TableDdl ddl(dictionary, pets.ann);
        if (reason.contains("column")) {
            ddl.dropColumn(pets.table, "LEGS");
        } else if (reason.contains("truncated")) {
            ddl.truncate(pets.table);
        } else {
            ddl.dropTable(pets.table);
        }
        RestoreDriver driver;
        openLogs(driver, pets.db.finish());
        driver.filter("new.NAME = 'Thomas'");
        showHistory(driver, 0);
        for (const int version : {0, 1}) {
            const Offered none = restoreVersion(driver, version);
            QVERIFY2(none.subject.startsWith(reason), qPrintable(none.subject));
            QCOMPARE(none.statements, QString());
        }
    }

    void theRowPaneFillsInWhatTheHistoryKnows() {
        const TemporaryFolder folder;
        Pets pets(withKeys());
        const synthetic::Row tom = pets.ann.insert(pets.table, {1, "Tom", 4});
        pets.ann.commit();
        rename(pets, tom, "Thomas");
        RestoreDriver driver;
        openLogs(driver, pets.db.finish());
        driver.checkModels();
        WindowDriver::clickRow(driver.changes(), 1);
        const QPersistentModelIndex legs = clickCell(driver, "LEGS", 2);
        EVENTUALLY(legs.data().toString() == "4");
        RestoreDriver::takePictures(driver.window(), "row");
        QCOMPARE(legs.sibling(legs.row(), 1).data().toString(), "4");
        QCOMPARE(legs.data(Qt::ForegroundRole).value<QColor>(), color(ColorRole::Muted));
        QVERIFY(!legs.data(Qt::DecorationRole).value<QIcon>().isNull());
        QVERIFY(legs.data(Qt::ToolTipRole).toString().contains("known from the INSERT at SCN"));
        QVERIFY(!driver.find<QAction>("filterByCell").isEnabled());

        auto& grid = driver.find<QTableView>("rowGrid");
        runCommand(grid, "copyCell");
        const Scn inserted = driver.context().document.snapshot().index->changes().scn(ChangeId{0});
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 QString("4 (not logged; known from SCN %1)").arg(toNumber(inserted)));
        runCommand(grid, "exportTable");
        driver.saveAs(folder.path("row.csv"));
        QVERIFY(readFile(folder.path("row.csv")).find("LEGS,4,history_value,4,history_value,") != std::string::npos);

        runCommand(grid, "goToOrigin");
        EVENTUALLY(driver.text("redoSql").startsWith("insert into"));
        QCOMPARE(grid.currentIndex().data().toString(), "4");
        QVERIFY(!driver.find<QAction>("goToOrigin").isEnabled());
    }

    void theRowPaneFillsInATableWithoutAName() {
        Pets pets;
        const synthetic::Row tom = pets.ann.insert(pets.table, {1, "Tom", 4});
        rename(pets, tom, "Thomas");
        RestoreDriver driver;
        driver.context().document.adopt({{}, sourceOf(catalogueOf(pets.db.finish().files))});
        driver.waitUntilIdle();
        driver.checkModels();
        WindowDriver::clickRow(driver.changes(), 1);
        QCOMPARE(clickCell(driver, "COL 3", 1).data().toString(), "0xc105");
    }
};

const Registration<RowVersionTest> rowVersionTest;

} // namespace redoscope::test

#include "RowVersionTest.moc"
