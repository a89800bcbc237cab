#include "core/output/rows/RowsRequest.h"
#include "core/synthetic/TableDdl.h"
#include "tests/support/Pets.h"
#include "tests/ui/support/ListDriver.h"
#include "tests/ui/support/RestoreDriver.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/texts/ChangeSummaries.h"
#include "ui/views/restore/RestoreDialog.h"
#include "ui/views/timeline/TimelineView.h"

#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QMenu>
#include <QTabWidget>

namespace redoscope::test {

using namespace ui;

class RestoreTest : public QObject {
    Q_OBJECT

    /// The logs hold the whole life of the table.
    struct NewPets : Pets {
        NewPets() : Pets({.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey}) {
            dictionary.createTable(ann, table);
            insertRows(1, 3);
        }

        synthetic::DataDictionary dictionary{db};
        synthetic::TableDdl ddl{dictionary, ann};
    };

    static QString saved(RestoreDriver& driver) {
        driver.click("go");
        const QString status = driver.settledStatus();
        if (!status.startsWith("Written")) {
            throw std::runtime_error(status.toStdString());
        }
        return RestoreDriver::statementsOf(readFile(driver.text("path").toStdString()).c_str());
    }

    static void openPromoCodes(RestoreDriver& driver) {
        driver.openSample();
        driver.selectDdl("drop table PROMO_CODES");
        driver.take("restoreFromDdl");
    }

private Q_SLOTS:
    void promoCodesComesBackInThreeClicks() {
        RestoreDriver driver;
        driver.openSample();
        auto& timeline = driver.find<TimelineView>();
        QPoint drop;
        const auto findsDrop = [&] {
            if (timeline.shown().activity == nullptr) {
                return false;
            }
            return std::ranges::any_of(timeline.shown().activity->marks, [&](const ActivityMark& mark) {
                drop = QPointF(timeline.places().xOf(mark.position), timeline.places().marks.center().y()).toPoint();
                return mark.isDdl() && driver.context().summaries.summary(mark.ddl).contains("drop table PROMO_CODES");
            });
        };
        EVENTUALLY(findsDrop());

        QTest::mouseClick(&timeline, Qt::LeftButton, {}, drop);
        EVENTUALLY(driver.text("restoreShown") == "Restore This Table…");
        RestoreDriver::takePictures(driver.window(), "offer");
        driver.take("restoreShown");
        QVERIFY2(driver.text("subject").startsWith("Restore SHOP.PROMO_CODES "), qPrintable(driver.text("subject")));
        QCOMPARE(driver.text("verdict"), "Exact");
        QCOMPARE(driver.text("status"), "Ready to save. It restores 3 rows to SHOP.PROMO_CODES.");
        QVERIFY(driver.isChecked("ownTable") && driver.isChecked("create") && !driver.isChecked("commit"));
        QVERIFY(driver.text("includeIncomplete").isEmpty() && driver.text("confirmDefinition").isEmpty());
        QVERIFY(driver.text("unknowns").contains("foreign keys"));
        QCOMPARE(driver.text("path"), QDir::home().filePath("restore_promo_codes.sql"));
        RestoreDriver::takePictures(driver.find<RestoreDialog>(), "table");
        const QString script = saved(driver);
        QVERIFY(QFile::remove(driver.text("path")));

        QCOMPARE(script.count("create table \"SHOP\".\"PROMO_CODES\"", Qt::CaseInsensitive), 1);
        QCOMPARE(script.count("insert into \"SHOP\".\"PROMO_CODES\""), 3);
        for (const char* code : {"'MONDAY10'", "'FIRSTCUP'", "'TEATIME'"}) {
            QVERIFY2(script.contains(code), qPrintable(script));
        }
        QVERIFY2(!script.contains("drop", Qt::CaseInsensitive), qPrintable(script));
    }

    void oraclesWaysCopyAndShowRowsLeadsToTheDataTab() {
        RestoreDriver driver;
        openPromoCodes(driver);
        driver.find<QTabWidget>("restoreTabs").setCurrentIndex(1);
        RestoreDriver::takePictures(driver.find<RestoreDialog>(), "ways");
        QString copied;
        for (QAbstractButton* copy : driver.window().findChildren<QAbstractButton*>("copyWay")) {
            QTest::mouseClick(copy, Qt::LeftButton);
            copied += QGuiApplication::clipboard()->text();
        }
        QVERIFY2(copied.contains("recover table \"SHOP\".\"PROMO_CODES\"") && copied.contains("until scn"),
                 qPrintable(copied));

        std::optional<RowsRequest> shown;
        connect(&driver.context().state, &ViewState::dataRequested, this,
                [&](const RowsRequest& request) { shown = request; });
        const Focus drop = driver.context().state.focus();
        driver.click("showRows");
        QVERIFY(shown && shown->object && Focus(shown->before) == drop);
        EVENTUALLY(driver.window().findChild<RestoreDialog*>() == nullptr);
    }

    void itAsksBeforeReplacingAndNeverWritesOverALog() {
        const TemporaryFolder folder;
        const std::string file = folder.write("mine.sql", "precious");
        RestoreDriver driver;
        openPromoCodes(driver);
        const std::string log = driver.context().document.snapshot().index->catalogue().logs().front().name();
        const std::string bytes = readFile(log);
        driver.find<QLineEdit>("path").setText(log.c_str());
        driver.click("go");
        driver.click("replace");
        QVERIFY(driver.settledStatus().contains("never overwritten"));
        QVERIFY(readFile(log) == bytes);

        driver.find<QLineEdit>("path").setText(file.c_str());
        driver.click("go");
        QCOMPARE(driver.text("status"), "mine.sql exists. Replace it?");
        QCOMPARE(readFile(file), "precious");
        driver.click("replace");
        QVERIFY(driver.settledStatus().startsWith("Written: mine.sql."));
        QVERIFY(readFile(file).find("TEATIME") != std::string::npos);
    }

    void readingCanBeStoppedAndNothingIsSavedUnseen() {
        RestoreDriver driver;
        driver.openGatedSample(false);
        driver.waitUntilIdle();
        driver.setGateShut(true);
        driver.context().state.requestRestore({.table = "SHOP.ORDERS"});
        EVENTUALLY(driver.find<QAbstractButton>("showRows").isEnabled());
        QVERIFY(!driver.canSave());
        driver.click("stopPreview");
        QCOMPARE(driver.text("status"), "The preview was stopped.");

        driver.setGateShut(false);
        driver.click("go");
        QVERIFY2(driver.settledStatus().startsWith("Ready to save."), qPrintable(driver.text("report")));
        QVERIFY(driver.isChecked("sideTable") && !QFile::exists(driver.text("path")));
    }

    void theUndoOfADropLeadsToItsRestore() {
        RestoreDriver driver;
        driver.openSample();
        driver.selectDdl("create table");
        driver.trigger("exportUndoScript");
        driver.settledStatus();
        QVERIFY(driver.text("restoreInstead").isEmpty() && !driver.find<QAction>("restoreTable").isEnabled());
        driver.closeDialog();

        driver.selectDdl("drop table PROMO_CODES");
        EVENTUALLY(driver.find<QAction>("restoreTable").isEnabled());
        RestoreDriver::takePictures(driver.window(), "ddl");
        driver.trigger("exportUndoScript");
        driver.take("restoreInstead");
        QVERIFY(driver.text("subject").startsWith("Restore SHOP.PROMO_CODES "));
        QCOMPARE(driver.window().findChildren<QDialog*>().size(), 1);
    }

    void deletedRowsGoToASideTableOrToSqlLoader() {
        const TemporaryFolder folder;
        RestoreDriver driver;
        driver.openSample();
        driver.filter("user = 'DAVE'");
        WindowDriver::clickRow(driver.transactions(), 0);
        QCOMPARE(driver.text("restoreShown"), "Restore to a Side Table…");
        RestoreDriver::takePictures(driver.window(), "transaction");
        driver.take("restoreShown");
        QCOMPARE(driver.text("status"), "Ready to save. It restores 329 rows to SHOP.ORDER_ITEMS_RESTORED.");
        QVERIFY(driver.isChecked("create") && driver.text("otherChoices").isEmpty());

        auto& name = driver.find<QLineEdit>("sideName");
        QTest::keyClicks(&name, ".a.b");
        QCOMPARE(driver.settledStatus(), "Name the side table as NAME or OWNER.NAME.");
        QVERIFY(!driver.canSave());
        name.clear();
        QTest::keyClicks(&name, "dba.lost");
        driver.find<QComboBox>("restoreFormat").setCurrentText("Files for SQL*Loader");
        QCOMPARE(driver.settledStatus(), "Ready to save. It restores 329 rows to DBA.LOST.");
        QCOMPARE(driver.text("path"), QDir::home().filePath("restore_order_items"));
        QVERIFY2(driver.text("preview").contains("LOAD DATA"), qPrintable(driver.text("preview")));
        RestoreDriver::takePictures(driver.find<RestoreDialog>(), "loader");

        folder.write("mine.txt", "precious");
        driver.find<QLineEdit>("path").setText(folder.path().c_str());
        driver.click("go");
        QVERIFY(driver.settledStatus().startsWith("Nothing was written."));
        driver.find<QLineEdit>("path").setText(folder.path("load").c_str());
        driver.click("go");
        QVERIFY2(driver.settledStatus().startsWith("Written: "), qPrintable(driver.text("status")));
        QCOMPARE(QDir(folder.path("load").c_str()).entryList({"*.ctl"}).size(), 1);
    }

    void aMenuTakesAllHighlightedRowsAndLetsTheUserChooseTheTable() {
        Pets pets;
        synthetic::Table& toys = pets.db.createTable("ZOO", "TOYS", {{"ID"}}, {"ID"});
        pets.ann.remove(toys.preload({7}));
        pets.ann.remove(pets.table.preload({1, "Tom", 4}));
        pets.ann.commit();
        pets.ann.remove(pets.table.preload({2, "Rex", 4}));
        pets.ann.commit();
        pets.ann.remove(pets.table.preload({3, "Kept", 4}));
        pets.ann.rollback();
        RestoreDriver driver;
        openLogs(driver, pets.db.finish());
        RowListView& list = driver.transactions();
        QMenu& menu = openMenu(list, 2, 0);
        QVERIFY(!entryOf(menu, "Restore")->isVisible() && driver.text("restoreShown").isEmpty());
        menu.close();
        chooseFromMenu(list, 1, 0, "Restore to a Side Table");
        QVERIFY(driver.settledStatus().contains(QRegularExpression("restores 1 .* to ZOO.PETS_RESTORED")));
        driver.closeDialog();

        WindowDriver::clickRow(list, 0, Qt::ControlModifier);
        driver.trigger("restoreDeleted");
        QCOMPARE(driver.settledStatus(), "Ready to save. It restores 2 rows to ZOO.PETS_RESTORED.");
        QVERIFY(driver.text("otherChoices").startsWith("Rows were also deleted from 1 other table"));
        RestoreDriver::takePictures(driver.find<RestoreDialog>(), "tables");
        driver.find<QComboBox>("rowsChoice").setCurrentIndex(1);
        QVERIFY(driver.settledStatus().contains(QRegularExpression("restores 1 .* to ZOO.TOYS_RESTORED")));
        QVERIFY(driver.text("subject").contains("ZOO.TOYS") && driver.text("path").endsWith("restore_toys.sql"));
    }

    void highlightedDeletesAreOfferedWhateverTheCurrentRow() {
        Pets pets;
        pets.ann.insert(pets.table, {3, "Never", 4});
        pets.ann.rollback();
        pets.ann.remove(pets.table.preload({1, "Tom", 4}));
        pets.ann.remove(pets.table.preload({2, "Rex", 4}));
        pets.ann.commit();
        RestoreDriver driver;
        openLogs(driver, pets.db.finish());
        driver.filter("operation = 'DELETE'");
        WindowDriver::clickRow(driver.changes(), 0);
        QVERIFY(!driver.find<QAction>("restoreDeleted").isEnabled());
        QTest::keyClick(&driver.changes(), Qt::Key_A, Qt::ControlModifier);
        EVENTUALLY(driver.find<QAction>("restoreDeleted").isEnabled());
        driver.trigger("restoreDeleted");
        QCOMPARE(driver.settledStatus(), "Ready to save. It restores 2 rows to ZOO.PETS_RESTORED.");
    }

    void aTruncatedTableTakesItsRowsBackOnlyWhileItIsEmpty_data() {
        QTest::addColumn<bool>("isReloaded");
        QTest::newRow("empty") << false;
        QTest::newRow("reloaded") << true;
    }

    void aTruncatedTableTakesItsRowsBackOnlyWhileItIsEmpty() {
        QFETCH(const bool, isReloaded);
        NewPets pets;
        pets.ddl.truncate(pets.table);
        pets.insertRows(1, isReloaded ? 1 : 0);
        RestoreDriver driver;
        openLogs(driver, pets.db.finish());
        driver.selectDdl("truncate");
        driver.take("restoreFromDdl");
        QCOMPARE(driver.isChecked("sideTable"), isReloaded);
        QCOMPARE(driver.isChecked("create"), isReloaded);
        QCOMPARE(driver.text("preview").count("insert into"), 3);
        QVERIFY(driver.canSave());

        driver.click("ownTable");
        driver.settledStatus();
        QCOMPARE(driver.text("verdict"), isReloaded ? "Refused" : "Exact");
        QCOMPARE(driver.canSave(), !isReloaded);
        RestoreDriver::takePictures(driver.find<RestoreDialog>(), QTest::currentDataTag());
    }

    void partialRowsAreCountedAndSavedOnlyAnyway() {
        Pets pets({.supplementalLogging = synthetic::SupplementalLogging::PrimaryKey});
        synthetic::DataDictionary dictionary(pets.db);
        dictionary.preload(pets.table);
        pets.ann.update(pets.table.preload({9, "Tom", 4}), {{"NAME", "Thomas"}});
        pets.insertRows(1, 2);
        synthetic::TableDdl(dictionary, pets.ann).dropTable(pets.table);
        RestoreDriver driver;
        openLogs(driver, pets.db.finish());
        driver.selectDdl("drop table");
        driver.take("restoreFromDdl");
        QCOMPARE(driver.text("verdict"), "Incomplete");
        QCOMPARE(driver.text("go"), "&Save Anyway");
        QVERIFY(driver.text("status").startsWith("Ready to save. It restores 2 rows to ZOO.PETS. 1 row"));
        QVERIFY2(driver.text("rowCounts").contains(QRegularExpression("2 .*whole.* 1 .*partial")),
                 qPrintable(driver.text("rowCounts")));
        QVERIFY(!RestoreDriver::statementsOf(driver.text("preview")).contains("Thomas"));
        RestoreDriver::takePictures(driver.find<RestoreDialog>(), "partial");
    }

    void rowsInDoubtAreOfferedOnlyThen() {
        NewPets pets;
        pets.db.switchLog();
        pets.insertRows(4, 4);
        pets.db.switchLog();
        pets.insertRows(5, 5);
        pets.ddl.dropTable(pets.table);
        synthetic::SyntheticLogs logs = pets.db.finish();
        logs.files.erase(logs.files.begin() + 1);
        RestoreDriver driver;
        openLogs(driver, logs);
        driver.selectDdl("drop table");
        driver.take("restoreFromDdl");
        QVERIFY2(!driver.text("preview").contains("'pet 1'"), qPrintable(driver.text("report")));
        RestoreDriver::takePictures(driver.find<RestoreDialog>(), "gap");
        driver.click("includeIncomplete");
        driver.settledStatus();
        QVERIFY(driver.text("preview").contains("'pet 1'"));
        QCOMPARE(driver.text("go"), "&Save Anyway");
    }

    void aDroppedColumnOffersItsValues() {
        NewPets pets;
        pets.ddl.dropColumn(pets.table, "NAME");
        pets.ddl.dropColumn(pets.table, "LEGS");
        RestoreDriver driver;
        openLogs(driver, pets.db.finish());
        driver.trigger("showDdl");
        auto& table = driver.find<QTableView>("ddlTable");
        clickCell(table, table.model()->rowCount() - 2, 0);
        driver.take("restoreFromDdl");
        QCOMPARE(driver.text("restoreFromDdl"), "Restore the Dropped Column…");
        QVERIFY2(driver.text("subject").contains("NAME"), qPrintable(driver.text("subject")));
        QVERIFY2(driver.text("preview").contains("'pet 3'"), qPrintable(driver.text("report")));
        QVERIFY(driver.text("otherChoices").startsWith("The table lost 1 other column"));
        RestoreDriver::takePictures(driver.find<RestoreDialog>(), "column");
    }
};

const Registration<RestoreTest> restoreTest;

} // namespace redoscope::test

#include "RestoreTest.moc"
